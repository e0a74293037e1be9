// Shows a game's moves one after another, with their sounds and announcements. What is on screen
// lags behind the game while a token is moving.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { playText } from '#locales/snakes-page';
import { READING_MS } from '#snakes/drawing/movement';
import { announceRoll, closing, greeting } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { duration, language, say } from '#web/kit/settings';
import { LOSS_TUNE, playTune, type Tune, WIN_TUNE } from '#web/kit/sound';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import { seatName } from '../board/words.tsx';
import type { SnakesSession, SnakesTransition } from '../contract.ts';

const COMPUTER_PAUSE_MS = 450;
/** Before a turn's question covers the board, there is a moment to see where the last roll ended. */
export const LOOK_MS = 700;
/** With more moves than this waiting, as after a device has slept, the table skips to the last. */
const MOST_WAITING = 12;

const TUNES: Partial<Record<GameEvent['kind'], Tune>> = {
  rolled: [2, 0, 3],
  ladder: [3, 4, 5, 6, 7, 8],
  snake: [7, 5, 3, 1, -1, -3],
  refused: [-2, -2],
  bumped: [5, -2],
  third: [5, -2],
  sign: [3, 5],
  question: [4, 7],
  back: [5, -2],
  miss: [0, -2],
  won: WIN_TUNE,
  endless: LOSS_TUNE,
};

/**
 * Where the moves come from. A room gives only its history, and the moves that appear in it wait
 * their turn. A session on this device also reports each change, which is shown at once, and is
 * asked for its computers' moves.
 */
interface MoveSource
  extends Partial<Pick<SnakesSession, 'onChange' | 'awaitsComputer' | 'moveComputer'>> {
  readonly history: SnakesHistory;
}

/** The move that is on screen. */
interface ShownMove {
  /** How many moves lead to `state`. */
  readonly moves: number;
  /** Where the tokens are, or where they are going. */
  readonly state: GameState;
  /** Absent where the tokens were simply put in place, as after an undo. */
  readonly events?: readonly GameEvent[];
}

export interface Playback extends ShownMove {
  readonly history: SnakesHistory;
  readonly announcer: Announcer;
  /** The tokens stand still. */
  readonly isResting: boolean;
  /** The tokens stand still, and no move is waiting to be shown. */
  readonly isCurrent: boolean;
  /** The question that waits, if there is one, may be shown. */
  readonly isAsking: boolean;
  /** `state` once the tokens rest. Until then the state before, so that no text spoils the move. */
  readonly shown: GameState;
  /** The board calls these as each event comes into view, and when the tokens stop. */
  readonly onCue: (event: GameEvent) => void;
  readonly onRest: () => void;
}

export function usePlayback(source: MoveSource): Playback {
  const { history } = source;
  const latest = useSignal<ShownMove>({ moves: history.cursor, state: history.state });
  const resting = useSignal(true);
  const { moves, state } = latest.value;
  const isResting = resting.value;
  const announcer = useAnnouncer(() => describeStanding(state));

  const animate = (played: SnakesTransition, count: number): void => {
    latest.value = { ...played, moves: count };
    resting.value = false;
    announcer.announce(() => describeMove(played));
  };
  const skipToCursor = (describe: (now: GameState) => string): void => {
    const now = history.state;
    latest.value = { moves: history.cursor, state: now };
    resting.value = true;
    announcer.announce(() => describe(now));
  };
  const showWaitingMove = (): void => {
    if (document.hidden || history.cursor - moves > MOST_WAITING) skipToCursor(describeStanding);
    else animate(history.transitions(moves).next().value, moves + 1);
  };

  useLayoutEffect(
    () =>
      source.onChange?.((change) => {
        if ('transition' in change) animate(change.transition, history.cursor);
        else if (change.kind === 'undone') skipToCursor(describeUndo);
      }),
    [],
  );

  const isBehind = moves < history.cursor;
  const isNextDue = isResting && (isBehind || source.awaitsComputer);
  useLayoutEffect(() => {
    if (!isNextDue) return undefined;
    const next = isBehind ? showWaitingMove : () => source.moveComputer?.();
    const timer = setTimeout(next, pauseAfter(latest.value));
    return () => clearTimeout(timer);
  }, [isNextDue, latest.value]);

  const lookedAt = useSignal<ShownMove>();
  const look = lookAfter(latest.value);
  useLayoutEffect(() => {
    if (!isResting || look === 0) return undefined;
    const timer = setTimeout(() => (lookedAt.value = latest.value), look);
    return () => clearTimeout(timer);
  }, [isResting, latest.value]);

  return {
    ...latest.value,
    history,
    announcer,
    isResting,
    isCurrent: isResting && !isBehind,
    isAsking: isResting && (look === 0 || lookedAt.value === latest.value),
    shown: isResting ? state : history.stateAt(moves - 1),
    onCue: playCue,
    onRest: () => (resting.value = true),
  };
}

export function playCue({ kind }: GameEvent): void {
  if (TUNES[kind]) playTune(TUNES[kind]);
}

/** A computer waits a moment after the tokens have stopped, and longer if there is text to read. */
function pauseAfter({ state, events }: ShownMove): number {
  if (!state.players[state.current].computer) return 0;
  const hasCard = state.question?.square !== undefined;
  if (hasCard || events?.some(({ kind }) => kind === 'label')) return READING_MS;
  return duration(COMPUTER_PAUSE_MS) || COMPUTER_PAUSE_MS;
}

/** How long a turn's question waits after the move before it. */
function lookAfter({ state, events }: ShownMove): number {
  if (!events || !state.question || state.question.square !== undefined) return 0;
  if (events.some(({ kind }) => kind === 'label')) return READING_MS;
  // Nothing has moved after a person's wrong answer, and its mark has been on the card.
  const isSeen = events[0].kind === 'answered' && !state.players[events[0].player].computer;
  return isSeen ? 0 : LOOK_MS;
}

/** What the move did, and who is next if that is another person. */
function describeMove(played: SnakesTransition): string {
  const { state, events } = played;
  const isHandedOver = state.current !== events[0].player && !state.players[state.current].computer;
  const told = announceRoll(played, language.value);
  return isHandedOver ? say(playText).thenTurn({ told, turn: whoseTurn(state) }) : told;
}

/** How a game stands, for someone who has just come to it. */
function describeStanding(state: GameState): string {
  const opening = state.rolls > 0 ? whoseTurn(state) : greeting(state, language.value);
  return closing(state, language.value) ?? opening;
}

function describeUndo(state: GameState): string {
  return say(playText).tookBack({ turn: whoseTurn(state) });
}

function whoseTurn(state: GameState): string {
  return say(playText)[state.question ? 'answerOf' : 'turnOf']({ name: seatName(state) });
}
