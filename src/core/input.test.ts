import { expect, test } from 'vitest';
import { printable, quote } from './input.ts';

test('escapes and direction overrides are defused, and ordinary text is kept', () => {
  expect(printable('a\u001b[2J\u009b\u202eb\r\nc')).toBe('a\ufffd[2J\ufffd\ufffdb c');
  expect(printable('<b>小明</b> 👩‍👧')).toBe('<b>小明</b> 👩‍👧');
});

test('long input is cut short in messages', () => {
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(40)}…"`);
});
