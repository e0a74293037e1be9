// Which saved games tell the coach about the player of one game.
import { parseBoard } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import { formatSize } from '#2048/rules/play';
import { InputError } from '#core/input-error';
import { gameIdOf, isReplay, type SavedGame } from '#play/saved-games';
import { playOf } from './game.ts';
import type { Play } from './stand-in/player.ts';

/** More games add little, and players change. */
export const MOST_OTHERS = 8;
/** This many games without hints show a player well enough. */
const ENOUGH = 3;
/** A game that was left sooner than this shows only an opening. */
const FEWEST_MOVES = 50;
/** Games whose largest tiles differ by more than this factor are probably by different players. */
const SAME_PLAYER = 4;

export class OtherGames {
  readonly #saved: readonly SavedGame[];
  readonly #load: (id: string) => Promise<History2048 | undefined>;
  readonly #plays = new Map<string, Promise<Play | undefined>>();

  constructor(saved: readonly SavedGame[], load: (id: string) => Promise<History2048 | undefined>) {
    this.#saved = saved.filter(({ game }) => game === game2048.id);
    this.#load = load;
  }

  /** For a game that the player is playing now. */
  forHint(history: History2048): Promise<Play[]> {
    return this.#nearest(history, Date.now(), (save) => !isReplay(save));
  }

  /** A game that isn't saved here, such as one from a link, is a stranger's. */
  async forReview(history: History2048): Promise<Play[]> {
    const own = this.#saved.find((save) => gameIdOf(save) === history.identity?.id);
    if (!own) return [];
    const tile = largestTile(history.state.board);
    return this.#nearest(history, own.updated, (save) =>
      isReplay(own)
        ? isReplay(save) && Math.max(tileOf(save) / tile, tile / tileOf(save)) <= SAME_PLAYER
        : !isReplay(save),
    );
  }

  async #nearest(
    history: History2048,
    time: number,
    isTheirs: (save: SavedGame) => boolean,
  ): Promise<Play[]> {
    const theirs = this.#saved.filter(
      (save) =>
        save.summary.kind === formatSize(history.options.size) &&
        (save.summary.over || save.summary.moves >= FEWEST_MOVES) &&
        !save.marks.includes('practice') &&
        gameIdOf(save) !== history.identity?.id &&
        isTheirs(save),
    );
    // The engine may have played much of a game with hints. Such a game counts only if the player
    // has few games without hints, and it didn't go far beyond those.
    const unaided = theirs.filter(({ marks }) => !marks.includes('hint'));
    const most = unaided.length > 0 ? SAME_PLAYER * Math.max(...unaided.map(tileOf)) : Infinity;
    const usable =
      unaided.length >= ENOUGH ? unaided : theirs.filter((save) => tileOf(save) <= most);
    const distance = ({ updated }: SavedGame): number => Math.abs(updated - time);
    const chosen = usable
      .sort((first, second) => distance(first) - distance(second))
      .slice(0, MOST_OTHERS)
      .sort((first, second) => first.updated - second.updated);
    const plays = await Promise.all(chosen.map(({ id }) => this.#playOf(id)));
    return plays.filter((play) => play !== undefined);
  }

  /** A save that can't be read is no reason to refuse advice on another game. */
  #playOf(id: string): Promise<Play | undefined> {
    const play =
      this.#plays.get(id) ?? this.#load(id).then((game) => game && playOf(game), ignoreBadInput);
    this.#plays.set(id, play);
    return play;
  }
}

/** The largest tile, or 0 where the save's summary is damaged. */
export function tileOf({ summary }: SavedGame): number {
  try {
    return largestTile(parseBoard(summary.position ?? ''));
  } catch (error) {
    return ignoreBadInput(error) ?? 0;
  }
}

function ignoreBadInput(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
