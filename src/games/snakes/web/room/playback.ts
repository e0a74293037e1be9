// Shows a room's moves one at a time. They may arrive together: the computer's come with the one before.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { SnakesHistory } from '#snakes/game';
import type { GameState } from '#snakes/rules/play';
import { useAnnouncer } from '#web/kit/status';
import { computerPause, cue, type Presentation, tell, tellStanding } from '../play/presentation.ts';

/** Further behind than this, as after a night's sleep, the board simply shows how things stand. */
const MOST_BEHIND = 12;

export interface Playback extends Presentation {
  /** Where the tokens are, or are on their way to. */
  readonly state: GameState;
  /** How many moves lead to `state`. */
  readonly moves: number;
  /** Nothing is left to show, so the room's view gives nothing away. */
  readonly isCurrent: boolean;
}

export function usePlayback(history: SnakesHistory): Playback {
  const step = useSignal<Pick<Playback, 'moves' | 'state'> & Partial<Pick<Playback, 'events'>>>({
    moves: history.cursor,
    state: history.state,
  });
  const isResting = useSignal(true);
  const { moves, state, events } = step.value;
  const announcer = useAnnouncer(() => tellStanding(state));
  const isBehind = moves < history.cursor;

  const advance = (): void => {
    if (document.hidden || history.cursor - moves > MOST_BEHIND) {
      const now = history.state;
      step.value = { moves: history.cursor, state: now };
      return announcer.announce(() => tellStanding(now));
    }
    const [played] = history.transitions(moves);
    step.value = { ...played, moves: moves + 1 };
    isResting.value = false;
    announcer.announce(() => tell(played));
  };
  useLayoutEffect(() => {
    if (!isBehind || !isResting.value) return undefined;
    const pause = state.players[state.current].computer ? computerPause(state, events) : 0;
    const timer = setTimeout(advance, pause);
    return () => clearTimeout(timer);
  }, [isBehind, isResting.value, moves]);

  return {
    announcer,
    state,
    moves,
    events,
    isResting: isResting.value,
    isCurrent: isResting.value && !isBehind,
    shown: isResting.value ? state : history.stateAt(moves - 1),
    onCue: cue,
    onRest: () => (isResting.value = true),
  };
}
