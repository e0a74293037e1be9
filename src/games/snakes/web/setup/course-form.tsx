// Choosing a board and its rules, for a game on this device or in a room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { logText } from '#locales/snakes';
import { setupText } from '#locales/snakes-page';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
import { boardText } from '#snakes/formats/link';
import { formatRules } from '#snakes/formats/rule-flags';
import { describeHouseRules } from '#snakes/formats/rule-words';
import { BUILT_IN_BOARDS } from '#snakes/rules/board';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import { Button } from '#web/kit/button';
import { Select } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import { loadSavedBoards, readSavedBoards } from '../saved-boards.ts';
import { type Refusal, RulesForm } from './rules-form.tsx';
import './setup.css';

interface CourseForm {
  readonly course: Course;
  /** The pace that is stored with the chosen board. */
  readonly pace: BoardPace | undefined;
  /** A field holds something that was refused, so `course` is not what the form shows. */
  readonly isRefused: boolean;
  readonly boardFields: VNode;
  readonly ruleFields: VNode;
}

/** The form comes in two parts, so that the choice of players can stand between them. */
export function useCourseForm(first: Course): CourseForm {
  const text = say(setupText);
  const course = useSignal<Course>({ board: first.board, rules: first.rules });
  /** Rules that were chosen in this form stay when another board is chosen. */
  const hasChosenRules = useSignal(false);
  const lostChain = useSignal(false);
  const refusal = useSignal<Refusal>();
  const offered = useOffers(first);
  const { board, rules } = course.value;
  const offer = offered.find((each) => each.course.board === board) ?? offered[0];
  const choose = ({ course: chosen }: BoardPlan): void => {
    const bringsRules = hasOwnRules(chosen) && !hasChosenRules.value;
    course.value = bringsRules ? chosen : withRulesIfPossible(chosen, course.value);
    lostChain.value = !bringsRules && rules.chain && !course.value.rules.chain;
  };
  const inForce = [
    ...describeHouseRules(course.value, language.value),
    ...(lostChain.value ? [text.noChain] : []),
  ].join(say(logText).space);
  const boardFields = (
    <>
      <Select
        label={text.board}
        value={offer}
        options={offered.map((each) => [each, boardName(each.course.board)])}
        onChange={choose}
      />
      {inForce && <p class="small muted">{inForce}</p>}
      {hasOwnRules(offer.course) &&
        Object.keys(formatRules(rules, offer.course.rules)).length > 0 && (
          <div class="gold-edge stack gap-2 small">
            <p>{text.ownRules}</p>
            <Button label={text.useOwnRules} onClick={() => (course.value = offer.course)} />
          </div>
        )}
    </>
  );
  const ruleFields = (
    <details class="fold">
      <summary class="display">{text.houseRules}</summary>
      <RulesForm
        course={course.value}
        refusal={refusal}
        onChange={(changed) => {
          course.value = changed;
          hasChosenRules.value = true;
        }}
      />
    </details>
  );
  return {
    course: course.value,
    pace: offer.pace,
    isRefused: Boolean(refusal.value),
    boardFields,
    ruleFields,
  };
}

function hasOwnRules({ rules }: Course): boolean {
  return Object.keys(formatRules(rules)).length > 0;
}

/** The board being played, with the rules and pace saved for it; then the built-in and saved boards. */
function useOffers({ board }: Course): BoardPlan[] {
  // The player's own boards are offered once they have loaded.
  const isLoaded = useSignal(false);
  useEffect(() => void loadSavedBoards().then(() => (isLoaded.value = true)), []);
  return useMemo(() => {
    const plans: BoardPlan[] = [
      ...Array.from(BUILT_IN_BOARDS.values(), (builtIn) => ({ course: createCourse(builtIn) })),
      ...readSavedBoards().boards,
    ];
    const playing = boardText(board);
    const same = plans.filter(({ course }) => boardText(course.board) === playing);
    const stored = same.find(({ course }) => hasOwnRules(course)) ?? same.at(-1);
    const current = { course: createCourse(board, stored?.course.rules), pace: stored?.pace };
    return [current, ...plans.filter((plan) => !same.includes(plan))];
  }, [isLoaded.value]);
}

/** The chosen board with the current rules, except `chain` if its jumps form a loop. */
function withRulesIfPossible(chosen: Course, { rules }: Course): Course {
  try {
    return createCourse(chosen.board, rules);
  } catch {
    return createCourse(chosen.board, { ...rules, chain: false });
  }
}
