import type { VNode } from 'preact';
import { formatChance, formatNumber } from '#snakes/analysis/figures';
import type { GameState } from '#snakes/rules/play';
import { say } from '#web/kit/settings';
import { messages } from '../messages.ts';
import { useWork } from '../worker/work.ts';
import { PlayerList } from './player-list.tsx';

/** The list of players, with each one's chance from here. */
export function LiveChances({ state }: { readonly state: GameState }): VNode {
  const text = say(messages);
  const { result, problem } = useWork((analyst) => analyst.liveChances(state), [state]);
  const chances = result?.winProbability.map((chance) =>
    chance === null ? '?' : formatChance(chance),
  );
  const notes = [
    result?.meanTurns && text.turnsLeft(formatNumber(result.meanTurns, 0)),
    result?.method === 'simulated' && text.simulated,
  ];
  return (
    <>
      <PlayerList state={state} chances={chances} />
      <p class="live-note muted">{problem ? say(problem) : notes.filter(Boolean).join(' · ')}</p>
    </>
  );
}
