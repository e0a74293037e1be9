// The ways in which two moves may differ. Each finder gives its fact only where it favours the better.
import { type Board, emptyCells, largestTile } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { type Slide, slide } from '#2048/rules/slide';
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
import type { Habit, Reason } from './result.ts';
import { type Home } from './stand-in/home.ts';

/** With more empty cells than this, one or two more hardly matter. */
const CROWDED = 5;

/** A position, and what the played and the better move make of it. */
export interface Fork {
  readonly board: Board;
  readonly home: Home;
  readonly played: Slide;
  readonly best: Slide;
  /** The smallest tile that counts. */
  readonly least: number;
  /** The values of the tiles that count, each once, the largest first. */
  readonly big: readonly number[];
}

export interface Fact {
  readonly reason: Reason;
  readonly habit: Habit;
  readonly marks: readonly Cell[];
  /** How much it tells: about the exponent of the tile at stake. */
  readonly weight: number;
}

export const FINDERS: readonly ((fork: Fork) => Fact | undefined)[] = [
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

function about(board: Board, habit: Habit, reason: Reason, tiles: number[], bonus: number): Fact {
  const marks = tiles.flatMap((tile) => cellsOf(board, tile));
  return { reason, habit, marks, weight: Math.log2(Math.min(...tiles)) + bonus };
}

function corner({ board, played, best }: Fork): Fact | undefined {
  const held = heldCorner(board);
  const tile = largestTile(board);
  if (tile < LEAST_BIG_TILE || heldCorner(played.board) || !heldCorner(best.board))
    return undefined;
  if (!held) return about(board, 'recovery', { kind: 'regainsCorner', tile }, [tile], 5);
  const blocked = valueAt(played.board, held) === 0 ? 1 / emptyCells(played.board).length : 0;
  return about(board, 'corner', { kind: 'leavesCorner', tile, blocked }, [tile], 5);
}

function forcedFromCorner(fork: Fork): Fact | undefined {
  const tile = largestTile(fork.played.board);
  const slid = [fork.played.board, fork.best.board];
  if (tile < LEAST_BIG_TILE || !slid.every(heldCorner)) return undefined;
  const [played, best] = slid.map(chanceForcedFromCorner);
  if (played <= best) return undefined;
  return about(
    fork.board,
    'forcedMove',
    { kind: 'forcedFromCorner', tile, played, best },
    [largestTile(fork.board)],
    1,
  );
}

function breaksHomeRow({ board, home, played, best }: Fork): Fact | undefined {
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
  return {
    reason: { kind: 'breaksHomeRow', tile },
    habit: 'homeRow',
    marks: [cell],
    weight: Math.log2(tile) + 2,
  };
}

function fillsHomeRow({ home, played, best, big }: Fork): Fact | undefined {
  const row = homeRow(home);
  const fills = big.length > 0 && isFull(best.board, row) && !isFull(played.board, row);
  return fills
    ? { reason: { kind: 'fillsHomeRow' }, habit: 'homeRow', marks: row, weight: 4.4 }
    : undefined;
}

/** The largest tile that the better move makes, or makes ready, and the played one doesn't. */
function merge({ board, played, best, least }: Fork): Fact | undefined {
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
    tile > 0 ? [about(board, 'merge', { kind, tile }, [tile / 2], bonus)] : [],
  );
  return facts.sort((first, second) => second.weight - first.weight).at(0);
}

function chain({ board, played, best, big }: Fork): Fact | undefined {
  for (const [rank, next] of big.slice(1).entries()) {
    const tile = big[rank];
    const isApart =
      [tile, next].every((value) => cellsOf(played.board, value).length > 0) &&
      !areJoined(played.board, tile, next);
    if (!isApart || !areJoined(best.board, tile, next)) continue;
    const kind = areJoined(board, tile, next) ? 'brokenChain' : 'joinsChain';
    return about(
      board,
      'chain',
      { kind, tile, next },
      [tile, next],
      kind === 'brokenChain' ? 2.5 : 0.5,
    );
  }
  return undefined;
}

function trappedTile({ board, played, best }: Fork): Fact | undefined {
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

function blockedTile({ home, played, best, big }: Fork): Fact | undefined {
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
    const reason = {
      kind: 'blockedTile',
      tile,
      blocker: valueAt(played.board, block.front),
    } as const;
    return {
      reason,
      habit: 'chain',
      marks: [block.back, block.front].map((cell) => sourceOf(played, cell)),
      weight: Math.log2(tile),
    };
  }
  return undefined;
}

function strayTile({ board, home, played, best, big }: Fork): Fact | undefined {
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
  return about(board, habit, { kind: 'strayTile', tile }, [tile], -1.5);
}

function mergePath({ board, played, best, least }: Fork): Fact | undefined {
  const [tile, otherwise] = [best, played].map((slid) => Math.max(0, ...mergesWithin(slid, 2)));
  // A merge that is nearer than that has a plainer reason.
  if (tile < least || tile <= otherwise || mergesWithin(best, 1).includes(tile)) return undefined;
  return about(board, 'merge', { kind: 'mergePath', tile }, [tile / 2], 0.5);
}

function order(fork: Fork): Fact | undefined {
  const [played, best] = [fork.played, fork.best].map(({ board }) =>
    blockedTiles(board, fork.home),
  );
  if (fork.big.length === 0 || played.length <= best.length) return undefined;
  const marks = played.map(({ back }) => sourceOf(fork.played, back));
  return {
    reason: { kind: 'order', played: played.length, best: best.length },
    habit: 'chain',
    marks,
    weight: 2,
  };
}

function room(fork: Fork): Fact | undefined {
  const [played, best] = [fork.played, fork.best].map(({ board }) => emptyCells(board).length);
  if (played > CROWDED || best <= played) return undefined;
  return {
    reason: { kind: 'room', played, best },
    habit: 'space',
    marks: merging(fork.best),
    weight: 3.2 + best - played,
  };
}

function pairs(fork: Fork): Fact | undefined {
  const [played, best] = [fork.played, fork.best].map(({ board }) => readyMerges(board).length);
  const mergesAsMuch = emptyCells(fork.best.board).length >= emptyCells(fork.played.board).length;
  if (!mergesAsMuch || best <= played) return undefined;
  const marks = (['left', 'up'] as const)
    .flatMap((direction) => merging(slide(fork.best.board, direction)))
    .map((cell) => sourceOf(fork.best, cell));
  return {
    reason: { kind: 'pairs', played, best },
    habit: 'merge',
    marks,
    weight: 2.2 + best - played,
  };
}
