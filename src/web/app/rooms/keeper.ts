// Keeps what is played in a room on this device. Finished games go into Your games. The game that goes
// on, and the moves that the server doesn't have yet, are noted where a reload or a restart finds them.
import { signal } from '@preact/signals';
import { InputError } from '#core/input-error';
import { type GameRecord, loadRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { roomText } from '#locales/rooms';
import type { Room } from '#online/room';
import { warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { warnOfLateMoves, warnOfLostMove } from '#web/kit/room/actions';
import { watchText } from '#web/kit/storage';
import { storageFailed } from '../storage/autosave.ts';
import { gameStore } from '../storage/saved-games.ts';
import { newNoteName, noteNamesOf, notes } from './visit-notes.ts';

/** After these refusals the server will never give this seat's games. */
const GAMES_LOST = new Set([
  'no-such-room',
  'no-such-seat',
  'removed',
  'room-deleted',
  'room-damaged',
]);

/** The codes of the rooms that this tab is keeping. */
export const keptHere = new Set<string>();

export class Keeper {
  /** The ids of the saves, by the time at which their round began. */
  readonly saves = signal<ReadonlyMap<number | null, string>>(new Map());
  readonly #room: Room;
  readonly #plugin: GamePlugin;
  readonly #note: string;
  /** What each save held when this visit last wrote or checked it. */
  readonly #saved = new Map<string, string>();
  /** The notes whose moves are on their way. */
  readonly #adopted = new Set<string>();
  #seen = { games: '', moves: '', late: 0 };
  #isOnScreen: boolean;
  #saving = Promise.resolve(true);
  #adopting: Promise<unknown> = Promise.resolve();
  readonly #released = new AbortController();

  constructor(room: Room, plugin: GamePlugin, isOnScreen = true) {
    this.#isOnScreen = isOnScreen;
    this.#room = room;
    this.#plugin = plugin;
    this.#note = newNoteName(room.code);
    keptHere.add(room.code);
    room.subscribe(() => this.#follow());
    this.#adopt();
    this.#follow();
    // With no connection, only their notes keep two tabs in one game. A tab that slept missed some.
    const { signal: until } = this.#released;
    watchText('roomVisits', () => room.connection !== 'online' && this.#adopt(), until);
    addEventListener('focus', () => this.#adopt(), { signal: until });
  }

  /** Disconnects once every move has been sent, so that going Home in mid-race loses none. */
  async release(): Promise<void> {
    const room = this.#room;
    this.#isOnScreen = false;
    this.#released.abort();
    await this.#adopting;
    await new Promise<void>((resolve) => {
      const check = (): void => {
        if (room.unsent.length === 0 || room.connection === 'closed') resolve();
      };
      room.subscribe(check);
      check();
    });
    await this.#saving;
    room.close();
    keptHere.delete(room.code);
  }

  /** Takes over what other visits left. */
  #adopt(): void {
    const adopt = async (name: string): Promise<void> => {
      const note = notes.read(name);
      const text = JSON.stringify([name, note?.unsent]);
      if (!note || this.#adopted.has(text)) return;
      this.#adopted.add(text);
      await this.#room.resume(note.unsent).catch((error) => warnOfLostMove(this.#room, error));
      if ((await this.#saveGames()) && this.#room.connection !== 'closed')
        notes.write(undefined, name);
      this.#adopted.delete(text);
    };
    const others = noteNamesOf(this.#room.code).filter((name) => name !== this.#note);
    this.#adopting = Promise.all([this.#adopting, ...others.map(adopt)]);
  }

  #follow(): void {
    const { view, unsent, connection, problem } = this.#room;
    if (connection === 'closed') {
      if (areGamesLost(problem)) void this.#saveGames().then((isSaved) => isSaved && this.#write());
      return;
    }
    // On screen, the card over the board says this.
    if (view.lateMoves > this.#seen.late && !this.#isOnScreen) warnOfLateMoves(view.lateMoves);
    const hasFinished = view.players.some(({ yours, finished }) => yours && finished);
    const isOwnOver = view.race ? hasFinished && unsent.length === 0 : view.turn === null;
    const names = view.race ? [] : [...view.people, ...view.departed].map(({ name }) => name);
    const games = JSON.stringify([view.round, view.phase, isOwnOver, names]);
    const moves = JSON.stringify([games, view.you && view.moves, unsent]);
    const seen = this.#seen;
    this.#seen = { games, moves, late: view.lateMoves };
    if (games !== seen.games) void this.#saveGames();
    if (moves === seen.moves) return;
    // A finished game stays in the note until Your games has it.
    if (unsent.length > 0) this.#write();
    else void this.#saving.then((isSaved) => isSaved && this.#write());
  }

  #write(): void {
    const room = this.#room;
    const isGone = areGamesLost(room.problem);
    const game = isGone ? undefined : room.recordSoFar();
    const unsent = isGone ? [] : room.unsent;
    const note = game || unsent.length > 0 ? { game, unsent } : undefined;
    // A game on a very large board may not fit, and the moves matter more.
    const isStored = notes.write(note, this.#note) || notes.write({ unsent }, this.#note);
    if (!isStored && unsent.length > 0 && room.connection !== 'online')
      warn(phrase(roomText, 'movesNotKept'));
  }

  /** False if storage refused one. */
  #saveGames(): Promise<boolean> {
    const saveAll = async (): Promise<boolean> => {
      const room = this.#room;
      const cutShort = areGamesLost(room.problem) ? room.recordSoFar() : undefined;
      for (const record of [...room.records(), ...(cutShort ? [cutShort] : [])]) {
        const text = JSON.stringify(record);
        if (this.#saved.get(record.id) === text) continue;
        const id = await saveGame(this.#plugin, record);
        this.#saved.set(record.id, text);
        this.saves.value = new Map(this.saves.peek()).set(Date.parse(record.started), id);
      }
      return true;
    };
    this.#saving = this.#saving.then(saveAll).catch((error) => {
      storageFailed(error);
      return false;
    });
    return this.#saving;
  }
}

export function areGamesLost(error: unknown): boolean {
  return error instanceof InputError && GAMES_LOST.has(error.code);
}

/**
 * Adds a room's game to Your games, or brings its save up to date with the result and the names.
 * Moves that only the save has, since they came too late for the room, are kept. Gives the save's id.
 */
export async function saveGame(plugin: GamePlugin, record: GameRecord): Promise<string> {
  // An import may have stored it under another name.
  const head = (await gameStore.list()).find(({ identity }) => identity === record.id);
  const id = head?.id ?? String(record.id);
  const saved = head && (await gameStore.read(id));
  if (!saved) {
    // If another tab has saved it since, or the player has deleted it, this does nothing.
    await gameStore.add(plugin, loadRecord(plugin.game, record), id);
    return id;
  }
  const moves = saved.moves.startsWith(record.moves) ? saved.moves : record.moves;
  const essence = (game: GameRecord): string =>
    JSON.stringify([game.moves, game.won, game.options]);
  const merged = { ...record, moves, marks: saved.marks };
  if (essence(merged) === essence(saved)) return id;
  await gameStore.replace(plugin, loadRecord(plugin.game, merged), id).catch((error: unknown) => {
    // Another tab is doing the same.
    if (!(error instanceof InputError && error.code === 'changed-meanwhile')) throw error;
  });
  return id;
}
