import { expect, test } from 'vitest';
import { downgrade } from './downgrade.ts';

const downgraded = (code) =>
  Array.from(downgrade(Array.from(code, (digit) => Number.parseInt(digit, 36))), (exponent) =>
    exponent.toString(36),
  ).join('');

test.each([
  ['fedc000000000121', 'fedc000000000121'],
  ['ff00000000000121', 'ee00000000000121'],
  ['gfd0000000000121', 'fed0000000000121'],
  ['zk50000000000121', 'fe50000000000121'],
])('%s looks like %s to the network', (code, seen) => {
  expect(downgraded(code)).toBe(seen);
});
