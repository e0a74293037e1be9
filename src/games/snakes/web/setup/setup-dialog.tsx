import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { setupText } from '#locales/snakes-page';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPace } from '#snakes/formats/board-data';
import { questionsOf } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import type { GameOptions, Player } from '#snakes/rules/options';
import { Button } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { Toggle } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import type { SnakesHost } from '../contract.ts';
import { useWork } from '../worker/work.ts';
import { useCourseForm } from './course-form.tsx';
import { PlayersForm } from './players-form.tsx';

interface SetupProps extends Closable {
  readonly options: GameOptions;
  readonly host: SnakesHost;
}

export function SetupDialog({ options, host, onClose }: SetupProps): VNode {
  const text = say(setupText);
  const { course, pace, isRefused, boardFields, ruleFields } = useCourseForm(options);
  const { board, rules } = course;
  const chosenPlayers = useSignal<readonly Player[]>();
  const realDice = useSignal(options.realDice);
  const isNewQuiz = board !== options.board && questionsOf(board).size > 0;
  const players =
    chosenPlayers.value ??
    options.players.map((player) => (isNewQuiz ? { ...player, computer: false } : player));
  const start = (): void =>
    host.start({ ...options, board, rules, players, realDice: realDice.value });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {boardFields}
      <PlayersForm players={players} onChange={(changed) => (chosenPlayers.value = changed)} />
      <Toggle
        label={text.realDice}
        value={realDice.value}
        onChange={(on) => (realDice.value = on)}
      />
      {ruleFields}
      <div class="setup-foot">
        <Forecast course={course} players={players.length} pace={pace} />
        <Button
          look="primary"
          label={text.start}
          icon={ICONS.play}
          disabled={isRefused}
          onClick={start}
        />
      </div>
    </Dialog>
  );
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
