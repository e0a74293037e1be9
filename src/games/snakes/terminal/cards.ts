// A question, and the questions that were missed, as text and as boxes over the board.
import { printable } from '#core/text';
import type { Locale } from '#i18n/text';
import { logText } from '#locales/snakes';
import { playText } from '#locales/snakes-terminal';
import { playerName } from '#snakes/formats/log';
import { missedBy, missedQuestions } from '#snakes/formats/missed';
import type { SnakesHistory } from '#snakes/game';
import { type Question, questionsOf } from '#snakes/rules/board';
import type { GameState } from '#snakes/rules/play';
import { colors } from '#terminal/kit/colors';
import { pad, type Room, widthOf, wrap } from '#terminal/kit/layout';

export interface Card {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

const NARROWEST = 44;
/** A box's rim and padding, across. */
const RIM = 4;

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
export function withCard(
  picture: readonly string[],
  card: Card,
  room: Room,
  atTop: boolean,
): string[] {
  const linesAt = (width: number): string[] =>
    card.paragraphs.flatMap((text) => wrap(text, width - RIM));
  const usual = Math.min(room.width, Math.max(NARROWEST, widthOf(picture)));
  const most = Math.max(1, room.height - 2);
  const width = linesAt(usual).length > most ? room.width : usual;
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
  // Below the picture, where there is room; else over the half of it where the token is not.
  const kept = Math.max(0, Math.min(picture.length, room.height - box.length));
  if (kept === picture.length || !atTop) return [...picture.slice(0, kept), ...box];
  return [...box, ...picture.slice(picture.length - kept)];
}
