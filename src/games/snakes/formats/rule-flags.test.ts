import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOrRefuse } from '#core/testing/fuzz';
import { createRules, RULE_NAMES, ruleOptions } from '#snakes/rules/house-rules';
import { anyRules, refusalOf } from '#snakes/testing/courses';
import { formatRules, parseRules } from './rule-flags.ts';

const own = createRules({ weights: [1, 1, 1, 1, 1, 3], again: 'six', third: 'cancel', bump: true });

test.each([
  [
    { enter: '1，6', chain: '', seed: 'x' },
    { ...ruleOptions(own), enter: [1, 6], chain: true },
  ],
  [
    { dice: '2D6', bump: false },
    { dice: '2d6', again: 'six', third: 'cancel' },
  ],
  [{ again: 'none', weights: 'none' }, { bump: true }],
])("%j is laid over a board's own rules", (flags, options) => {
  expect(ruleOptions(parseRules(flags, own))).toEqual(options);
});

test.each([
  [{ weights: '1,1,x' }, 'bad-rule-number'],
  [{ start: '' }, 'bad-rule-number'],
  [{ bump: 'maybe' }, 'bad-switch'],
])('%j is refused as %s', (flags, code) => {
  expect(refusalOf(() => parseRules(flags)).code).toBe(code);
});

test('any rules read back over any others', () => {
  fc.assert(
    fc.property(anyRules, anyRules, (rules, base) => {
      expect(parseRules(formatRules(rules, base), base)).toEqual(rules);
      expect(formatRules(rules, rules)).toEqual({});
    }),
  );
});

test('any flags give rules or a refusal', () => {
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom('1', '2d6', 'six', '1,6', '1e999', '-1', 'none'),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...RULE_NAMES), value, { maxKeys: 2 }), (flags) => {
      const rules = readOrRefuse(() => parseRules(flags)) ?? own;
      expect(parseRules(formatRules(rules))).toEqual(rules);
    }),
  );
});
