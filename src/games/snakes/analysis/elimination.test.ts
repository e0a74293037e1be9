import { expect, test, vi } from 'vitest';
import { Budget, withinBudget } from './budget.ts';
import { Elimination } from './elimination.ts';

/** Every node leads to every other. Eliminating it takes a third of the size cubed. */
const size = 300;
const dense = {
  size,
  stride: size,
  targets: Int32Array.from({ length: size ** 2 }, (_, edge) => edge % size),
  weights: new Float64Array(size ** 2).fill(1 / size),
};

test('a chain far past the budget is given up before much of it is spent', () => {
  const budget = new Budget(300_000);
  const spend = vi.spyOn(budget, 'spend');
  expect(withinBudget(() => new Elimination(dense, budget))).toBeNull();
  expect(spend.mock.calls.reduce((total, [work]) => total + work, 0)).toBeLessThan(100_000);
});

test('a chain just within the budget is solved', () => {
  expect(
    withinBudget(() => new Elimination(dense, new Budget(1.05 * (size ** 3 / 3)))),
  ).not.toBeNull();
});
