import { isAtLeast } from '#2048/coach/grading';
import type { JudgedMove } from '#2048/coach/result';

/** About one for every two pixels. A longer game puts several moves in each. */
export const MOST_COLUMNS = 160;

/** Both run from 0 to 1, `y` upward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Plot {
  readonly line: readonly Point[];
  /** Where the mistakes and blunders are. Each column shows its worst. */
  readonly slips: readonly { readonly x: number; readonly grade: 'mistake' | 'blunder' }[];
  readonly pointOf: (move: Pick<JudgedMove, 'move' | 'outlook'>) => Point;
}

/**
 * The outlook of a game of `moves` moves, as far as it is judged, in a bounded number of points.
 * The line of a game that is over ends on its `finalScore`.
 */
export function plot(judged: readonly JudgedMove[], moves: number, finalScore?: number): Plot {
  const highest = judged.reduce((most, { outlook }) => Math.max(most, outlook), finalScore || 1);
  const pointOf: Plot['pointOf'] = ({ move, outlook }) => ({
    x: (move - 1) / moves,
    y: outlook / highest,
  });
  const width = Math.ceil(moves / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(judged.length / width) }, (_, column) =>
    judged.slice(column * width, (column + 1) * width),
  );
  // The lowest of each column, since an average would hide the narrow escapes.
  const lows = columns.map((column) =>
    column.reduce((lowest, next) => (next.outlook < lowest.outlook ? next : lowest)),
  );
  const end =
    finalScore === undefined || moves === 0 ? [] : [{ move: moves + 1, outlook: finalScore }];
  return {
    line: [...new Set([...lows, ...judged.slice(-1)]), ...end].map(pointOf),
    slips: columns.flatMap((column) =>
      (['blunder', 'mistake'] as const)
        .flatMap((grade) => {
          const slip = column.find((move) => isAtLeast(move.grade, grade));
          return slip ? [{ x: pointOf(slip).x, grade }] : [];
        })
        .slice(0, 1),
    ),
    pointOf,
  };
}
