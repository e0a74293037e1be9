// Choosing a board and its rules, for a game on this device or in a room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { logText } from '#locales/snakes';
import { setupText } from '#locales/snakes-page';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
import { isPlayedIn, isSameRules } from '#snakes/formats/link';
import { formatRules } from '#snakes/formats/rule-flags';
import { describeHouseRules } from '#snakes/formats/rule-words';
import { allQuestions, BUILT_IN_BOARDS } from '#snakes/rules/board';
import { type Course, createCourse, type Rules } from '#snakes/rules/house-rules';
import { withoutSquareless, withRules } from '#snakes/rules/spread';
import { Button } from '#web/kit/button';
import { Select } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import { loadSavedBoards, readSavedBoards, savedBoardIn } from '../saved-boards.ts';
import { type Refusal, RulesForm } from './rules-form.tsx';
import './setup.css';

interface CourseForm {
  readonly course: Course;
  /** False while the board is the one that the form began with. */
  readonly isOtherBoard: boolean;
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
  const fitted = useMemo(() => withRules(offer.source ?? offer.course, rules), [offer, rules]);
  const played = useMemo(() => withoutSquareless(fitted), [fitted]);
  const choose = ({ course: chosen }: BoardPlan): void => {
    const bringsRules = hasOwnRules(chosen) && !hasChosenRules.value;
    course.value = bringsRules ? chosen : withRulesIfPossible(chosen, course.value);
    lostChain.value = !bringsRules && rules.chain && !course.value.rules.chain;
  };
  const inForce = [
    ...describeHouseRules(played, language.value),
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
      {hasOwnRules(offer.course) && !isSameRules(rules, offer.course.rules) && (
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
        course={fitted}
        refusal={refusal}
        onChange={(changed) => {
          course.value = { board, rules: changed.rules };
          hasChosenRules.value = true;
        }}
      />
    </details>
  );
  return {
    course: played,
    isOtherBoard: offer !== offered[0],
    pace: offer.pace,
    isRefused: Boolean(refusal.value),
    boardFields,
    ruleFields,
  };
}

function hasOwnRules({ rules }: Course): boolean {
  return Object.keys(formatRules(rules)).length > 0;
}

interface Offer extends BoardPlan {
  /** What new rules are applied to, if not `course`. A saved board may have more questions than its game. */
  readonly source?: Course;
}

/** The board being played, with the rules and pace saved for it; then the built-in and saved boards. */
function useOffers({ board, rules }: Course): Offer[] {
  // The player's own boards are offered once they have loaded.
  const isLoaded = useSignal(false);
  useEffect(() => void loadSavedBoards().then(() => (isLoaded.value = true)), []);
  return useMemo(() => {
    const plans: BoardPlan[] = [
      ...Array.from(BUILT_IN_BOARDS.values(), (builtIn) => ({ course: createCourse(builtIn) })),
      ...readSavedBoards().boards,
    ];
    const game = { board, rules };
    const stored = savedBoardIn(game);
    const course = createCourse(board, stored?.course.rules);
    const source = stored?.course ?? game;
    const others = plans.filter((plan) => !isPlayedIn(plan.course, game));
    return [{ course, source, pace: stored?.pace }, ...others];
  }, [isLoaded.value]);
}

/** The chosen board with the current rules, except `chain` if its jumps form a loop, and `ask` if it has no questions. */
function withRulesIfPossible(chosen: Course, current: Course): Course {
  const hasQuestions = allQuestions(chosen.board).length > 0;
  const rules: Rules = hasQuestions ? current.rules : { ...current.rules, ask: 'squares' };
  try {
    return createCourse(chosen.board, rules);
  } catch {
    return createCourse(chosen.board, { ...rules, chain: false });
  }
}
