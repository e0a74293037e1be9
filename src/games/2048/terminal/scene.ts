import type { GameEvent, GameState } from '#2048/rules/play';
import { tellMove, tellOutcome } from '#2048/wording';
import type { Locale } from '#i18n/text';
import { playText } from '#locales/2048-terminal';
import { screenText } from '#locales/terminal';
import { colors, painter } from '#terminal/kit/colors';
import { fitting, pad, type Room, wrap } from '#terminal/kit/layout';
import type { Moment } from '#terminal/kit/view';
import { drawBoard } from './board-view.ts';

type Moment2048 = Moment<GameState, GameEvent>;

/** What play shows beyond the position. */
interface Extras {
  readonly best?: readonly [label: string, score: number];
  /** A line above the board. */
  readonly clock?: string;
  /** A line under the board. */
  readonly advice?: string;
}

const paint = painter();

export function drawScene(
  { state, events }: Moment2048,
  { width, height }: Room,
  language: Locale,
  { best, clock, advice }: Extras = {},
): string[] {
  const say = playText(language);
  const figures = [
    [say.score, state.score] as const,
    ...(best ? [best] : []),
    [say.moves, state.moves] as const,
  ];
  const scores = fitting(
    figures.map(
      ([label, figure]) => `${colors.dim(label)} ${colors.bold(figure.toLocaleString(language))}`,
    ),
    width,
    '   ',
  );
  const newest = events.find((event) => event.kind === 'inserted')?.cell;
  const above = clock === undefined ? [scores] : [scores, clock];
  const below = advice === undefined ? [] : [advice];
  const board = drawBoard(
    state.board,
    { width, height: height - above.length - below.length },
    paint,
    newest,
  );
  if (!board) return wrap(screenText(language).tooSmall, width);
  // Each line is centred by itself, so that a growing score never shifts the board.
  return [...above, ...board, ...below].map((line) => pad(line, width, 'center'));
}

export function describe(moment: Moment2048, language: Locale): string {
  const { state, events } = moment;
  if (events.length > 0 && !state.over) return tellMove(moment, language);
  return tellOutcome(state, language) || playText(language).goal({ target: state.target });
}
