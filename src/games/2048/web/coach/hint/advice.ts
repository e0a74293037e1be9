import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/position';
import type { Board } from '#2048/rules/board';
import { engine } from '../engine/client.ts';

/** The latest answer, with the position that it is about. */
export const answer = signal<{ readonly board: Board; readonly advice: Advice }>();

export function adviceOn(board: Board): Advice | undefined {
  return answer.value?.board === board ? answer.value.advice : undefined;
}

/** Asks about each position shown. An answer that comes after its position has gone is dropped. */
export function useAdvice(board: Board, onFailure: () => void): Advice | undefined {
  useLayoutEffect(
    () =>
      engine.watch('advise', formatBoard(board), {
        onResult: (advice) => (answer.value = { board, advice }),
        onFailure,
      }),
    [board, engine.solves.value],
  );
  useLayoutEffect(() => () => (answer.value = undefined), []);
  return adviceOn(board);
}
