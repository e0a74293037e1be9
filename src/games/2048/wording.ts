// What a move did, in few enough words to be spoken between two key presses.

import type { Transition } from '#core/game';
import type { Locale } from '#i18n/text';
import { directionText, moveText } from '#locales/2048';
import type { Direction } from './rules/lines.ts';
import { isMerge } from './rules/merge.ts';
import type { GameEvent, GameState, Move } from './rules/play.ts';

export function tellMove(
  { state, events }: Pick<Transition<GameState, Move, GameEvent>, 'state' | 'events'>,
  language: Locale,
): string {
  return events.map((event) => tellEvent(event, state, language)).join(moveText(language).space);
}

export function tellBlocked(direction: Direction, language: Locale): string {
  return moveText(language).blocked({ direction: directionText(language)[direction] });
}

/** Whether the game is won, lost or both. Empty while it is neither. */
export function tellOutcome({ won, over, target, score }: GameState, language: Locale): string {
  const text = moveText(language);
  return [won && text.won({ target }), over && text.lost({ score })]
    .filter(Boolean)
    .join(text.space);
}

function tellEvent(event: GameEvent, state: GameState, language: Locale): string {
  const text = moveText(language);
  switch (event.kind) {
    case 'slid': {
      const direction = directionText(language)[event.direction];
      const values = event.orders.filter(isMerge).map(({ value }) => value);
      return values.length > 0
        ? text.merged({ direction, values: values.join(text.comma) })
        : text.slid({ direction });
    }
    case 'inserted':
      return text.inserted({
        value: event.value,
        row: event.cell.row + 1,
        column: event.cell.column + 1,
      });
    case 'won':
      return text.won({ target: event.target });
    case 'lost':
      return text.lost({ score: state.score });
  }
}
