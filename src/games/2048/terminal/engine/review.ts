// `2048 review`: a game's review as text or JSON.

import { ExactGrades } from '#2048/coach/exact-grades';
import { playsOf } from '#2048/coach/game';
import { mistakesOf } from '#2048/coach/grading';
import { describeHaste, findHaste, type Haste } from '#2048/coach/haste';
import { MOST_OTHERS } from '#2048/coach/other-games';
import { explain } from '#2048/coach/reasons';
import { GRADES, type JudgedMove, type Review, type TurningPoint } from '#2048/coach/result';
import { addFigures, GRADING_SHARE, gradeGame } from '#2048/coach/review';
import { ReviewCache } from '#2048/coach/review-cache';
import {
  describeHabit,
  describeLuck,
  describeMove,
  describeReasons,
  describeShunned,
  describeStory,
} from '#2048/coach/sentences';
import type { Play } from '#2048/coach/stand-in/player';
import { describeGrade, worstOf } from '#2048/endgame/grades';
import { formatWithLocks } from '#2048/endgame/position';
import {
  describeStretch,
  gradeEndgames,
  longestEndgame,
  type Stretch,
} from '#2048/endgame/stretches';
import type { Advisor } from '#2048/engine/advisor';
import { readGames } from '#2048/formats/game-file';
import { parseMove } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { formatSize } from '#2048/rules/play';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { gradeText, methodText } from '#locales/coach';
import { reportText } from '#locales/coach-terminal';
import { endgameText } from '#locales/endgame';
import { endgameCommandText } from '#locales/endgame-terminal';
import { engineText } from '#locales/engine-terminal';
import { finishInSlices } from '#play/long-work';
import type { Context } from '#terminal/kit/command';
import { readGameInput } from '#terminal/kit/game-files';
import { bar, pad, table } from '#terminal/kit/layout';
import { itemStore } from '#terminal/kit/saves/store';
import { readOtherGames } from '../other-games.ts';
import { BAR_WIDTH, describePosition, noteOnce, paragraph } from '../progress.ts';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { openSolver } from './endgame.ts';

interface ReviewInput extends EngineChoice {
  readonly operand: string;
  readonly goal?: number;
  readonly engine?: boolean;
}

/** Only a timed game has `haste`, and only one that passed through a solved endgame has `endgames`. */
type TimedReview = Review & { readonly haste?: Haste; readonly endgames?: readonly Stretch[] };

const GRAPH_WIDTH = 72;
const GRAPH_HEIGHT = 4;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export async function reviewGame(input: ReviewInput, context: Context): Promise<void> {
  const { language } = context;
  const games = await readGameInput(input.operand, readGames);
  const advisors = new Map<string, Advisor>();
  const results: TimedReview[] = [];
  const cache = new ReviewCache(itemStore(), noteOnce(context));
  const solver = openSolver(context);
  for (const history of games) {
    const { size } = history.options;
    const advisor = advisors.get(formatSize(size)) ?? (await advisorFor(size, input, context));
    advisors.set(formatSize(size), advisor);
    const tell = (done: number): void =>
      context.progress(reportText(language).reviewing, (results.length + done) / games.length);
    const request = { goal: input.goal, view: input.engine ? ('engine' as const) : undefined };
    const grading = await cache.grading(history, request, async (known) =>
      finishInSlices(
        gradeGame(history, advisor, { ...known, others: await othersOf(history, games) }),
        {
          onProgress: ({ done }) => tell(GRADING_SHARE * done),
        },
      ),
    );
    const result = await finishInSlices(addFigures(history, advisor, grading), {
      onProgress: ({ done }) => tell(done),
    });
    const endgames = await gradeEndgames(history, solver, {
      onProgress: (done) => context.progress(endgameText(language).grading, done),
    });
    const exact = new ExactGrades(endgames);
    const moves = result.judged.map((move) => exact.regrade(move));
    const corrected = { ...exact.correct(result, result.judged), judged: moves };
    const haste = findHaste(history.times, { moves, turningPoints: corrected.turningPoints });
    results.push({ ...corrected, haste, ...(endgames.length > 0 && { endgames }) });
    const longest = longestEndgame(history);
    if (longest && !(await solver.isSolved(longest))) {
      const command = `slideclimb 2048 endgame ${formatWithLocks(longest.board)} --goal ${longest.goal}`;
      context.note(endgameCommandText(language).unsolved({ command }));
    }
  }
  if (results.length === 1)
    return context.result(reportOf(results[0]), () => describe(results[0], language));
  context.result(results.map(reportOf), () =>
    results.flatMap((result, at) => [
      ...(at > 0 ? [''] : []),
      `── ${reportText(language).game({ place: at + 1, count: results.length })} ──`,
      ...describe(result, language),
    ]),
  );
}

/** A file of several games is taken to be by one player. A single game may be one of the saved ones. */
async function othersOf(history: History2048, games: readonly History2048[]): Promise<Play[]> {
  if (games.length === 1) return readOtherGames().forReview(history);
  const at = games.indexOf(history);
  const near = games.filter((_, other) => other !== at && Math.abs(other - at) <= MOST_OTHERS / 2);
  return playsOf(near, history.options.size);
}

