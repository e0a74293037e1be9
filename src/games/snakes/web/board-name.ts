import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import type { Board } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { say } from '#web/kit/settings';

/** The title in the current language if it is a built-in one, and the size if there is none. */
export function boardName({ title, squares }: Pick<Board, 'title' | 'squares'>): string {
  const text = say(playText);
  const builtIn = [...BUILT_IN_BOARDS].find(([, board]) => board.title === title);
  return builtIn
    ? text.boardNames[builtIn[0] as keyof typeof text.boardNames]
    : printable(title).trim() || text.untitled({ squares });
}
