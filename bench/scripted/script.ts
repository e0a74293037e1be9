// What a script is made of, and the moves that it chooses from.

import { type Cells, slidersFor } from '#2048/engine/grid';
import type { Direction } from '#2048/rules/lines';

export const SIZE = { rows: 4, columns: 4 };
export const SLIDERS = slidersFor(SIZE);
export const ROOMY = 6;

export interface Script {
  readonly name: string;
  /** The share of moves made at random. */
  readonly slips: number;
  /** A direction that it takes only when no other is left, even in a slip. */
  readonly shuns?: Direction;
  /** How much it likes a move, given the boards after and before the slide. */
  readonly likes: (slid: Cells, direction: Direction, points: number, before: Cells) => number;
  /** How it plays instead while at least `ROOMY` cells are empty. */
  readonly whenRoomy?: Pick<Script, 'slips' | 'likes'>;
}
