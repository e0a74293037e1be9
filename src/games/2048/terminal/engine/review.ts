import { reportOf } from '#2048/coach/report';
import { GRADES, type Review, type TurningPoint } from '#2048/coach/result';
import { review } from '#2048/coach/review';
import { describeFortune, describeMove, describeReasons } from '#2048/coach/sentences';
import { finishInSlices } from '#2048/engine/long-work';
import { readGames } from '#2048/formats/game-file';
import { parseBoard } from '#2048/formats/position';
import type { Locale } from '#i18n/text';
import { gradeText, methodText } from '#locales/coach';
import { engineText, refuse } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { readGameInput } from '#terminal/kit/game-files';
import { bar, sideBySide, table, wrap } from '#terminal/kit/layout';
import { plainBoard } from '../board-view.ts';
import { advisorFor, type EngineChoice } from './advisors.ts';

const BAR_WIDTH = 30;
const LINE_WIDTH = 79;
const NARROWEST_TEXT = 30;

export async function reviewGame(
  input: EngineChoice & { operand: string },
  context: Context,
): Promise<void> {
  const history = await readGameInput(input.operand, (bytes) => {
    const games = readGames(bytes);
    if (games.length > 1) throw refuse('several-games', { count: games.length });
    return games[0];
  });
  const advisor = await advisorFor(history.options.size, input, context);
  const say = engineText(context.language);
  const result = await finishInSlices(review(history, advisor), {
    onProgress: ({ accuracy, done }) => context.progress(say.reviewing({ accuracy }), done),
  });
  context.result(reportOf(result), () => describe(result, context.language));
}

function describe(result: Review, language: Locale): string[] {
  const say = engineText(language);
  const most = Math.max(1, ...GRADES.map((grade) => result.counts[grade]));
  const grades = GRADES.map((grade) => [
    gradeText(language)[grade],
    String(result.counts[grade]),
    bar(result.counts[grade] / most, BAR_WIDTH),
  ]);
  return [
    say.reviewed({ accuracy: result.accuracy, moves: result.moves, score: result.score }),
    ...wrap(describeFortune(result, language), LINE_WIDTH),
    '',
    ...table(grades, ['left', 'right']),
    ...result.turningPoints.flatMap((point) => ['', ...describePoint(point, language)]),
    '',
    ...wrap(methodText(language)[result.method], LINE_WIDTH),
  ];
}

function describePoint(point: TurningPoint, language: Locale): string[] {
  const board = plainBoard(parseBoard(point.board));
  const width = Math.max(NARROWEST_TEXT, LINE_WIDTH - board[0].length - 2);
  const reasons = describeReasons(point, language).flatMap((reason) => wrap(reason, width));
  return [
    describeMove(point, language),
    ...sideBySide(board, reasons),
    engineText(language).retry({ command: `slideclimb 2048 play --board ${point.board}` }),
  ];
}
