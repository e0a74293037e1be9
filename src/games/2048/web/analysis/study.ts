// What the analysis board and Drill work on: a position and a goal, as their addresses hold them.
import {
  formatVariations,
  LONGEST_VARIATIONS,
  lineTo,
  type Position,
  parseVariations,
} from '#2048/analysis/variations';
import { usualGoal } from '#2048/endgame/formations';
import {
  type EndgamePosition,
  formatGoalCell,
  formatWithLocks,
  hasLocks,
  parseGoalCell,
  readsAsEndgame,
  withLocks,
} from '#2048/endgame/position';
import { parseBoard, parseLink, parseTile } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { checkTarget, newGame } from '#2048/rules/play';
import { within } from '#core/input-error';
import { formatAddress, type Query } from '#web/kit/address';

/** Without a goal, it follows the board. An endgame always has one. */
export type Study = Omit<EndgamePosition, 'goal'> & { readonly goal?: number };

/** Without a position, it is a random opening. */
export function parseStudy(query: URLSearchParams): Study {
  const board = studied(newGame(parseLink(query)).board);
  const [tile, cell] = [query.get('goal'), query.get('cell')];
  const goal =
    tile === null ? undefined : within({ named: 'goal' }, () => checkTarget(parseTile(tile)));
  if (!hasLocks(board)) return { board, goal };
  return {
    board,
    goal: goal ?? usualGoal(board),
    at: cell === null ? undefined : within({ named: 'cell' }, () => parseGoalCell(cell)),
  };
}

export function studyAddress(
  page: 'analysis' | 'drill',
  { board, goal, at }: Study,
  more: Query = {},
): string {
  const cell = at && formatGoalCell(at);
  return formatAddress(`2048/${page}`, { board: formatWithLocks(board), goal, cell, ...more });
}

function studied(board: Board): Board {
  return readsAsEndgame(board) ? withLocks(board) : board;
}

/** The lines in an address that begin at `root`. Gives the position that was on screen. */
export function parseLines(root: Board, query: URLSearchParams): Position {
  const at = query.has('at') ? Number(query.get('at')) : undefined;
  return parseVariations(root, query.get('moves') ?? '', at);
}

/** Undefined where there are no lines, or more than an address can hold. */
function formatLines(position: Position): { root: Board; moves: string; at: number } | undefined {
  const { moves, at } = formatVariations(position);
  if (moves === '' || moves.length > LONGEST_VARIATIONS) return undefined;
  return { root: lineTo(position)[0].state.board, moves, at };
}

/** The analysis board at this position, with all the lines around it. */
export function linesAddress(study: Omit<Study, 'board'>, position: Position): string {
  const { root = position.state.board, ...lines } = formatLines(position) ?? {};
  return studyAddress('analysis', { ...study, board: root }, lines);
}

/** A drill of this position. It takes the lines along, to bring them back to the analysis board. */
export function drillAddress(study: Omit<Study, 'board'>, position: Position): string {
  const lines = formatLines(position);
  const more = lines && { ...lines, root: formatWithLocks(lines.root) };
  return studyAddress('drill', { ...study, board: position.state.board }, more);
}

export function parseEarlierLines(query: URLSearchParams): Position | undefined {
  const root = query.get('root');
  return root === null ? undefined : parseLines(studied(parseBoard(root)), query);
}
