import * as v from 'valibot';

export const summarySchema = v.object({
  /** Games of one kind compare fairly: a size in 2048, a board in Snakes & Ladders. */
  kind: v.string(),
  moves: v.number(),
  /** Absent in a game that keeps no score. */
  score: v.optional(v.number()),
  won: v.boolean(),
  /** Nothing is left to play. A game may be won and still go on. */
  over: v.boolean(),
  /** It has a mark: undo, a hint, a set-up position or an import. */
  marked: v.boolean(),
  /** Practice, or someone else's game. It counts in no statistics. */
  unranked: v.optional(v.boolean()),
  /** What a marked game had scored before its first mark. */
  scoreUnmarked: v.optional(v.number()),
});

/** What a list of games shows of one, kept with its save so that listing replays nothing. */
export type Summary = v.InferOutput<typeof summarySchema>;

export interface Statistics {
  readonly kind: string;
  readonly games: number;
  readonly won: number;
  readonly meanMoves: number;
  /** Of games without a mark, whether won, lost or unfinished. */
  readonly best: number | undefined;
  readonly bestMarked: number | undefined;
}

function markedScore({ marked, score }: Summary): number | undefined {
  return marked ? score : undefined;
}

function unmarkedScore({ marked, score, scoreUnmarked }: Summary): number | undefined {
  return marked ? scoreUnmarked : score;
}

/** One entry for each kind among the summaries of one game. */
export function statisticsOf(summaries: readonly Summary[]): Statistics[] {
  const ranked = summaries.filter(({ unranked }) => !unranked);
  const kinds = [...new Set(ranked.map(({ kind }) => kind))].sort();
  return kinds.map((kind) => {
    const games = ranked.filter((summary) => summary.kind === kind);
    return {
      kind,
      games: games.length,
      won: games.filter(({ won }) => won).length,
      meanMoves: games.reduce((total, { moves }) => total + moves, 0) / games.length,
      best: bestScore(games, { kind, marked: false }),
      bestMarked: bestScore(games, { kind, marked: true }),
    };
  });
}

/** The best among the games that compare with this one. */
export function bestScore(
  summaries: readonly Summary[],
  like: Pick<Summary, 'kind' | 'marked'>,
): number | undefined {
  const scores = summaries
    .filter(({ kind, unranked }) => kind === like.kind && !unranked)
    .flatMap((summary) => (like.marked ? markedScore(summary) : unmarkedScore(summary)) ?? []);
  return scores.length > 0 ? scores.reduce((best, score) => Math.max(best, score)) : undefined;
}
