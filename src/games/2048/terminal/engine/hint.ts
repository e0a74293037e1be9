import { methodNotes } from '#2048/coach/messages';
import type { Advice } from '#2048/engine/advisor';
import { parseBoard } from '#2048/formats/position';
import type { Size } from '#2048/rules/gameboard';
import { directionNames } from '#2048/wording';
import type { Language } from '#core/language';
import type { Context } from '#terminal/kit/command';
import { sideBySide, table } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { type EffortFlags, effortOf } from './flags.ts';
import { messages, points } from './messages.ts';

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
    ...(advice.best ? [methodNotes[context.language][advice.method]] : []),
  ]);
}

function describe({ best, moves }: Advice, language: Language): string[] {
  const say = messages[language];
  if (!best) return [say.noMove];
  const names = directionNames[language];
  const rows = moves.map(({ direction, value }, rank) => [
    names[direction],
    points(value),
    rank === 0 ? '' : `−${points(moves[0].value - value)}`,
  ]);
  return [say.best(names[best]), '', ...table(rows, ['left', 'right', 'right'])];
}
