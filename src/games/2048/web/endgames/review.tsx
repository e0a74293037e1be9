// A review's endgames: the stretches that a solved endgame grades, or the offer to solve one.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ExactGrades } from '#2048/coach/exact-grades';
import { explain } from '#2048/coach/reasons';
import type { JudgedMove } from '#2048/coach/result';
import { describeGrade, worstOf } from '#2048/endgame/grades';
import type { EndgamePosition } from '#2048/endgame/position';
import { describeStretch, mayHaveHardEndgame } from '#2048/endgame/stretches';
import { parseBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { toRecord } from '#core/record';
import { endgameText } from '#locales/endgame';
import { trainerText } from '#locales/endgame-trainer';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { endgamesFolder, fileCache } from '#web/kit/storage';
import { BoardPicture } from '../board/board.tsx';
import { engine } from '../coach/client.ts';
import { DialogButton, Meter } from '../coach/parts.tsx';
import type { RunningReview } from '../coach/review/use-review.ts';
import type { GameEndgames } from './jobs.ts';
import { cacheChanges, SolveOffer, useCost } from './solving.tsx';

const NONE: GameEndgames = { stretches: [] };

interface ExactReview {
  readonly review: RunningReview;
  readonly endgames: GameEndgames | undefined;
  readonly exact: ExactGrades;
}

/** The review as the solved endgames correct it. Their costliest mistakes join its turning points. */
export function useExactGrades(history: History2048, given: RunningReview): ExactReview {
  const endgames = useGameEndgames(history);
  const stretches = endgames?.stretches;
  const exact = useMemo(() => new ExactGrades(stretches ?? []), [stretches]);
  const changes = useMemo(() => {
    if (!stretches?.length) return {};
    // The engine's values of an overruled move would contradict its grade.
    const moves = given.moves.map((move) => {
      const { values: _values, method: _method, ...bare } = exact.regrade(move as JudgedMove);
      return exact.overrules(move) ? bare : move;
    });
    const coaching = given.coaching && exact.correct(given.coaching, given.moves);
    const summary = given.summary && exact.correct(given.summary, given.moves);
    const added = stretches
      .flatMap((stretch) => worstOf(stretch.moves))
      .flatMap(({ move }) =>
        given.moves[move - 1] && exact.overrules(given.moves[move - 1]) ? moves[move - 1] : [],
      )
      .map((move) => ({ ...move, ...explain(move), line: '' }));
    const points = [...given.points.filter((point) => !exact.overrules(point)), ...added];
    points.sort((one, other) => one.move - other.move);
    return { moves, points, coaching, summary, accuracy: (coaching ?? summary ?? given).accuracy };
  }, [exact, given.moves, given.points]);
  return { review: { ...given, ...changes }, endgames, exact };
}

/** Undefined while they are being graded. */
function useGameEndgames(history: History2048): GameEndgames | undefined {
  const endgames = useSignal<GameEndgames | undefined>(NONE);
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    let isCurrent = true;
    // A review that was stored needs no worker, so none is started unless there may be something to grade.
    void fileCache.namesIn(endgamesFolder(document.baseURI)).then((files) => {
      if (!isCurrent || (files.length === 0 && !mayHaveHardEndgame(history))) return;
      stop = engine.watch('gradeEndgames', toRecord(history), {
        onProgress: () => (endgames.value = undefined),
        onResult: (found) => (endgames.value = found),
        onFailure: () => (endgames.value = NONE),
      });
    });
    return () => {
      isCurrent = false;
      stop?.();
    };
  }, [cacheChanges.value]);
  return endgames.value;
}

/** A move's grade by its endgame's table, if a stretch covers it. */
export function ExactGrade({
  endgames,
  move,
}: Pick<EndgamesProps, 'endgames'> & { move: number }): VNode | undefined {
  const stretch = endgames?.stretches.find(({ moves }) => moves.some((each) => each.move === move));
  const graded = stretch?.moves.find((each) => each.move === move);
  return (
    stretch &&
    graded && (
      <p class="exact-grade raised">
        <b class="row display accent tiny">{say(trainerText).byTable({ goal: stretch.goal })} </b>
        {describeGrade(graded, language.value)}
      </p>
    )
  );
}

interface EndgamesProps {
  readonly endgames: GameEndgames | undefined;
  readonly goTo: (move: number) => void;
}

/** Nothing, for a game that met no endgame. */
export function EndgamesButton({ endgames, goTo }: EndgamesProps): VNode | undefined {
  const text = say(trainerText);
  const { stretches, unsolved } = endgames ?? {};
  if (!unsolved && stretches?.length === 0) return undefined;
  const label = stretches?.length
    ? text.stretches({ count: stretches.length })
    : text.gradeEndgames;
  return (
    <div class="row compact">
      <DialogButton look="plain" label={label} title={text.title}>
        {(close) => (
          <>
            {unsolved && <Unsolved position={{ ...unsolved, board: parseBoard(unsolved.code) }} />}
            {!stretches && <Meter label={say(endgameText).grading} />}
            {stretches?.map((stretch) => (
              <section key={stretch.moves[0].move} class="stack gap-1">
                <p>{describeStretch(stretch, language.value)}</p>
                <div class="exact-mistakes stack gap-1" onClick={close}>
                  {worstOf(stretch.moves).map((graded) => (
                    <Button
                      key={graded.move}
                      look="listed"
                      label={`${say(endgameText).onMove(graded)} ${describeGrade(graded, language.value)}`}
                      onClick={() => goTo(graded.move)}
                    />
                  ))}
                </div>
              </section>
            ))}
          </>
        )}
      </DialogButton>
    </div>
  );
}

function Unsolved({ position }: { readonly position: EndgamePosition }): VNode {
  const answer = useCost(position);
  return (
    <section class="stack gap-2">
      <div class="row gap-3">
        <span class="board-box">
          <BoardPicture board={position.board} locks />
        </span>
        <p>{say(trainerText).unsolved({ goal: position.goal })}</p>
      </div>
      <SolveOffer position={position} answer={answer} />
    </section>
  );
}
