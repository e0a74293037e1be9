import type { GameResult } from './self-play.ts';

export interface Results {
  readonly games: number;
  readonly meanScore: number;
  /** The mean's 95% interval. Null for a single game. */
  readonly interval: readonly [number, number] | null;
  /** For each tile, the share of games that made it. */
  readonly reached: Readonly<Record<string, number>>;
}

/** Student's t at 97.5% for 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_T = [12.706, 4.303, 3.182, 2.776];
const NORMAL = 1.959964;
const LISTED_UP_TO = 2048;

export function summarizeResults(results: readonly GameResult[]): Results {
  const games = results.length;
  const mean = (of: (result: GameResult) => number): number =>
    results.reduce((total, result) => total + of(result), 0) / games;
  const meanScore = mean(({ score }) => score);
  const standardError = Math.sqrt(mean(({ score }) => (score - meanScore) ** 2) / (games - 1));
  const margin = studentsT(games - 1) * standardError;

  const reached: Record<string, number> = {};
  const top = results.reduce((most, { largestTile }) => Math.max(most, largestTile), LISTED_UP_TO);
  for (let tile = 8; tile <= top; tile *= 2) {
    reached[tile] = mean(({ largestTile }) => Number(largestTile >= tile));
  }
  const interval = games > 1 ? ([meanScore - margin, meanScore + margin] as const) : null;
  return { games, meanScore, interval, reached };
}

/** The Cornish-Fisher series, good to 0.1% from 5 degrees of freedom. */
function studentsT(degrees: number): number {
  const series = NORMAL + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
  return FIRST_T[degrees - 1] ?? series;
}
