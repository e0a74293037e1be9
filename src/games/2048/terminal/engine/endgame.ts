// `2048 endgame` and `2048 endgames`: exact chances, and the cache of what has been solved.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { EndgameStore } from '#2048/endgame/checkpoints';
import { formatExact } from '#2048/endgame/grades';
import { createSolver } from '#2048/endgame/node/index';
import {
  emptyPosition,
  formatGoalCell,
  formatWithLocks,
  LOCK,
  LOCKED_TILE,
  parseEndgameBoard,
  parseGoalCell,
} from '#2048/endgame/position';
import type { EndgameSolver } from '#2048/endgame/solver';
import { BRIEF_SECONDS, describeCost, describeGoal, formatMegabytes } from '#2048/endgame/wording';
import { type Board, tile } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { printable } from '#core/input';
import { within } from '#core/input-error';
import { directionText } from '#locales/2048';
import { endgameText } from '#locales/endgame';
import { endgameCommandText } from '#locales/endgame-terminal';
import type { Context } from '#terminal/kit/command';
import { homeFolder, usingFile, writeAtomically } from '#terminal/kit/files';
import { sideBySide, table } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';

interface EndgameInput {
  readonly operand: string;
  readonly goal: number;
  readonly at?: string;
  readonly threads?: number;
}

/** A table is right to about 0.00001, so further digits would be noise. */
const DIGITS = 6;

export async function showEndgame(
  { operand, goal, at, threads }: EndgameInput,
  context: Context,
): Promise<void> {
  const { language } = context;
  const [say, text] = [endgameCommandText(language), endgameText(language)];
  const position = {
    board: parseEndgameBoard(operand),
    goal,
    at: at === undefined ? undefined : within({ named: '--at' }, () => parseGoalCell(at)),
  };
  const solver = openSolver(context, threads);
  const cost = await solver.cost(position);
  const isLong = cost.seconds > BRIEF_SECONDS;
  if (isLong) context.note(`${describeCost(cost, language)} ${say.stopping}`);
  const found = await solver.chances(position, {
    signal: context.interruption(),
    onProgress: (done) => isLong && context.progress(text.solving, done),
  });
  const moves = Object.entries(found) as [Direction, number][];
  const chances = Object.fromEntries(
    moves.map(([move, chance]) => [move, Number(chance.toFixed(DIGITS))]),
  );
  context.result({ exact: true, chances }, () => {
    const rows = moves.map(([move, chance]) => [
      directionText(language)[move],
      formatExact(chance, language, 3),
    ]);
    const figures = rows.length > 0 ? table(rows, ['left', 'right']) : [say.noMove];
    return [
      ...sideBySide(drawWithLocks(position.board), [
        '',
        describeGoal(position, language),
        '',
        ...figures,
      ]),
      text.exact,
    ];
  });
}

export async function listEndgames(
  { clear }: { readonly clear?: boolean },
  context: Context,
): Promise<void> {
  const { language } = context;
  const say = endgameCommandText(language);
  const solver = openSolver(context);
  const kept = await solver.kept();
  if (clear) for (const each of kept) await solver.clear(each);
  const listed = kept.map((each) => ({ ...each, position: emptyPosition(each.endgame) }));
  const data = listed.map(({ position: { board, goal, at }, bytes, isPartial }) => ({
    board: formatWithLocks(board),
    goal,
    at: at && formatGoalCell(at),
    bytes,
    partial: isPartial,
  }));
  context.result(clear ? { cleared: data } : { endgames: data }, () => {
    if (clear) return [say.cleared({ count: kept.length })];
    if (kept.length === 0) return [say.none];
    const rows = listed.map(({ position, bytes, isPartial }) => [
      formatWithLocks(position.board),
      describeGoal(position, language),
      formatMegabytes(bytes, language),
      isPartial ? endgameText(language).partial : '',
    ]);
    return [
      ...table(rows, ['left', 'left', 'right']),
      say.folder({ path: printable(cacheFolder()) }),
    ];
  });
}

export function openSolver(context: Context, threads?: number): EndgameSolver {
  const { language } = context;
  return createSolver({
    threads,
    store: folderStore(cacheFolder()),
    onUnstored: (error) =>
      context.note(endgameCommandText(language).notCached({ cause: error.text(language) })),
  });
}

function cacheFolder(): string {
  return join(homeFolder('cache'), 'endgames');
}

function folderStore(folder: string): EndgameStore {
  const using = async <T>(name: string, use: (path: string) => T): Promise<T> =>
    usingFile(join(folder, name), () => use(join(folder, name)));
  return {
    read: (name) => using(name, (path) => fs.readFileSync(path)),
    write: async (name, bytes) => writeAtomically(join(folder, name), bytes),
    remove: (name) => using(name, (path) => fs.rmSync(path, { force: true })),
    list: () => using('', () => fs.readdirSync(folder)),
    sizeOf: (name) => using(name, (path) => fs.statSync(path).size),
    freeBytes: () =>
      using('', () => {
        let existing = folder;
        while (!fs.existsSync(existing)) existing = dirname(existing);
        const { bavail, bsize } = fs.statfsSync(existing);
        return bavail * bsize;
      }),
  };
}

/** A locked tile is drawn as a block. */
function drawWithLocks(board: Board): string[] {
  const locks = board.cellsWhere((object) => object === LOCK);
  const lines = plainBoard(board.withAll(locks.map((cell) => [cell, tile(LOCKED_TILE)])));
  return lines.map((line) => line.replaceAll(String(LOCKED_TILE), '#####'));
}
