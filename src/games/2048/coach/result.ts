// What a review gives. All of it is plain data, so it can leave a worker or be kept as JSON.
import type { Method, MoveValue } from '#2048/engine/advisor';
import type { Direction } from '#2048/rules/lines';

/** From good to bad. */
export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** A choice among the moves of one position. */
export interface Judgement {
  /** The position code before the move. */
  readonly board: string;
  /** The score before the move. */
  readonly score: number;
  readonly played: Direction;
  readonly best: Direction;
  /** The legal moves, best first. */
  readonly values: readonly MoveValue[];
  /** The points that the played move gives up. */
  readonly loss: number;
  /** `forced` where no other move was legal: such a move counts for nothing. */
  readonly grade: Grade | 'forced';
  readonly method: Method;
}

export interface JudgedMove extends Judgement {
  /** Counts from 1. `history.stateAt(move - 1)` is the position before it. */
  readonly move: number;
  /** The final score to expect before this move, with best play from there: the game's graph. */
  readonly outlook: number;
  /** The points that the new tile after this move was worth, against the average new tile. */
  readonly luck: number;
  /** Set if the game died soon after, and another move made that less likely. */
  readonly fatal?: Escape;
}

/** Exact chances of having no move left within some moves, with the best defence. */
export interface Escape {
  readonly within: number;
  readonly risk: number;
  readonly safer: Direction;
  readonly saferRisk: number;
}

/** A computed fact in which a better move differs from the played one. */
export type Reason =
  | ({ readonly kind: 'risk' } & Escape)
  /** The move takes the largest tile out of its corner, where a new tile lands with this chance. */
  | { readonly kind: 'leavesCorner'; readonly tile: number; readonly blocked: number }
  /** The chances that, after the new tile, every legal move takes the tile from its corner. */
  | ({ readonly kind: 'forcedFromCorner'; readonly tile: number } & Contrast)
  /** The better move makes this tile, and after the played one it can't be made at once. */
  | { readonly kind: 'missedMerge'; readonly tile: number }
  /** The played move parts the two largest tiles, and the better one has them side by side. */
  | { readonly kind: 'brokenChain'; readonly tile: number; readonly next: number }
  /** The played move shuts a small tile in among much larger ones. */
  | { readonly kind: 'trappedTile'; readonly tile: number }
  /** The numbers of empty cells after each move. */
  | ({ readonly kind: 'room' } & Contrast)
  /** The numbers of pairs that are ready to merge after each move. */
  | ({ readonly kind: 'pairs' } & Contrast)
  /** The points still to come after each move. */
  | ({ readonly kind: 'value' } & Contrast);

export interface Contrast {
  readonly played: number;
  readonly best: number;
}

export interface TurningPoint extends JudgedMove {
  /** The most telling first. */
  readonly reasons: readonly Reason[];
}

/** Why the score differs from the one that best play expects from the first position. */
export interface Fortune {
  /** The points that the moves gave up. */
  readonly lostByPlay: number;
  /** The points that the new tiles gave, or took if negative. */
  readonly luck: number;
  /** The part of the damage, from 0 to 1, that play did. Null if neither did any. */
  readonly playShare: number | null;
}

export interface Review {
  readonly moves: number;
  readonly score: number;
  /** The last position's code. */
  readonly board: string;
  readonly over: boolean;
  readonly exact: boolean;
  readonly method: Method;
  /** From 0 to 100. Random play gets under 30. */
  readonly accuracy: number;
  readonly counts: Readonly<Record<Grade | 'forced', number>>;
  readonly fortune: Fortune;
  /** Every move, in order. */
  readonly judged: readonly JudgedMove[];
  /** The few moves that mattered most, in order. */
  readonly turningPoints: readonly TurningPoint[];
}

export interface ReviewProgress {
  /** The moves judged since the last report. They are never revised. */
  readonly judged: readonly JudgedMove[];
  /** From 0 to 1. */
  readonly done: number;
  /** Of the moves so far. */
  readonly accuracy: number;
}

/** A try at a position as a puzzle. */
export interface Attempt extends Judgement {
  readonly solved: boolean;
  readonly reasons: readonly Reason[];
}
