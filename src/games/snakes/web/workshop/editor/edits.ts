// Each edit gives a new, checked board, or throws an InputError.
import type { BoardPlan } from '#snakes/formats/board-data';
import { specialIn } from '#snakes/formats/special-words';
import {
  type Board,
  createBoard,
  type Question,
  questionsOf,
  type Special,
  specialsOf,
} from '#snakes/rules/board';
import { createCourse } from '#snakes/rules/house-rules';
import { listOf, withPlaced } from '../questions/placing.ts';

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

export function withQuestion(board: Board, square: number, question?: Question): Board {
  return createBoard({ ...board, questions: withEntry(questionsOf(board), square, question) });
}

function fits(square: number, special: Special, squares: number): boolean {
  const to = square + (typeof special === 'number' ? special : 0);
  return special !== 0 && square < squares && to >= 1 && to <= squares;
}

export interface SpecialOffer {
  readonly square: number;
  readonly words: string;
  readonly special: Special;
  /** The board with the square made special. The sign replaces words that say no more than it. */
  readonly accept: () => Board;
}

/** The squares whose words read like a special, and that have no effect so far. */
export function specialOffers(board: Board): SpecialOffer[] {
  const asked = [...questionsOf(board)].flatMap(([square, { ask, answer }]) =>
    answer ? [] : [[square, ask] as const],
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

/** The labels and specials, for a new board. On a smaller one they close up, and keep their order. */
export function marksFor(board: Board, squares: number): Pick<Board, 'labels' | 'specials'> {
  const marked = [...new Set([...board.labels.keys(), ...specialsOf(board).keys()])].sort(
    (low, high) => high - low,
  );
  const share = marked[0] >= squares ? squares / board.squares : 1;
  const [labels, specials] = [new Map<number, string>(), new Map<number, Special>()];
  let place = squares + 1;
  marked.forEach((square, index) => {
    const highest = square === board.squares ? squares : Math.min(place, squares) - 1;
    place = Math.min(highest, Math.max(marked.length - index, Math.round(square * share)));
    const [label, special] = [board.labels.get(square), specialsOf(board).get(square)];
    if (label && place > 0) labels.set(place, label);
    if (special && place > 0 && fits(place, special, squares)) specials.set(place, special);
  });
  return { labels, specials };
}

/** Where the jump starts that has an end on this square. One that starts here comes first. */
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

/** How many jumps, labels and specials a board has. */
export function countMarks(board: Pick<Board, 'labels' | 'specials'> & Partial<Board>): number {
  return (board.jumps?.size ?? 0) + board.labels.size + (board.specials?.size ?? 0);
}
