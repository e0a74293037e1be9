import type { Advice } from '#2048/engine/advisor';
import { parseBoard } from '#2048/formats/position';
import type { Size } from '#2048/rules/gameboard';
import { formatNumber } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { sideBySide, table } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { type EffortFlags, effortOf } from './flags.ts';

interface HintInput extends EffortFlags, EngineChoice {
  readonly operand: string;
  readonly size?: Size;
}

export async function hint(input: HintInput, context: Context): Promise<void> {
  const board = parseBoard(input.operand, input.size);
  const advisor = await advisorFor(board, input, context);
  const advice = advisor.advise(board, effortOf(input));
  context.result(advice, () => [
    ...sideBySide(plainBoard(board), ['', ...describe(advice, context.language)]),
    ...(advice.best ? [methodText(context.language)[advice.method]] : []),
  ]);
}

function describe({ best, moves }: Advice, language: Locale): string[] {
  const say = engineText(language);
  if (!best) return [say.noMove];
  const names = directionText(language);
  const rows = moves.map(({ direction, value }, rank) => [
    names[direction],
    points(value, language),
    rank === 0 ? '' : `−${points(moves[0].value - value, language)}`,
  ]);
  return [say.best({ direction: names[best] }), '', ...table(rows, ['left', 'right', 'right'])];
}

function points(value: number, language: Locale): string {
  return formatNumber(value, language, { maximumFractionDigits: value < 100 ? 2 : 0 });
}
