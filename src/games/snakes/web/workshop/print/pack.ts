// What goes on each sheet of a print pack, and how large. Lengths are in millimetres.
import type { LongWork } from '#play/long-work';
import { fitWords, unwrittenQuestions } from '#snakes/drawing/faces';
import type { Box } from '#snakes/drawing/geometry';
import {
  type Paper,
  type Poster,
  paginate,
  planPoster,
  scaleToFit,
  smallestType,
  turned,
  usableArea,
} from '#snakes/drawing/paper';
import { titledBox } from '#snakes/drawing/picture';
import type { Size } from '#snakes/drawing/text-fit';
import { allQuestions, type Board, questionsOf } from '#snakes/rules/board';
import { type Course, shownBoard } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import {
  type AnswerWords,
  answerRowOf,
  cardOf,
  type Entry,
  fitEntries,
  type Measured,
  type Paragraph,
  paragraph,
  USUAL_POINTS,
} from './entries.ts';

/** The style sheet takes these from here, since the pages are counted by them. */
export const LENGTHS = { heading: 11, gap: 1.5 };
const LEAST_CARD_HEIGHT = 36;
/** The cards of a deck are alike in size, except those that need more than this share of a sheet. */
const LARGEST_USUAL_CARD = 1 / 3;
/** If the guide would shrink the board below this share of its size, it gets a sheet of its own. */
const LEAST_SHARE = 0.7;

export type Section = 'guide' | 'cards' | 'answers';
/** Finds how much room entries take when their section is this wide. */
export type Ruler = (section: Section, width: number, entries: readonly Entry[]) => Measured[];

export interface Picture {
  /**
   * The board as it is drawn: a label that doesn't fit its square at this scale goes on a card,
   * like a question.
   */
  readonly board: Board;
  readonly box: Box;
  readonly scale: number;
}

export interface CardRow {
  readonly pair: readonly Entry[];
  readonly height: number;
}

interface BoardSheets {
  /** The area of the board's sheet. It is wider than high if the board lies on its side. */
  readonly area: Size;
  readonly picture: Picture;
  /** The instructions and rules, by sheet. The first is the board's sheet, and may have none. */
  readonly guide: readonly (readonly Entry[])[];
}

/** Each list is by sheet. */
export interface Pack extends BoardSheets {
  readonly poster?: Poster & { readonly picture: Picture };
  /** For the squares that show a question's sign. */
  readonly cards: readonly (readonly CardRow[])[];
  /** Every question, where each turn begins with one. */
  readonly deck: readonly (readonly CardRow[])[];
  readonly answerKey: readonly (readonly Entry[])[];
}

export interface PackContents {
  readonly course: Course;
  readonly paper: Paper;
  /** Sheets across a poster. 1 is no poster. */
  readonly across: number;
  readonly guide: readonly Paragraph[];
  /** Joins the guide's rules if any square has a card. */
  readonly cardRule: string;
  /** The room that a QR code takes beside the guide. */
  readonly code?: Size;
  /** Without them there is no answer key. */
  readonly answerWords?: AnswerWords;
}

export function* planPack(contents: PackContents, ruler: Ruler): LongWork<void, Pack> {
  const { course, guide, across, answerWords } = contents;
  const board = shownBoard(course);
  const upright = usableArea(contents.paper);
  const room = upright.height - LENGTHS.heading;
  const fit = (section: Section, entries: Entry[]): ReturnType<typeof fitEntries> =>
    fitEntries(entries, room, (batch) => ruler(section, upright.width, batch));

  const grid = across > 1 ? planPoster(titledBox(board), upright, across) : undefined;
  const poster = grid && { ...grid, picture: pictureAt(board, grid.scale) };
  // Whether there are cards depends on the board's size, and that on the length of the guide.
  let sheets = yield* planBoardSheets(board, contents, ruler);
  if (carded(sheets.picture, poster?.picture).length > 0) {
    const afterRules = guide.findLastIndex(({ role }) => role === 'rule') + 1;
    const longer = guide.toSpliced(afterRules, 0, paragraph('rule', contents.cardRule));
    sheets = yield* planBoardSheets(board, { ...contents, guide: longer }, ruler);
  }
  const drawn = course.rules.ask === 'turn' ? allQuestions(board) : [];
  const numbered = drawn.map((question, index) => [index + 1, question] as const);
  const cardsFor = (questions: typeof numbered): ReturnType<typeof fit> =>
    fit(
      'cards',
      questions.map((each) => cardOf(...each)),
    );
  const cards = yield* cardsFor(carded(sheets.picture, poster?.picture));
  const deck = yield* cardsFor(numbered);
  const usual = deck.map(({ height }) => height).filter((each) => each < room * LARGEST_USUAL_CARD);
  const answers = answerWords
    ? [...questionsOf(board), ...numbered].map(([at, each]) => answerRowOf(at, each, answerWords))
    : [];
  return {
    ...sheets,
    poster,
    cards: paginate(inPairs(cards, LEAST_CARD_HEIGHT), room),
    deck: paginate(inPairs(deck, Math.max(LEAST_CARD_HEIGHT, ...usual)), room),
    answerKey: paginate(yield* fit('answers', answers), room),
  };
}

function* planBoardSheets(
  board: Board,
  { paper, guide, code = { width: 0, height: 0 } }: PackContents,
  ruler: Ruler,
): LongWork<void, BoardSheets> {
  const upright = usableArea(paper);
  const box = titledBox(board);
  const area = box.width > 1.5 * box.height ? turned(upright) : upright;
  const entries = guide.map((each) => ({ paragraphs: [each], points: USUAL_POINTS }));
  const fit = ({ width, height }: Size): ReturnType<typeof fitEntries> =>
    fitEntries(entries, height - LENGTHS.heading, (batch) =>
      ruler('guide', width - code.width, batch),
    );
  const below = yield* fit(area);
  const words = below.reduce((sum, { height }) => sum + height, 0);
  const left = area.height - Math.max(code.height, words) - 2 * LENGTHS.gap;
  const [alone, shared] = [area, { ...area, height: left }].map((room) => scaleToFit(box, room));
  if (shared >= LEAST_SHARE * alone) {
    return { area, picture: pictureAt(board, shared), guide: [below] };
  }
  const pages = paginate(yield* fit(upright), upright.height);
  return { area, picture: pictureAt(board, alone), guide: [[], ...pages] };
}

function pictureAt(board: Board, scale: number): Picture {
  const [labels, questions] = [new Map(board.labels), new Map(questionsOf(board))];
  for (const [square, label] of board.labels) {
    if (fitWords(board, label, smallestType(scale))) continue;
    const question = questions.get(square);
    labels.delete(square);
    questions.set(square, { ...question, ask: `${label}\n${question?.ask ?? ''}`.trim() });
  }
  return { board: { ...board, labels, questions }, box: titledBox(board), scale };
}

/** The poster has room for more words, and so may move other questions out of a jump's way. */
function carded(picture: Picture, poster?: Picture): [number, Question][] {
  const unwritten = [...(poster ? [poster] : []), picture].flatMap(({ board, scale }) =>
    unwrittenQuestions(board, smallestType(scale)),
  );
  return [...new Map(unwritten)].sort(([low], [high]) => low - high);
}

function inPairs(cards: readonly (Entry & Measured)[], least: number): CardRow[] {
  return Array.from({ length: Math.ceil(cards.length / 2) }, (_, row) => {
    const pair = cards.slice(2 * row, 2 * row + 2);
    return { pair, height: Math.max(least, ...pair.map(({ height }) => height)) };
  });
}
