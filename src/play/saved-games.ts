// What the rules of play ask of a platform's saves, and which of them a player gets back.
import * as v from 'valibot';
import type { AnyHistory, Mark } from '#core/history';
import { InputError } from '#core/input-error';
import { type GameRecord, loadRecord } from '#core/record';
import { isUnranked, type Playable, type Summary, startGame, summarize } from './playable.ts';
import type { Session } from './session.ts';

/** All that is known of a save without replaying it. Dates are milliseconds since 1970. */
export interface SavedGame {
  /** The name of the save. A game that went two ways has two saves, and one identity. */
  readonly id: string;
  /** Absent where the game came without one. The save's name then stands in for it. */
  readonly identity?: string;
  readonly started?: number;
  readonly updated: number;
  readonly game: string;
  /** As in a record. */
  readonly options: unknown;
  readonly seed: string;
  readonly marks: readonly Mark[];
  readonly summary: Summary;
}

export interface GameStore {
  /** The last played first. */
  list(): Promise<readonly SavedGame[]>;
  /** Undefined if the save is gone or damaged. */
  read(id: string): Promise<GameRecord | undefined>;
  /** Stores a whole game, in place of the save `id` if there is one, and gives the save's name. */
  write(playable: Playable, history: AnyHistory, id?: string): Promise<string>;
}

/** The first release kept no target, listed games without moves, and ranked some practice. */
export function upgradeSummary<Saved extends SavedGame>(saved: Saved): Saved {
  const { summary, options, marks } = saved;
  const upgraded: Summary = {
    ...summary,
    ...(v.is(v.object({ target: v.number() }), options) && { target: options.target }),
    ...(isUnranked(marks) && { unranked: true }),
    ...(summary.moves === 0 && !marks.includes('undo') && { untouched: true }),
  };
  return { ...saved, summary: upgraded };
}

/** A game is listed from its first move. */
export function isListed({ summary }: SavedGame): boolean {
  return !summary.untouched;
}

/** A room gives its games such an identity. */
export function isFromRoom({ identity }: SavedGame): boolean {
  return identity?.startsWith('room-') ?? false;
}

/** A race or someone else's replay may stop anywhere, but it is not a game in progress. */
export function isResumable(saved: SavedGame): boolean {
  const isReplay = saved.marks.includes('imported') && !saved.marks.includes('practice');
  return isListed(saved) && !saved.summary.over && !isReplay && !isFromRoom(saved);
}

/** What a link or a command line asks for. */
export interface Wish<Options = unknown> {
  readonly options: Options;
  readonly seed: string | undefined;
  /** Which save may be resumed: any of this game, one with these options and seed, or none. */
  readonly resume: 'any' | 'same' | 'none';
}

/** The saves of games that began as the wish says. Replays and practice copies only look alike. */
export function startedAs<Saved extends SavedGame>(
  { game }: Playable,
  { options, seed }: Pick<Wish, 'options' | 'seed'>,
  saved: readonly Saved[],
): Saved[] {
  const wanted = JSON.stringify(game.formatOptions(options));
  return saved.filter(
    (save) =>
      save.game === game.id &&
      save.seed === (seed ?? save.seed) &&
      JSON.stringify(save.options) === wanted,
  );
}

/** The player's own tries at the daily game that the wish names, the first try first. */
function dailyTries<Saved extends SavedGame>(
  playable: Playable,
  wish: Wish,
  saved: readonly Saved[],
): Saved[] {
  if (wish.seed === undefined || !playable.isDaily?.(wish.options, wish.seed)) return [];
  return startedAs(playable, wish, saved)
    .filter((save) => isListed(save) && !save.summary.unranked)
    .sort((first, second) => (first.started ?? 0) - (second.started ?? 0));
}

/** The saves that would grant a wish, the best first. Only a daily game opens once it is over. */
export function savesToResume<Saved extends SavedGame>(
  playable: Playable,
  wish: Wish,
  saved: readonly Saved[],
): Saved[] {
  if (wish.resume === 'none') return [];
  if (wish.resume === 'any') {
    return saved.filter((save) => save.game === playable.game.id && isResumable(save));
  }
  // An untouched game may have had a hint, which starting its seed again must not wipe.
  const isOpen = (save: Saved): boolean =>
    isListed(save) ? isResumable(save) : wish.seed !== undefined;
  const isOwn = ({ marks }: Saved): boolean =>
    !marks.includes('imported') && (!isUnranked(marks) || !!playable.isPractice?.(wish.options));
  const unfinished = startedAs(playable, wish, saved).filter((save) => isOwn(save) && isOpen(save));
  return [...new Set([...dailyTries(playable, wish, saved), ...unfinished])];
}

/** The game to start where no save grants the wish. A second try at a daily game is practice. */
export function startWished(
  playable: Playable,
  wish: Wish,
  saved: readonly SavedGame[],
): AnyHistory {
  const options = (wish.resume === 'any' && lastChosen(playable, saved)) || wish.options;
  const history = startGame(playable, options, wish.seed);
  if (dailyTries(playable, wish, saved).length > 0) history.mark('practice');
  return history;
}

function lastChosen(playable: Playable, saved: readonly SavedGame[]): unknown {
  if (!playable.preferences) return undefined;
  for (const { game, options: data, seed, summary } of saved.filter((save) => !isFromRoom(save))) {
    if (game !== playable.game.id || summary.unranked) continue;
    try {
      const options = playable.game.parseOptions(data);
      if (!playable.isDaily?.(options, seed)) return playable.preferences(options);
    } catch (error) {
      // A damaged save must not keep a new game from starting.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/**
 * A hint in practice is a hint for each unfinished game that stands where the practice began or
 * now stands, so those are marked too. Gives back the function that stops watching.
 */
export function shareHints(
  session: Session,
  store: GameStore,
  onError: (error: unknown) => void,
): () => void {
  const { playable, history, summary: opening } = session;
  return session.onChange(({ kind }) => {
    if (opening.unranked && kind === 'marked' && history.marks.has('hint')) {
      const standings = [
        playable.standing(history.stateAt(0)),
        opening,
        summarize(playable, history),
      ];
      markHinted(playable, store, standings).catch(onError);
    }
  });
}

let marking: Promise<unknown> = Promise.resolve();

/** Wait for this before opening a save to play it, or it may go on without a mark that it is due. */
export async function hintsMarked(): Promise<void> {
  await marking;
}

/** Marks each unfinished game that counts and stands at one of the positions. True if there was one. */
export function markHinted(
  playable: Playable,
  store: GameStore,
  standings: readonly Pick<Summary, 'position'>[],
): Promise<boolean> {
  const marked = marking.then(() => markSaves(playable, store, standings));
  marking = Promise.allSettled([marked]);
  return marked;
}

async function markSaves(
  playable: Playable,
  store: GameStore,
  standings: readonly Pick<Summary, 'position'>[],
): Promise<boolean> {
  let hasMarked = false;
  for (const save of await store.list()) {
    const { position, unranked } = save.summary;
    if (!position || unranked || !isResumable(save) || save.marks.includes('hint')) continue;
    if (!standings.some((each) => each.position === position)) continue;
    const record = await store.read(save.id);
    const helped = record && loadRecord(playable.game, record);
    if (!helped?.mark('hint')) continue;
    await store.write(playable, helped, save.id);
    hasMarked = true;
  }
  return hasMarked;
}
