// The rules about saves that the page and the terminal share: which save a player gets back, which
// scores a game competes with, and which marks one game gives to another.
import * as v from 'valibot';
import type { AnyHistory, Mark } from '#core/history';
import { InputError } from '#core/input-error';
import { type GameRecord, loadRecord } from '#core/record';
import {
  isRoomGame,
  isUnranked,
  type Playable,
  type Summary,
  startGame,
  summarize,
} from './playable.ts';
import type { Session } from './session.ts';

/** All that is known of a save without replaying it. Dates are milliseconds since 1970. */
export interface SavedGame {
  /** The name of the save. A game that was played on in two tabs has two saves, and one identity. */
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

/** A platform's saves. Writing rejects with an InputError where storage is full or blocked. */
export interface GameStore {
  /** The last played first. */
  list(): Promise<readonly SavedGame[]>;
  /** Undefined if the save is gone or damaged. */
  read(id: string): Promise<GameRecord | undefined>;
  /** Stores a game as a new save. False, with nothing stored, if the name `id` is taken. */
  add(playable: Playable, history: AnyHistory, id: string): Promise<boolean>;
  /** Stores a game in place of the save `id`. */
  replace(playable: Playable, history: AnyHistory, id: string): Promise<void>;
  /** The seeds of the daily games that were tried and then deleted. */
  deletedDailies?(): readonly string[];
}

/** Fills in what the first release's summaries lack: `target`, `untouched`, `unranked` for some practice, and `over` for a room's game. */
export function upgradeSummary<Saved extends SavedGame>(saved: Saved): Saved {
  const { summary, options, marks } = saved;
  const upgraded: Summary = {
    ...summary,
    ...(v.is(v.object({ target: v.number() }), options) && { target: options.target }),
    ...(isUnranked(marks) && { unranked: true }),
    ...(isFromRoom(saved) && { over: true }),
    ...(summary.moves === 0 && !marks.includes('undo') && { untouched: true }),
  };
  return { ...saved, summary: upgraded };
}

/** A game is listed from its first move. */
export function isListed({ summary }: SavedGame): boolean {
  return !summary.untouched;
}

/** Which game a save is of. Two saves of one game share it. */
export function gameIdOf({ identity, id }: SavedGame): string {
  return identity ?? id;
}

export function isFromRoom({ identity }: SavedGame): boolean {
  return isRoomGame(identity);
}

/** Someone else's game, in which the player has made no move. */
export function isReplay({ marks }: SavedGame): boolean {
  return marks.includes('imported') && !marks.includes('practice');
}

/** Someone else's replay may stop anywhere, but it is not a game in progress. */
function isResumable(saved: SavedGame): boolean {
  return isListed(saved) && !saved.summary.over && !isReplay(saved);
}

/** The games in progress among saves, the last played first. Of a game with two saves, only the later counts. */
export function gamesInProgress<Saved extends SavedGame>(saved: readonly Saved[]): Saved[] {
  const own = saved.filter((save) => !isReplay(save));
  const latest = new Map(own.toReversed().map((save) => [save.identity ?? save.id, save]));
  return own.filter((save) => isResumable(save) && latest.get(save.identity ?? save.id) === save);
}

/** The best among the games that compare with this one. Targets don't matter, since play goes on past them. */
export function bestScore(
  summaries: readonly Summary[],
  like: Pick<Summary, 'kind' | 'marked'>,
): number | undefined {
  let best: number | undefined;
  for (const { kind, unranked, marked, score, scoreUnmarked } of summaries) {
    if (kind !== like.kind || unranked || (like.marked && !marked)) continue;
    const counted = marked && !like.marked ? scoreUnmarked : score;
    if (counted !== undefined) best = Math.max(best ?? 0, counted);
  }
  return best;
}

/** The summaries that a game competes with: those of its game in other saves than `id`. */
export function rivalsOf(saved: readonly SavedGame[], game: string, id?: string): Summary[] {
  return saved.filter((save) => save.game === game && save.id !== id).map(({ summary }) => summary);
}

/** What a link or a command line asks for. */
export interface GameRequest<Options = unknown> {
  readonly options: Options;
  readonly seed: string | undefined;
  /** Which save may be resumed: any of this game, one with these options and seed, or none. */
  readonly resume: 'any' | 'same' | 'none';
}

/** The saves with these options, and this seed if there is one. They include replays and practice. */
export function startedAs<Saved extends SavedGame>(
  { game }: Playable,
  { options, seed }: Pick<GameRequest, 'options' | 'seed'>,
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

/** The player's own games from one start, the earliest first. */
export function triesAt<Saved extends SavedGame>(
  playable: Playable,
  start: Pick<GameRequest, 'options' | 'seed'>,
  saved: readonly Saved[],
): Saved[] {
  return startedAs(playable, start, saved)
    .filter(({ marks }) => !marks.includes('imported'))
    .sort((first, second) => (first.started ?? 0) - (second.started ?? 0));
}

/** Whether a save is a try at a daily game. Playing on from a replay is one, since it shows the tiles to come. */
export function isDailyTry(playable: Playable, save: SavedGame): boolean {
  if (!isListed(save) || isReplay(save)) return false;
  return playable.isDaily?.(playable.game.parseOptions(save.options), save.seed) ?? false;
}

/** The tries at the daily game that starts so, the earliest first. None, if it is no daily game. */
function dailyTries<Saved extends SavedGame>(
  playable: Playable,
  start: Pick<GameRequest, 'options' | 'seed'>,
  saved: readonly Saved[],
): Saved[] {
  if (start.seed === undefined) return [];
  return startedAs(playable, start, saved)
    .filter((save) => isDailyTry(playable, save))
    .sort((first, second) => (first.started ?? 0) - (second.started ?? 0));
}

/** The saves that fit a request, the best first. Only a daily game opens once it is over. */
export function savesToResume<Saved extends SavedGame>(
  playable: Playable,
  request: GameRequest,
  saved: readonly Saved[],
): Saved[] {
  if (request.resume === 'none') return [];
  if (request.resume === 'any') {
    return gamesInProgress(saved).filter((save) => save.game === playable.game.id);
  }
  // An untouched game may have had a hint, which starting its seed again must not wipe.
  const isOpen = (save: Saved): boolean =>
    isListed(save) ? isResumable(save) : request.seed !== undefined;
  const isOwn = ({ marks }: Saved): boolean =>
    !marks.includes('imported') && (!isUnranked(marks) || !!playable.isPractice?.(request.options));
  const firstTries = dailyTries(playable, request, saved).filter(isOwn);
  const same = new Set(startedAs(playable, request, saved));
  // Players who have only given their names have something to come back to, even before a move.
  const isTheirs = (save: Saved): boolean =>
    (isListed(save) ? isResumable(save) : !isFromRoom(save)) &&
    isSetUpFrom(playable, request, save);
  const unfinished = saved.filter(
    (save) => isOwn(save) && (same.has(save) ? isOpen(save) : isTheirs(save)),
  );
  return [...new Set([...firstTries, ...unfinished])];
}

/** A seed asks for one game exactly. */
function isSetUpFrom(playable: Playable, { options, seed }: GameRequest, save: SavedGame): boolean {
  if (seed !== undefined || save.game !== playable.game.id) return false;
  try {
    return playable.isSetUpFrom?.(options, playable.game.parseOptions(save.options)) ?? false;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The game to start where no save fits the request. A second try at a daily game is practice. */
export function startRequested(
  playable: Playable,
  request: GameRequest,
  saved: readonly SavedGame[],
  deletedDailies: readonly string[] = [],
): AnyHistory {
  const options = (request.resume === 'any' && lastChosen(playable, saved)) || request.options;
  const history = startGame(playable, options, request.seed);
  if (isDailyRetry(playable, history, saved, deletedDailies)) history.mark('practice');
  return history;
}

function isDailyRetry(
  playable: Playable,
  history: AnyHistory,
  saved: readonly SavedGame[],
  deletedDailies: readonly string[],
): boolean {
  const isAnother = ({ identity, id }: SavedGame): boolean =>
    (identity ?? id) !== history.identity?.id;
  if (!playable.isDaily?.(history.options, history.seed)) return false;
  return (
    deletedDailies.includes(history.seed) || dailyTries(playable, history, saved).some(isAnother)
  );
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
 * Gives the marks that depend on other saves, for as long as a game is played. Gives back the
 * function that stops watching.
 *
 * - A daily game is practice if, by its first move, another try has been made, as in another tab.
 * - A hint in practice is also a hint for each unfinished game that stands where the practice began
 *   or now stands.
 */
export function shareMarks(
  session: Session,
  store: GameStore,
  onError: (error: unknown) => void,
): () => void {
  const { playable, history, summary: opening } = session;
  let mayBeRetry = opening.untouched && playable.isDaily?.(history.options, history.seed);
  const markRetry = async (): Promise<void> => {
    const deleted = store.deletedDailies?.() ?? [];
    if (isDailyRetry(playable, history, await store.list(), deleted)) session.mark('practice');
  };
  return session.onChange(({ kind }) => {
    if (mayBeRetry && kind === 'played') {
      mayBeRetry = false;
      markRetry().catch(onError);
    }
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

/** Whether two summaries of one game show it at the same position. */
export function isSamePosition(one: Summary, other: Summary): boolean {
  return one.position !== undefined && one.position === other.position && one.moves === other.moves;
}

/**
 * For a session that finds that another tab or terminal has written its save. If they left the game
 * at the position that the session last `stored`, it takes their marks and may overwrite the save:
 * this gives true. Otherwise it must go on in a copy, which for a daily game is a second try.
 */
export function rejoinSave(
  session: Session,
  stored: Summary,
  theirs: Pick<SavedGame, 'marks' | 'summary'> | undefined,
): boolean {
  const { playable, history } = session;
  const canRejoin = theirs !== undefined && isSamePosition(stored, theirs.summary);
  const marks = theirs?.marks.filter((mark) => canRejoin || mark === 'hint') ?? [];
  if (!canRejoin && playable.isDaily?.(history.options, history.seed)) marks.push('practice');
  session.takeMarks(
    marks,
    Math.min(theirs?.summary.scoreUnmarked ?? 0, stored.score ?? 0) || undefined,
  );
  return canRejoin;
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
    await store.replace(playable, helped, save.id);
    hasMarked = true;
  }
  return hasMarked;
}
