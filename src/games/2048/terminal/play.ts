import { parseBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/options';
import { within } from '#core/place';
import { dailySeed } from '#play/playable';
import type { Context } from '#terminal/kit/command';
import { playGame, resumption } from '#terminal/kit/play';
import { view2048 } from './view.ts';

interface PlayInput {
  readonly size?: Size;
  readonly target?: number;
  readonly seed?: string;
  readonly board?: string;
  readonly moves?: readonly Direction[];
  readonly daily?: boolean;
  readonly new?: boolean;
  readonly out?: string;
}

export async function play(input: PlayInput, context: Context): Promise<void> {
  const { size, target, board: code, moves, out } = input;
  const board =
    code === undefined ? undefined : within({ named: '--board' }, () => parseBoard(code, size));
  const options = checkOptions({ size, target, board });
  const seed = input.daily ? dailySeed(new Date()) : input.seed;
  const resume = resumption(input.new, [size, target, board, seed]);
  const script =
    moves &&
    ((history: History2048): void => {
      for (const direction of moves) history.play({ direction });
    });
  await playGame(view2048, { options, seed, resume, script, out }, context);
}
