// What a player may care about in a move. A style of play is one weight for each of these traits.
// Boards are turned so that the player's corner is top left, and their home row is the first.

/** Traits of the board after the slide, each a sum over its rows and columns. */
const LINE_TRAITS = [
  'empty',
  'bulk',
  'points',
  'rowPairs',
  'columnPairs',
  'pairSize',
  'pairValue',
  'valleys',
  'tileValueSteps',
  'squareSnake',
  'chainLinks',
  'steps',
  'tileSteps',
  'squareSteps',
  'valueSteps',
  'zigzag',
  'squareZigzag',
  'steepZigzag',
  'rowRises',
  'columnRises',
  'squareRowRises',
  'squareColumnRises',
  'homeRises',
  'secondRowFalls',
  'fromWall',
  'fromSide',
  'squareFromWall',
  'squareFromSide',
  'valueFromWall',
  'valueFromSide',
  'snake',
  'steepSnake',
  'diagonal',
  'homeFilled',
  'homeLocked',
  'sideLocked',
] as const;

/** Traits of the move as a whole. */
const MOVE_TRAITS = [
  'away',
  'toCorner',
  'fromCorner',
  'fillsHome',
  'dragsHome',
  'awayFromCorner',
  'inCorner',
  'largeInCorner',
  'inAnyCorner',
  'wedged',
  'crowding',
  'lastCell',
] as const;

export const TRAITS = [...LINE_TRAITS, ...MOVE_TRAITS];
export type Trait = (typeof TRAITS)[number];
/** One number for each trait, in their order. */
export type Traits = Float64Array;

const AT = Object.fromEntries(TRAITS.map((trait, at) => [trait, at])) as Record<Trait, number>;

export function weightsOf(named: Partial<Record<Trait, number>>): Traits {
  return Float64Array.from(TRAITS, (trait) => named[trait] ?? 0);
}

export function dot(first: Traits, second: Traits): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}

/** Where a line lies: rows count from the home row, and columns from the corner's side. */
export interface LinePlace {
  readonly isRow: boolean;
  readonly index: number;
  readonly length: number;
}

const GENTLE = Float64Array.from({ length: 64 }, (_, power) => 0.8 ** power);
const HALVES = Float64Array.from({ length: 64 }, (_, power) => 0.5 ** power);

/** Adds the traits of one line, which has four bits for each cell. */
export function addLineTraits(line: number, place: LinePlace, traits: Traits): void {
  addOrderTraits(line, place, traits);
  let pairs = 0;
  let filled = 0;
  let last = 0;
  let beforeLast = 0;
  let unpaired = 0;
  for (let at = 0; at < place.length; at++) {
    const tile = (line >>> (4 * at)) & 15;
    if (tile === 0) continue;
    filled++;
    if (place.isRow) addTileTraits(tile, at, place, traits);
    if (last > 0) {
      traits[AT.tileSteps] += Math.abs(tile - last);
      traits[AT.tileValueSteps] += Math.abs((1 << tile) - (1 << last));
      if (Math.abs(tile - last) === 1) traits[AT.chainLinks] += Math.min(tile, last);
      traits[AT.valleys] += Math.max(0, Math.min(tile, beforeLast) - last);
    }
    if (tile === unpaired) {
      pairs++;
      traits[AT.pairSize] += tile;
      traits[AT.pairValue] += 1 << tile;
    }
    unpaired = tile === unpaired ? 0 : tile;
    beforeLast = last;
    last = tile;
  }
  traits[place.isRow ? AT.rowPairs : AT.columnPairs] += pairs;
  if (place.isRow) traits[AT.empty] += place.length - filled;
  if (place.index > 0) return;
  if (place.isRow) traits[AT.homeFilled] += filled;
  if (filled === place.length && pairs === 0) traits[place.isRow ? AT.homeLocked : AT.sideLocked]++;
}

