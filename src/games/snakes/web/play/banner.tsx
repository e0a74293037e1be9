import type { VNode } from 'preact';
import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import { closing, playerName } from '#snakes/formats/log';
import { cellOf, rowCount } from '#snakes/rules/board';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';

const CONFETTI = Array.from({ length: 28 }, (_, piece) => piece);

interface BannerProps {
  readonly state: GameState;
  readonly events: readonly GameEvent[] | undefined;
  readonly onRestart: () => void;
}

/** Over the board: the winner, that nobody can win, or the words on the square just reached. */
export function Banner({ state, events = [], onRestart }: BannerProps): VNode | null {
  const text = say(playText);
  const { players, current, outcome, course } = state;
  const labels = events.filter((event) => event.kind === 'label');
  const prompts = labels.map((label) => (
    <p key={label.square} class="prompt">
      {printable(label.text)}
    </p>
  ));
  if (outcome === 'won') {
    return (
      <div class="banner winner">
        <div class="confetti">
          {CONFETTI.map((piece) => (
            <i key={piece} style={{ '--piece': piece }} />
          ))}
        </div>
        <Token seat={current} />
        <h2>{text.wins({ name: playerName(players, current, language.value) })}</h2>
        {prompts}
        <p class="muted">{text.afterRolls({ rolls: state.rolls })}</p>
        <Button look="primary" label={text.playAgain} onClick={onRestart} />
      </div>
    );
  }
  if (outcome === 'unfinished' && labels.length === 0) return null;
  // It keeps to the half of the board where the token is not.
  const { row } = cellOf(course.board, state.squares[events.at(0)?.player ?? current]);
  return (
    <div class={`banner ${row < rowCount(course.board) / 2 ? 'above' : 'below'}`}>
      {prompts}
      {outcome === 'endless' && [
        <h2 key="title">{text.endless}</h2>,
        <p key="why">{closing(state, language.value)}</p>,
      ]}
    </div>
  );
}
