// Puts games on screen: the one that a link means, and those that a game's pages start.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AnyHistory } from '#core/history';
import { phrase } from '#i18n/text';
import { appText, refuse } from '#locales/page';
import { dailySeed, isRoomGame, practiceCopy, startGame } from '#play/playable';
import {
  type GameRequest,
  isListed,
  markHinted,
  rivalsOf,
  savesToResume,
  shareMarks,
  startedAs,
  startRequested,
  triesAt,
} from '#play/saved-games';
import { formatAddress, fullLink, replaceAddress } from '#web/kit/address';
import { notify, warnOf } from '#web/kit/notices';
import type { GamePlugin, Host, PageSession } from '#web/kit/plugin';
import { askToPersist, readText } from '#web/kit/storage';
import { show } from './app.tsx';
import { challengeOf, storeChallenge } from './challenges.ts';
import { Autosave } from './storage/autosave.ts';
import {
  dropUntouchedGames,
  gameStore,
  lenientGameStore,
  listGames,
  openGame,
} from './storage/saved-games.ts';

/** The game that a link means: the save it names, else one to resume, else a new one. */
export async function followLink(plugin: GamePlugin, query: URLSearchParams): Promise<PageSession> {
  const asksNothing = [...query.keys()].every((key) => key === 'game');
  const resume = asksNothing ? 'any' : 'same';
  const request: GameRequest = {
    options: await plugin.parseLink(query),
    seed: query.has('daily') ? dailySeed(new Date()) : (query.get('seed') ?? undefined),
    resume: query.has('new') ? 'none' : resume,
  };
  const saved = await listGames();
  const named = (asksNothing ? saved : startedAs(plugin, request, saved)).filter(
    ({ id, game }) => id === query.get('game') && game === plugin.game.id,
  );
  if (asksNothing && query.has('game') && named.length === 0) throw refuse('no-such-game');
  for (const { id } of new Set([...named, ...savesToResume(plugin, request, saved)])) {
    const session = (await openGame(plugin, id))?.session;
    session?.compareWith(rivalsOf(saved, plugin.game.id, id));
    if (session) return session;
  }
  return openNewGame(plugin, startRequested(plugin, request, saved, gameStore.deletedDailies?.()));
}

/** Where a game belongs if it can't be played here: a room's in its replay, and a challenge on its own page. */
export function addressElsewhere({ history, id, summary }: PageSession): string | undefined {
  const identity = history.identity?.id;
  if (isRoomGame(identity)) return formatAddress(`${history.game.id}/replay`, { game: id.value });
  return summary.over ? undefined : challengeOf(identity);
}

/** Ready to play at once. Storage catches up behind it. */
function openNewGame(plugin: GamePlugin, history: AnyHistory): PageSession {
  const autosave = new Autosave(plugin, history);
  const { session, head } = autosave;
  void listGames().then((saved) => {
    session.compareWith(rivalsOf(saved, head.game, head.id));
    return dropUntouchedGames(saved.filter(({ game, id }) => game === head.game && id !== head.id));
  });
  void autosave.saveWhole();
  return session;
}

/** `playing` is the session on screen, if the host serves a play page. */
export function hostFor(plugin: GamePlugin, playing?: PageSession): Host {
  const play = (next: AnyHistory): void => {
    if (playing?.canUndo && !playing.summary.over) {
      const address = formatAddress(plugin.game.id, { game: playing.id.value });
      const run = (): void => location.assign(address);
      notify(phrase(appText, 'keptInList'), { label: phrase(appText, 'goBack'), run });
    }
    // Back should lead to the page that the game was started from.
    if (!playing) history.pushState(null, '', formatAddress(plugin.game.id));
    show(<PlayPage plugin={plugin} session={openNewGame(plugin, next)} />);
  };
  return {
    start: (options, seed) => play(startGame(plugin, options, seed)),
    playOn: (game, cursor) => play(practiceCopy(game, cursor)),
    markHinted: (position) => markHinted(plugin, lenientGameStore, [{ position }]),
    storeForViewing: async (game) => (await import('./transfer.ts')).storeForViewing(plugin, game),
    list: () => listGames(),
    load: async (query) => (await import('./transfer.ts')).loadNamedGame(plugin, query),
    open: async (options, seed, identity) => {
      const tries = triesAt(plugin, { options, seed }, await listGames());
      const chosen = tries.find((save) => (save.identity ?? save.id) === identity) ?? tries.at(0);
      const saved = chosen && (await openGame(plugin, chosen.id));
      if (saved) return saved.session;
      const session = openNewGame(plugin, startGame(plugin, options, seed));
      storeChallenge(session.history.identity?.id ?? '', location.hash);
      return session;
    },
    hadEarlierTry: async (game) => {
      const first = triesAt(plugin, game, await listGames()).find(isListed);
      return first !== undefined && (first.identity ?? first.id) !== game.identity?.id;
    },
    together: async (options) =>
      location.assign(
        formatAddress(`${plugin.game.id}/together`, await plugin.formatLink(options)),
      ),
    link: async (options, seed) =>
      fullLink(formatAddress(plugin.game.id, { ...(await plugin.formatLink(options)), seed })),
  };
}

interface PlayPageProps {
  readonly plugin: GamePlugin;
  readonly session: PageSession;
}

export function PlayPage({ plugin, session }: PlayPageProps): VNode {
  useLayoutEffect(() => nameInAddress(plugin, session), []);
  useLayoutEffect(() => protectStorage(session), []);
  useLayoutEffect(() => shareMarks(session, lenientGameStore, warnOf), []);
  return <plugin.Play session={session} host={hostFor(plugin, session)} />;
}

/** The options and seed are there too, so the address also works where the save is not. */
function nameInAddress(plugin: GamePlugin, session: PageSession): () => void {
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

/** Some browsers ask the player whether storage may persist, so this waits until there is a move to lose. */
function protectStorage(session: PageSession): () => void {
  return session.onChange(({ kind }) => {
    if (!hasAsked) askToPersist();
    hasAsked = true;
    const hasEnded = kind === 'played' && session.summary.over && !session.summary.unranked;
    if (!hasEnded || readText('toldOfClearing')) return;
    // If it can't be loaded now, the end of the next game tries again.
    import('./transfer.ts').then(({ tellOfClearing }) => tellOfClearing()).catch(() => {});
  });
}
