import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { logText } from '#locales/snakes';
import { setupText } from '#locales/snakes-page';
import { describeAnalysis } from '#snakes/analysis/sentences';
import { boardText } from '#snakes/formats/link';
import { formatRules } from '#snakes/formats/rule-flags';
import { describeHouseRules } from '#snakes/formats/rule-words';
import { questionsOf } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import type { GameOptions, Player } from '#snakes/rules/options';
import { Button } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { Select, Toggle } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import { boardName } from '../board-name.ts';
import type { SnakesHost } from '../contract.ts';
import { readKeptBoards } from '../kept-boards.ts';
import { useWork } from '../worker/work.ts';
import { PlayersForm } from './players-form.tsx';
import { type Refusal, RulesForm } from './rules-form.tsx';
import './setup.css';

interface SetupProps extends Closable {
  readonly options: GameOptions;
  readonly host: SnakesHost;
}

export function SetupDialog({ options, host, onClose }: SetupProps): VNode {
  const text = say(setupText);
  const course = useSignal<Course>({ board: options.board, rules: options.rules });
  /** What is chosen here outlasts a change of board. */
  const hasChosenRules = useSignal(false);
  const chosenPlayers = useSignal<readonly Player[]>();
  const realDice = useSignal(options.realDice);
  const lostChain = useSignal(false);
  const refusal = useSignal<Refusal>();
  const offered = useMemo(() => coursesOnOffer(course.peek()), []);
  const { board, rules } = course.value;
  const offer = offered.find((each) => each.board === board) ?? offered[0];
  const isNewQuiz = offer !== offered[0] && questionsOf(board).size > 0;
  const players =
    chosenPlayers.value ??
    options.players.map((player) => (isNewQuiz ? { ...player, computer: false } : player));
  const choose = (chosen: Course): void => {
    const bringsRules = hasOwnRules(chosen) && !hasChosenRules.value;
    course.value = bringsRules ? chosen : withRulesIfPossible(chosen, course.value);
    lostChain.value = !bringsRules && rules.chain && !course.value.rules.chain;
  };
  const start = (): void =>
    host.start({ ...options, board, rules, players, realDice: realDice.value });
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Select
        label={text.board}
        value={offer}
        options={offered.map((each) => [each, boardName(each.board)])}
        onChange={choose}
      />
      <p class="muted rules-in-force">
        {[
          ...describeHouseRules(rules, language.value),
          ...(lostChain.value ? [text.noChain] : []),
        ].join(say(logText).space)}
      </p>
      {hasOwnRules(offer) && Object.keys(formatRules(rules, offer.rules)).length > 0 && (
        <div class="own-rules">
          <p>{text.ownRules}</p>
          <Button label={text.useOwnRules} onClick={() => (course.value = offer)} />
        </div>
      )}
      <PlayersForm players={players} onChange={(changed) => (chosenPlayers.value = changed)} />
      <Toggle
        label={text.realDice}
        value={realDice.value}
        onChange={(on) => (realDice.value = on)}
      />
      <details class="fold">
        <summary>{text.houseRules}</summary>
        <RulesForm
          course={course.value}
          refusal={refusal}
          onChange={(changed) => {
            course.value = changed;
            hasChosenRules.value = true;
          }}
        />
      </details>
      <div class="setup-foot">
        <Forecast course={course.value} players={players.length} />
        <Button
          look="primary"
          label={text.start}
          icon={ICONS.play}
          disabled={Boolean(refusal.value)}
          onClick={start}
        />
      </div>
    </Dialog>
  );
}

function hasOwnRules({ rules }: Course): boolean {
  return Object.keys(formatRules(rules)).length > 0;
}

/** The board being played, with the rules that it is now kept with; then the built-in and the kept ones. */
function coursesOnOffer(current: Course): Course[] {
  const others = [
    ...Array.from(BUILT_IN_BOARDS.values(), (board) => createCourse(board)),
    ...readKeptBoards().boards.map(({ course }) => course),
  ];
  const playing = boardText(current.board);
  const kept = others.find((other) => boardText(other.board) === playing && hasOwnRules(other));
  return [
    createCourse(current.board, kept?.rules),
    ...others.filter(({ board }) => boardText(board) !== playing),
  ];
}

/** Jumps that form a loop can't be chained. */
function withRulesIfPossible(chosen: Course, { rules }: Course): Course {
  try {
    return createCourse(chosen.board, rules);
  } catch {
    return createCourse(chosen.board, { ...rules, chain: false });
  }
}

function Forecast({
  course,
  players,
}: {
  readonly course: Course;
  readonly players: number;
}): VNode {
  const { result, problem } = useWork(
    (analyst) => analyst.analyze(course, { players }),
    [course, players],
  );
  return (
    <p class="muted" aria-live="polite">
      {problem ? say(problem) : result && describeAnalysis(result, language.value)[0]}
    </p>
  );
}
