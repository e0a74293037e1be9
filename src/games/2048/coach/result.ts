// What a review gives. All of it is plain data, so it can leave a worker or be stored as JSON.
import type { Method, MoveValue } from '#2048/engine/advisor';
import type { Cell } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { Corner, Line, Tile } from './tiles.ts';

/** Raised whenever a game would get another review, so that stored reviews are made again. */
export const REVIEW_VERSION = 3;

/** From good to bad. */
export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** A move is judged by this player's chance of the goal, or by the points that an engine would make. */
export type View = 'player' | 'engine';

/** A move, its grade and the advice. It is all that a puzzle needs. */
export interface Verdict {
  /** The position code before the move. */
  readonly board: string;
  readonly played: Direction;
  /** The move that is advised. */
  readonly best: Direction;
  /** `forced` where no other move was legal: such a move counts for nothing. */
  readonly grade: Grade | 'forced';
  /** Other moves that beat the played one, and are nearly as good as `best`. */
  readonly alsoGood?: readonly Direction[];
  /** Where play-outs measured them: this player's chances of the goal after each move. */
  readonly chancePlayed?: number;
  readonly chanceBest?: number;
  /** Set if the game was lost soon after, and `best` made that clearly less likely. */
  readonly fatal?: Escape;
}

export interface GradedMove extends Verdict {
  /** Counts from 1. `history.stateAt(move - 1)` is the position before it. */
  readonly move: number;
}

/** A graded move with an engine's values. */
export interface JudgedMove extends GradedMove {
  /** The score before the move. */
  readonly score: number;
  /** The legal moves, the engine's best first. */
  readonly values: readonly MoveValue[];
  /** The points that the played move gives up against `best`. */
  readonly loss: number;
  readonly method: Method;
  /** The final score to expect before this move, with best play from there. */
  readonly outlook: number;
  /** The points that the new tile after this move was worth, against the average new tile. */
  readonly luck: number;
}

/** Exact chances of having no move left within some moves, with the best defence. */
export interface Escape {
  readonly within: number;
  readonly risk: number;
  readonly safer: Direction;
  readonly saferRisk: number;
}

/**
 * Something that is true after the better move, and untrue after the played one. `tiles` are those
 * that it is about, where they stand before the move.
 */
export type Fact = { readonly tiles: readonly Tile[] } & (
  | ({ readonly kind: 'risk' } & Escape)
  /** The better move keeps the largest tile in this corner; or puts it there. */
  | ({ readonly kind: 'leavesCorner' | 'regainsCorner' } & InCorner)
  /** The chances that, after the new tile, every legal move takes the tile from its corner. */
  | ({ readonly kind: 'forcedFromCorner' } & InCorner & Contrast)
  /** The better move keeps this tile in the line of the largest. */
  | { readonly kind: 'breaksHomeRow'; readonly tile: number; readonly line: Line }
  | { readonly kind: 'fillsHomeRow'; readonly line: Line }
  /** After the better move this line is in order of size. If that is new, it wasn't before. */
  | { readonly kind: 'order'; readonly line: Line; readonly isNew: boolean }
  /** The better move makes this tile. The played one parts its halves; or leaves them for later. */
  | { readonly kind: 'missedMerge' | 'delayedMerge'; readonly tile: number }
  /** The halves of this tile touch after the better move. They didn't before; or they did. */
  | { readonly kind: 'setsUpMerge' | 'brokenPair'; readonly tile: number }
  /** The better move makes one half of this tile beside the other. The played one doesn't make it; or makes it elsewhere. */
  | { readonly kind: 'mergePath' | 'mergePlace'; readonly tile: number }
  /** After the better move the two touch, as they did before; or didn't; or they are nearer. */
  | ({ readonly kind: 'brokenChain' | 'joinsChain' | 'strayTile' } & TwoTiles)
  /** After the played move every neighbour of this tile is much larger. */
  | { readonly kind: 'trappedTile'; readonly tile: number }
  /** After the played move a small tile lies between two large ones. */
  | ({ readonly kind: 'blockedTile'; readonly blocker: number } & TwoTiles)
  /** The numbers of empty cells; of equal tiles that touch; or of tiles beside one twice their size. */
  | ({ readonly kind: 'room' | 'pairs' | 'links' } & Contrast)
);

export type Reason =
  | Fact
  /** The points still to come after each move. */
  | ({ readonly kind: 'value' } & Contrast)
  /** This player's chance of the goal after each move. */
  | ({ readonly kind: 'chance'; readonly goal: number } & Contrast);

