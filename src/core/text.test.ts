import { expect, test } from 'vitest';
import { preferredLanguage } from './language.ts';
import { printable, quote } from './text.ts';

test('escapes and direction overrides are defused, and ordinary text is kept', () => {
  expect(printable('a\u001b[2J\u009b\u202eb\r\nc')).toBe('a\ufffd[2J\ufffd\ufffdb c');
  expect(printable('<b>小明</b> 👩‍👧')).toBe('<b>小明</b> 👩‍👧');
});

test('long input is cut short in messages', () => {
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(40)}…"`);
});

test.each([
  [['zh_CN.UTF-8'], 'zh'],
  [['fr', 'zh-Hans', 'en'], 'zh'],
  [['en-GB', 'zh'], 'en'],
  [['C'], 'en'],
])('the locales %j choose %s', (locales, language) => {
  expect(preferredLanguage(locales)).toBe(language);
});
