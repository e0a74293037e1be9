import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { playerName } from '#snakes/formats/log';
import type { GameState } from '#snakes/rules/play';
import { Icon } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { SNAKES_ICONS, Token } from '../icons.tsx';

/** With more players than this, only the one to roll is named on a phone. */
const ROOMY = 4;

interface PlayerListProps {
  readonly state: GameState;
  /** Each player's chance of winning, in words. */
  readonly chances?: readonly string[];
  /** A word after a name, such as "away". */
  readonly notes?: readonly (string | undefined)[];
}

/** Who stands where, and whose turn it is. */
export function PlayerList({ state, chances, notes }: PlayerListProps): VNode {
  const text = say(playText);
  const { players, squares, current } = state;
  return (
    <ol
      class={`player-list display${players.length > ROOMY ? ' crowded' : ''}`}
      aria-label={text.players}
    >
      {squares.map((square, seat) => (
        <li key={seat} class="row sunken" aria-current={seat === current}>
          <Token seat={seat} />
          <span class="player-name grow truncated">
            {playerName(players, seat, language.value)}
          </span>
          {notes?.[seat] && <span class="player-note muted"> {notes[seat]}</span>}
          {state.missing[seat] && (
            <span class="player-missing row" title={text.missing}>
              <Icon path={SNAKES_ICONS.pause} />
              <span class="unseen"> {text.missing}</span>
            </span>
          )}
          <span class="unseen"> {text.onSquare} </span>
          <b class="numeric">
            {square}
            {chances && (
              <small class="tiny accent">
                <span class="unseen"> {text.chanceOfWinning} </span>
                {chances[seat]}
              </small>
            )}
          </b>
        </li>
      ))}
    </ol>
  );
}
