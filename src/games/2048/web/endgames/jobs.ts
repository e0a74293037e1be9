// The endgame jobs of the page's worker. Solved endgames are kept in the browser's cache.
import { eachPercent } from '#2048/coach/advisors';
import type { JobTools, WorkerListener } from '#2048/coach/worker';
import type { EndgameStore, KeptEndgame } from '#2048/endgame/checkpoints';
import { createSolver, gradeEndgames } from '#2048/endgame/index';
import type { EndgamePosition } from '#2048/endgame/position';
import type { EndgameChances, EndgameCost, EndgameSolver } from '#2048/endgame/solver';
import { longestEndgame, type Stretch } from '#2048/endgame/stretches';
import { BRIEF_SECONDS } from '#2048/endgame/wording';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { InputError, type Note } from '#core/input-error';
import { type GameRecord, loadRecord } from '#core/record';
import { refuse } from '#locales/endgame';
import { endgamesFolder, fileCache } from '#web/kit/storage';

/** A position with its board as a code, which can be sent to a worker. */
export type EndgameQuestion = Omit<EndgamePosition, 'board'> & { readonly code: string };

/** A position's chances if they are at hand, or else what they would cost, or why they can't be had. */
export interface EndgameAnswer {
  readonly chances?: EndgameChances;
  readonly cost?: EndgameCost;
  readonly refusal?: Note;
}

/** The stretches of a game that are graded, and an endgame that is worth solving for it. */
export interface GameEndgames {
  readonly stretches: readonly Stretch[];
  readonly unsolved?: EndgameQuestion;
}

let solver: EndgameSolver;

/** Call this before any job. `base` is the address of the app's folder. */
export function openEndgames(base: string, listener: WorkerListener): void {
  solver = createSolver({
    store: cacheStore(endgamesFolder(base)),
    onUnstored: (error) =>
      listener.warn({ kind: 'unwritable', file: 'endgames', cause: error.toJSON() }),
  });
}

export const ENDGAME_JOBS = {
  endgame: { queue: 'quick', run: answer },
  endgameCost: { queue: 'quick', run: estimate },
  keptEndgames: { queue: 'quick', run: (_nothing: undefined) => solver.kept() },
  clearEndgame: { queue: 'quick', run: (kept: KeptEndgame) => solver.clear(kept) },
  solveEndgame: { queue: 'background', run: solve },
  gradeEndgames: { queue: 'background', run: grade },
} as const;

async function estimate({ code, ...goal }: EndgameQuestion): Promise<EndgameAnswer> {
  try {
    return { cost: await solver.cost({ ...goal, board: parseBoard(code) }) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.toJSON() };
    throw error;
  }
}

/** A brief solve is done without asking. */
async function answer(question: EndgameQuestion, { signal }: JobTools): Promise<EndgameAnswer> {
  const estimated = await estimate(question);
  if (!estimated.cost || estimated.cost.seconds > BRIEF_SECONDS) return estimated;
  return {
    chances: await solver.chances({ ...question, board: parseBoard(question.code) }, { signal }),
  };
}

async function solve(
  { code, ...goal }: EndgameQuestion,
  { signal, report }: JobTools<number>,
): Promise<void> {
  await solver.chances(
    { ...goal, board: parseBoard(code) },
    { signal, onProgress: eachPercent(report) },
  );
}

async function grade(
  record: GameRecord,
  { signal, report }: JobTools<number>,
): Promise<GameEndgames> {
  const history = loadRecord(game2048, record);
  const longest = longestEndgame(history);
  const isUnsolved = longest && !(await solver.isSolved(longest));
  return {
    stretches: await gradeEndgames(history, solver, { signal, onProgress: eachPercent(report) }),
    unsolved: isUnsolved ? { code: formatBoard(longest.board), goal: longest.goal } : undefined,
  };
}

function cacheStore(folder: URL): EndgameStore {
  const urlOf = (name: string): URL => new URL(name, folder);
  return {
    read: (name) => fileCache.read(urlOf(name)),
    async write(name, bytes) {
      if (!(await fileCache.write(urlOf(name), bytes))) throw refuse('endgame-not-stored');
    },
    remove: (name) => fileCache.remove(urlOf(name)),
    list: () => fileCache.namesIn(folder),
    sizeOf: (name) => fileCache.sizeOf(urlOf(name)),
    freeBytes: () => fileCache.freeBytes(),
  };
}
