// What the board editor and the tabs beside it share: the selected square, and making an edit.
import { type Signal, useSignal } from '@preact/signals';
import type { Localized } from '#i18n/text';
import { editorText, workshopText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { allQuestions, type Board, type Special } from '#snakes/rules/board';
import { createCourse } from '#snakes/rules/house-rules';
import { squareless } from '#snakes/rules/spread';
import { explain } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import type { Draft } from './draft.ts';
import { countLabelsAndSpecials } from './edits.ts';
import type { Work } from './question-edits.ts';

type Change = () => Board | BoardPlan | Work;

export interface Editing {
  readonly work: Work;
  readonly plan: BoardPlan;
  readonly board: Board;
  readonly selected: number;
  readonly announcer: Announcer;
  /** Why the last edit was refused. That is shown where it was made: in a form, or on the board. */
  readonly refusal: Signal<{ readonly form?: Localized; readonly board?: Localized } | undefined>;
  readonly select: (square: number) => void;
  /**
   * Makes an edit from a form and announces what changed. Edits that name the `field` that they are
   * typed in are undone together, and aren't announced.
   */
  readonly edit: (change: Change, field?: string) => void;
  readonly editOnBoard: (change: Change) => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

export function useEditing(draft: Draft): Editing {
  const { work, plan } = draft;
  const { board, rules } = plan.course;
  const selected = useSignal(1);
  const refusal: Editing['refusal'] = useSignal();
  const announcer = useAnnouncer(hint);
  const edit = (where: 'form' | 'board', change: Change, field?: string): void => {
    try {
      const result = change();
      const changed =
        'squares' in result ? { ...plan, course: createCourse(result, rules) } : result;
      const edited = 'forms' in changed ? changed : { ...work, plan: changed };
      draft.changeWork(edited, field);
      refusal.value = undefined;
      if (!field) announcer.announce(() => describeEdit(plan, edited.plan));
    } catch (error) {
      refusal.value = { [where]: explain(error) };
    }
  };
  const step = (way: 'undo' | 'redo'): void => {
    if (!(way === 'undo' ? draft.canUndo : draft.canRedo)) return;
    draft[way]();
    refusal.value = undefined;
    announcer.announce(() => say(workshopText)[way === 'undo' ? 'undone' : 'redone']);
  };
  return {
    work,
    plan,
    board,
    selected: Math.min(selected.value, board.squares),
    announcer,
    refusal,
    select: (square) => (selected.value = square),
    edit: (change, field) => edit('form', change, field),
    editOnBoard: (change) => edit('board', change),
    undo: () => step('undo'),
    redo: () => step('redo'),
  };
}

export function describeJump(from: number, to: number): string {
  return say(editorText)[to > from ? 'ladder' : 'snake']({ from, to });
}

export function describeSpecial(special: Special): string {
  const text = say(editorText);
  if (typeof special !== 'number') return text.effects[special];
  return special > 0 ? text.forward({ count: special }) : text.back({ count: -special });
}

function hint(): string {
  return say(editorText)[matchMedia('(pointer: coarse)').matches ? 'touchHint' : 'hint'];
}

function describeEdit(earlier: BoardPlan, later: BoardPlan): string {
  const text = say(editorText);
  const [before, after] = [earlier.course.board, later.course.board];
  if (after.squares < before.squares) {
    const count = (board: Board): number => board.jumps.size + countLabelsAndSpecials(board);
    const [lost, spare] = [count(before) - count(after), squareless(later.course).length];
    const losses = [
      lost && text.dropped({ count: lost }),
      spare && text.setAside({ count: spare }),
    ];
    return losses.filter(Boolean).join(' ') || hint();
  }
  if (allQuestions(after).length < allQuestions(before).length) return text.questionDeleted;
  const onlyIn = (board: Board, other: Board): [number, number] | undefined =>
    [...board.jumps].find(([from, to]) => other.jumps.get(from) !== to);
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  if (added) return describeJump(...added);
  if (removed) return text.removed({ jump: describeJump(...removed) });
  const made = [...(after.specials ?? [])].find(
    ([square, special]) => before.specials?.get(square) !== special,
  );
  return made ? text.madeSpecial({ square: made[0], effect: describeSpecial(made[1]) }) : hint();
}
