import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '#core/input-error';
import { formatAddress, parseAddress } from '#web/kit/address';
import { formatLink, parseLink } from './link.ts';

function rewritten(query) {
  return formatAddress('2048', formatLink(parseLink(new URLSearchParams(query))));
}

test('a link says no more than it must', () => {
  expect(rewritten('size=4&target=2048')).toBe('#/2048');
  expect(rewritten('target=64&size=3x5')).toBe('#/2048?size=3x5&target=64');
  expect(rewritten('size=3x2&board=0011AB')).toBe('#/2048?board=3x2%3A0011ab');
});

test('any query gives options that read back the same, or an InputError', () => {
  const like = (pattern) => fc.oneof(fc.stringMatching(pattern), fc.string());
  const queries = fc.record(
    {
      size: like(/^[1-9](x[1-9])?$/),
      target: like(/^(8|64|2048|100|1e3|-8)$/),
      board: like(/^([2-4]x[2-4]:)?([0-3z]{4}|[0-3b]{6}|[0-9a-f]{16})$/),
    },
    { requiredKeys: [] },
  );
  const attempt = (query) => {
    try {
      return parseLink(new URLSearchParams(query));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  fc.assert(
    fc.property(queries, (query) => {
      const options = attempt(query);
      const address = options && formatAddress('2048', formatLink(options));
      expect(address && parseLink(parseAddress(address).query)).toEqual(options);
    }),
  );
});
