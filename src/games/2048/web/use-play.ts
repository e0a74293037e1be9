// A saved game in play: its controller, what the player has asked of the coach, speech and sound.
import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { isMerge } from '#2048/rules/merge';
import type { GameEvent } from '#2048/rules/play';
import { tellMove, tellOutcome } from '#2048/wording';
import { playText } from '#locales/2048';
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
  useLayoutEffect(() => narrate(session, play), [session]);
  useLayoutEffect(() => expireHints(session, play), [session]);
  return play;
}

function expireHints(session: Session2048, { request }: Play): () => void {
  return session.onChange(({ kind }) => {
    if (session.state.over || (kind !== 'marked' && request.value === 'hint'))
      request.value = undefined;
  });
}

function narrate(session: Session2048, { announcer: { announce }, request }: Play): () => void {
  return session.onChange((change) => {
    const { score } = session.state;
    if (change.kind === 'undone') announce(() => say(playText).undone({ score }));
    if (!('transition' in change)) return;
    // The engine plays faster than anyone can listen, so only its win or loss is announced.
    const isNews = change.transition.events.some(({ kind }) => kind === 'won' || kind === 'lost');
    if (request.value === 'watch' && !isNews) return;
    announce(() => tellMove(change.transition, language.value));
    playTune(tuneOf(change.transition.events));
  });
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
