// `2048 solve`: what perfect play makes of a small board.
import { checkSolvable } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/play';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { openAdvisors } from './advisors.ts';

export async function solveSize(
  { size, target = 2 ** (size.rows * size.columns) }: { size: Size; target?: number },
  context: Context,
): Promise<void> {
  checkSolvable(size);
  const advisors = openAdvisors(context);
  const cached = await advisors.readSolution(size);
  const { states, expectedScore, winProbability } =
    cached?.target === target ? cached : await advisors.solve(size, target);
  const say = engineText(context.language);
  context.result({ states, expectedScore, winProbability, target }, () => [
    say.solved({ size: formatSize(size), states }),
    say.expectedScore({ score: expectedScore.toFixed(2) }),
    say.winChance({ target, chance: `${Number((winProbability * 100).toPrecision(5))}%` }),
  ]);
}
