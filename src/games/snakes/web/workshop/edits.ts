// The edits that can be made to a board and to its list of questions. Each returns a new, checked
// board or plan, or throws an InputError.

import type { BoardPlan } from '#snakes/formats/board-data';
import { specialIn } from '#snakes/formats/reading/vocabulary';
import type { BoardRequest } from '#snakes/generator/generate';
import {
  type Board,
  createBoard,
  questionsOf,
  type Special,
  specialsOf,
} from '#snakes/rules/board';
import { type Course, createCourse, shownBoard } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import { questionSquares, spreadQuestions } from '#snakes/rules/spread';

/** Without a value, the square loses its entry. */
function withEntry<T>(entries: ReadonlyMap<number, T>, square: number, value?: T): Map<number, T> {
  const changed = new Map(entries);
  if (value === undefined) changed.delete(square);
  else changed.set(square, value);
  return changed;
}

export function withJump(board: Board, from: number, to?: number): Board {
  return createBoard({ ...board, jumps: withEntry(board.jumps, from, to) });
}

export function withLabel(board: Board, square: number, text: string): Board {
  return createBoard({ ...board, labels: withEntry(board.labels, square, text.trim()) });
}

export function withSpecial(board: Board, square: number, special?: Special): Board {
  return createBoard({ ...board, specials: withEntry(specialsOf(board), square, special) });
}

function withQuestion(board: Board, square: number, question?: Question): Board {
  return createBoard({ ...board, questions: withEntry(questionsOf(board), square, question) });
}

function fits(square: number, special: Special, squares: number): boolean {
  const to = square + (typeof special === 'number' ? special : 0);
  return special !== 0 && square < squares && to >= 1 && to <= squares;
}

interface SpecialSuggestion {
  readonly square: number;
  readonly words: string;
  readonly special: Special;
  /** The board with the square made special, and without its words if the sign says as much. */
  readonly accept: () => Board;
}

/** The squares whose words read like a special, and that have no effect so far. */
export function suggestSpecials(course: Course): SpecialSuggestion[] {
  const { board } = course;
  const asked = [...questionsOf(shownBoard(course))].flatMap(([square, { ask, ...parts }]) =>
    Object.keys(parts).length > 0 ? [] : [[square, ask] as const],
  );
  return [...new Map([...asked, ...board.labels])].flatMap(([square, words]) => {
    const read = specialIn(words, square);
    if (!read || board.jumps.has(square) || specialsOf(board).has(square)) return [];
    if (!fits(square, read.special, board.squares)) return [];
    const accept = (): Board => {
      const unasked = board.labels.has(square) ? board : withQuestion(board, square);
      return withSpecial(withLabel(unasked, square, read.isAll ? '' : words), square, read.special);
    };
    return { square, words, special: read.special, accept };
  });
}

/** Questions move to where there is room. All else that no longer fits is dropped. */
export function resized(plan: BoardPlan, squares: number): BoardPlan {
  const { board, rules } = plan.course;
  const isUsualShape = board.columns === createBoard({ squares: board.squares }).columns;
  const rest = createBoard({
    title: board.title,
    squares,
    columns: isUsualShape ? undefined : Math.min(board.columns, squares),
    jumps: [...board.jumps].filter(([from, to]) => from < squares && to <= squares),
    labels: [...board.labels].filter(([square]) => square <= squares),
    specials: [...specialsOf(board)].filter(([square, special]) => fits(square, special, squares)),
  });
  return withPlaced({ ...plan, course: createCourse(rest, rules) }, listOf(plan));
}

/**
 * The labels and specials, for a new board of this size. On a smaller one they move closer
 * together, in order.
 */
export function labelsAndSpecialsFor(
  board: Board,
  squares: number,
): Pick<Board, 'labels' | 'specials'> {
  const marked = [...new Set([...board.labels.keys(), ...specialsOf(board).keys()])].sort(
    (low, high) => high - low,
  );
  const share = marked[0] >= squares ? squares / board.squares : 1;
  const [labels, specials] = [new Map<number, string>(), new Map<number, Special>()];
  let moved = squares + 1;
  marked.forEach((square, index) => {
    const highest = square === board.squares ? squares : Math.min(moved, squares) - 1;
    moved = Math.min(highest, Math.max(marked.length - index, Math.round(square * share)));
    const [label, special] = [board.labels.get(square), specialsOf(board).get(square)];
    if (label && moved > 0) labels.set(moved, label);
    if (special && moved > 0 && fits(moved, special, squares)) specials.set(moved, special);
  });
  return { labels, specials };
}

