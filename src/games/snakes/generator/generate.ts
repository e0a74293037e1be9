import { freshSeed } from '../../../core/chance.ts';
import type { InputError } from '../../../core/input-error.ts';
import { formatNumber } from '../analysis/figures.ts';
import { checkSecondsPerTurn } from '../analysis/pace.ts';
import { checkSquares, createBoard, rowCount } from '../rules/board.ts';
import { type Course, createCourse, type Rules } from '../rules/house-rules.ts';
import { checkPlayerCount } from '../rules/options.ts';
import { Commission, TOLERANCE } from './commission.ts';
import { refuse, type Unit } from './errors.ts';

/** Give either `turns` or `minutes`. */
export interface Wish {
  readonly squares: number;
  readonly columns?: number;
  readonly title?: string;
  readonly rules?: Rules;
  readonly seed?: string;
  /** One player's mean turns. */
  readonly turns?: number;
  /** The mean length of a game for `players`, at `secondsPerTurn`. */
  readonly minutes?: number;
  readonly players?: number;
  readonly secondsPerTurn?: number;
}

/** A board that always finishes, with a mean within 1% of the wish. A seed gives the same board. */
export function generateBoard(wish: Wish): Course {
  const {
    squares,
    columns = evenColumns(checkSquares(squares)),
    title,
    turns,
    minutes,
    seed = freshSeed(),
  } = wish;
  const length = turns ?? minutes ?? 0;
  if (!(length > 0 && length < Infinity) || (turns !== undefined && minutes !== undefined)) {
    throw refuse('bad-wish');
  }
  const blank = createCourse(createBoard({ squares, columns, title }), wish.rules);
  if (rowCount(blank.board) < 2) throw refuse('one-row');
  const unit: Unit = turns === undefined ? 'minutes' : 'turns';
  const players = unit === 'turns' ? 1 : checkPlayerCount(wish.players ?? 1);
  const turnsPerUnit = unit === 'turns' ? 1 : 60 / checkSecondsPerTurn(wish.secondsPerTurn);

  const commission = new Commission(blank, players, seed);
  const design = commission.nearest(length * turnsPerUnit);
  const nearest = design && design.turns / turnsPerUnit;
  if (design && nearest && Math.abs(nearest / length - 1) <= TOLERANCE) return design.course;
  const extremes = [commission.extreme('shortest'), commission.extreme('longest')];
  const lengths = extremes.flatMap((extreme) => (extreme ? extreme / turnsPerUnit : []));
  throw explain({ length, unit, squares }, lengths, nearest);
}

/** Columns that fill the top row, if some make a board that is not much wider than it is high. */
function evenColumns(squares: number): number | undefined {
  const side = Math.sqrt(squares);
  for (let columns = Math.ceil(side); columns <= 1.5 * side; columns++) {
    if (squares % columns === 0) return columns;
  }
  return undefined;
}

function explain(
  { length, unit, squares }: { length: number; unit: Unit; squares: number },
  lengths: readonly number[],
  nearest: number | undefined,
): InputError {
  if (lengths.length === 0) return refuse('no-board', squares);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const range = [roundTo(least, Math.ceil), roundTo(most, Math.floor)] as const;
  const wanted = formatNumber(length, 3);
  return nearest && length > least && length < most
    ? refuse('no-close-board', wanted, unit, formatNumber(nearest, 2), ...range)
    : refuse('out-of-range', wanted, unit, squares, ...range);
}

/** Three digits and no separators, so that it can be typed back as the next wish. */
function roundTo(length: number, round: (value: number) => number): string {
  const place = 10 ** (Math.floor(Math.log10(length)) - 2);
  return String(Number((round(length / place) * place).toPrecision(3)));
}
