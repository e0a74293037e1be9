import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/position';
import type { Board } from '#2048/rules/board';
import { warnOf } from '#web/kit/notices';
import { ask, cancel } from '../engine/engine.ts';
import { solves } from '../engine/solving.ts';

/** The latest answer, with the position that it is about. */
export const answer = signal<{ readonly board: Board; readonly advice: Advice }>();

export function adviceOn(board: Board): Advice | undefined {
  return answer.value?.board === board ? answer.value.advice : undefined;
}

/** Asks about each position shown. An answer that comes after its position has gone is dropped. */
export function useAdvice(board: Board, onFailure: () => void): Advice | undefined {
  useLayoutEffect(() => {
    let isWanted = true;
    ask((thinker) => thinker.advise(formatBoard(board))).then(
      (advice) => {
        if (advice && isWanted) answer.value = { board, advice };
      },
      (error) => {
        warnOf(error);
        if (isWanted) onFailure();
      },
    );
    return () => {
      isWanted = false;
    };
  }, [board, solves.value]);
  useLayoutEffect(
    () => () => {
      cancel();
      answer.value = undefined;
    },
    [],
  );
  return adviceOn(board);
}
