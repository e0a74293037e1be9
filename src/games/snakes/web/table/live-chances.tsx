import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { formatChance, formatNumber } from '#snakes/analysis/sentences';
import type { GameState } from '#snakes/rules/play';
import { language, say } from '#web/kit/settings';
import { useWork } from '../work.ts';
import { PlayerList } from './table.tsx';

/** The list of players, with each one's chance from here. */
export function LiveChances({ state }: { readonly state: GameState }): VNode {
  const text = say(playText);
  const { result, problem } = useWork((analyst) => analyst.liveChances(state), [state]);
  const chances = result?.winProbability.map((chance) =>
    chance === null ? '?' : formatChance(chance, language.value),
  );
  const notes = [
    result?.meanTurns &&
      text.turnsLeft({ turns: formatNumber(result.meanTurns, language.value, 0) }),
    result?.method === 'simulated' && text.simulated,
  ];
  return (
    <>
      <PlayerList state={state} chances={chances} />
      <p class="live-note status small muted">
        {problem ? say(problem) : notes.filter(Boolean).join(' · ')}
      </p>
    </>
  );
}
