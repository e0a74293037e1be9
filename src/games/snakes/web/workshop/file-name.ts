import type { Board } from '#snakes/rules/board';

/** From the title, with nothing in it that a file system could mind. */
export function fileName({ title }: Board, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['board'];
  return Array.from(words.join('-')).slice(0, 60).join('') + ending;
}
