import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, othersCanReach, parseAddress } from './address.ts';

test('an address leaves out what has no value', () => {
  expect(formatAddress('2048', { seed: 7, size: undefined })).toBe('#/2048?seed=7');
  expect(formatAddress('games')).toBe('#/games');
});

test('a path is read with or without its slashes', () => {
  const paths = ['', '#', '#2048', '#/2048/', '#/2048/replay?game=a/b'].map(
    (hash) => parseAddress(hash).path,
  );
  expect(paths).toEqual([[], [], ['2048'], ['2048'], ['2048', 'replay']]);
});

test('any seed comes back from a browser as it went in', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (seed) => {
      const { hash } = new URL(formatAddress('2048', { seed }), 'https://example.org/games/');
      expect(parseAddress(hash).query.get('seed')).toBe(seed);
    }),
  );
});

test.each([
  ['https://example.org/games/#/snakes', true],
  ['http://192.168.1.20:2048/', true],
  ['http://localhost.example.org/', true],
  ['http://localhost:2048/', false],
  ['http://app.localhost/', false],
  ['http://127.0.0.1/', false],
  ['http://[::1]:2048/', false],
  ['file:///games/index.html', false],
])('whether others can reach %s is %s', (link, answer) => {
  expect(othersCanReach(link)).toBe(answer);
});
