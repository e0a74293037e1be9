// Asks the coach or the engine about each position on screen.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Hint, hintRequest } from '#2048/coach/hint';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import { engine } from '../engine/client.ts';

/** The coach's hint or the engine's advice. */
export type Counsel = Hint | Advice;

/** The latest answer, with the position that it is about. */
export const answer = signal<{ readonly board: Board; readonly counsel: Counsel }>();

export function isEngines(counsel: Counsel): counsel is Advice {
  return 'method' in counsel;
}

export function counselOn(board: Board): Counsel | undefined {
  return answer.value?.board === board ? answer.value.counsel : undefined;
}

/** An answer that comes after its position has gone is dropped. */
export function useCounsel(
  history: History2048,
  fromEngine: boolean,
  onFailure: () => void,
): Counsel | undefined {
  const { board } = history.state;
  useLayoutEffect(() => {
    const watcher = {
      onResult: (counsel: Counsel) => (answer.value = { board, counsel }),
      onFailure,
    };
    if (fromEngine) return engine.watch('advise', formatBoard(board), watcher);
    // Reading the game takes a moment, which a burst of keys must not pay for each of its moves.
    let cancel: (() => void) | undefined;
    const timer = setTimeout(
      () => (cancel = engine.watch('hint', hintRequest(history), watcher)),
      30,
    );
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [board, fromEngine, engine.solves.value]);
  useLayoutEffect(() => () => (answer.value = undefined), [fromEngine]);
  const counsel = counselOn(board);
  return counsel && isEngines(counsel) === fromEngine ? counsel : undefined;
}
