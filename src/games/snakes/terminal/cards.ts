// The cards that lie over the board: a question, or the questions that were missed.
import { printable } from '#core/input';
import type { Locale } from '#i18n/text';
import { logText } from '#locales/snakes';
import { playText } from '#locales/snakes-terminal';
import { missedBy, missedQuestions, plainLine, playerName } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import { plainFormulas } from '#snakes/rules/formulas';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { Player } from '#snakes/rules/play';
import { choiceLetter, type Question } from '#snakes/rules/question';
import { colors } from '#terminal/kit/colors';
import { type Area, pad, widthOf, wrap } from '#terminal/kit/layout';

/** It is printed as text, or drawn over the board. */
export interface Card {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** How many lines are scrolled past, on a card that is too long for the window. */
  readonly scroll?: number;
}

const NARROWEST_CARD = 44;
/** The columns that a box's border and padding take. */
const RIM = 4;

export function questionTitle(players: readonly Player[], seat: number, language: Locale): string {
  return playText(language).asks({ name: playerName(players, seat, language) });
}

function plainLines(text: string): string[] {
  return plainFormulas(text).split(/\r?\n/).map(printable);
}

export function askLines({ ask }: Question): string[] {
  return plainLines(ask);
}

export function choiceLines({ choices = [] }: Question, chosen = -1): string[] {
  return choices.map((choice, index) => {
    const line = `${choiceLetter(index)}) ${plainLine(choice)}`;
    return index === chosen ? `› ${line} ‹` : line;
  });
}

/** The key, the other answers that count, and the explanation. */
export function keyLines({ answer, accept, explain }: Question, language: Locale): string[] {
  const others = accept?.map(plainLine).join('; ');
  return [
    ...(answer ? [logText(language).answer({ answer: plainLine(answer) })] : []),
    ...(others ? [playText(language).alsoRight({ answers: others })] : []),
    ...(explain ? plainLines(explain) : []),
  ];
}

/** Undefined in a game that asks no questions. */
export function missedCard(history: SnakesHistory, language: Locale): Card | undefined {
  const { course, players } = history.state;
  if (askedQuestions(course).length === 0) return undefined;
  const say = logText(language);
  const paragraphs = missedQuestions(history).map((question) =>
    [
      plainLine(question.ask),
      ...keyLines(question, language),
      missedBy(question, players, language),
    ].join(' · '),
  );
  return {
    title: say.missedTitle,
    paragraphs: paragraphs.length > 0 ? paragraphs : [say.noneMissed],
  };
}

function linesAt({ paragraphs }: Card, width: number): string[] {
  return paragraphs.flatMap((text) => wrap(text, width - RIM));
}

/** How far a card can be scrolled. */
export function linesTooMany(card: Card, { width, height }: Area): number {
  return Math.max(0, linesAt(card, width).length - Math.max(1, height - 2));
}

/** Lays a card over the top or the bottom lines of a picture. Arrows on its rim show that it scrolls. */
export function withCard(
  picture: readonly string[],
  card: Card,
  area: Area,
  atTop: boolean,
): string[] {
  const usual = Math.min(area.width, Math.max(NARROWEST_CARD, widthOf(picture)));
  const most = Math.max(1, area.height - 2);
  const width = linesAt(card, usual).length > most ? area.width : usual;
  const lines = linesAt(card, width);
  const { scroll = 0 } = card;
  const shown = lines.slice(scroll, scroll + most);
  const more = (scroll > 0 ? '↑' : '') + (scroll + most < lines.length ? '↓' : '');
  const title = ` ${wrap(card.title, width - RIM - 2)[0]} `;
  const rim = colors.yellow;
  const box = [
    rim('╭─') +
      colors.bold(title) +
      rim(`${'─'.repeat(Math.max(0, width - 3 - widthOf([title])))}╮`),
    ...shown.map((line) => `${rim('│')} ${pad(line, width - RIM)} ${rim('│')}`),
    rim(`╰${(more && ` ${more} … `).padStart(width - 2, '─')}╯`),
  ];
  // The card goes below the picture if there is room, or else over the half without the token.
  const visible = Math.max(0, Math.min(picture.length, area.height - box.length));
  if (visible === picture.length || !atTop) return [...picture.slice(0, visible), ...box];
  return [...box, ...picture.slice(picture.length - visible)];
}
