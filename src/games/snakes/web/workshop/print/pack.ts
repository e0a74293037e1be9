// What goes on each sheet of a print pack, and how large. Lengths are in millimetres.
import type { Box } from '#snakes/drawing/geometry';
import {
  type Paper,
  POINT,
  type Poster,
  paginate,
  planPoster,
  scaleToFit,
  smallestType,
  turned,
  usableArea,
} from '#snakes/drawing/paper';
import { titledBox } from '#snakes/drawing/picture';
import { fitQuestion, fitWords } from '#snakes/drawing/squares';
import { linesOf, type Size } from '#snakes/drawing/text-fit';
import { type Board, questionsOf } from '#snakes/rules/board';

/** The style sheet takes these from here, since the pages are counted by them. */
export const TYPE = { points: 10, spacing: 1.3, heading: 11, gap: 1.5, cardPadding: 4 };
/** The shares of the answer key's columns: the square, its question and its answer. */
export const ANSWER_KEY_WIDTHS = [0.08, 0.58, 0.34];
/** A longer question or answer gets the whole width, since in its column it could outgrow a sheet. */
const LONGEST_BESIDE = 300;
const CARD = { least: 36, number: 8, largePoints: 14, longestInLarge: 160 };
/** If the guide would shrink the board below this share of its size, it gets a sheet of its own. */
const LEAST_SHARE = 0.7;

/** A paragraph of the instructions, one of the rules, or the row of signs. */
export interface Paragraph {
  readonly kind: 'own' | 'heading' | 'rule' | 'signs';
  readonly text: string;
}

export interface Card {
  readonly square: number;
  readonly text: string;
  readonly points: number;
}

export interface AnswerRow {
  readonly square: number;
  readonly ask: string;
  readonly answer: string;
  /** The answer stands under its question, and both have the whole width. */
  readonly isStacked: boolean;
}

export interface Picture {
  /**
   * The board as it is drawn: a label that doesn't fit its square at this scale goes on a card,
   * like a question.
   */
  readonly board: Board;
  readonly box: Box;
  readonly scale: number;
}

export interface Pack {
  /** The area of the board's sheet. It is wider than high if the board lies on its side. */
  readonly area: Size;
  readonly picture: Picture;
  /** The instructions and rules, by sheet. The first is the board's sheet, and may have none. */
  readonly guide: readonly (readonly Paragraph[])[];
  readonly poster?: Poster & { readonly picture: Picture };
  /** By sheet, in rows of two. */
  readonly cards: readonly (readonly {
    readonly pair: readonly Card[];
    readonly height: number;
  }[])[];
  readonly answerKey: readonly (readonly AnswerRow[])[];
}

export interface PackContents {
  readonly board: Board;
  readonly guide: readonly Paragraph[];
  /** The room that a QR code takes beside the guide. */
  readonly code?: Size;
  /** What the answer key shows for a question that has no answer. */
  readonly anyAnswer: string;
}

function heightOf(text: string, width: number, points = TYPE.points): number {
  const size = points * POINT;
  return Math.max(1, linesOf(text, width / size).length) * size * TYPE.spacing;
}

export function planPack(contents: PackContents, paper: Paper, across: number): Pack {
  const { board, code = { width: 0, height: 0 } } = contents;
  const upright = usableArea(paper);
  const box = titledBox(board);
  const area = box.width > 1.5 * box.height ? turned(upright) : upright;
  const measured = ({ width }: Size): (Paragraph & { height: number })[] =>
    contents.guide.map((paragraph) => {
      const { kind, text } = paragraph;
      const room = width - code.width - (kind === 'signs' ? 40 : 12);
      const lines = heightOf(text, room) * (kind === 'signs' ? 1.8 : 1);
      return { ...paragraph, height: kind === 'heading' ? TYPE.heading : lines + TYPE.gap };
    });
  const below =
    Math.max(
      code.height,
      measured(area).reduce((sum, { height }) => sum + height, 0),
    ) +
    2 * TYPE.gap;
  const [alone, shared] = [area, { ...area, height: area.height - below }].map((room) =>
    scaleToFit(box, room),
  );
  const isShared = shared >= LEAST_SHARE * alone;
  const picture = pictureAt(board, isShared ? shared : alone);
  const poster = across > 1 ? planPoster(box, upright, across) : undefined;
  return {
    area,
    picture,
    guide: isShared ? [contents.guide] : [[], ...paginate(measured(upright), upright.height)],
    poster: poster && { ...poster, picture: pictureAt(board, poster.scale) },
    cards: planCards(picture, upright),
    answerKey: planAnswerKey(contents, upright),
  };
}

function pictureAt(board: Board, scale: number): Picture {
  const [labels, questions] = [new Map(board.labels), new Map(questionsOf(board))];
  for (const [square, label] of board.labels) {
    if (fitWords(board, label, smallestType(scale))) continue;
    labels.delete(square);
    questions.set(square, { ask: `${label} ${questions.get(square)?.ask ?? ''}`.trim() });
  }
  return { board: { ...board, labels, questions }, box: titledBox(board), scale };
}

function planCards({ board, scale }: Picture, area: Size): Pack['cards'] {
  const cards = [...questionsOf(board)]
    .filter(([square]) => !fitQuestion(board, square, smallestType(scale)))
    .sort(([low], [high]) => low - high)
    .map(([square, { ask: text }]) => ({
      square,
      text,
      points: text.length > CARD.longestInLarge ? TYPE.points : CARD.largePoints,
    }));
  const rows = Array.from({ length: Math.ceil(cards.length / 2) }, (_, row) => {
    const pair = cards.slice(2 * row, 2 * row + 2);
    const heights = pair.map(({ text, points }) =>
      heightOf(text, area.width / 2 - 2 * TYPE.cardPadding - 1, points),
    );
    return {
      pair,
      height: Math.max(CARD.least, Math.max(...heights) + CARD.number + 2 * TYPE.cardPadding),
    };
  });
  return paginate(rows, area.height - TYPE.heading);
}

function planAnswerKey({ board, anyAnswer }: PackContents, area: Size): Pack['answerKey'] {
  const rows = Array.from(questionsOf(board), ([square, { ask, answer = anyAnswer }]) => {
    const isStacked = Math.max(ask.length, answer.length) > LONGEST_BESIDE;
    const [first, second] = [ask, answer].map((text, column) => {
      const share = isStacked ? 1 - ANSWER_KEY_WIDTHS[0] : ANSWER_KEY_WIDTHS[column + 1];
      return heightOf(text, area.width * share - 2 * TYPE.gap);
    });
    const height = (isStacked ? first + second : Math.max(first, second)) + 2 * TYPE.gap + 0.3;
    return { square, ask, answer, isStacked, height };
  });
  return paginate(rows, area.height - TYPE.heading);
}