interface InCorner {
  readonly tile: number;
  readonly corner: Corner;
}

interface TwoTiles {
  readonly tile: number;
  readonly next: number;
}

/** One figure, after the played move and after the better one. */
interface Contrast {
  readonly played: number;
  readonly best: number;
}

/** What a player can practise. `merge` and `space` are about small tiles; the others, large ones. */
export const HABITS = [
  'corner',
  'homeRow',
  'chain',
  'forcedMove',
  'recovery',
  'merge',
  'space',
] as const;
export type Habit = (typeof HABITS)[number];

export interface Explanation {
  /** A fact, where one tells the moves apart, and then any figures. */
  readonly reasons: readonly Reason[];
  /** The tiles that the fact is about, on the board before the move. */
  readonly marks: readonly Cell[];
  /** The habit that the fact is about. */
  readonly habit?: Habit;
}

/** One of the few moves that mattered most, with the reasons. */
export interface TurningPoint extends GradedMove, Explanation {
  /** An example of play from the better move on, as in a record: `D2a1 L2d3 …`. */
  readonly line: string;
}

/** A turning point whose two chances are known. */
export interface MeasuredPoint extends TurningPoint {
  readonly chancePlayed: number;
  readonly chanceBest: number;
}

/** What both views say of the game as a whole. */
export interface Overview {
  /** `REVIEW_VERSION` when it was made. */
  readonly version: number;
  readonly moves: number;
  readonly score: number;
  /** The last position's code. */
  readonly board: string;
  readonly over: boolean;
  /** The percentage of the moves with a choice that were best or good. */
  readonly accuracy: number;
  /** How many moves got each grade. */
  readonly counts: Readonly<Record<Verdict['grade'], number>>;
  /** The last fatal move: the game ended by it, and needn't have. */
  readonly ending?: GradedMove;
}

export interface Shunned {
  readonly direction: Direction;
  /** They went that way `played` times in `moves` moves. */
  readonly played: number;
  readonly moves: number;
  /** It was the better move at `better` of `points` turning points. */
  readonly better: number;
  readonly points: number;
}

/** The player's view, which needs no engine. */
export interface Coaching extends Overview {
  /** The tile that the chances are of. */
  readonly goal: number;
  /** The move that made it, or 0 if the game began with it. */
  readonly reachedAt?: number;
  /** For each move, from 0 to 1: the chance before it that this player makes the goal. */
  readonly chances: readonly number[];
  /** The new tile after this move cut the chance of the goal, as play-outs confirmed. */
  readonly badLuck?: Readonly<Record<'move' | 'chanceBefore' | 'chanceAfter', number>>;
  /** The one thing to work on. */
  readonly habit?: Habit;
  /** A direction that the player shuns, though it was often the better move. */
  readonly shunned?: Shunned;
  /** Every move, in order. */
  readonly graded: readonly GradedMove[];
  readonly turningPoints: readonly MeasuredPoint[];
}

/** The engine's view. */
export interface EngineReview extends Overview {
  readonly exact: boolean;
  readonly method: Method;
  /** Why the score differs from the one that best play expects from the first position. */
  readonly fortune: {
    /** The points that the moves gave up. */
    readonly lostByPlay: number;
    /** The points that the new tiles gave, or took if negative. */
    readonly luck: number;
    /** The share of all lost points, from 0 to 1, that the moves lost. Null if none were lost. */
    readonly playShare: number | null;
  };
  /** Every move, in order. */
  readonly judged: readonly JudgedMove[];
  readonly turningPoints: readonly (JudgedMove & TurningPoint)[];
}

/** The grades of one view, with the figures of both. */
export interface Review extends EngineReview, Omit<Coaching, 'graded'> {
  /** Whose grades, advice and turning points these are. */
  readonly view: View;
  /** `engine` where no stand-in plays as well as this player: the chances are then only rough. */
  readonly chancesBy: 'stand-in' | 'engine';
  readonly turningPoints: readonly (JudgedMove & MeasuredPoint)[];
}

export interface ReviewProgress {
  /** From 0 to 1. */
  readonly done: number;
  /** The view that is being worked out. It changes to `engine` if no stand-in matches the player. */
  readonly view: View;
  /** The moves that got an engine's values since the last report. They are never revised. */
  readonly judged: readonly JudgedMove[];
  /** Of the moves that have a grade so far. `review` always gives it, as 100 while none has. */
  readonly accuracy?: number;
  /** Now and then, the player's view so far: grades, then rough chances, and no turning points yet. */
  readonly draft?: Coaching;
}
