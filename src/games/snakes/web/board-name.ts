import { printable } from '#core/text';
import type { Board } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { say } from '#web/kit/settings';
import { messages } from './messages.ts';

/** The title in the current language if it is a built-in one, and the size if there is none. */
export function boardName({ title, squares }: Pick<Board, 'title' | 'squares'>): string {
  const text = say(messages);
  const builtIn = [...BUILT_IN_BOARDS].find(([, board]) => board.title === title);
  return builtIn ? text.boardNames[builtIn[0]] : printable(title).trim() || text.untitled(squares);
}
