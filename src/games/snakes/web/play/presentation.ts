// What is seen and heard of a game, which trails its state while a token is on the way.

import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { playText } from '#locales/snakes-page';
import { announceRoll, closing, greeting, playerName } from '#snakes/formats/log';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { duration, language, say } from '#web/kit/settings';
import { LOSS_TUNE, playTune, type Tune, WIN_TUNE } from '#web/kit/sound';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import type { SnakesSession, SnakesTransition } from '../contract.ts';

const COMPUTER_PAUSE_MS = 450;
/** Time to read a label or a question before a computer moves on. */
const READING_MS = 3000;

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

export interface Presentation {
  readonly announcer: Announcer;
  /** Those of the latest roll, until it is undone. */
  readonly events: readonly GameEvent[] | undefined;
  readonly isResting: boolean;
  /** The state before the roll until its token has arrived, so that nothing gives it away. */
  readonly shown: GameState;
  readonly onCue: (event: GameEvent) => void;
  readonly onRest: () => void;
}

function whoseTurn({ players, current, question }: GameState): string {
  return say(playText)[question ? 'answerOf' : 'turnOf']({
    name: playerName(players, current, language.value),
  });
}

/** What the roll did, and who is next if it is another person. */
export function tell(transition: SnakesTransition): string {
  const { state, events } = transition;
  const isHandedOver = state.current !== events[0].player && !state.players[state.current].computer;
  const told = announceRoll(transition, language.value);
  return isHandedOver ? say(playText).thenTurn({ told, turn: whoseTurn(state) }) : told;
}

/** How a game stands, for someone who has just come to it. */
export function tellStanding(state: GameState): string {
  const opening = state.rolls > 0 ? whoseTurn(state) : greeting(state, language.value);
  return closing(state, language.value) ?? opening;
}

export function cue({ kind }: GameEvent): void {
  const tune = TUNES[kind];
  if (tune) playTune(tune);
}

/** How long a computer waits once the last token has come to rest. */
export function computerPause({ question }: GameState, events?: readonly GameEvent[]): number {
  const hasWords = question || events?.some(({ kind }) => kind === 'label');
  return hasWords ? READING_MS : duration(COMPUTER_PAUSE_MS) || COMPUTER_PAUSE_MS;
}

export function usePresentation(session: SnakesSession): Presentation {
  const { state, history } = session;
  const events = useSignal<readonly GameEvent[]>();
  const isResting = useSignal(true);
  const announcer = useAnnouncer(() => tellStanding(state));
  useLayoutEffect(
    () =>
      session.onChange((change) => {
        if (change.kind === 'marked') return;
        const transition = 'transition' in change ? change.transition : undefined;
        const { state: now } = session;
        events.value = transition?.events;
        isResting.value = !transition;
        announcer.announce(() =>
          transition ? tell(transition) : say(playText).tookBack({ turn: whoseTurn(now) }),
        );
      }),
    [],
  );
  return {
    announcer,
    events: events.value,
    isResting: isResting.value,
    shown: isResting.value ? state : history.stateAt(history.cursor - 1),
    onCue: cue,
    onRest: () => (isResting.value = true),
  };
}
