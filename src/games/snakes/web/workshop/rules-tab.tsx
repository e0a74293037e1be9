// The Rules tab. A rule about questions may move them, as part of the same edit.
import type { VNode } from 'preact';
import { phrase } from '#i18n/text';
import { editorText } from '#locales/workshop';
import { allJumps, questionsOf } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { decidesNoJump, moveOntoJumps, withRules } from '#snakes/rules/spread';
import { Button } from '#web/kit/button';
import { notify } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { RulesForm } from '../setup/rules-form.tsx';
import type { Editing } from './editing.ts';

export function RulesTab({ editing: { plan, edit } }: { readonly editing: Editing }): VNode {
  const text = say(editorText);
  const { course } = plan;
  const change = (changed: Course): void => {
    edit(() => ({ ...plan, course: changed }));
    const [before, after] = [questionsOf(course.board), questionsOf(changed.board)];
    const count = [...before.keys()].filter((square) => !after.has(square)).length;
    if (count > 0) notify(phrase(editorText, 'movedOntoJumps', { count }));
  };
  return (
    <>
      {decidesNoJump(course) && allJumps(course.board).size > 0 && (
        <div class="note offer stack">
          <Button
            label={text.moveOntoJumps}
            onClick={() => change({ ...course, board: moveOntoJumps(course) })}
          />
        </div>
      )}
      <RulesForm course={course} onChange={({ rules }) => change(withRules(course, rules))} />
    </>
  );
}
