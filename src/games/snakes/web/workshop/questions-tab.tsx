// The Questions tab: every question in one list, with a blank row at the end for the next.

import type { VNode } from 'preact';
import { LIMITS } from '#core/input';
import { questionText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { allQuestions } from '#snakes/rules/board';
import { checkQuestion, LONGEST_QUESTION, type Question } from '#snakes/rules/question';
import { TextInput } from '#snakes/web/fields';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { say } from '#web/kit/settings';
import { SpecialSuggestion } from './edit-tab.tsx';
import type { Editing } from './editing.ts';
import { type Listed, listOf, withAdded, withList, withSpread } from './edits.ts';

interface ListProps {
  readonly editing: Editing;
  /** False if the suggestion of a special square is under the board instead. */
  readonly hasSuggestion: boolean;
}

export function QuestionsTab({ editing, hasSuggestion }: ListProps): VNode {
  const text = say(questionText);
  const { plan, edit, refusal } = editing;
  const list = listOf(plan);
  const spare = plan.course.board.spareQuestions?.length ?? 0;
  const rewrite = (index: number, changes: Partial<Question>): BoardPlan => {
    const question = checkQuestion({ ...list[index]?.question, ...changes });
    if (index === list.length) return withAdded(plan, question);
    return withList(plan, list.with(index, { ...list[index], question }));
  };
  const remove = (index: number): void => {
    const rest = withList(plan, list.toSpliced(index, 1));
    edit(() => (spare > 0 ? withSpread(rest, allQuestions(rest.course.board)) : rest));
  };
  const rows: readonly Partial<Listed>[] = list.length < LIMITS.questions ? [...list, {}] : list;
  return (
    <div class="stack">
      <p class="muted small">
        {list.length > 0 ? text.count({ count: list.length - spare }) : text.none}
      </p>
      {spare > 0 && <p class="note">{text.spare({ count: spare })}</p>}
      {hasSuggestion && <SpecialSuggestion editing={editing} />}
      <ol class="question-list stack gap-2" onKeyDown={goToNext}>
        {rows.map(({ square, question }, index) => {
          const number = index + 1;
          const type = (part: keyof Question) => (typed: string) => {
            if (part === 'ask' && !typed.trim()) return;
            edit(() => rewrite(index, { [part]: typed.trim() }), `${part} ${number}`);
          };
          return (
            <li
              key={index}
              class={`row gap-1${question && !square ? ' spare' : ''}`}
              onFocusIn={() => square && editing.select(square)}
            >
              <span class="display muted status">
                <span aria-hidden="true">{question ? (square ?? '–') : '+'}</span>
                {question && (
                  <span class="unseen">{square ? text.onSquare({ square }) : text.offBoard}</span>
                )}
              </span>
              <div class="field grow">
                <TextInput
                  aria-label={question ? text.ask({ number }) : text.add}
                  placeholder={question ? '' : text.add}
                  maxLength={LONGEST_QUESTION}
                  value={question?.ask ?? ''}
                  onType={type('ask')}
                  onChange={(typed) => question && !typed.trim() && remove(index)}
                />
                {question && (
                  <TextInput
                    aria-label={text.answer({ number })}
                    placeholder={text.anyAnswer}
                    maxLength={LONGEST_QUESTION}
                    value={question.answer ?? ''}
                    onType={type('answer')}
                  />
                )}
              </div>
              {question && (
                <IconButton
                  label={text.remove({ number })}
                  icon={ICONS.trash}
                  onClick={() => remove(index)}
                />
              )}
            </li>
          );
        })}
      </ol>
      <Problem text={refusal.value?.form} />
      {list.length > 0 && (
        <Button
          label={text.spread}
          onClick={() => edit(() => withSpread(plan, allQuestions(plan.course.board)))}
        />
      )}
    </div>
  );
}

/** Enter goes to the next question, unless it is confirming a word in an input method. */
function goToNext({ key, target, isComposing }: KeyboardEvent): void {
  if (key !== 'Enter' || isComposing || !(target instanceof HTMLInputElement)) return;
  const row = target.closest('li');
  // A blank question is about to be removed, and the next one will take its row.
  if (row?.querySelector('input')?.value.trim())
    row.nextElementSibling?.querySelector('input')?.focus();
}
