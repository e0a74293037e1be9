import type { VNode } from 'preact';
import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import { closing, missedTurns, playerName } from '#snakes/formats/log';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';
import { useTapGuard } from './second-tap.ts';

const CONFETTI = Array.from({ length: 28 }, (_, piece) => piece);

interface BannerProps {
  readonly state: GameState;
  readonly events: readonly GameEvent[] | undefined;
  readonly onRestart?: () => void;
}

/** Over the board: the winner, that nobody can win, a missed turn, or the words on the square just reached. */
export function Banner({ state, events = [], onRestart }: BannerProps): VNode | null {
  const text = say(playText);
  const { players, current, outcome } = state;
  // The tap that won may come twice.
  const isGuarded = useTapGuard(outcome === 'won' || undefined);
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
        {onRestart && (
          <Button look="primary" label={text.playAgain} disabled={isGuarded} onClick={onRestart} />
        )}
      </div>
    );
  }
  const missed = missedTurns({ state, events }, language.value);
  if (state.question || (outcome === 'unfinished' && labels.length + missed.length === 0))
    return null;
  return (
    <div class="banner">
      {prompts}
      {missed.map((line) => (
        <p key={line} class="prompt">
          {line}
        </p>
      ))}
      {outcome === 'endless' && [
        <h2 key="title">{text.endless}</h2>,
        <p key="why">{closing(state, language.value)}</p>,
      ]}
    </div>
  );
}
