import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { setupText } from '#locales/snakes-page';
import { describeAnalysis } from '#snakes/analysis/sentences';
import { boardText } from '#snakes/formats/link';
import { formatRules } from '#snakes/formats/rule-flags';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import type { GameOptions } from '#snakes/rules/options';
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
  const players = useSignal(options.players);
  const realDice = useSignal(options.realDice);
  const refusal = useSignal<Refusal>();
  const offered = useMemo(() => coursesOnOffer(course.peek()), []);
  const choose = (chosen: Course): void => {
    // A board that has rules of its own brings them; any other keeps those already chosen.
    const hasOwnRules = Object.keys(formatRules(chosen.rules)).length > 0;
    course.value = hasOwnRules ? chosen : withRulesIfPossible(chosen, course.value);
  };
  const start = (): void =>
    host.start({ ...course.value, players: players.value, realDice: realDice.value });
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Select
        label={text.board}
        value={offered.find(({ board }) => board === course.value.board) ?? offered[0]}
        options={offered.map((offer) => [offer, boardName(offer.board)])}
        onChange={choose}
      />
      <PlayersForm players={players.value} onChange={(changed) => (players.value = changed)} />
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
          onChange={(changed) => (course.value = changed)}
        />
      </details>
      <div class="setup-foot">
        <Forecast course={course.value} players={players.value.length} />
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

/** The one being played, then the built-in and the kept ones. */
function coursesOnOffer(current: Course): Course[] {
  const others = [
    ...Array.from(BUILT_IN_BOARDS.values(), (board) => createCourse(board)),
    ...readKeptBoards().boards.map(({ course }) => course),
  ];
  const playing = boardText(current.board);
  return [
    createCourse(current.board),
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
