// The board that is being edited, with undo. It is saved from its first edit on.
import { type Signal, signal } from '@preact/signals';
import { phrase } from '#i18n/text';
import { workshopText } from '#locales/workshop';
import { type BoardPlan, toPlanData } from '#snakes/formats/board-data';
import { builtInName, parsePlanLink } from '#snakes/formats/link';
import type { Board } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { warn } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import {
  laterRevision,
  loadSavedBoards,
  type Revision,
  readSavedBoards,
  saveBoard,
} from '../saved-boards.ts';
import type { Work } from './question-edits.ts';

/** By saved board. So a half-typed question is still there after a game, or a visit to another board. */
const formsLeft = new Map<string, Work['forms']>();

/** Stands for a field, so that a run of another tab's edits is undone together. */
const OTHER_TAB = 'another tab';

export class Draft {
  /** Duplicate has just made it, and no list of questions has been brought to it since. */
  isNewCopy = false;
  readonly #versions: Signal<{ readonly works: readonly Work[]; readonly cursor: number }>;
  #revision: Revision | undefined;
  #hasFailedToSave = false;
  /** The field that the last edit was typed in. */
  #field: string | undefined;

  constructor(plan: BoardPlan, revision?: Revision) {
    const forms = (revision && formsLeft.get(revision.id)) ?? new Map();
    this.#versions = signal({ works: [{ plan, forms }], cursor: 0 });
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

  /**
   * If a saved board holds all of this one, that is edited, so a link or a file makes no copy. One
   * that differs in anything, even a rule, is left alone.
   */
  static of(plan: BoardPlan): Draft {
    const isSame = (own: BoardPlan): boolean => textOf({ ...own, ...plan }) === textOf(own);
    const saved = readSavedBoards().boards.find(isSame);
    return new Draft(saved ?? plan, saved);
  }

  get work(): Work {
    const { works, cursor } = this.#versions.value;
    return works[cursor];
  }

  get plan(): BoardPlan {
    return this.work.plan;
  }

  get course(): Course {
    return this.plan.course;
  }

  /** What it was before the last edit. */
  get previous(): Course | undefined {
    const { works, cursor } = this.#versions.value;
    return works[cursor - 1]?.plan.course;
  }

  /** Absent unless storage holds the board as it is now. */
  get savedId(): string | undefined {
    return this.#hasFailedToSave ? undefined : this.#revision?.id;
  }

  get canUndo(): boolean {
    return this.previous !== undefined;
  }

  get canRedo(): boolean {
    const { works, cursor } = this.#versions.value;
    return cursor < works.length - 1;
  }

  /** Edits that are typed in one `field`, one after another, are undone together. */
  change(changes: Partial<BoardPlan>, field?: string): void {
    this.changeWork({ ...this.work, plan: { ...this.plan, ...changes } }, field);
  }

  changeWork({ plan, forms }: Work, field?: string): void {
    const isSamePlan = textOf(plan) === textOf(this.plan);
    if (isSamePlan && forms === this.work.forms) return;
    const work = { plan: isSamePlan ? this.plan : this.#retitled(plan), forms };
    const works = this.#worksWith(work, field);
    this.#moveTo(works, works.length - 1);
    this.#field = field;
  }

  undo(): void {
    const { works, cursor } = this.#versions.value;
    if (this.canUndo) this.#moveTo(works, cursor - 1);
  }

  redo(): void {
    const { works, cursor } = this.#versions.value;
    if (this.canRedo) this.#moveTo(works, cursor + 1);
  }

  /** Takes what another tab has done to this board as one more edit, so that both tabs keep one board. */
  catchUp(): void {
    const later = this.#revision && !this.#hasFailedToSave && laterRevision(this.#revision);
    if (!later) return;
    const { id, changed, text, ...plan } = later;
    const works = this.#worksWith({ ...this.work, plan }, OTHER_TAB);
    this.#versions.value = { works, cursor: works.length - 1 };
    [this.#revision, this.#field] = [{ id, changed, text }, OTHER_TAB];
  }

  save(): void {
    // Trying out rules on a built-in board isn't worth saving. The address holds them.
    if (!this.#revision && builtInName(this.course.board)) return;
    try {
      this.#revision = saveBoard(this.plan, this.#revision);
      this.#hasFailedToSave = false;
    } catch {
      this.#hasFailedToSave = true;
      warn(phrase(workshopText, 'notSaved'));
    }
  }

  /** The versions so far and then this one, which replaces the last if both came from one field. */
  #worksWith(work: Work, field: string | undefined): Work[] {
    const { works, cursor } = this.#versions.value;
    const goesOn = field !== undefined && field === this.#field;
    return [...works.slice(0, goesOn ? cursor : cursor + 1), work];
  }

  #moveTo(works: readonly Work[], cursor: number): void {
    const isChanged = works[cursor].plan !== this.plan;
    this.#versions.value = { works, cursor };
    this.#field = undefined;
    const { forms } = this.work;
    if (isChanged || (!this.#revision && forms.size > 0)) this.save();
    if (this.#revision) formsLeft.set(this.#revision.id, forms);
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
export function fileName({ title }: Pick<Board, 'title'>, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['board'];
  return Array.from(words.join('-')).slice(0, 60).join('') + ending;
}
