// The dialog that sets up a new game on this device: its board, its players and its rules.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '#core/input';
import { playText, setupText } from '#locales/snakes-page';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPace } from '#snakes/formats/board-data';
import { playerName } from '#snakes/formats/log';
import { askedQuestions, type Course } from '#snakes/rules/house-rules';
import { type GameOptions, MOST_PLAYERS, type Player } from '#snakes/rules/play';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { Toggle } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import type { SnakesHost } from '../contract.ts';
import { boundTo } from '../fields.tsx';
import { SNAKES_ICONS, Token } from '../icons.tsx';
import { useWork } from '../work.ts';
import { useCourseForm } from './course-form.tsx';

interface SetupProps extends Closable {
  readonly options: GameOptions;
  readonly host: SnakesHost;
}

export function SetupDialog({ options, host, onClose }: SetupProps): VNode {
  const text = say(setupText);
  const { course, isOtherBoard, pace, isRefused, boardFields, ruleFields } = useCourseForm(options);
  const { board, rules } = course;
  const chosenPlayers = useSignal<readonly Player[]>();
  const realDice = useSignal(options.realDice);
  const isNewQuiz = isOtherBoard && askedQuestions(course).length > 0;
  const players =
    chosenPlayers.value ??
    options.players.map((player) => (isNewQuiz ? { ...player, computer: false } : player));
  const start = (): void =>
    host.start({ ...options, board, rules, players, realDice: realDice.value });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {boardFields}
      <PlayersForm players={players} onChange={(changed) => (chosenPlayers.value = changed)} />
      <Toggle label={text.realDice} {...boundTo(realDice)} />
      {ruleFields}
      <div class="setup-foot dialog-foot stack gap-2">
        <Estimate course={course} players={players.length} pace={pace} />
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

interface EstimateProps {
  readonly course: Course;
  readonly players: number;
  readonly pace: BoardPace | undefined;
}

/** How long the game will take, or why it may never end. */
function Estimate({ course, players, pace }: EstimateProps): VNode {
  const { result, problem } = useWork(
    (analyst) => analyst.analyze(course, { ...pace, players }),
    [course, players, pace],
  );
  return (
    <p class="small muted" aria-live="polite">
      {problem ? say(problem) : result && describeAnalysis(result, language.value)[0]}
    </p>
  );
}

interface PlayersFormProps {
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

function PlayersForm({ players, onChange }: PlayersFormProps): VNode {
  const text = say(setupText);
  const change = (seat: number, changes: Partial<Player>): void =>
    onChange(players.with(seat, { ...players[seat], ...changes }));
  return (
    <fieldset class="field">
      <legend>{say(playText).players}</legend>
      {players.map(({ name, computer }, seat) => (
        <div key={seat} class="player-row row">
          <Token seat={seat} />
          <div class="field grow">
            <input
              aria-label={text.nameOf({ seat: seat + 1 })}
              placeholder={playerName(players, seat, language.value)}
              maxLength={LIMITS.nameLength}
              value={name}
              onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
            />
          </div>
          <Button
            label={text.byComputer({ seat: seat + 1 })}
            icon={SNAKES_ICONS.computer}
            iconOnly
            pressed={computer}
            onClick={() => change(seat, { computer: !computer })}
          />
          <IconButton
            label={text.remove({ seat: seat + 1 })}
            icon={ICONS.close}
            disabled={players.length === 1}
            onClick={() => onChange(players.toSpliced(seat, 1))}
          />
        </div>
      ))}
      <Button
        label={text.addPlayer}
        icon={ICONS.plus}
        disabled={players.length === MOST_PLAYERS}
        onClick={() => onChange([...players, { name: '', computer: false }])}
      />
    </fieldset>
  );
}
