// The page's use of the endgame solver: its answers as hooks, and the offer to solve what is missing.
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { nameOf } from '#2048/endgame/checkpoints';
import { type EndgamePosition, endgameOf, keyOf } from '#2048/endgame/position';
import { describeCost } from '#2048/endgame/wording';
import { formatBoard } from '#2048/formats/notation';
import { describe } from '#core/input-error';
import { endgameText } from '#locales/endgame';
import { solveText } from '#locales/endgame-trainer';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { engine } from '../coach/client.ts';
import { Meter } from '../coach/parts.tsx';
import type { EndgameAnswer, EndgameQuestion } from './jobs.ts';
import './endgames.css';

/** The solve that is under way. It goes on while the player visits other pages. */
const solving = signal<{ readonly name: string; readonly done: number; stop(this: void): void }>();
/** Counts the changes to what is solved. An answer without chances is worth asking again after one. */
export const cacheChanges = signal(0);

function questionOf({ board, goal, at }: EndgamePosition): EndgameQuestion {
  return { code: formatBoard(board), goal, at };
}

export function nameFor(position: EndgamePosition): string {
  return nameOf(endgameOf(position).endgame);
}

/** One solve runs at a time, so this stops any other. */
export function startSolving(position: EndgamePosition, done: number): void {
  const name = nameFor(position);
  if (solving.value?.name === name) return;
  solving.value?.stop();
  const end = (): void => {
    solving.value = undefined;
    cacheChanges.value++;
  };
  const cancel = engine.watch('solveEndgame', questionOf(position), {
    onProgress: (done) => void (solving.value = { name, done, stop }),
    onResult: end,
    onFailure: end,
  });
  const stop = (): void => {
    cancel();
    end();
  };
  solving.value = { name, done, stop };
}

/** Asks about each position in turn, and gives the answers so far in the same order. */
export function useEndgames(positions: readonly EndgamePosition[]): (EndgameAnswer | undefined)[] {
  const known = useSignal<Readonly<Record<string, EndgameAnswer>>>({});
  const keys = positions.map(keyOf);
  const changes = cacheChanges.value;
  const answers = keys.map((key) => known.value[key] ?? known.value[`${key} ${changes}`]);
  const next = answers.findIndex((answer) => !answer?.chances);
  const wanted = next >= 0 && !answers[next] ? keys[next] : undefined;
  useLayoutEffect(() => {
    if (wanted === undefined) return undefined;
    const keep = (answer: EndgameAnswer): void => {
      known.value = { ...known.peek(), [answer.chances ? wanted : `${wanted} ${changes}`]: answer };
    };
    return engine.watch('endgame', questionOf(positions[next]), {
      onResult: keep,
      onFailure: () => keep({}),
    });
  }, [wanted, changes]);
  return answers;
}

/** What a position would cost. Unlike `useEndgames`, this solves nothing, however brief. */
export function useCost(position: EndgamePosition): EndgameAnswer | undefined {
  const latest = useSignal<{ key: string; answer: EndgameAnswer }>();
  const key = keyOf(position);
  useLayoutEffect(
    () =>
      engine.watch('endgameCost', questionOf(position), {
        onResult: (answer) => (latest.value = { key, answer }),
      }),
    [key, cacheChanges.value],
  );
  return latest.value?.key === key ? latest.value.answer : undefined;
}

interface OfferProps {
  readonly position: EndgamePosition;
  /** One without chances. Undefined while it is on its way. */
  readonly answer?: EndgameAnswer;
}

/** What a solve would cost and the button that starts it, or its progress and the button that stops it. */
export function SolveOffer({ position, answer }: OfferProps): VNode {
  const text = say(solveText);
  const { cost, refusal } = answer ?? {};
  if (refusal) return <p class="problem">{describe(refusal, language.value)}</p>;
  if (!cost) return answer ? <p>{text.failed}</p> : <Meter label={say(endgameText).solving} />;
  const running = solving.value?.name === nameFor(position) ? solving.value : undefined;
  const idle = cost.done > 0 ? text.resume : text.solve;
  return (
    <div class="solve-offer row compact">
      <div class="grow">
        {running ? (
          <Meter label={say(endgameText).solving} done={running.done} />
        ) : (
          <p>{describeCost(cost, language.value)}</p>
        )}
      </div>
      {/* One button for both, so that it keeps the focus. */}
      <Button
        look={running ? 'plain' : 'primary'}
        label={running ? text.stop : idle}
        onClick={running?.stop ?? (() => startSolving(position, cost.done))}
      />
    </div>
  );
}
