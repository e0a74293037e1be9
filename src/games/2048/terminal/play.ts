import { within } from '../../../core/input-error.ts';
import type { Context } from '../../../terminal/command.ts';
import { playGame, resumption } from '../../../terminal/play.ts';
import { dailySeed } from '../daily.ts';
import { parseBoard } from '../formats/position.ts';
import type { History2048 } from '../game.ts';
import type { Size } from '../rules/gameboard.ts';
import type { Direction } from '../rules/lines.ts';
import { checkOptions } from '../rules/options.ts';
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
