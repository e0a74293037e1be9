// What a review opens on. It needs no play-outs, so it is there at once and doesn't change.
import { endingOf } from '#2048/coach/coaching';
import { goalOf, moveThatMade, playOf } from '#2048/coach/game';
import type { GradedMove } from '#2048/coach/result';
import { type Tile, tilesOf } from '#2048/coach/tiles';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { Localized } from '#i18n/text';
import { storyText } from '#locales/coach';
import { reviewText } from '#locales/review';

export interface Opening {
  /** The board is the one after this many moves. */
  readonly cursor: number;
  readonly sentence: Localized;
  readonly tiles: readonly Tile[];
  /** Where a game was lost needlessly, the coach's view opens on this move instead. */
  readonly ending?: GradedMove;
  readonly isWon: boolean;
}

export function openingOf(history: History2048): Opening {
  const play = playOf(history);
  const { moves, board, over } = history.state;
  const tile = largestTile(board);
  const made = goalOf(history) === tile ? moveThatMade(play, tile) : undefined;
  const cursor = made ?? moves;
  return {
    cursor,
    sentence: (language) =>
      made
        ? storyText(language).made({ goal: tile, move: made })
        : reviewText(language)[over ? 'lost' : 'soFar']({ moves, tile }),
    tiles: tilesOf(history.stateAt(cursor).board).filter(({ value }) => value === tile),
    ending: endingOf(play),
    isWon: made !== undefined,
  };
}
