// The review page: it opens a game, shows its review, and offers its mistakes as puzzles.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { lineOf } from '#2048/coach/game';
import { mistakesOf } from '#2048/coach/grading';
import { describeMove, nameEnding } from '#2048/coach/sentences';
import { READERS_2048 } from '#2048/formats/foreign';
import { parseGames } from '#2048/formats/game-file';
import type { History2048 } from '#2048/game';
import { ShownBoard } from '#2048/web/board/shown-board';
import type { GameEndgames } from '#2048/web/endgames/jobs';
import { ExactGrade, useExactGrades } from '#2048/web/endgames/review';
import { sizeName } from '#2048/web/game-screen';
import { reviewAddress } from '#2048/web/link';
import { AnalyseButton } from '#2048/web/link-buttons';
import type { Host2048, PageProps2048 } from '#2048/web/types';
import { unpackBinary } from '#core/game-file';
import type { Localized } from '#i18n/text';
import { playText } from '#locales/2048';
import { menuText } from '#locales/2048-menu';
import { refuse, reviewText } from '#locales/review';
import { formatAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { Problem } from '#web/kit/fields';
import { textOf } from '#web/kit/files';
import { Intake } from '#web/kit/intake';
import { explain } from '#web/kit/notices';
import { GamesButton, PageFrame, SettingsButton } from '#web/kit/page-frame';
import { formatNumber, language, say } from '#web/kit/settings';
import { Arrows } from '../parts.tsx';
import { Graph } from './graph.tsx';
import { describeStep, type Explained, explained, LineCard, MoveCard } from './move-card.tsx';
import { type Navigation, OPENING, ReviewControls, useNavigation } from './navigation.tsx';
import { type Opening, openingOf } from './opening.ts';
import { PuzzleScreen } from './puzzle.tsx';
import { Accuracy, formatAccuracy, Summary, Unfinished } from './summary.tsx';
import { type RunningReview, useReview } from './use-review.ts';
import './review.css';

/** `#/2048/review` asks for a game. With `game` or `record` it reviews that one. */
export function Page({ query, host }: PageProps2048): VNode | undefined {
  const namesGame = query.has('game') || query.has('record');
  const history = useSignal<History2048>();
  const problem = useSignal<Localized>();
  useLayoutEffect(() => {
    if (!namesGame) return;
    host.load(query).then(
      (loaded) => {
        if (loaded.cursor > 0) history.value = loaded;
        else problem.value = refuse('no-moves').text;
      },
      (error) => (problem.value = explain(error)),
    );
  }, []);
  if (!namesGame || problem.value) return <OpenGame host={host} problem={problem.value} />;
  return history.value && <Reviewer history={history.value} host={host} query={query} />;
}

interface OpenGameProps {
  readonly host: Host2048;
  /** Why the game that the address named is not on screen. */
  readonly problem?: Localized;
}

function OpenGame({ host, problem }: OpenGameProps): VNode {
  const text = say(reviewText);
  const choices = useSignal<readonly History2048[]>([]);
  // The game is saved first, so that the review has an address that works after a reload.
  const open = async (history: History2048): Promise<void> => {
    if (history.cursor === 0) throw refuse('no-moves');
    location.hash = reviewAddress(await host.storeForViewing(history));
  };
  const read = async (input: Uint8Array | string): Promise<void> => {
    const games = parseGames(await textOf(unpackBinary(READERS_2048, input)));
    if (games.length === 1) await open(games[0]);
    else choices.value = games.toReversed();
  };
  return (
    <PageFrame title={say(menuText).reviewGame}>
      <div class="alone card stack">
        <Problem text={problem} />
        <p>{text.invitation}</p>
        <Intake onInput={read} />
        <Button label={text.fromList} icon={ICONS.list} href={formatAddress('games')} />
      </div>
      {choices.value.length > 0 && (
        <Dialog title={text.whichGame} onClose={() => (choices.value = [])}>
          <div class="menu">
            {choices.value.map((history) => (
              <Button
                key={history}
                look="listed"
                label={nameOf(history)}
                disabled={history.cursor === 0}
                onClick={() => open(history)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </PageFrame>
  );
}

function nameOf({ state }: History2048): string {
  return `${sizeName(state.board)} · ${say(playText).tally({ score: state.score, moves: state.moves })}`;
}

interface ReviewerProps {
  readonly history: History2048;
  readonly host: Host2048;
  readonly query: URLSearchParams;
}

function Reviewer({ history, host, query }: ReviewerProps): VNode {
  const text = say(reviewText);
  const navigation = useNavigation(query, history.cursor);
  const { isPuzzle } = navigation;
  const { review, endgames, exact } = useExactGrades(history, useReview(history, host, navigation));
  const { moves, points, status } = review;
  const mistakes = useMemo(() => mistakesOf(moves).map((mistake) => mistake.move), [moves]);
  const opening = useMemo(() => openingOf(history), []);
  const claimed = review.view === 'engine' ? review.summary?.ending : opening.ending;
  const ending = claimed && !exact.overrules(claimed) ? claimed : undefined;
  const first = opening.isWon ? undefined : ending;
  const move = navigation.move === OPENING ? (first?.move ?? OPENING) : navigation.move;
  const graded =
    points.find((point) => point.move === move) ??
    (move === ending?.move ? ending : moves[move - 1]);
  const stops = [...new Set([...points, ...(ending ? [ending] : [])].map((one) => one.move))]
    .filter((stop) => !navigation.isTour || stop !== first?.move)
    .sort((one, other) => one - other);
  const current = useMemo(() => graded && explained(graded), [graded]);
  // A draft's advice may yet change, which would turn a right answer wrong.
  const isSettled = status !== 'running' || review.view === 'engine';
  const puzzle = isPuzzle && isSettled && current?.played !== current?.best ? current : undefined;
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  });
  const cursor = move === OPENING ? opening.cursor : move - 1;
  const playOn = (): void => host.playOn(history, cursor);
  if (!puzzle)
    return (
      <ReviewScreen
        {...{ history, review, navigation, opening, cursor, current, stops, mistakes, endgames }}
        title={
          navigation.isTour && ending && move === ending.move
            ? nameEnding(ending, history.cursor, language.value)
            : undefined
        }
        onPlayOn={playOn}
      />
    );

  const next = mistakes.find((mistake) => mistake > move);
  const place = mistakes.indexOf(move) + 1;
  const leave = { label: text.backToReview, onClick: navigation.leavePuzzle };
  return (
    <PuzzleScreen
      key={move}
      puzzle={puzzle}
      goal={review.coaching?.goal}
      title={
        place > 0
          ? `${text.puzzle} ${text.puzzlePlace({ place, count: mistakes.length })}`
          : text.puzzle
      }
      caption={text.move({ move: formatNumber(move) })}
      leave={leave}
      onward={next ? { label: text.nextPuzzle, onClick: () => navigation.openPuzzle(next) } : leave}
      onPlayOn={playOn}
    />
  );
}

interface ScreenProps {
  readonly history: History2048;
  readonly review: RunningReview;
  readonly navigation: Navigation;
  readonly opening: Opening;
  /** The board is the one after this many moves. */
  readonly cursor: number;
  /** The move that is shown, once it has a grade. */
  readonly current?: Explained;
  /** What that move did to the game, if it ended it. */
  readonly title?: string;
  readonly stops: readonly number[];
  readonly mistakes: readonly number[];
  readonly endgames: GameEndgames | undefined;
  readonly onPlayOn: () => void;
}

function ReviewScreen(props: ScreenProps): VNode {
  const { history, review, navigation, opening, cursor, current, title, onPlayOn } = props;
  const text = say(reviewText);
  const { size } = history.options;
  const { move, end, step, isTour } = navigation;
  const isPlain = move === OPENING && !current;
  const line = useMemo(
    () => (current?.line ? lineOf(current.board, current.line) : undefined),
    [current],
  );
  const directions = line?.moves.map(({ direction }) => direction) ?? [];
  const isInLine = line !== undefined && step !== undefined;

  return (
    <BoardScreen
      title={say(playText).review}
      tools={
        <>
          <IconButton
            label={text.playOn}
            icon={ICONS.branch}
            disabled={cursor === history.cursor && history.state.over}
            onClick={onPlayOn}
          />
          <AnalyseButton
            look="quiet"
            iconOnly
            board={history.stateAt(cursor).board}
            goal={review.coaching?.goal}
          />
          <GamesButton />
          <SettingsButton />
        </>
      }
      header={
        !isTour && (
          <div class="review-header gap-2">
            <Accuracy accuracy={review.accuracy} />
            <Graph review={review} navigation={navigation} last={history.state} />
          </div>
        )
      }
      board={
        <Position history={isInLine ? line : history} cursor={isInLine ? step : cursor}>
          {isInLine && <Arrows size={size} better={directions.at(step)} />}
          {!isInLine && current && (
            <Arrows size={size} better={current.best} tried={current} reason={current.reasons[0]} />
          )}
          {isPlain && <Arrows size={size} reason={opening} />}
        </Position>
      }
      aspect={size.columns / size.rows}
      panel={
        <div class={`review-panel stack gap-3 small${move < end ? ' has-move' : ''}`}>
          {!isTour && <Summary {...props} />}
          {isPlain && <p class="story">{opening.sentence(language.value)}</p>}
          {isInLine && <LineCard directions={directions} step={step} />}
          {!isInLine && !isPlain && move < end && (
            <MoveCard
              current={current}
              title={title}
              coaching={review.coaching}
              navigation={navigation}
              size={size}
            />
          )}
          {!isInLine && <ExactGrade endgames={props.endgames} move={move} />}
          {isTour && isSlow(review) && <Unfinished {...props} />}
          <p role="status" class="unseen">
            {isInLine ? describeStep(directions, step) : describeStatus(review, current)}
          </p>
        </div>
      }
      controls={<ReviewControls {...props} lineLength={directions.length} />}
    />
  );
}

/** The player's view takes a moment, which its button shows. The engine's may take minutes. */
function isSlow({ status, view }: RunningReview): boolean {
  return status === 'stopped' || (status === 'running' && view === 'engine');
}

function describeStatus(
  { status, accuracy }: RunningReview,
  current?: Explained,
): string | undefined {
  if (current) return describeMove(current, language.value);
  if (status !== 'complete' || accuracy === undefined) return undefined;
  return say(reviewText).reviewed({ accuracy: formatAccuracy(accuracy) });
}

interface PositionProps {
  readonly history: History2048;
  readonly cursor: number;
  readonly children: (VNode | false | undefined)[];
}

/** The board after so many moves. One step forward is animated. */
function Position({ history, cursor, children }: PositionProps): VNode {
  const shown = useRef({ history, cursor });
  const { board, events } = useMemo(() => {
    const isNext = history === shown.current.history && cursor === shown.current.cursor + 1;
    const [arrival] = isNext ? history.transitions(cursor - 1) : [];
    shown.current = { history, cursor };
    return { board: history.stateAt(cursor).board, events: arrival?.events };
  }, [history, cursor]);
  return (
    <ShownBoard board={board} events={events}>
      {children}
    </ShownBoard>
  );
}
