import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameController } from '#2048/controller';
import { tellBlocked, tellMove, tellOutcome } from '#2048/wording';
import { playText } from '#locales/2048';
import { useKeys } from '#web/kit/keys';
import { language, say } from '#web/kit/settings';
import { playTune } from '#web/kit/sound';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import { TileView } from './board/tile-view.ts';
import { type Command, commandOf, directionOf } from './keys.ts';
import { tuneOf } from './tunes.ts';
import type { Session2048 } from './types.ts';

export interface Play {
  readonly view: TileView;
  readonly controller: GameController;
  readonly announcer: Announcer;
  /** What the player has asked of the coach. A hint is for one position; any input ends a watch. */
  readonly request: Signal<'hint' | 'watch' | undefined>;
  /** The one way in for keys, swipes and buttons. */
  readonly perform: (command: Command) => void;
}

/** Joins a session to a controller, a view, the keyboard, speech and sound. */
export function usePlay(session: Session2048, { slidesOnly = false } = {}): Play {
  const announcer = useAnnouncer(() => tellOutcome(session.state, language.value));
  const play = useMemo(() => createPlay(session, announcer), [session]);
  useLayoutEffect(() => narrate(session, play), [session]);
  useLayoutEffect(() => expireHints(session, play), [session]);
  useKeys((event) => {
    const command = slidesOnly ? directionOf(event) : commandOf(event);
    if (command) play.perform(command);
    return command !== undefined;
  });
  return play;
}

function createPlay(session: Session2048, announcer: Announcer): Play {
  const view = new TileView();
  const controller = new GameController(session, view);
  const request: Play['request'] = signal();
  const perform = (command: Command): void => {
    const wasWatching = request.value === 'watch';
    if (wasWatching) request.value = undefined;
    if (command === 'hint' || command === 'watch') {
      if (!session.state.over) request.value = wasWatching ? 'hint' : command;
      return;
    }
    if (command === 'undo' || command === 'redo') return controller[command]();
    controller.queueMove(command, (changed) => {
      if (changed) return;
      const { state } = session;
      view.nudge(command);
      announcer.announce(() =>
        state.over ? tellOutcome(state, language.value) : tellBlocked(command, language.value),
      );
    });
  };
  return { view, controller, announcer, request, perform };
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
    // Nobody could listen at the engine's pace, so of its moves only a win or the last is told.
    const isNews = change.transition.events.some(({ kind }) => kind === 'won' || kind === 'lost');
    if (request.value === 'watch' && !isNews) return;
    announce(() => tellMove(change.transition, language.value));
    playTune(tuneOf(change.transition.events));
  });
}
