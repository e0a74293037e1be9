import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { closing, greeting, logLines } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import type { GameState } from '#snakes/rules/play';
import { language, say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';

/** So that a roll costs no more in a long game. The replay viewer has them all. */
const MOVES_LISTED = 60;

interface LogProps {
  readonly history: SnakesHistory;
  /** The log goes as far as this state, which this many moves led to. */
  readonly shown: GameState;
  readonly moves: number;
}

/** Newest first. */
export function Log({ history, shown, moves }: LogProps): VNode {
  const first = Math.max(0, moves - MOVES_LISTED);
  const rolls = [...history.transitions(first)].slice(0, moves - first).reverse();
  const end = closing(shown, language.value);
  return (
    <ol class="roll-log" aria-label={say(playText).log} tabIndex={0}>
      {end && <li key="end">{end}</li>}
      {rolls.map((played, back) => (
        <li key={moves - back}>
          <Token seat={played.events[0].player} />
          <span>{logLines(played, language.value).join(' ')}</span>
        </li>
      ))}
      {first === 0 && <li key="start">{greeting(shown, language.value)}</li>}
    </ol>
  );
}
