import { type Results, summarizeResults } from '#2048/engine/results';
import type { GameResult } from '#2048/engine/self-play';
import type { History2048 } from '#2048/game';
import { checkSize } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DEFAULT_SIZE } from '#2048/rules/options';
import { badArgument, checkOptionNames } from '#core/arguments';
import { checkSeed, freshSeed, type Seed } from '#core/chance';
import { withinAsync } from '#core/input-error';
import { LIMITS } from '#core/limits';
import { printable } from '#core/text';
import { type Bot, DEFAULT_TIMEOUT_MS, historyOf, playBot } from './bot.ts';

export const DEFAULT_GAMES = 10;
const LONGEST_TIMEOUT_MS = LIMITS.botSeconds * 1000;

export interface ArenaProgress {
  readonly done: number;
  readonly games: number;
  readonly meanScore: number;
}

export interface ArenaOptions {
  readonly games?: number;
  /** Game N has the seed `SEED-N`, as in `slideclimb 2048 auto`. */
  readonly seed?: Seed;
  readonly size?: Size;
  /** How long a promise may take to give a move. */
  readonly timeoutMs?: number;
  /** Gives the games too, as `histories`. */
  readonly keep?: boolean;
  /** Called after each game. */
  readonly onProgress?: (progress: ArenaProgress) => void;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What `slideclimb 2048 auto --json` prints. */
export interface ArenaReport extends Results {
  readonly movesPerSecond: number;
  readonly seed: string;
  readonly results: readonly GameResult[];
}

/**
 * Plays a bot on the seeds that the engine gets, and reports how it did. If it throws, takes too
 * long or gives no legal move, the `InputError` names the game and the move.
 *
 * @example
 * const { meanScore, interval } = await arena(({ legal }) => legal[0], { games: 100, seed: 1 });
 */
export async function arena(
  bot: Bot,
  options: ArenaOptions = {},
): Promise<ArenaReport & { readonly histories?: readonly History2048[] }> {
  const {
    games = DEFAULT_GAMES,
    seed = freshSeed(),
    size = DEFAULT_SIZE,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    keep,
    onProgress,
    signal,
  } = checkOptionNames(options, [
    'games',
    'seed',
    'size',
    'timeoutMs',
    'keep',
    'onProgress',
    'signal',
  ]);
  if (typeof bot !== 'function') throw badArgument('bot', '({ legal }) => legal[0]', bot);
  if (!Number.isInteger(games) || games < 1 || games > LIMITS.arenaGames) {
    throw badArgument('games', `1 … ${LIMITS.arenaGames}`, games);
  }
  if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMEOUT_MS)) {
    throw badArgument('timeoutMs', `1 … ${LONGEST_TIMEOUT_MS}`, timeoutMs);
  }
  const terms = { size: checkSize(size), timeoutMs, signal };
  const histories: History2048[] = [];
  const player: Player = async (each) => {
    const directions = keep ? [] : undefined;
    const result = await playBot(bot, each, terms, directions);
    if (directions) histories.push(historyOf(size, each, directions));
    return result;
  };
  const play = (): Promise<ArenaReport> => playSeeds([player], checkSeed(seed), games, onProgress);
  const report = await (bot.name ? withinAsync({ named: printable(bot.name) }, play) : play());
  return keep ? { ...report, histories } : report;
}

/** `game` counts from 0. */
export type Player = (seed: string, game: number) => Promise<GameResult>;

/** The players work side by side. Results keep the order of their seeds, whoever took which. */
export async function playSeeds(
  players: readonly Player[],
  seed: string,
  games: number,
  onProgress?: (progress: ArenaProgress) => void,
): Promise<ArenaReport> {
  const start = performance.now();
  const results: GameResult[] = [];
  let started = 0;
  let done = 0;
  let total = 0;
  const work = players.map(async (player) => {
    while (started < games) {
      const game = started++;
      const play = (): Promise<GameResult> => player(`${seed}-${game + 1}`, game);
      results[game] = await withinAsync({ game: game + 1 }, play);
      total += results[game].score;
      done++;
      onProgress?.({ done, games, meanScore: total / done });
    }
  });
  await Promise.all(work);
  const seconds = (performance.now() - start) / 1000;
  const movesPerSecond = results.reduce((sum, { moves }) => sum + moves, 0) / seconds;
  return { ...summarizeResults(results), movesPerSecond, seed, results };
}
