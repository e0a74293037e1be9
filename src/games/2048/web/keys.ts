import type { Direction } from '#2048/rules/lines';
import { letterOf } from '#web/kit/keys';

export type Command = Direction | 'undo' | 'redo' | 'hint' | 'watch';

/** WASD goes by where the keys are, whatever letters a layout puts on them. */
const BY_POSITION: Readonly<Record<string, Command>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  // An input method hides an arrow's `key`, but not its `code`.
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

const VI_KEYS: Readonly<Record<string, Command>> = {
  k: 'up',
  h: 'left',
  j: 'down',
  l: 'right',
};

/** These come first, since Colemak and Bépo have some of these letters where WASD is. */
const BY_LETTER: Readonly<Record<string, Command>> = {
  u: 'undo',
  r: 'redo',
  i: 'hint',
  p: 'watch',
};

export function commandOf(event: Pick<KeyboardEvent, 'key' | 'code'>): Command | undefined {
  const letter = letterOf(event) ?? '';
  // The number pad's arrows have an arrow's `key`, but not its `code`.
  return BY_LETTER[letter] ?? BY_POSITION[event.code] ?? BY_POSITION[event.key] ?? VI_KEYS[letter];
}
