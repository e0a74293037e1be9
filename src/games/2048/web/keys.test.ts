import { expect, test } from 'vitest';
import { commandOf } from './keys.ts';

test.each([
  ['AZERTY', 'z', 'KeyW', 'up'],
  ['AZERTY', 'q', 'KeyA', 'left'],
  ['AZERTY', 'w', 'KeyZ', undefined],
  ['a Chinese input method', 'Process', 'KeyS', 'down'],
  ['a Chinese input method', 'Process', 'ArrowRight', 'right'],
  ['Russian', 'р', 'KeyH', 'left'],
  ['Dvorak', 'h', 'KeyJ', 'left'],
  ['Colemak', 'r', 'KeyS', 'redo'],
  ['Colemak', 's', 'KeyD', 'right'],
  ['Colemak', ';', 'KeyP', undefined],
  ['Bépo', 'u', 'KeyS', 'undo'],
  ['Bépo', 'i', 'KeyD', 'hint'],
  ['Caps Lock', 'U', 'KeyU', 'undo'],
  ['the number pad', 'ArrowUp', 'Numpad8', 'up'],
  ['any layout', 'Tab', 'Tab', undefined],
])('with %s, %s at %s means %s', (_layout, key, code, command) => {
  expect(commandOf({ key, code })).toBe(command);
});
