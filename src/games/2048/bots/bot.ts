// One game between a bot and the rules.
import type { GameResult } from '#2048/engine/self-play';
import { formatBoard } from '#2048/formats/position';
import { game2048, type History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/options';
import { History } from '#core/history';
import { InputError, locate } from '#core/input-error';
import { LIMITS } from '#core/limits';
import { printable, quote } from '#core/text';
import { refuse } from '#locales/bots';
import { type Action, Environment } from './environment.ts';

export const DEFAULT_TIMEOUT_MS = 10_000;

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

export interface Terms {
  readonly size: Size;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

/** Each move is also added to `directions`, so a game that fails can be kept too. */
export async function playBot(
  bot: Bot,
  seed: string,
  { size, timeoutMs, signal }: Terms,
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

/** It is marked as imported, so that a bot's score never becomes a person's best. */
export function historyOf(size: Size, seed: string, directions: readonly Direction[]): History2048 {
  const history = new History(game2048, checkOptions({ size }), seed);
  history.mark('imported');
  for (const direction of directions) history.play({ direction });
  return history;
}
