// `#/2048/drill?board=CODE&goal=TILE`: one position, played again and again with new luck. No game is
// saved, and the count lasts as long as the tab. In an endgame it is the trainer, which keeps its results.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { goalFor } from '#2048/analysis/chances';
import { Drill, drillProgressSchema } from '#2048/analysis/drill';
import { follow, type Position, startAt } from '#2048/analysis/variations';
import type { GameModel } from '#2048/controller';
import { formatExact, keptBy } from '#2048/endgame/grades';
import { hasLocks, keyOf, turnPosition } from '#2048/endgame/position';
import { describeGoal } from '#2048/endgame/wording';
import { resultsAt } from '#2048/progress/endgame-tries';
import type { Direction } from '#2048/rules/lines';
import { CLOCKWISE } from '#2048/rules/turns';
import { trainerText } from '#locales/endgame-trainer';
import { drillText } from '#locales/position';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { storedValue } from '#web/kit/storage';
import { Arrows } from '../coach/parts.tsx';
import { Grading, type Trainer, TURN_ICON, useAutoplay, useTrainer } from '../endgames/trainer.tsx';
import { Figure, GameScreen, useGame } from '../game-screen.tsx';
import { ENDGAMES_ADDRESS, GRID_ICON } from '../link.ts';
import { ANALYSIS_ICON } from '../link-buttons.tsx';
import type { PageProps2048 } from '../types.ts';
import {
  type Findings,
  formatChance,
  formatMargin,
  knownMoves,
  MethodNote,
  useChances,
} from './chances.tsx';
import { linesAddress, parseEarlierLines, parseStudy, studyAddress } from './study.ts';
import './analysis.css';

const OUTCOME_LOOKS = { made: 'victory', missed: 'sunken' };

const storedProgress = storedValue('drill', drillProgressSchema);

export function Page({ query }: PageProps2048): VNode {
  const text = { ...say(drillText), trainer: say(trainerText) };
  const drill = useMemo(() => openDrill(query), []);
  const lines = useMemo(() => parseEarlierLines(query), []);
  const state = useSignal(drill.state);
  const model = useMemo<GameModel>(
    () => ({
      get state() {
        return state.value;
      },
      play({ direction }) {
        const events = drill.play(direction);
        state.value = drill.state;
        return events && { events };
      },
    }),
    [],
  );
  const game = useGame(model);
  useLayoutEffect(() => storeOnLeaving(drill), []);
  const { position, outcome } = drill;
  const { moves } = state.value;
  const trainer = useTrainer(drill);
  const findings = useChances({ ...position, board: drill.start });
  const isPlaying = useSignal(false);
  const isWatching = isPlaying.value && !outcome;
  useAutoplay(isWatching ? trainer?.best : undefined, moves, game.move);

  const change = (how: 'restart' | 'watch'): void => {
    trainer?.giveUp();
    drill[how]();
    state.value = drill.state;
    isPlaying.value = how === 'watch';
  };
  const restart = (): void => change('restart');
  const move = (direction: Direction): void => {
    isPlaying.value = false;
    game.move(direction);
  };
  const isUnderWay = moves > 0 && !outcome && !drill.progress.isWatched;
  const analysis = useMemo(() => analysisOf(drill, lines), [outcome, drill.progress.seed]);
  const stopping = drill.progress.isWatched ? text.trainer.myTurn : text.giveUp;

  return (
    <GameScreen
      game={game}
      locks={trainer && text.trainer.locked}
      onMove={move}
      shortcuts={outcome && { Enter: restart, ' ': restart }}
      title={text.title}
      tools={
        trainer && (
          <>
            <IconButton
              label={text.trainer.turn}
              icon={TURN_ICON}
              disabled={isUnderWay}
              onClick={() =>
                location.replace(studyAddress('drill', turnPosition(position, CLOCKWISE)))
              }
            />
            <IconButton label={text.trainer.title} icon={GRID_ICON} href={ENDGAMES_ADDRESS} />
          </>
        )
      }
      header={<Figures drill={drill} trainer={trainer} findings={findings} />}
      overlay={position.at && <Arrows size={position.board} reason={{ tiles: [position.at] }} />}
      panel={
        <div class="analysis stack">
          <p
            role="status"
            class={`drill-status status display large ${outcome ? OUTCOME_LOOKS[outcome] : ''}`}
          >
            {describeTry(drill)}
          </p>
          <div class="analysis-note status muted">
            {trainer ? <Grading trainer={trainer} /> : <MethodNote findings={findings} />}
          </div>
        </div>
      }
      controls={
        <>
          <Button
            label={text.analyse}
            icon={ANALYSIS_ICON}
            iconOnly={trainer !== undefined}
            href={analysis}
          />
          {trainer && (
            <Button
              label={isWatching ? text.trainer.pause : text.trainer.watch}
              icon={isWatching ? ICONS.pause : ICONS.play}
              disabled={isUnderWay || !trainer.isReady}
              onClick={() => (isWatching ? (isPlaying.value = false) : change('watch'))}
            />
          )}
          <Button
            look={outcome ? 'primary' : 'plain'}
            label={outcome ? text.again : stopping}
            disabled={moves === 0 && !outcome && !drill.progress.isWatched}
            onClick={restart}
          />
        </>
      }
    />
  );
}