/** Whether the tiles of a line run one way, and how smoothly. */
function addOrderTraits(line: number, { isRow, index, length }: LinePlace, traits: Traits): void {
  let rises = 0;
  let falls = 0;
  let squareRises = 0;
  let squareFalls = 0;
  let steepRises = 0;
  let steepFalls = 0;
  for (let at = 1; at < length; at++) {
    const near = (line >>> (4 * at - 4)) & 15;
    const far = (line >>> (4 * at)) & 15;
    const square = far * far - near * near;
    const steep = square * (far * far + near * near);
    traits[AT.valueSteps] += Math.abs(((1 << far) & ~1) - ((1 << near) & ~1));
    if (far > near) {
      rises += far - near;
      squareRises += square;
      steepRises += steep;
    } else {
      falls += near - far;
      squareFalls -= square;
      steepFalls -= steep;
    }
  }
  traits[AT.steps] += rises + falls;
  traits[AT.squareSteps] += squareRises + squareFalls;
  traits[AT.zigzag] += Math.min(rises, falls);
  traits[AT.squareZigzag] += Math.min(squareRises, squareFalls);
  traits[AT.steepZigzag] += Math.min(steepRises, steepFalls);
  traits[isRow ? AT.rowRises : AT.columnRises] += rises;
  traits[isRow ? AT.squareRowRises : AT.squareColumnRises] += squareRises;
  if (isRow && index === 0) traits[AT.homeRises] += squareRises;
  if (isRow && index === 1) traits[AT.secondRowFalls] += squareFalls;
}

/** How far one tile lies from the corner, by several measures. */
function addTileTraits(tile: number, column: number, place: LinePlace, traits: Traits): void {
  const { index: row, length } = place;
  const value = 1 << tile;
  const alongSnake = row * length + (row % 2 === 0 ? column : length - 1 - column);
  traits[AT.bulk] += tile * tile;
  traits[AT.points] += (tile - 1) * value;
  traits[AT.fromWall] += tile * row;
  traits[AT.fromSide] += tile * column;
  traits[AT.squareFromWall] += tile * tile * row;
  traits[AT.squareFromSide] += tile * tile * column;
  traits[AT.valueFromWall] += value * row;
  traits[AT.valueFromSide] += value * column;
  traits[AT.snake] += value * GENTLE[alongSnake];
  traits[AT.squareSnake] += tile * tile * GENTLE[alongSnake];
  traits[AT.steepSnake] += value * HALVES[alongSnake];
  traits[AT.diagonal] += value * HALVES[row + column];
}

/** The facts about a move as a whole fit in 11 bits, so that their worth can be looked up. */
export const SITUATIONS = 1 << 11;

export function addMoveTraits(situation: number, traits: Traits): void {
  const bit = (place: number): number => (situation >> place) & 1;
  const move = situation & 3;
  const wasInCorner = bit(2);
  const homeRowChanges = bit(3);
  const has64 = bit(4);
  const inCorner = bit(5);
  const inOtherCorner = bit(6);
  // Until the new tile comes, the only move is away from the home row.
  const isWedged = bit(7);
  // Empty cells and pairs together, to at most 7.
  const room = situation >> 8;
  if (move === 0) traits[AT.fillsHome] += homeRowChanges;
  if (move === 1) {
    traits[AT.away]++;
    traits[AT.awayFromCorner] += wasInCorner;
  }
  if (move === 2) traits[AT.toCorner]++;
  if (move === 3) {
    traits[AT.fromCorner]++;
    traits[AT.dragsHome] += homeRowChanges;
  }
  traits[AT.inCorner] += inCorner;
  traits[AT.largeInCorner] += inCorner * has64;
  traits[AT.inAnyCorner] += inCorner | inOtherCorner;
  traits[AT.wedged] += isWedged;
  traits[AT.crowding] += 4 / (1 << room);
  traits[AT.lastCell] += room <= 1 ? 1 : 0;
}
