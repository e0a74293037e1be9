import { checkOptionNames } from '#core/arguments';
import { checkSeed, freshSeed, type Seed } from '#core/chance';
import { refuse } from '#locales/analysis';
import { checkSecondsPerTurn } from '#snakes/analysis/pace';
import { checkSquares, createBoard, rowCount } from '#snakes/rules/board';
import { type Course, createCourse, type Rules } from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/options';
import { BoardSearch, type Design, fulfils } from './board-search.ts';

/** Give either `turns` or `minutes`. */
export interface Wish {
  readonly squares: number;
  readonly columns?: number;
  readonly title?: string;
  readonly rules?: Rules;
  readonly seed?: Seed;
  /** One player's mean turns. */
  readonly turns?: number;
  /** The mean length of a game for `players`, at `secondsPerTurn`. */
  readonly minutes?: number;
  readonly players?: number;
  readonly secondsPerTurn?: number;
}

const WISH_NAMES = [
  'squares',
  'columns',
  'title',
  'rules',
  'seed',
  'turns',
  'minutes',
  'players',
  'secondsPerTurn',
] as const;

/** A board that always finishes, with a mean within 1% of the wish. A seed gives the same board. */
export function generateBoard(wish: Wish): Course {
  const {
    squares,
    columns = evenColumns(checkSquares(squares)),
    title,
    turns,
    minutes,
    seed = freshSeed(),
  } = checkOptionNames(wish, WISH_NAMES);
  const length = turns ?? minutes ?? 0;
  if (!(length > 0 && length < Infinity) || (turns !== undefined && minutes !== undefined)) {
    throw refuse('bad-wish');
  }
  const blank = createCourse(createBoard({ squares, columns, title }), wish.rules);
  if (rowCount(blank.board) < 2) throw refuse('one-row');
  const unit = turns === undefined ? 'minutes' : 'turns';
  const players = unit === 'turns' ? 1 : checkPlayerCount(wish.players ?? 1);
  const turnsPerUnit = unit === 'turns' ? 1 : 60 / checkSecondsPerTurn(wish.secondsPerTurn);

  const wanted = length * turnsPerUnit;
  const search = new BoardSearch(blank, players, checkSeed(seed));
  const design = search.nearest(wanted);
  if (design && fulfils(design, wanted)) return design.course;

  const extremes = search.extremes().sort((first, second) => first.turns - second.turns);
  if (extremes.length === 0) throw refuse('no-board', { squares });
  const [shortest, longest] = [extremes[0], extremes[extremes.length - 1]];
  const inUnits = (some: Design): number => some.turns / turnsPerUnit;
  const least = roundTo(inUnits(shortest), Math.ceil);
  const most = roundTo(inUnits(longest), Math.floor);
  // A wish near an end of the range is best reached from that end.
  const end = wanted ** 2 < shortest.turns * longest.turns ? shortest : longest;
  const isInRange = wanted > shortest.turns && wanted < longest.turns;
  const retried = (isInRange && search.nearest(wanted, end)) || end;
  if (fulfils(retried, wanted)) return retried.course;
  const range = { wish: length, unit, least, most };
  throw isInRange
    ? refuse('no-close-board', { ...range, nearest: Number(inUnits(retried).toFixed(2)) })
    : refuse('out-of-range', { ...range, squares });
}

/** Columns that fill the top row, if some make a board that is not much wider than it is high. */
function evenColumns(squares: number): number | undefined {
  const side = Math.sqrt(squares);
  for (let columns = Math.ceil(side); columns <= 1.5 * side; columns++) {
    if (squares % columns === 0) return columns;
  }
  return undefined;
}

/** Three digits and no separators, so that it can be typed back as the next wish. */
function roundTo(length: number, round: (value: number) => number): number {
  const place = 10 ** (Math.floor(Math.log10(length)) - 2);
  return Number((round(length / place) * place).toPrecision(3));
}
