import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { logText } from '#locales/snakes';
import { setupText } from '#locales/snakes-page';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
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
import { exchangeKeptBoards, readKeptBoards } from '../kept-boards.ts';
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
  const offered = useOffers(options);
  const { board, rules } = course.value;
  const offer = offered.find((each) => each.course.board === board) ?? offered[0];
  const isNewQuiz = offer !== offered[0] && questionsOf(board).size > 0;
  const players =
    chosenPlayers.value ??
    options.players.map((player) => (isNewQuiz ? { ...player, computer: false } : player));
  const choose = ({ course: chosen }: BoardPlan): void => {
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
        options={offered.map((each) => [each, boardName(each.course.board)])}
        onChange={choose}
      />
      <p class="muted rules-in-force">
        {[
          ...describeHouseRules(rules, language.value),
          ...(lostChain.value ? [text.noChain] : []),
        ].join(say(logText).space)}
      </p>
      {hasOwnRules(offer.course) &&
        Object.keys(formatRules(rules, offer.course.rules)).length > 0 && (
          <div class="own-rules">
            <p>{text.ownRules}</p>
            <Button label={text.useOwnRules} onClick={() => (course.value = offer.course)} />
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
        <Forecast course={course.value} players={players.length} pace={offer.pace} />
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

/** The board being played, as it is now kept; then the built-in and the other kept ones. */
function useOffers({ board }: Course): BoardPlan[] {
  // Boards that were imported a moment ago arrive with the exchange.
  const isExchanged = useSignal(false);
  useEffect(() => void exchangeKeptBoards().then(() => (isExchanged.value = true)), []);
  return useMemo(() => {
    const plans: BoardPlan[] = [
      ...Array.from(BUILT_IN_BOARDS.values(), (builtIn) => ({ course: createCourse(builtIn) })),
      ...readKeptBoards().boards,
    ];
    const playing = boardText(board);
    const same = plans.filter(({ course }) => boardText(course.board) === playing);
    const kept = same.find(({ course }) => hasOwnRules(course)) ?? same.at(-1);
    const current = { course: createCourse(board, kept?.course.rules), pace: kept?.pace };
    return [current, ...plans.filter((plan) => !same.includes(plan))];
  }, [isExchanged.value]);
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
  pace,
}: {
  readonly course: Course;
  readonly players: number;
  readonly pace: BoardPace | undefined;
}): VNode {
  const { result, problem } = useWork(
    (analyst) => analyst.analyze(course, { ...pace, players }),
    [course, players, pace],
  );
  return (
    <p class="muted" aria-live="polite">
      {problem ? say(problem) : result && describeAnalysis(result, language.value)[0]}
    </p>
  );
}
