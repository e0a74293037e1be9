// The board that is being edited, with undo. It is saved from its first edit on.
import { type Signal, signal } from '@preact/signals';
import { phrase } from '#i18n/text';
import { workshopText } from '#locales/workshop';
import { type BoardPlan, toPlanData } from '#snakes/formats/board-data';
import { boardText, builtInName, parsePlanLink } from '#snakes/formats/link';
import type { Board } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { warn } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { loadSavedBoards, type Revision, readSavedBoards, saveBoard } from '../saved-boards.ts';

export class Draft {
  readonly #versions: Signal<{ readonly plans: readonly BoardPlan[]; readonly cursor: number }>;
  #revision: Revision | undefined;
  /** The field that the last edit was typed in. */
  #field: string | undefined;

  constructor(plan: BoardPlan, revision?: Revision) {
    this.#versions = signal({ plans: [plan], cursor: 0 });
    this.#revision = revision;
  }

  /** The saved board that the address names, else the board in it, else the last one worked on. */
  static async open(query: URLSearchParams): Promise<Draft> {
    await loadSavedBoards();
    const { boards } = readSavedBoards();
    const saved =
      query.size === 0 ? boards.at(0) : boards.find(({ id }) => id === query.get('kept'));
    return saved ? new Draft(saved, saved) : Draft.of(await parsePlanLink(query));
  }

  /** If a saved board is the same as this one, that is edited, so a link or a file makes no copy. */
  static of(plan: BoardPlan): Draft {
    const text = boardText(plan.course.board);
    const isSame = (own: BoardPlan): boolean =>
      boardText(own.course.board) === text &&
      textOf({ ...own, ...plan, course: own.course }) === textOf(own);
    const saved = readSavedBoards().boards.find(isSame);
    return new Draft({ ...saved, ...plan }, saved);
  }

  get plan(): BoardPlan {
    const { plans, cursor } = this.#versions.value;
    return plans[cursor];
  }

  get course(): Course {
    return this.plan.course;
  }

  /** What it was before the last edit. */
  get previous(): Course | undefined {
    const { plans, cursor } = this.#versions.value;
    return plans[cursor - 1]?.course;
  }

  get savedId(): string | undefined {
    return this.#revision?.id;
  }

  get canUndo(): boolean {
    return this.previous !== undefined;
  }

  get canRedo(): boolean {
    const { plans, cursor } = this.#versions.value;
    return cursor < plans.length - 1;
  }

  /** Edits that are typed in one `field`, one after another, are undone together. */
  change(changes: Partial<BoardPlan>, field?: string): void {
    const plan = { ...this.plan, ...changes };
    if (textOf(plan) === textOf(this.plan)) return;
    const { plans, cursor } = this.#versions.value;
    const next = field !== undefined && field === this.#field ? cursor : cursor + 1;
    this.#moveTo([...plans.slice(0, next), this.#retitled(plan)], next);
    this.#field = field;
  }

  undo(): void {
    const { plans, cursor } = this.#versions.value;
    if (this.canUndo) this.#moveTo(plans, cursor - 1);
  }

  redo(): void {
    const { plans, cursor } = this.#versions.value;
    if (this.canRedo) this.#moveTo(plans, cursor + 1);
  }

  save(): void {
    // Trying out rules on a built-in board isn't worth saving. The address holds them.
    if (!this.#revision && builtInName(this.course.board)) return;
    try {
      this.#revision = saveBoard(this.plan, this.#revision);
    } catch {
      warn(phrase(workshopText, 'notSaved'));
    }
  }

  #moveTo(plans: readonly BoardPlan[], cursor: number): void {
    this.#versions.value = { plans, cursor };
    this.#field = undefined;
    this.save();
  }

  /** A built-in board that has been changed must not pass for the original. */
  #retitled(plan: BoardPlan): BoardPlan {
    const [original, { board, rules }] = [this.course.board, plan.course];
    const isChanged = !builtInName(board) || plan.instructions;
    if (!builtInName(original) || !isChanged || board.title !== original.title) return plan;
    return { ...plan, course: { board: { ...board, title: say(workshopText).myBoard }, rules } };
  }
}

function textOf(plan: BoardPlan): string {
  return JSON.stringify(toPlanData(plan));
}

/** A name made from the title, with only characters that every file system takes. */
export function fileName({ title }: Board, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['board'];
  return Array.from(words.join('-')).slice(0, 60).join('') + ending;
}
