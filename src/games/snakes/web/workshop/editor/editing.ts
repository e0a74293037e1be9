import { type Signal, useSignal } from '@preact/signals';
import type { Localized } from '#i18n/text';
import { editorText } from '#locales/workshop';
import type { Board } from '#snakes/rules/board';
import { createCourse } from '#snakes/rules/house-rules';
import { explain } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import type { Draft } from '../draft.ts';

/** What the board and the forms beside it share. */
export interface Editing {
  readonly board: Board;
  readonly selected: number;
  readonly announcer: Announcer;
  /** Why the last edit was refused, and whether it was made on the board or in a form. */
  readonly refusal: Signal<{ readonly reason: Localized; readonly inForm: boolean } | undefined>;
  readonly select: (square: number) => void;
  /** Makes the edit and tells what changed, or tells why not. */
  readonly edit: (change: () => Board, inForm?: boolean) => void;
}

export function describeJump(from: number, to: number): string {
  return say(editorText)[to > from ? 'ladder' : 'snake']({ from, to });
}

export function useEditing(draft: Draft): Editing {
  const { board, rules } = draft.course;
  const selected = useSignal(1);
  const refusal: Editing['refusal'] = useSignal();
  const announcer = useAnnouncer(() => say(editorText).hint);
  return {
    board,
    selected: Math.min(selected.value, board.squares),
    announcer,
    refusal,
    select: (square) => (selected.value = square),
    edit(change, inForm = false) {
      try {
        const edited = change();
        draft.change(createCourse(edited, rules));
        refusal.value = undefined;
        announcer.announce(() => describeEdit(board, edited));
      } catch (error) {
        refusal.value = { reason: explain(error), inForm };
      }
    },
  };
}

function describeEdit(before: Board, after: Board): string {
  const text = say(editorText);
  const lost = before.jumps.size + before.labels.size - after.jumps.size - after.labels.size;
  if (after.squares < before.squares && lost > 0) return text.dropped({ count: lost });
  const onlyIn = (board: Board, other: Board): [number, number] | undefined =>
    [...board.jumps].find(([from, to]) => other.jumps.get(from) !== to);
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  if (added) return describeJump(...added);
  return removed ? text.removed({ jump: describeJump(...removed) }) : text.hint;
}