/** The JSON, which lists the mistakes in place of every move. */
function reportOf({ judged, turningPoints, chances, haste, ...summary }: TimedReview): object {
  const brief = (one: JudgedMove): object => {
    const { move, played, best, grade, loss, fatal, chancePlayed, chanceBest } = one;
    return { move, played, best, grade, loss, fatal, chancePlayed, chanceBest };
  };
  return {
    ...summary,
    mistakes: mistakesOf(judged).map(brief),
    turningPoints: turningPoints.map((point) => {
      const { board, reasons, habit, line } = point;
      return { ...brief(point), board, reasons, habit, line };
    }),
    chances,
    haste,
  };
}

function describe(result: TimedReview, language: Locale): string[] {
  const { accuracy, moves, score, counts, view, method } = result;
  const most = Math.max(1, ...GRADES.map((grade) => counts[grade]));
  const grades = GRADES.map((grade) => [
    gradeText(language)[grade],
    String(counts[grade]),
    bar(counts[grade] / most, BAR_WIDTH),
  ]);
  const notes = methodText(language);
  const note =
    view === 'player'
      ? [notes.standIn]
      : [...(result.chancesBy === 'engine' ? [notes.outplayed] : []), notes[method]];
  return [
    ...paragraph(...describeStory(result, language)),
    ...(view === 'player' ? describeOutlook(result, language) : []),
    engineText(language).reviewed({ accuracy, moves, score }),
    ...(view === 'engine' && method !== 'general' ? paragraph(describeLuck(result, language)) : []),
    '',
    ...table(grades, ['left', 'right']),
    ...stopsOf(result).flatMap((point) => ['', ...describePoint(point, language)]),
    ...(result.endgames ?? []).flatMap((stretch) => ['', ...stretchLines(stretch, language)]),
    ...(result.haste ? ['', ...hasteLines(result.haste, language)] : []),
    '',
    ...paragraph(...note),
  ];
}

/** The turning points, and the move that ended the game if it is not among them. */
function stopsOf({ turningPoints, ending }: Review): TurningPoint[] {
  const isTold = !ending || turningPoints.some(({ move }) => move === ending.move);
  return [...turningPoints, ...(isTold ? [] : [{ ...ending, ...explain(ending), line: '' }])];
}

function stretchLines(stretch: Stretch, language: Locale): string[] {
  const mistakes = worstOf(stretch.moves).map(
    (graded) =>
      `  ${endgameText(language).onMove({ move: graded.move })} ${describeGrade(graded, language)}`,
  );
  return [...paragraph(describeStretch(stretch, language)), ...mistakes];
}

function hasteLines(haste: Haste, language: Locale): string[] {
  const { summary, moves } = describeHaste(haste, language);
  return [...paragraph(summary), ...moves.map(({ text }) => `  ${text}`)];
}

function describeOutlook(result: Review, language: Locale): string[] {
  const say = reportText(language);
  const advice = [
    ...(result.habit ? [say.nextTime({ habit: describeHabit(result.habit, language) })] : []),
    ...(result.shunned ? [describeShunned(result.shunned, language)] : []),
  ];
  const next = advice.length > 0 ? ['', ...paragraph(...advice)] : [];
  return [...next, '', say.graph({ goal: result.goal }), ...drawChances(result, language), ''];
}

/** A bar chart in block characters, with a mark under each turning point. */
function drawChances({ chances, turningPoints, moves }: Review, language: Locale): string[] {
  const width = Math.min(GRAPH_WIDTH, moves);
  const firstOf = (column: number): number => Math.floor((column * moves) / width);
  const columns = Array.from({ length: width }, (_, column) => {
    const [from, to] = [firstOf(column), firstOf(column + 1)];
    const mean = chances.slice(from, to).reduce((sum, chance) => sum + chance) / (to - from);
    return {
      eighths: Math.round(8 * GRAPH_HEIGHT * mean),
      hasPoint: turningPoints.some(({ move }) => move > from && move <= to),
    };
  });
  const label = (share: number): string =>
    pad(formatNumber(share, language, { style: 'percent' }), 5, 'right');
  const rows = Array.from({ length: GRAPH_HEIGHT }, (_, row) => {
    const below = GRAPH_HEIGHT - 1 - row;
    const cells = columns.map(
      ({ eighths }) => EIGHTHS[Math.max(0, Math.min(8, eighths - 8 * below))],
    );
    return `${label((below + 1) / GRAPH_HEIGHT)} ┤${cells.join('')}`.trimEnd();
  });
  const axis = columns.map(({ hasPoint }) => (hasPoint ? '▲' : '─')).join('');
  return [
    ...rows,
    `${label(0)} └${axis}`,
    pad(reportText(language).move({ move: moves }), width + 7, 'right'),
  ];
}

function describePoint(point: TurningPoint, language: Locale): string[] {
  const say = reportText(language);
  const line = point.line
    .split(' ')
    .filter(Boolean)
    .map((word) => directionText(language)[parseMove(word).direction]);
  const sentences = [
    ...describeReasons(point, language),
    ...(line.length > 1 ? [say.line({ moves: line.slice(0, 4).join(say.separator) })] : []),
  ];
  return [describeMove(point, language), ...describePosition(point, sentences, language)];
}
