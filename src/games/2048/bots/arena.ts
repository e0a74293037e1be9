// The arena plays a bot, or the engine, through a series of seeded games, and sums up how it did.
import type { GameResult } from '#2048/engine/self-play';
import { formatBoard } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { checkSize, largestTile } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { checkOptions, DEFAULT_SIZE } from '#2048/rules/play';
import { checkSeed, freshSeed, type Seed } from '#core/chance';
import { History } from '#core/history';
import { badArgument, checkOptionNames, LIMITS, printable, quote } from '#core/input';
import { InputError, locate, withinAsync } from '#core/input-error';
import { refuse } from '#locales/bots';
import { type Action, Environment } from './environment.ts';

export const DEFAULT_GAMES = 10;
const DEFAULT_TIMEOUT_MS = 10_000;
const LONGEST_TIMEOUT_MS = LIMITS.botSeconds * 1000;
/** Student's t at 97.5% for 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_T = [12.706, 4.303, 3.182, 2.776];
const NORMAL = 1.959964;
const LISTED_UP_TO = 2048;

/** All that a bot is told. A program gets it as a line of JSON. */
export interface BotPosition {
  /** A position code, which `parseBoard` reads. */
  readonly board: string;
  readonly score: number;
  /** Never empty. */
  readonly legal: readonly Direction[];
}

/** Gives one of the legal moves. */
export type Bot = (position: BotPosition) => string | null | PromiseLike<string | null>;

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

export interface Results {
  readonly games: number;
  readonly meanScore: number;
  /** The mean's 95% interval. Null for a single game. */
  readonly interval: readonly [number, number] | null;
  /** For each tile, the share of games that made it. */
  readonly reached: Readonly<Record<string, number>>;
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
  const conditions = { size: checkSize(size), timeoutMs, signal };
  const histories: History2048[] = [];
  const player: Player = async (each) => {
    const directions = keep ? [] : undefined;
    const result = await playBot(bot, each, conditions, directions);
    if (directions) histories.push(historyOf(size, each, directions));
    return result;
  };
  const play = (): Promise<ArenaReport> => playSeeds([player], checkSeed(seed), games, onProgress);
  const report = await (bot.name ? withinAsync({ named: printable(bot.name) }, play) : play());
  return keep ? { ...report, histories } : report;
}

/** Plays one game. `game` counts from 0. */
export type Player = (seed: string, game: number) => Promise<GameResult>;

/** The players work in parallel. The results are in the order of their seeds, whoever played them. */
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

/** Plays one game. Each move is added to `directions` at once, so they survive a bot that fails. */
export async function playBot(
  bot: Bot,
  seed: string,
  { size, timeoutMs = DEFAULT_TIMEOUT_MS, signal }: ArenaOptions,
  directions?: Direction[],
): Promise<GameResult> {
  const game = new Environment({ size, seed });
  while (!game.over && game.moves < LIMITS.moves) {
    signal?.throwIfAborted();
    const board = formatBoard(game.board);
    const legal = (): Direction[] => game.legalMoves().map((action) => DIRECTIONS[action]);
    try {
      const given = bot({ board, score: game.score, legal: legal() });
      const answer = typeof given === 'string' ? given : await inTime(given, timeoutMs, board);
      const action = DIRECTIONS.indexOf(wordOf(answer) as Direction);
      if (action < 0 || game.step(action as Action) < 0) {
        throw refuse('bad-answer', { answer: quote(answer), board, legal: legal().join(', ') });
      }
      directions?.push(DIRECTIONS[action]);
    } catch (error) {
      const fault =
        error instanceof InputError
          ? error
          : refuse('bot-threw', { board, error: printable(String(error)) });
      throw Object.assign(locate(fault, { move: game.moves + 1 }), { cause: error });
    }
  }
  return { seed, score: game.score, moves: game.moves, largestTile: largestTile(game.board) };
}

/** A program that writes its answer as JSON puts it in quotes. */
function wordOf(answer: unknown): string {
  return String(answer)
    .trim()
    .toLowerCase()
    .replace(/^"(.*)"$/, '$1');
}

function inTime(answer: ReturnType<Bot>, timeoutMs: number, board: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(refuse('bot-silent', { board, seconds: timeoutMs / 1000 }));
    const timer = setTimeout(giveUp, timeoutMs);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** A bot's game as a history. It is marked as imported, so that a bot's score never becomes a person's best. */
export function historyOf(size: Size, seed: string, directions: readonly Direction[]): History2048 {
  const history = new History(game2048, checkOptions({ size }), seed);
  history.mark('imported');
  for (const direction of directions) history.play({ direction });
  return history;
}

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
