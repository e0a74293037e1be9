import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { phrase } from '#i18n/text';
import { appText } from '#locales/page';
import { formatAddress, fullLink, replaceAddress } from '#web/kit/address';
import { notify, warnOf } from '#web/kit/notices';
import type { GamePlugin, Host } from '#web/kit/plugin';
import type { Session } from '#web/kit/session';
import { keepNewGame, newHistory } from './game-link.ts';
import { show } from './screen.ts';

/** `playing` is the session on screen, if the host serves a play page. */
export function hostFor(plugin: GamePlugin, playing?: Session): Host {
  const host: Host = {
    start: (options, seed) => host.play(newHistory(plugin, options, seed)),
    play(next) {
      if (playing?.canUndo && !plugin.summarize(playing.history).over) {
        notify(phrase(appText, 'keptInList'));
      }
      // Back should lead to the page that the game was started from.
      if (!playing) history.pushState(null, '', formatAddress(plugin.game.id));
      show(<PlayPage plugin={plugin} session={keepNewGame(plugin, next).session} />);
    },
    keep: async (game) => (await import('./storage/admission.ts')).admitGuest(plugin, game),
    load: async (query) => (await import('./named-game.ts')).loadNamedGame(plugin, query),
    link: async (options, seed) =>
      fullLink(formatAddress(plugin.game.id, { ...(await plugin.formatLink(options)), seed })),
  };
  return host;
}

interface PlayPageProps {
  readonly plugin: GamePlugin;
  readonly session: Session;
}

export function PlayPage({ plugin, session }: PlayPageProps): VNode {
  useLayoutEffect(() => nameInAddress(plugin, session), []);
  useLayoutEffect(() => askToKeepStorage(session), []);
  return <plugin.Play session={session} host={hostFor(plugin, session)} />;
}

/** The options and seed are there too, so the address also works where the save is not. */
function nameInAddress(plugin: GamePlugin, session: Session): () => void {
  const { game, options, seed } = session.history;
  let isShown = true;
  let { hash } = location;
  const rename = async (id: string): Promise<void> => {
    const query = await plugin.formatLink(options);
    // The address changes a moment before the page does, and must not be changed back.
    if (!isShown || location.hash !== hash) return;
    replaceAddress(formatAddress(game.id, { ...query, seed, game: id }));
    hash = location.hash;
  };
  const stop = session.id.subscribe((id) => void rename(id).catch(warnOf));
  return () => {
    isShown = false;
    stop();
  };
}

let hasAsked = false;

/** Some browsers put the question to the player, so it waits until there is a move to keep. */
function askToKeepStorage(session: Session): () => void {
  return session.onChange(() => {
    if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
    hasAsked = true;
  });
}
