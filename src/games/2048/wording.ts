// What a move did, in few enough words to be spoken between two key presses.
import type { Transition } from '#core/game';
import { catalogue, counted, type Language } from '#core/language';
import type { Direction } from './rules/lines.ts';
import { isMerge } from './rules/merge.ts';
import type { GameEvent, GameState, Move } from './rules/play.ts';

export const directionNames = catalogue<Readonly<Record<Direction, string>>>({
  en: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  zh: { up: '向上', down: '向下', left: '向左', right: '向右' },
});

const messages = catalogue({
  en: {
    slid: (direction: string) => `${direction}.`,
    merged: (direction: string, values: number[]) => `${direction}, made ${values.join(', ')}.`,
    inserted: (value: number, row: number, column: number) =>
      `New ${value} in row ${row}, column ${column}.`,
    blocked: (direction: string) => `${direction} is blocked.`,
    won: (target: number) => `You won with the ${target} tile!`,
    lost: (score: number) => `Game over: no moves left. ${counted(score, 'point')}.`,
    space: ' ',
  },
  zh: {
    slid: (direction) => `${direction}。`,
    merged: (direction, values) => `${direction}，合成 ${values.join('、')}。`,
    inserted: (value, row, column) => `新方块 ${value} 在第 ${row} 行第 ${column} 列。`,
    blocked: (direction) => `无法${direction}移动。`,
    won: (target) => `合成了 ${target}，你赢了！`,
    lost: (score) => `游戏结束：无路可走。得分 ${score}。`,
    space: '',
  },
});

export function tellMove(
  { state, events }: Pick<Transition<GameState, Move, GameEvent>, 'state' | 'events'>,
  language: Language,
): string {
  return events.map((event) => tellEvent(event, state, language)).join(messages[language].space);
}

export function tellBlocked(direction: Direction, language: Language): string {
  return messages[language].blocked(directionNames[language][direction]);
}

/** Whether the game is won, lost or both. Empty while it is neither. */
export function tellOutcome({ won, over, target, score }: GameState, language: Language): string {
  const text = messages[language];
  return [won && text.won(target), over && text.lost(score)].filter(Boolean).join(text.space);
}

function tellEvent(event: GameEvent, state: GameState, language: Language): string {
  const text = messages[language];
  switch (event.kind) {
    case 'slid': {
      const direction = directionNames[language][event.direction];
      const values = event.orders.filter(isMerge).map(({ value }) => value);
      return values.length > 0 ? text.merged(direction, values) : text.slid(direction);
    }
    case 'inserted':
      return text.inserted(event.value, event.cell.row + 1, event.cell.column + 1);
    case 'won':
      return text.won(event.target);
    case 'lost':
      return text.lost(state.score);
  }
}
