// `2048 hint`: the engine's values of a position, or with `--goal` the coach's chances.
import type { Hint } from '#2048/coach/hint';
import { describeHint, formatChance } from '#2048/coach/sentences';
import { readsAsEndgame } from '#2048/endgame/position';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { generalAdviceByDepth } from '#2048/engine/general-advisor';
import { parseBoard } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import type { Cell, Size } from '#2048/rules/gameboard';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { reportText } from '#locales/coach-terminal';
import { endgameCommandText } from '#locales/endgame-terminal';
import { depthText, engineText } from '#locales/engine-terminal';
import { finishInSlices } from '#play/long-work';
import type { Context } from '#terminal/kit/command';
import { sideBySide, table } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';
import { advisorFor, type EffortFlags, type EngineChoice, effortOf } from './advisors.ts';

interface HintInput extends EffortFlags, EngineChoice {
  readonly operand: string;
  readonly size?: Size;
  readonly goal?: number;
}

/** Once a search has taken this long, it reports each depth that it finishes. */
const SLOW_LEVEL_MS = 100;

export async function showHint(input: HintInput, context: Context): Promise<void> {
  const board = parseBoard(input.operand, input.size);
  if (readsAsEndgame(board)) context.note(endgameCommandText(context.language).notLocked);
  if (input.goal !== undefined) return coachHint(board, input.goal, context);
  const advisor = await advisorFor(board, input, context);
  const advice =
    input.depth === undefined || advisor.method === 'exact'
      ? advisor.advise(board, effortOf(input))
      : searchDeep(advisor, board, input.depth, context);
  const { language } = context;
  context.result(advice, () => {
    const { moves, method } = advice;
    const figures = moves.map(({ value }, rank) => [
      points(value, language),
      rank === 0 ? '' : `−${points(moves[0].value - value, language)}`,
    ]);
    return describe(board, advice, { figures, note: methodText(language)[method] }, language);
  });
}

/** Goes level by level, so that a long search can say how far it has come. */
function searchDeep(advisor: Advisor, board: Board, wanted: number, context: Context): Advice {
  const say = depthText(context.language);
  const levels =
    advisor.method === 'general'
      ? generalAdviceByDepth(board, wanted)
      : adviceByDepth(advisor, board, wanted);
  const found: Advice[] = [];
  const start = performance.now();
  for (const advice of levels) {
    const depth = found.push(advice);
    const ms = performance.now() - start;
    if (advice.best && depth < wanted && ms > SLOW_LEVEL_MS) {
      const direction = directionText(context.language)[advice.best];
      context.note(say.progress({ depth, wanted, direction, seconds: ms / 1000 }));
    }
  }
  if (found.length < wanted) context.note(say.tooDeep({ wanted, depth: found.length }));
  return found[found.length - 1];
}

function* adviceByDepth(advisor: Advisor, board: Board, deepest: number): Iterable<Advice> {
  for (let depth = 1; depth <= deepest; depth++) yield advisor.advise(board, { depth });
}

function points(value: number, language: Locale): string {
  return formatNumber(value, language, { maximumFractionDigits: value < 100 ? 2 : 0 });
}

async function coachHint(board: Board, goal: number, context: Context): Promise<void> {
  const { language } = context;
  // The engine's hint starts sooner without the coach.
  const { hint } = await import('#2048/coach/hint');
  const advice = await finishInSlices(hint(board, { goal }));
  context.result(advice, () => {
    const figures = advice.moves.map(({ chance }) => [
      chance === undefined ? '' : formatChance(chance, language),
    ]);
    const hasChances = advice.moves.at(0)?.chance !== undefined;
    const note = reportText(language)[hasChances ? 'hintNote' : 'noChances']({ goal });
    return describe(
      board,
      advice,
      {
        figures,
        why: advice.reason && [describeHint(advice, language)],
        marks: advice.reason?.tiles,
        note,
      },
      language,
    );
  });
}

interface Details {
  readonly figures: string[][];
  readonly why?: string[];
  readonly marks?: readonly Cell[];
  readonly note: string;
}

/** The board, and beside it the best move and a table with each move's `figures`. */
function describe(
  board: Board,
  { best, moves }: Advice | Hint,
  { figures, why = [], marks, note }: Details,
  language: Locale,
): string[] {
  const say = engineText(language);
  if (!best) return sideBySide(plainBoard(board), ['', say.noMove]);
  const names = directionText(language);
  const rows = moves.map(({ direction }, rank) => [names[direction], ...figures[rank]]);
  const heading = ['', say.best({ direction: names[best] }), ...why, ''];
  return [
    ...sideBySide(plainBoard(board, marks), [
      ...heading,
      ...table(rows, ['left', 'right', 'right']),
    ]),
    note,
  ];
}
