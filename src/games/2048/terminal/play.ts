// The command `2048 play`.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GameController } from '#2048/controller';
import { parseBoard, parseDirections } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { within } from '#core/input-error';
import { playText } from '#locales/2048-terminal';
import { dailySeed } from '#play/playable';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';
import { playGame, resumption } from '#terminal/kit/play';
import { viewOf } from './view.ts';

interface PlayInput {
  readonly size?: Size;
  readonly target?: number;
  readonly seed?: string;
  readonly board?: string;
  /** `-` reads them from standard input. */
  readonly moves?: readonly Direction[] | '-';
  readonly clock?: boolean;
  readonly daily?: boolean;
  readonly new?: boolean;
  readonly out?: string;
}

/** A program that runs the command may leave its input open, and never write to it. */
const PIPE_WAIT_MS = 1000;

export async function play(input: PlayInput, context: Context): Promise<void> {
  const { size, target, board: code, out } = input;
  const board =
    code === undefined ? undefined : within({ named: '--board' }, () => parseBoard(code, size));
  const options = checkOptions({ size, target, board });
  const seed = input.daily ? dailySeed(new Date()) : input.seed;
  const resume = resumption(input.new, [size, target, board, seed]);
  const moves = await movesOf(input, context);
  const script =
    moves &&
    ((history: History2048): void => {
      const controller = new GameController(history);
      for (const direction of moves) controller.queueMove(direction);
    });
  await playGame(viewOf(input.clock), { options, seed, resume, script, out }, context);
}

/** The moves given with --moves, or else any that are piped in. */
async function movesOf(
  { moves }: PlayInput,
  context: Context,
): Promise<readonly Direction[] | undefined> {
  const read = (): Promise<Direction[]> =>
    readInput('-', (bytes) => parseDirections(new TextDecoder().decode(bytes)));
  if (moves === '-') return read();
  if (moves || process.stdin.isTTY) return moves;
  const waited = sleep(PIPE_WAIT_MS, undefined, { ref: false });
  if (await Promise.race([once(process.stdin, 'readable'), waited])) {
    const piped = await read();
    return piped.length > 0 ? piped : undefined;
  }
  process.stdin.destroy();
  context.note(playText(context.language).nothingPiped);
  return undefined;
}
