// A saved game in play: its controller, what the player has asked of the coach, speech and sound.

import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { isMerge } from '#2048/rules/merge';
import type { GameEvent, GameState, Move } from '#2048/rules/play';
import { tellMove, tellOutcome } from '#2048/wording';
import { playText } from '#locales/2048';
import type { Change } from '#play/session';
import { language, say } from '#web/kit/settings';
import { LOSS_TUNE, playTune, type Tune, WIN_TUNE } from '#web/kit/sound';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import { type Game, useGame } from './game-screen.tsx';
import type { Command } from './keys.ts';
import type { Session2048 } from './types.ts';

const SLIDE_TUNE: Tune = [-5];

export interface Play extends Game {
  readonly announcer: Announcer;
  /** What the player has asked of the coach. A hint is for one position; any input ends a watch. */
  readonly request: Signal<'hint' | 'watch' | undefined>;
  /** Carries out a key, a swipe or a button. */
  readonly perform: (command: Command) => void;
}

export function usePlay(session: Session2048): Play {
  const announcer = useAnnouncer(() => tellOutcome(session.state, language.value));
  const game = useGame(session, announcer);
  const request: Play['request'] = useSignal();
  const perform = (command: Command): void => {
    const wasWatching = request.value === 'watch';
    if (wasWatching) request.value = undefined;
    if (command === 'hint' || command === 'watch') {
      if (!session.state.over) request.value = wasWatching ? 'hint' : command;
    } else if (command === 'undo' || command === 'redo') game.controller[command]();
    else game.move(command);
  };
  const play = { ...game, announcer, request, perform };
  useLayoutEffect(() => session.onChange((change) => follow(change, session, play)), [session]);
  return play;
}

/** Speech and sound for a change, which also ends a hint that was about the position before. */
function follow(
  change: Change<GameState, Move, GameEvent>,
  { state }: Session2048,
  { announcer, request }: Play,
): void {
  if (state.over || (change.kind !== 'marked' && request.value === 'hint'))
    request.value = undefined;
  if (change.kind === 'undone')
    announcer.announce(() => say(playText).undone({ score: state.score }));
  if (!('transition' in change)) return;
  const { transition } = change;
  // The engine plays faster than anyone can listen, so only its win or loss is announced.
  const isNews = transition.events.some(({ kind }) => kind === 'won' || kind === 'lost');
  if (request.value === 'watch' && !isNews) return;
  announcer.announce(() => tellMove(transition, language.value));
  playTune(tuneOf(transition.events));
}

/** The sound of a move. The larger the tile that a merge makes, the higher its note. */
export function tuneOf(events: readonly GameEvent[]): Tune {
  if (events.some(({ kind }) => kind === 'won')) return WIN_TUNE;
  if (events.some(({ kind }) => kind === 'lost')) return LOSS_TUNE;
  const merges = events.flatMap((event) =>
    event.kind === 'slid' ? event.orders.filter(isMerge) : [],
  );
  if (merges.length === 0) return SLIDE_TUNE;
  return [Math.round(Math.log2(Math.max(...merges.map(({ value }) => value)))) - 2];
}
