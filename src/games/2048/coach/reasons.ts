import { parseBoard } from '#2048/formats/position';
import { type Board, emptyCells, largestTile, tileValue } from '#2048/rules/board';
import { isMerge } from '#2048/rules/merge';
import { type Slide, slide } from '#2048/rules/slide';
import {
  chanceForcedFromCorner,
  heldCorner,
  readyMerges,
  topOfChain,
  trappedTiles,
} from './features.ts';
import { valueOf } from './grading.ts';
import type { Escape, JudgedMove, Judgement, Reason } from './result.ts';
import { findEscape } from './survival.ts';

/** More than this and a player reads none. The values come after them. */
const MOST_FACTS = 2;
/** How many moves ahead the chance of dying is worked out. */
const HORIZONS = [1, 2, 3, 4, 5];
/** Smaller tiles are made again in a few moves, so where they lie teaches nothing. */
const LEAST_BIG_TILE = 16;
/** With more empty cells than this, one or two more hardly matter. */
const CROWDED = 4;

/** A position, and what the played and the best move make of it. */
interface Fork {
  readonly board: Board;
  readonly played: Slide;
  readonly best: Slide;
}

/** The most telling first. */
const FACTS: readonly ((fork: Fork) => Reason | undefined)[] = [
  leavesCorner,
  forcedFromCorner,
  missedMerge,
  brokenChain,
  trappedTile,
  room,
  pairs,
];

/** Why another move was better, or safer. Empty if none was. */
export function reasonsFor(judgement: Judgement & Pick<JudgedMove, 'fatal'>): Reason[] {
  const { played, best, values, fatal } = judgement;
  if (played === best) return fatal ? [{ kind: 'risk', ...fatal }] : [];
  const board = parseBoard(judgement.board);
  const escape = fatal ?? clearestEscape(board, judgement);
  const fork = { board, played: slide(board, played), best: slide(board, best) };
  const facts: (Reason | undefined)[] = [
    escape && { kind: 'risk', ...escape },
    ...FACTS.map((find) => find(fork)),
  ];
  return [
    ...facts.filter((fact) => fact !== undefined).slice(0, MOST_FACTS),
    { kind: 'value', played: valueOf(values, played), best: valueOf(values, best) },
  ];
}

/** The nearest horizon that shows most of the difference: it is the easiest to see on the board. */
function clearestEscape(board: Board, { played, best }: Judgement): Escape | undefined {
  const gap = ({ risk, saferRisk }: Escape): number => risk - saferRisk;
  const escapes = HORIZONS.flatMap((within) => findEscape(board, played, [best], within) ?? []);
  const widest = Math.max(...escapes.map(gap));
  return escapes.find((escape) => gap(escape) >= 0.75 * widest);
}

function leavesCorner({ board, played, best }: Fork): Reason | undefined {
  const corner = heldCorner(board);
  const tile = largestTile(board);
  if (!corner || tile < LEAST_BIG_TILE || heldCorner(played.board) || !heldCorner(best.board)) {
    return undefined;
  }
  const isOpen = tileValue(played.board.get(corner)) === 0;
  return { kind: 'leavesCorner', tile, blocked: isOpen ? 1 / emptyCells(played.board).length : 0 };
}

function forcedFromCorner(fork: Fork): Reason | undefined {
  const tile = largestTile(fork.played.board);
  const slid = [fork.played.board, fork.best.board];
  if (tile < LEAST_BIG_TILE || !slid.every(heldCorner)) return undefined;
  const [played, best] = slid.map(chanceForcedFromCorner);
  return played > best ? { kind: 'forcedFromCorner', tile, played, best } : undefined;
}

function missedMerge({ played, best }: Fork): Reason | undefined {
  const made = ({ orders }: Slide): number[] => orders.filter(isMerge).map(({ value }) => value);
  const tile = Math.max(...made(best));
  const stillHad = Math.max(...made(played), ...readyMerges(played.board));
  return tile >= LEAST_BIG_TILE && tile > stillHad ? { kind: 'missedMerge', tile } : undefined;
}

function brokenChain({ board, played, best }: Fork): Reason | undefined {
  const [before, after, better] = [board, played.board, best.board].map(topOfChain);
  const { tile, next } = before;
  const same = [after, better].every((top) => top.tile === tile && top.next === next);
  const parted = same && before.joined && better.joined && !after.joined;
  return parted && next >= LEAST_BIG_TILE ? { kind: 'brokenChain', tile, next } : undefined;
}

function trappedTile({ board, played, best }: Fork): Reason | undefined {
  const [before, after, better] = [board, played.board, best.board].map(trappedTiles);
  const tile = after.find((value) => !before.includes(value) && !better.includes(value));
  return tile === undefined ? undefined : { kind: 'trappedTile', tile };
}

function room(fork: Fork): Reason | undefined {
  const [played, best] = [fork.played, fork.best].map(({ board }) => emptyCells(board).length);
  return played <= CROWDED && best > played ? { kind: 'room', played, best } : undefined;
}

function pairs(fork: Fork): Reason | undefined {
  const [played, best] = [fork.played, fork.best].map(({ board }) => readyMerges(board).length);
  const mergesAsMuch = emptyCells(fork.best.board).length >= emptyCells(fork.played.board).length;
  return mergesAsMuch && best > played ? { kind: 'pairs', played, best } : undefined;
}
