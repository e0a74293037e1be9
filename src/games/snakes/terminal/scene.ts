// The whole screen of a game: the board, the players, the dice, the log, and a card over them.
import { printable } from '#core/input';
import type { Locale } from '#i18n/text';
import { playText } from '#locales/snakes-terminal';
import { isInUpperHalf, moverOf } from '#snakes/drawing/movement';
import { announceRoll, closing, greeting, playerName } from '#snakes/formats/log';
import { questionAt } from '#snakes/rules/board';
import type { Roll } from '#snakes/rules/dice';
import { shownBoard } from '#snakes/rules/house-rules';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { colors, painter } from '#terminal/kit/colors';
import { type Area, fitting, pad, sideBySide, widthOf, wrap } from '#terminal/kit/layout';
import type { Moment } from '#terminal/kit/view';
import { drawBoard, tokenOf } from './board-view.ts';
import { askLines, type Card, choiceLines, keyLines, questionTitle, withCard } from './cards.ts';

type SnakesMoment = Moment<GameState, GameEvent>;

/** What is shown besides the position. A replay has only a card. */
interface Extras {
  /** Where the tokens are while one is on its way. */
  readonly squares?: readonly number[];
  /** The log, oldest first. */
  readonly log?: readonly string[];
  readonly card?: Card;
}

const PANEL_WIDTH = 27;
/** In a narrower window the players go on one line under the board. */
const WIDTH_FOR_PANEL = 70;

const paint = painter();

export function drawScene(
  moment: SnakesMoment,
  area: Area,
  language: Locale,
  extras: Extras = { card: replayCard(moment, language) },
): string[] {
  const { state } = moment;
  const { board } = state.course;
  const picture = drawTable(moment, area, language, extras);
  const { card } = extras;
  if (!card || extras.squares) return picture;
  return withCard(picture, card, area, !isInUpperHalf(board, state.squares[state.current]));
}

/** The board, with the players, the dice and the log. */
function drawTable(
  { state, events }: SnakesMoment,
  area: Area,
  language: Locale,
  extras: Extras,
): string[] {
  const board = shownBoard(state.course);
  const rolled = events.find((event) => event.kind === 'rolled');
  const { squares = state.squares, log = [] } = extras;
  const focus = moverOf(state, events);
  const active = extras.squares ? focus : state.current;
  const squareText = (seat: number): string => String(squares[seat] || playText(language).start);

  const hasPanel = area.width >= WIDTH_FOR_PANEL;
  const rest = hasPanel ? { width: area.width - PANEL_WIDTH - 2 } : { height: area.height - 1 };
  const picture = drawBoard(board, { squares, focus }, { ...area, ...rest }, paint);
  if (!hasPanel) {
    const standings = squares.map((_, seat) => `${drawToken(seat)}${squareText(seat)}`);
    return [...picture, fitting(standings, area.width, ' ')];
  }
  const players = squares.map((_, seat) => {
    const name = wrap(playerName(state.players, seat, language), PANEL_WIDTH - 11)[0];
    const line = pad(name, PANEL_WIDTH - 11) + pad(squareText(seat), 6, 'right');
    if (state.missing[seat] && !extras.squares) return `zZ${drawToken(seat)} ${colors.dim(line)}`;
    return seat === active
      ? `› ${drawToken(seat)} ${colors.bold(line)}`
      : `  ${drawToken(seat)} ${line}`;
  });
  const title = board.title ? [colors.bold(wrap(printable(board.title), PANEL_WIDTH)[0])] : [];
  const top = [...title, ...players, ...drawDice(rolled?.roll ?? state.question?.roll)];
  const spare = Math.min(area.height, Math.max(picture.length, 20)) - top.length;
  const panel = [...top, ...drawLog(log, spare), ...Array<string>(Math.max(0, spare)).fill('')];
  return sideBySide(
    picture,
    panel.slice(0, top.length + spare).map((line) => pad(line, PANEL_WIDTH)),
  );
}

function drawToken(seat: number): string {
  const { character, ink } = tokenOf(seat);
  return paint?.(`${character} `, ink) ?? `${character} `;
}

function drawDice(roll: Roll = []): string[] {
  const faces = roll.map((face) => pad(String(face), 3, 'center'));
  const edges = faces.map((face) => '─'.repeat(widthOf([face])));
  return [
    edges.map((edge) => `╭${edge}╮`),
    faces.map((face) => `│${colors.bold(face)}│`),
    edges.map((edge) => `╰${edge}╯`),
  ].map((parts) => `  ${parts.join(' ')}`);
}

/** The latest first, as many whole entries as fit. */
function drawLog(log: readonly string[], height: number): string[] {
  const lines: string[] = [];
  for (const entry of log.toReversed()) {
    const wrapped = wrap(entry, PANEL_WIDTH - 1).map((line, index) =>
      index > 0 ? ` ${line}` : line,
    );
    if (lines.length + wrapped.length > height) break;
    lines.push(...wrapped.map(colors.dim));
  }
  return lines;
}

export function describe(moment: SnakesMoment, language: Locale): string {
  if (moment.events.length > 0) return announceRoll(moment, language);
  const { state } = moment;
  return closing(state, language) ?? (state.rolls === 0 ? greeting(state, language) : '');
}

/**
 * For a replay: the question that waits on a square. A turn's question always waits, and would hide
 * every roll, so it is shown once it is answered.
 */
function replayCard({ state, events }: SnakesMoment, language: Locale): Card | undefined {
  const answered = events.find((event) => event.kind === 'answered');
  const waiting = state.question?.square === undefined ? undefined : state.question;
  const question = answered ? questionAt(state.course.board, answered.index) : waiting;
  return (
    question && {
      title: questionTitle(state.players, answered?.player ?? state.current, language),
      paragraphs: [
        ...askLines(question),
        ...choiceLines(question),
        ...(answered ? keyLines(question, language) : []),
      ],
    }
  );
}
