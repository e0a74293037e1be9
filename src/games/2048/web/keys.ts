import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { letterOf } from '#web/kit/keys';

export type Command = Direction | 'undo' | 'redo' | 'hint' | 'watch';

/** WASD is a shape under the left hand, whatever letters a layout puts there. */
const BY_PLACE: Readonly<Record<string, Command>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  // An input method hides the name of an arrow, but not its place.
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

const BY_LETTER: Readonly<Record<string, Command>> = {
  k: 'up',
  h: 'left',
  j: 'down',
  l: 'right',
};

/** These win over the shape, since Colemak and Bépo put some of them inside it. */
const BY_NAME: Readonly<Record<string, Command>> = { u: 'undo', r: 'redo', i: 'hint', p: 'watch' };

export function commandOf(event: Pick<KeyboardEvent, 'key' | 'code'>): Command | undefined {
  const letter = letterOf(event) ?? '';
  // The number pad's arrows have the name and not the place.
  return BY_NAME[letter] ?? BY_PLACE[event.code] ?? BY_PLACE[event.key] ?? BY_LETTER[letter];
}

/** For a game without hints and undo. */
export function directionOf(event: Pick<KeyboardEvent, 'key' | 'code'>): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === commandOf(event));
}