/**
 * All that stays when a board gets new snakes and ladders, as the generator takes it. A question
 * moves only if the new size has no such square.
 */
export function keptByGenerate(plan: BoardPlan, squares: number): Omit<BoardRequest, 'squares'> {
  const { board, rules } = plan.course;
  const marks = labelsAndSpecialsFor(board, squares);
  const blank = { course: { board: createBoard({ squares, ...marks }), rules } };
  const { questions, spareQuestions } = withPlaced(blank, listOf(plan)).course.board;
  const columns = squares === board.squares ? board.columns : undefined;
  return { title: board.title, columns, ...marks, placedQuestions: questions, spareQuestions };
}

/** The start of the jump that starts on this square, or else of one that ends on it. */
export function jumpAt({ jumps }: Board, square: number): number | undefined {
  return jumps.has(square) ? square : [...jumps].find(([, to]) => to === square)?.[0];
}

/** Moves the end of a jump that lies on `grabbed`, or else adds a jump from there. */
export function dragged(board: Board, grabbed: number, dropped: number): Board {
  const to = board.jumps.get(grabbed);
  if (to === undefined) return withJump(board, jumpAt(board, grabbed) ?? grabbed, dropped);
  const { jumps } = withJump(board, grabbed);
  return createBoard({ ...board, jumps: [...jumps, [dropped, to]] });
}

export function countLabelsAndSpecials(board: Board): number {
  return board.labels.size + specialsOf(board).size;
}

/** A question in a board's list, which has those on squares in order, and then the spare ones. */
export interface Listed {
  readonly question: Question;
  /** Absent for a spare one. */
  readonly square?: number;
}

export function listOf({ course }: BoardPlan): Listed[] {
  const { spareQuestions = [] } = course.board;
  return [
    ...Array.from(questionsOf(course.board), ([square, question]) => ({ square, question })),
    ...spareQuestions.map((question) => ({ question })),
  ];
}

/** Puts each question on the square that the list gives it. */
export function withList(plan: BoardPlan, list: readonly Listed[]): BoardPlan {
  const questions = list.flatMap(({ square, question }) =>
    square ? [[square, question] as const] : [],
  );
  const spareQuestions = list.flatMap(({ square, question }) => (square ? [] : question));
  const board = createBoard({ ...plan.course.board, questions, spareQuestions });
  return { ...plan, course: { ...plan.course, board } };
}

/** Spreads the questions evenly along the track, in their order. */
export function withSpread(plan: BoardPlan, questions: readonly Question[]): BoardPlan {
  const { board } = spreadQuestions(plan.course.board, questions, plan.course.rules);
  return { ...plan, course: { ...plan.course, board } };
}

/** Each question stays on its square if that is free. The others take the squares that are left. */
export function withPlaced(plan: BoardPlan, list: readonly Listed[]): BoardPlan {
  const taken = new Set<number>();
  const stays = list.map(
    ({ square = 0 }) =>
      square > 0 && square < plan.course.board.squares && !taken.has(square) && taken.add(square),
  );
  const free = questionSquares(plan.course, list.length - taken.size, taken);
  return withList(
    plan,
    list.map((listed, index) => (stays[index] ? listed : { ...listed, square: free.shift() })),
  );
}

/** Adds questions on the squares that are free. None that the board has moves. */
export function withMore(plan: BoardPlan, questions: readonly Question[]): BoardPlan {
  const squares = questionSquares(plan.course, questions.length, questionsOf(plan.course.board));
  const added = questions.map((question, index) => ({ question, square: squares.at(index) }));
  return withList(plan, [...listOf(plan), ...added]);
}

/** A list that is as long as the old one takes its squares. Any other is spread evenly. */
export function withReplaced(plan: BoardPlan, questions: readonly Question[]): BoardPlan {
  const list = listOf(plan);
  if (list.length !== questions.length) return withSpread(plan, questions);
  return withPlaced(
    plan,
    list.map(({ square }, index) => ({ square, question: questions[index] })),
  );
}
