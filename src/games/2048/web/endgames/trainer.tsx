// What Drill adds in an endgame: a grade for every move, stored results, and perfect play to watch.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Drill } from '#2048/analysis/drill';
import { bestMove, describeGrade, type EndgameGrade, gradeMove } from '#2048/endgame/grades';
import { type EndgamePosition, hasLocks } from '#2048/endgame/position';
import { type EndgameTry, type PlayedTry, readTries, storeTry } from '#2048/progress/endgame-tries';
import type { Direction } from '#2048/rules/lines';
import { trainerText } from '#locales/endgame-trainer';
import { itemStore } from '#web/kit/items';
import { warnOf } from '#web/kit/notices';
import { language, say } from '#web/kit/settings';
import { GradeMark } from '../coach/review/move-card.tsx';
import type { EndgameAnswer } from './jobs.ts';
import { SolveOffer, useEndgames } from './solving.tsx';

export const TURN_ICON = 'M19 9a7.5 7.5 0 1 0 .5 5M19.5 4v5h-5';
export const MIRROR_ICON = 'M12 3v18M8 7v10H3zM16 7v10h5z';

const WATCHED_MOVE_MS = 400;

export interface Trainer {
  /** The board that the try began with has its chances. */
  readonly isReady: boolean;
  /** The first board of the try that can't be graded until more is solved. */
  readonly unsolved?: { readonly position: EndgamePosition; readonly answer?: EndgameAnswer };
  readonly grades: PlayedTry['moves'];
  readonly tries: readonly EndgameTry[];
  /** The move of perfect play on the board as it stands, once it is known. */
  readonly best?: Direction;
  /** Call this before the try is dropped. */
  giveUp(this: void): void;
}

/** Undefined unless the drill is of an endgame. */
export function useTrainer(drill: Drill): Trainer | undefined {
  const { position, turns, outcome, state } = drill;
  const { seed, isWatched } = drill.progress;
  const isEndgame = hasLocks(position.board);
  const boards = isEndgame ? [...turns, ...(outcome && turns.length > 0 ? [] : [state])] : [];
  const positions = boards.map(({ board }) => ({ ...position, board }));
  const answers = useEndgames(positions);
  const missing = answers.findIndex((answer, turn) => (answer ?? turn === 0) && !answer?.chances);
  const grades = turns.map(({ board, move }, index) => {
    const chances = answers[index]?.chances;
    return chances && { board, ...gradeMove(chances, move.direction) };
  });
  const [tries, readAgain] = useTries();
  const store = (ending: PlayedTry['outcome']): void => {
    if (!isEndgame || isWatched || turns.length === 0) return;
    storeTry(itemStore, { seed, position, outcome: ending, moves: grades }).then(readAgain, warnOf);
  };
  const mistakes = grades.filter((move) => move?.grade === 'mistake' || move?.grade === 'blunder');
  // Mistakes are stored as they come, so a try that is never ended still gives its puzzles.
  useLayoutEffect(() => {
    if (outcome || mistakes.length > 0) store(outcome);
  }, [outcome, mistakes.length, outcome && grades.every(Boolean)]);
  if (!isEndgame) return undefined;
  return {
    isReady: answers[0]?.chances !== undefined,
    unsolved: missing < 0 ? undefined : { position: positions[missing], answer: answers[missing] },
    grades,
    tries,
    best: bestMove(answers[turns.length]?.chances ?? {}),
    giveUp: () => store(outcome ?? 'missed'),
  };
}

/** The stored tries, which another tab may add to, and the function that reads them again. */
export function useTries(): [tries: readonly EndgameTry[], readAgain: () => void] {
  const tries = useSignal<readonly EndgameTry[]>([]);
  // Where storage is blocked there are none, and storing one tells the player why.
  const read = (): void =>
    void readTries(itemStore).then(
      (found) => (tries.value = found),
      () => {},
    );
  useLayoutEffect(() => {
    read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);
  return [tries.value, read];
}

/** Plays `best`, if there is one, after a pause in which the last move can be seen. */
export function useAutoplay(
  best: Direction | undefined,
  turn: number,
  move: (direction: Direction) => void,
): void {
  useLayoutEffect(() => {
    if (!best) return undefined;
    const timer = setTimeout(() => move(best), WATCHED_MOVE_MS);
    return () => clearTimeout(timer);
  }, [best, turn]);
}

/** The grade of the latest move that has one, or else what is needed to grade it. */
export function Grading({ trainer: { unsolved, grades } }: { readonly trainer: Trainer }): VNode {
  return unsolved ? <SolveOffer {...unsolved} /> : <LastGrade grade={grades.findLast(Boolean)} />;
}

export function LastGrade({ grade }: { readonly grade?: EndgameGrade }): VNode {
  return (
    <p role="status" class="last-grade row gap-2">
      {grade && <GradeMark grade={grade.grade} />}
      {grade ? describeGrade(grade, language.value) : say(trainerText).graded}
    </p>
  );
}
