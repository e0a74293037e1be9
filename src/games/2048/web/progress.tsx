import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dailyResult } from '#2048/daily';
import { largestPossible, largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { playText } from '#locales/2048';
import { commonText } from '#locales/page';
import { formatAddress, fullLink } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { copyText } from '#web/kit/clipboard';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import { tileColour } from './board/tile-face.ts';
import { REVIEW_ICON } from './icons.ts';
import { reviewAddress } from './link.ts';
import type { Session2048 } from './types.ts';

/** A fast player's next keys must neither wait for the news of a win nor sweep it away unseen. */
const MOVES_OF_GLORY = 8;

interface ProgressProps {
  readonly session: Session2048;
  readonly onPlayAgain: () => void;
  /** The coach's panel, which takes the place of the climb. */
  readonly coach?: ComponentChildren;
  /** The player asked for it just now, so the news of a win gives way to it too. */
  readonly isCoachAsked: boolean;
}

/** How the game stands: the climb so far, a win or the end. It never covers the board. */
export function Progress({ session, onPlayAgain, coach, isCoachAsked }: ProgressProps): VNode {
  const text = say(playText);
  const { state } = session;
  const wonAt = useSignal(-Infinity);
  useLayoutEffect(
    () =>
      session.onChange((change) => {
        const events = 'transition' in change ? change.transition.events : [];
        if (events.some(({ kind }) => kind === 'won')) wonAt.value = session.state.moves;
      }),
    [session],
  );
  if (state.over) {
    const replay = formatAddress('2048/replay', { game: session.id.value });
    const result = dailyResult(session.history, language.value);
    const { seed } = session.history;
    const link = fullLink(formatAddress('2048', { seed }));
    const copy = (): Promise<void> => copyText(`${result}\n${link}`);
    return (
      <Ending key="over" state={state}>
        {result ? (
          <Button
            look="primary"
            label={text.retry}
            href={formatAddress('2048', { seed, new: 1 })}
          />
        ) : (
          <Button look="primary" label={text.again} onClick={onPlayAgain} />
        )}
        <Button label={text.review} icon={REVIEW_ICON} href={reviewAddress(session.id.value)} />
        {result ? (
          <Button label={text.copyResult} icon={ICONS.copy} iconOnly onClick={copy} />
        ) : (
          <Button label={say(commonText).replay} icon={ICONS.replay} iconOnly href={replay} />
        )}
      </Ending>
    );
  }
  if (state.won && !isCoachAsked && state.moves - wonAt.value < MOVES_OF_GLORY) {
    return (
      <Ending key="won" state={state}>
        <Button look="primary" label={text.keepGoing} onClick={() => (wonAt.value = -Infinity)} />
      </Ending>
    );
  }
  return (
    <div class="standing">
      <Climb state={state} />
      {coach}
    </div>
  );
}

function Ending({ state, children }: { state: GameState; children: ComponentChildren }): VNode {
  const text = say(playText);
  return (
    <section class={`ending card${state.won ? ' won' : ''}`}>
      <h2>{state.over ? text[state.won ? 'overAfterWin' : 'over'] : text.won}</h2>
      <p>{text.tally({ score: state.score, moves: state.moves })}</p>
      <div class="cluster">{children}</div>
    </section>
  );
}

/** A stair with a step for each tile up to the goal, lit as far as the player has come. */
function Climb({ state }: { readonly state: GameState }): VNode {
  const text = say(playText);
  const largest = largestTile(state.board);
  const wanted = state.won ? largest * 2 : state.target;
  const goal = Math.min(wanted, Math.max(largest, largestPossible(state.board)));
  const steps = Array.from({ length: Math.round(Math.log2(goal)) }, (_, index) => 2 ** (index + 1));
  const next = state.won ? text.beyond({ next: goal }) : text.goal({ target: goal });
  const aim = goal < wanted ? text.ceiling({ tile: goal }) : next;
  return (
    <div class="climb">
      <div class="stair" aria-hidden="true">
        {steps.map((value, index) => (
          <i
            key={value}
            class={value <= largest ? tileColour(value) : undefined}
            style={{ '--rise': (index + 1) / steps.length }}
          />
        ))}
      </div>
      <p class="muted">{state.moves === 0 ? text.tip : aim}</p>
    </div>
  );
}
