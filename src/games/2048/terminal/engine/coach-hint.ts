import { hint } from '#2048/coach/hint';
import { describeHint, formatChance } from '#2048/coach/sentences';
import { finishInSlices } from '#2048/engine/long-work';
import type { Board } from '#2048/rules/board';
import { directionText } from '#locales/2048';
import { reportText } from '#locales/coach-terminal';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { sideBySide, table } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';

export async function coachHint(board: Board, goal: number, context: Context): Promise<void> {
  const { language } = context;
  const advice = await finishInSlices(hint(board, { goal }));
  context.result(advice, () => {
    const { best, moves } = advice;
    if (!best) return sideBySide(plainBoard(board), ['', engineText(language).noMove]);
    const names = directionText(language);
    const say = reportText(language);
    const rows = moves.map(({ direction, chance }) => [
      names[direction],
      chance === undefined ? '' : formatChance(chance, language),
    ]);
    const heading = engineText(language).best({ direction: names[best] });
    return [
      ...sideBySide(plainBoard(board), [
        '',
        heading,
        describeHint(advice, language),
        '',
        ...table(rows, ['left', 'right']),
      ]),
      moves[0].chance === undefined ? say.noChances({ goal }) : say.hintNote({ goal }),
    ];
  });
}
