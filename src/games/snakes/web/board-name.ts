import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import type { Board } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { say } from '#web/kit/settings';

/** A board's title, translated if the board is built in. Without a title it goes by its size. */
export function boardName({ title, squares }: Pick<Board, 'title' | 'squares'>): string {
  const text = say(playText);
  const builtIn = builtInName(title) as keyof typeof text.boardNames | undefined;
  return builtIn ? text.boardNames[builtIn] : printable(title).trim() || text.untitled({ squares });
}

/** The heading of a game: the title of a board that someone made, or else the name of the game. */
export function gameTitle({ title }: Board): string {
  return (!builtInName(title) && printable(title).trim()) || say(playText).title;
}

function builtInName(title: string): string | undefined {
  return [...BUILT_IN_BOARDS].find(([, board]) => board.title === title)?.[0];
}
