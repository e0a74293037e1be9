// The whole screen of a game: the board, the players, the dice, the log, and a card over them.
import { printable } from '#core/input';
import type { Locale } from '#i18n/text';
import { logText } from '#locales/snakes';
import { playText } from '#locales/snakes-terminal';
import { isInUpperHalf, moverOf } from '#snakes/drawing/movement';
import {
  announceRoll,
  closing,
  greeting,
  missedBy,
  missedQuestions,
  playerName,
} from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import { questionsOf } from '#snakes/rules/board';
import type { Roll } from '#snakes/rules/dice';
import type { GameEvent, GameState } from '#snakes/rules/play';
import type { Question } from '#snakes/rules/question';
import { colors, painter } from '#terminal/kit/colors';
import { type Area, fitting, pad, sideBySide, widthOf, wrap } from '#terminal/kit/layout';
import type { Moment } from '#terminal/kit/view';
import { drawBoard, tokenOf } from './board-view.ts';

type SnakesMoment = Moment<GameState, GameEvent>;

/** A question, or the missed questions. It is printed as text, or drawn over the board. */
interface Card {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

/** What a game in play shows that a replay doesn't. */
interface Extras {
  /** Where the tokens are while one is on its way. */
  readonly squares?: readonly number[];
  /** The log, oldest first. */
  readonly log?: readonly string[];
  /** The card to show. By default it is the waiting question, with its answer hidden. */
  readonly card?: Card;
}

const PANEL_WIDTH = 27;
/** In a narrower window the players go on one line under the board. */
const WIDTH_FOR_PANEL = 70;

const NARROWEST_CARD = 44;
/** The columns that a box's border and padding take. */
const RIM = 4;

const paint = painter();

export function drawScene(
  moment: SnakesMoment,
  area: Area,
  language: Locale,
  extras: Extras = {},
): string[] {
  const { state } = moment;
  const { board } = state.course;
  const picture = drawTable(moment, area, language, extras);
  const { card = questionCard(state, false, language) } = extras;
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
  const { board } = state.course;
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

export function questionCard(
  { question, players, current }: GameState,
  revealed: boolean,
  language: Locale,
): Card | undefined {
  return (
    question && {
      title: playText(language).asks({ name: playerName(players, current, language) }),
      paragraphs: [printable(question.ask), ...(revealed ? answerOf(question, language) : [])],
    }
  );
}

/** Undefined on a board without questions. */
export function missedCard(history: SnakesHistory, language: Locale): Card | undefined {
  const { course, players } = history.state;
  if (questionsOf(course.board).size === 0) return undefined;
  const say = logText(language);
  const paragraphs = missedQuestions(history).map((question) =>
    [
      printable(question.ask),
      ...answerOf(question, language),
      missedBy(question, players, language),
    ].join(' · '),
  );
  return {
    title: say.missedTitle,
    paragraphs: paragraphs.length > 0 ? paragraphs : [say.noneMissed],
  };
}

function answerOf({ answer }: Question, language: Locale): string[] {
  return answer ? [logText(language).answer({ answer: printable(answer) })] : [];
}

/** Lays a card over the top or the bottom lines of a picture. What doesn't fit ends in "…". */
function withCard(picture: readonly string[], card: Card, area: Area, atTop: boolean): string[] {
  const linesAt = (width: number): string[] =>
    card.paragraphs.flatMap((text) => wrap(text, width - RIM));
  const usual = Math.min(area.width, Math.max(NARROWEST_CARD, widthOf(picture)));
  const most = Math.max(1, area.height - 2);
  const width = linesAt(usual).length > most ? area.width : usual;
  const lines = linesAt(width);
  const shown = lines.length > most ? [...lines.slice(0, most - 1), '…'] : lines;
  const title = ` ${wrap(card.title, width - RIM - 2)[0]} `;
  const rim = colors.yellow;
  const box = [
    rim('╭─') +
      colors.bold(title) +
      rim(`${'─'.repeat(Math.max(0, width - 3 - widthOf([title])))}╮`),
    ...shown.map((line) => `${rim('│')} ${pad(line, width - RIM)} ${rim('│')}`),
    rim(`╰${'─'.repeat(width - 2)}╯`),
  ];
  // The card goes below the picture if there is room, or else over the half without the token.
  const visible = Math.max(0, Math.min(picture.length, area.height - box.length));
  if (visible === picture.length || !atTop) return [...picture.slice(0, visible), ...box];
  return [...box, ...picture.slice(picture.length - visible)];
}
