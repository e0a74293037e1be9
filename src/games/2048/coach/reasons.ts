// Why one move was better than another: facts, computed from the rules, in which the two differ.
import { parseBoard } from '#2048/formats/notation';
import { type Board, emptyCells, exponentsOf, largestTile, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { type Slide, slide } from '#2048/rules/slide';
import { badArgument } from '#core/input';
import {
  areJoined,
  blockedTiles,
  cellsOf,
  chanceForcedFromCorner,
  heldCorner,
  homeRow,
  isFull,
  LEAST_BIG_TILE,
  mergesOf,
  mergesWithin,
  merging,
  readyMerges,
  sourceOf,
  trappedTiles,
  valueAt,
} from './features.ts';
import { valueOf } from './grading.ts';
import type { Explanation, Habit, JudgedMove, MeasuredPoint, Reason, Verdict } from './result.ts';
import { type Home, homesOf } from './stand-in/home.ts';
import { clearestEscape } from './survival.ts';

/** A player won't read more facts than this. The figures come after them. */
const MOST_FACTS = 2;
/** If the big tiles show no difference, tiles as small as this are looked at. */
const LEAST_TILE = 8;
/** With more empty cells than this, one or two more hardly matter. */
const CROWDED = 5;

/** A position, and what the played and the better move make of it. */
interface MovePair {
  readonly board: Board;
  readonly home: Home;
  readonly played: Slide;
  readonly best: Slide;
  /** The smallest tile that counts. */
  readonly least: number;
  /** The values of the tiles that count, each once, the largest first. */
  readonly big: readonly number[];
}

interface Fact {
  readonly reason: Reason;
  readonly habit: Habit;
  readonly marks: readonly Cell[];
  /** How important it is: about the exponent of the tile at stake. */
  readonly weight: number;
}

/** The ways in which two moves may differ. Each gives its fact only if that favours the better move. */
const FINDERS: readonly ((pair: MovePair) => Fact | undefined)[] = [
  corner,
  forcedFromCorner,
  breaksHomeRow,
  fillsHomeRow,
  merge,
  chain,
  trappedTile,
  blockedTile,
  strayTile,
  mergePath,
  order,
  room,
  pairs,
];

/** The facts that tell the advised move from the played one. None if they are the same. */
export function explain(verdict: Verdict): Explanation {
  const { played, best, fatal } = verdict;
  if (played === best) return { reasons: fatal ? [{ kind: 'risk', ...fatal }] : [], marks: [] };
  const board = parseBoard(verdict.board);
  const home = homesOf(board, [exponentsOf(board)]).usual;
  const tiles = [...new Set(board.items.map(tileValue))].sort((first, second) => second - first);
  const slides = { board, home, played: slide(board, played), best: slide(board, best) };
  const factsFrom = (least: number): Fact[] => {
    const pair = { ...slides, least, big: tiles.filter((tile) => tile >= least) };
    return FINDERS.flatMap((find) => find(pair) ?? []);
  };
  const found = factsFrom(LEAST_BIG_TILE);
  const escape = fatal ?? clearestEscape(board, verdict);
  if (escape) {
    const weight = fatal ? 99 : 3 + 40 * (escape.risk - escape.saferRisk);
    found.unshift({ reason: { kind: 'risk', ...escape }, habit: 'space', marks: [], weight });
  }
  const facts = (found.length > 0 ? found : factsFrom(LEAST_TILE))
    .sort((first, second) => second.weight - first.weight)
    .slice(0, MOST_FACTS);
  return {
    reasons: facts.map(({ reason }) => reason),
    // A risk has no cells of its own.
    marks: facts.find(({ marks }) => marks.length > 0)?.marks ?? [],
    ...(facts.length > 0 && { habit: facts[0].habit }),
  };
}

/**
 * Why another move was better, or safer: the facts, and then the engine's values. Empty if none was.
 *
 * @example
 * const move = result.judged[41];
 * describeReasons({ ...move, reasons: reasonsFor(move) }, 'en');
 */
export function reasonsFor(judgement: Verdict & Pick<JudgedMove, 'values'>): Reason[] {
  if (!Array.isArray(judgement?.values)) throw badArgument('move', 'review.judged[0]', judgement);
  const { reasons } = explain(judgement);
  const [played, best] = [judgement.played, judgement.best].map((move) =>
    valueOf(judgement.values, move),
  );
  return best > played ? [...reasons, { kind: 'value', played, best }] : [...reasons];
}

/** Adds a turning point's reasons. They follow from the rest of it, so they needn't be stored. */
export function explainPoint(
  point: Omit<MeasuredPoint, 'reasons' | 'marks'>,
  goal: number,
): MeasuredPoint {
  const { reasons, ...explanation } = explain(point);
  const { chancePlayed: played, chanceBest: best } = point;
  return {
    ...point,
    ...explanation,
    reasons: [...reasons, { kind: 'chance', goal, played, best }],
  };
}

/** A fact about some tiles, which it marks. Its weight is the smallest one's exponent, plus `bonus`. */
function tileFact(
  board: Board,
  habit: Habit,
  reason: Reason,
  tiles: number[],
  bonus: number,
): Fact {
  const marks = tiles.flatMap((tile) => cellsOf(board, tile));
  return { reason, habit, marks, weight: Math.log2(Math.min(...tiles)) + bonus };
}

function corner({ board, played, best }: MovePair): Fact | undefined {
  const held = heldCorner(board);
  const tile = largestTile(board);
  if (tile < LEAST_BIG_TILE || heldCorner(played.board) || !heldCorner(best.board))
    return undefined;
  if (!held) return tileFact(board, 'recovery', { kind: 'regainsCorner', tile }, [tile], 5);
  const blocked = valueAt(played.board, held) === 0 ? 1 / emptyCells(played.board).length : 0;
  return tileFact(board, 'corner', { kind: 'leavesCorner', tile, blocked }, [tile], 5);
}

function forcedFromCorner(pair: MovePair): Fact | undefined {
  const tile = largestTile(pair.played.board);
  const slid = [pair.played.board, pair.best.board];
  if (tile < LEAST_BIG_TILE || !slid.every(heldCorner)) return undefined;
  const [played, best] = slid.map(chanceForcedFromCorner);
  if (played <= best) return undefined;
  const reason: Reason = { kind: 'forcedFromCorner', tile, played, best };
  return tileFact(pair.board, 'forcedMove', reason, [largestTile(pair.board)], 1);
}

function breaksHomeRow({ board, home, played, best }: MovePair): Fact | undefined {
  const row = homeRow(home);
  // A tile that moved along the row toward the corner, or merged there, has kept its place.
  const keeps = (slid: Slide, place: number): boolean => {
    const tile = valueAt(board, row[place]);
    const forms = mergesOf(slid).includes(2 * tile) ? [tile, 2 * tile] : [tile];
    return row.slice(0, place + 1).some((cell) => forms.includes(valueAt(slid.board, cell)));
  };
  const isCorner = (place: number): boolean =>
    place === 0 && valueAt(board, row[0]) === largestTile(board);
  const cell = row.find(
    (one, place) =>
      valueAt(board, one) >= LEAST_BIG_TILE &&
      !isCorner(place) &&
      keeps(best, place) &&
      !keeps(played, place),
  );
  if (!cell) return undefined;
  const tile = valueAt(board, cell);
  const reason: Reason = { kind: 'breaksHomeRow', tile };
  return { reason, habit: 'homeRow', marks: [cell], weight: Math.log2(tile) + 2 };
}

function fillsHomeRow({ home, played, best, big }: MovePair): Fact | undefined {
  const row = homeRow(home);
  const fills = big.length > 0 && isFull(best.board, row) && !isFull(played.board, row);
  return fills
    ? { reason: { kind: 'fillsHomeRow' }, habit: 'homeRow', marks: row, weight: 4.4 }
    : undefined;
}

/** The largest tile that the better move makes, or makes ready, and the played one doesn't. */
function merge({ board, played, best, least }: MovePair): Fact | undefined {
  const [made, ready] = [mergesOf, (one: Slide) => readyMerges(one.board)];
  const inReach = [...made(played), ...ready(played)];
  const lead = (tiles: number[], others: number[]): number =>
    Math.max(0, ...tiles.filter((tile) => tile >= least && !others.includes(tile)));
  const facts = (
    [
      ['missedMerge', lead(made(best), inReach), 2],
      ['setsUpMerge', lead(ready(best), [...inReach, ...made(best)]), 1.5],
      ['delayedMerge', lead(made(best), made(played)), 0],
    ] as const
  ).flatMap(([kind, tile, bonus]) =>
    tile > 0 ? [tileFact(board, 'merge', { kind, tile }, [tile / 2], bonus)] : [],
  );
  return facts.sort((first, second) => second.weight - first.weight).at(0);
}

function chain({ board, played, best, big }: MovePair): Fact | undefined {
  for (const [rank, next] of big.slice(1).entries()) {
    const tile = big[rank];
    const isApart =
      [tile, next].every((value) => cellsOf(played.board, value).length > 0) &&
      !areJoined(played.board, tile, next);
    if (!isApart || !areJoined(best.board, tile, next)) continue;
    const kind = areJoined(board, tile, next) ? 'brokenChain' : 'joinsChain';
    const bonus = kind === 'brokenChain' ? 2.5 : 0.5;
    return tileFact(board, 'chain', { kind, tile, next }, [tile, next], bonus);
  }
  return undefined;
}

function trappedTile({ board, played, best }: MovePair): Fact | undefined {
  const [before, better] = [board, best.board].map((one) =>
    trappedTiles(one).map((cell) => valueAt(one, cell)),
  );
  const cell = trappedTiles(played.board).find(
    (one) => ![...before, ...better].includes(valueAt(played.board, one)),
  );
  if (!cell) return undefined;
  const reason = { kind: 'trappedTile', tile: valueAt(played.board, cell) } as const;
  return { reason, habit: 'chain', marks: [sourceOf(played, cell)], weight: 6 };
}

function blockedTile({ home, played, best, big }: MovePair): Fact | undefined {
  const blocksOn = (board: Board): { front: Cell; back: Cell }[] =>
    blockedTiles(board, home).filter(
      ({ front, back, isAlong }) => !isAlong && valueAt(board, back) >= 4 * valueAt(board, front),
    );
  const isFree = (tile: number): boolean =>
    cellsOf(best.board, tile).length > 0 &&
    blocksOn(best.board).every(({ back }) => valueAt(best.board, back) !== tile);
  for (const tile of big.filter(isFree)) {
    const block = blocksOn(played.board).find(({ back }) => valueAt(played.board, back) === tile);
    if (!block) continue;
    const blocker = valueAt(played.board, block.front);
    const reason: Reason = { kind: 'blockedTile', tile, blocker };
    const marks = [block.back, block.front].map((cell) => sourceOf(played, cell));
    return { reason, habit: 'chain', marks, weight: Math.log2(tile) };
  }
  return undefined;
}

function strayTile({ board, home, played, best, big }: MovePair): Fact | undefined {
  const distance = (after: Slide, tile: number): number | undefined => {
    const [cell, twin] = cellsOf(after.board, tile);
    return cell && !twin
      ? Math.abs(cell.row - home.corner.row) + Math.abs(cell.column - home.corner.column)
      : undefined;
  };
  // Only the largest tile that the moves place differently, or this would speak against the advice.
  const tile = big.find((one) => distance(played, one) !== distance(best, one));
  const [far, near] = [played, best].map((after) => tile && distance(after, tile));
  if (!tile || far === undefined || near === undefined || far < near) return undefined;
  const habit = tile === big[0] ? 'recovery' : 'chain';
  return tileFact(board, habit, { kind: 'strayTile', tile }, [tile], -1.5);
}

function mergePath({ board, played, best, least }: MovePair): Fact | undefined {
  const [tile, otherwise] = [best, played].map((slid) => Math.max(0, ...mergesWithin(slid, 2)));
  // A merge that is nearer than that has a plainer reason.
  if (tile < least || tile <= otherwise || mergesWithin(best, 1).includes(tile)) return undefined;
  return tileFact(board, 'merge', { kind: 'mergePath', tile }, [tile / 2], 0.5);
}

function order(pair: MovePair): Fact | undefined {
  const [played, best] = [pair.played, pair.best].map(({ board }) =>
    blockedTiles(board, pair.home),
  );
  if (pair.big.length === 0 || played.length <= best.length) return undefined;
  const marks = played.map(({ back }) => sourceOf(pair.played, back));
  const reason: Reason = { kind: 'order', played: played.length, best: best.length };
  return { reason, habit: 'chain', marks, weight: 2 };
}

function room(pair: MovePair): Fact | undefined {
  const [played, best] = [pair.played, pair.best].map(({ board }) => emptyCells(board).length);
  if (played > CROWDED || best <= played) return undefined;
  const reason: Reason = { kind: 'room', played, best };
  return { reason, habit: 'space', marks: merging(pair.best), weight: 3.2 + best - played };
}

function pairs(pair: MovePair): Fact | undefined {
  const [played, best] = [pair.played, pair.best].map(({ board }) => readyMerges(board).length);
  const mergesAsMuch = emptyCells(pair.best.board).length >= emptyCells(pair.played.board).length;
  if (!mergesAsMuch || best <= played) return undefined;
  const marks = (['left', 'up'] as const)
    .flatMap((direction) => merging(slide(pair.best.board, direction)))
    .map((cell) => sourceOf(pair.best, cell));
  const reason: Reason = { kind: 'pairs', played, best };
  return { reason, habit: 'merge', marks, weight: 2.2 + best - played };
}
