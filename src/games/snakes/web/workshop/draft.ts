import { type Signal, signal } from '@preact/signals';
import { phrase } from '#i18n/text';
import { workshopText } from '#locales/workshop';
import { toBoardData } from '#snakes/formats/board-data';
import { builtInName, parseCourseLink } from '#snakes/formats/link';
import type { Course } from '#snakes/rules/house-rules';
import { warn } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { keepBoard, type Revision, readKeptBoards } from '../kept-boards.ts';

/** The board on the workbench, with undo. It is kept from its first edit on. */
export class Draft {
  readonly #versions: Signal<{ readonly courses: readonly Course[]; readonly cursor: number }>;
  #revision: Revision | undefined;

  constructor(course: Course, revision?: Revision) {
    this.#versions = signal({ courses: [course], cursor: 0 });
    this.#revision = revision;
  }

  /** The kept board that the address names, else the board in it, else the last one worked on. */
  static async open(query: URLSearchParams): Promise<Draft> {
    const { boards } = readKeptBoards();
    const kept =
      query.size === 0 ? boards.at(0) : boards.find(({ id }) => id === query.get('kept'));
    return kept ? new Draft(kept.course, kept) : new Draft(await parseCourseLink(query));
  }

  get course(): Course {
    const { courses, cursor } = this.#versions.value;
    return courses[cursor];
  }

  /** What it was before the last edit. */
  get previous(): Course | undefined {
    const { courses, cursor } = this.#versions.value;
    return courses[cursor - 1];
  }

  get keptId(): string | undefined {
    return this.#revision?.id;
  }

  get canUndo(): boolean {
    return this.previous !== undefined;
  }

  get canRedo(): boolean {
    const { courses, cursor } = this.#versions.value;
    return cursor < courses.length - 1;
  }

  change(course: Course): void {
    if (JSON.stringify(toBoardData(course)) === JSON.stringify(toBoardData(this.course))) return;
    const { courses, cursor } = this.#versions.value;
    this.#moveTo([...courses.slice(0, cursor + 1), this.#retitled(course)], cursor + 1);
  }

  undo(): void {
    const { courses, cursor } = this.#versions.value;
    if (this.canUndo) this.#moveTo(courses, cursor - 1);
  }

  redo(): void {
    const { courses, cursor } = this.#versions.value;
    if (this.canRedo) this.#moveTo(courses, cursor + 1);
  }

  keep(): void {
    // Trying rules on a built-in board makes nothing worth keeping: the address holds them.
    if (!this.#revision && builtInName(this.course.board)) return;
    try {
      this.#revision = keepBoard(this.course, this.#revision);
    } catch {
      warn(phrase(workshopText, 'notKept'));
    }
  }

  #moveTo(courses: readonly Course[], cursor: number): void {
    this.#versions.value = { courses, cursor };
    this.keep();
  }

  /** A built-in board that has been changed must not pass for the original. */
  #retitled({ board, rules }: Course): Course {
    const original = this.course.board;
    const isCopy = builtInName(original) && !builtInName(board) && board.title === original.title;
    return { board: isCopy ? { ...board, title: say(workshopText).myBoard } : board, rules };
  }
}