interface FiguresProps {
  readonly drill: Drill;
  readonly trainer?: Trainer;
  readonly findings: Findings;
}

function Figures({ drill, trainer, findings }: FiguresProps): VNode {
  const text = say(drillText);
  const { made, tries } = trainer ? resultsAt(trainer.tries, drill.position) : drill.progress;
  const chosen = knownMoves(findings).find((each) => each === findings.chances?.moves[0]);
  const isPerfect = trainer !== undefined || chosen?.margin === 0;
  const graded = trainer?.grades.filter((grade) => grade !== undefined) ?? [];
  return (
    <dl class={`scores${trainer ? ' trainer-figures' : ''}`}>
      <Figure label={text.you}>
        {text.count({ made, tries })}{' '}
        {tries > 0 && !trainer && (
          <small class="small muted">{text.share({ share: made / tries })}</small>
        )}
      </Figure>
      <Figure label={isPerfect ? text.perfect : text.engine}>
        {chosen ? formatChance(chosen) : '–'}{' '}
        {chosen && <small class="small muted">{formatMargin(chosen)}</small>}
      </Figure>
      {trainer && (
        <Figure label={say(trainerText).kept}>
          {graded.length > 0 ? formatExact(keptBy(graded), language.value) : '–'}
        </Figure>
      )}
    </dl>
  );
}

function describeTry({ position, outcome, state: { moves, over }, progress }: Drill): string {
  const text = say(drillText);
  const { goal, at } = position;
  if (outcome === 'made')
    return (progress.isWatched ? say(trainerText).watched : text.made)({ goal, moves });
  if (outcome === 'missed') {
    if (!over) return say(trainerText).overshot({ goal });
    return hasLocks(position.board) ? say(trainerText).stuck : text.missed({ goal });
  }
  return at ? describeGoal(position, language.value) : text.task({ goal });
}

/** The lines that the player came with. Once a try has ended, its moves are one more line. */
function analysisOf(drill: Drill, lines = startAt(drill.start)): string {
  const turns = drill.outcome ? drill.turns : [];
  turns.reduce<Position | undefined>((from, { move }) => from && follow(from, move), lines);
  return linesAddress(drill.position, lines);
}

function openDrill(query: URLSearchParams): Drill {
  const study = parseStudy(query);
  const position = { ...study, goal: study.goal ?? goalFor(study.board) };
  return new Drill(position, storedProgress.read(keyOf(position)));
}

/** Stores the count when the page is hidden, and when the function that it returns is called. */
function storeOnLeaving(drill: Drill): () => void {
  const store = (): void => void storedProgress.write(drill.progress, keyOf(drill.position));
  document.addEventListener('visibilitychange', store);
  return () => {
    document.removeEventListener('visibilitychange', store);
    store();
  };
}
