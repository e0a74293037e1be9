// One thread of `slideclimb 2048 auto`, in which the engine plays.
import { type Bot, DEFAULT_TIMEOUT_MS, playBot } from '#2048/bots/arena';
import type { Advisor, Effort } from '#2048/engine/advisor';
import { type GameResult, selfPlay } from '#2048/engine/self-play';
import { parseBoard } from '#2048/formats/notation';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { advisorFor, type EngineChoice, SILENT } from './advisors.ts';
import { serveParent } from './threads.ts';

interface EngineConditions {
  readonly size: Size;
  readonly effort: Effort;
  readonly keepsMoves: boolean;
}

export interface EngineGame {
  readonly result: GameResult;
  /** Empty unless the moves are kept. */
  readonly directions: readonly Direction[];
}

/** When its moves are wanted, the engine plays as a bot. That gives the same game, more slowly. */
export async function playEngine(
  engine: Advisor,
  seed: string,
  { size, effort, keepsMoves }: EngineConditions,
): Promise<EngineGame> {
  const directions: Direction[] = [];
  const bot: Bot = ({ board }) => engine.advise(parseBoard(board), effort).best;
  const result = keepsMoves
    ? await playBot(bot, seed, { size, timeoutMs: DEFAULT_TIMEOUT_MS }, directions)
    : selfPlay(engine, size, seed, effort);
  return { result, directions };
}

let advisor: Advisor;

const api = {
  async load(size: Size, choice: EngineChoice): Promise<void> {
    advisor = await advisorFor(size, choice, SILENT);
  },
  play: (seed: string, conditions: EngineConditions) => playEngine(advisor, seed, conditions),
};

export type AutoThread = typeof api;

serveParent(api);
