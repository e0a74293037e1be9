import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { closing, greeting, logLines } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import type { GameState } from '#snakes/rules/play';
import { language, say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';

/** So that a roll costs no more in a long game. The replay viewer has them all. */
const ROLLS_LISTED = 60;

interface LogProps {
  readonly history: SnakesHistory;
  /** The log goes as far as this state. */
  readonly shown: GameState;
}

/** Newest first. */
export function Log({ history, shown }: LogProps): VNode {
  const first = Math.max(0, shown.rolls - ROLLS_LISTED);
  const rolls = [...history.transitions(first)].slice(0, shown.rolls - first).reverse();
  const end = closing(shown, language.value);
  return (
    <ol class="roll-log" aria-label={say(playText).log} tabIndex={0}>
      {end && <li key="end">{end}</li>}
      {rolls.map((played) => (
        <li key={played.state.rolls}>
          <Token seat={played.events[0].player} />
          <span>{logLines(played, language.value).join(' ')}</span>
        </li>
      ))}
      {first === 0 && <li key="start">{greeting(shown, language.value)}</li>}
    </ol>
  );
}
