// Dice: their notation, rolling them, and the chance of each roll.

import type { Random } from '#core/chance';
import { badArgument, quote } from '#core/input';
import { refuse } from '#locales/snakes';

const MOST_DICE = 4;
const MOST_FACES = 100;

export interface Dice {
  /** The cycling die shows 1, 2, … 6, 1, … and is shared by all players. */
  readonly kind: 'random' | 'cycle';
  readonly count: number;
  /** One weight for each face. They needn't sum to 1. */
  readonly weights: readonly number[];
}

/** The face that each die shows. */
export type Roll = readonly number[];

export const AGAIN_CHOICES = ['none', 'six', 'doubles'] as const;

export type Again = (typeof AGAIN_CHOICES)[number];

/** Rolls that the rules treat alike. `roll` is one of them, and `chance` is the whole group's. */
export interface Outcome {
  readonly roll: Roll;
  readonly chance: number;
}

/** `notation` is `cycle` or NdM. */
export function createDice(notation: string, weights?: readonly number[]): Dice {
  if (notation === 'cycle') {
    if (weights) throw refuse('weights-with-cycle');
    return { ...createDice('1d6'), kind: 'cycle' };
  }
  const match = /^(\d*)d(\d+)$/i.exec(notation);
  const count = Number(match?.[1] || 1);
  const faces = Number(match?.[2] ?? 0);
  if (count < 1 || count > MOST_DICE || faces < 1 || faces > MOST_FACES) {
    throw refuse('bad-dice', { dice: quote(notation), count: MOST_DICE, faces: MOST_FACES });
  }
  if (!weights) return { kind: 'random', count, weights: Array<number>(faces).fill(1) };
  if (weights.length !== faces) throw refuse('weights-count', { found: weights.length, faces });
  const total = sum(weights);
  if (!Number.isFinite(total) || total <= 0 || weights.some((weight) => weight < 0)) {
    throw refuse('bad-weights');
  }
  return { kind: 'random', count, weights: [...weights] };
}

export function formatDice({ kind, count, weights }: Dice): string {
  return kind === 'cycle' ? kind : `${count}d${weights.length}`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** `rollsSoFar` counts everyone's rolls, refused ones too. */
export function rollDice(dice: Dice, rollsSoFar: number, random: Random): Roll {
  if (dice.kind === 'cycle') return [cycleFace(dice, rollsSoFar)];
  const roll: number[] = [];
  while (roll.length < dice.count) roll.push(rollDie(dice.weights, random));
  return roll;
}

export function cycleFace({ weights }: Dice, rollsSoFar: number): number {
  return (rollsSoFar % weights.length) + 1;
}

function rollDie(weights: readonly number[], random: Random): number {
  const point = random.fraction() * sum(weights);
  let reached = 0;
  const index = weights.findIndex((weight) => {
    reached += weight;
    return point < reached;
  });
  // Rounding can put the point at the very end, past every face.
  return 1 + (index >= 0 ? index : weights.findLastIndex((weight) => weight > 0));
}

/** Refuses a roll, entered from real dice or read from a record, that these dice can't show. */
export function checkRoll(dice: Dice, rollsSoFar: number, roll: Roll): Roll {
  if (!Array.isArray(roll) || !roll.every((face) => typeof face === 'number'))
    throw badArgument('roll', '[3]', roll);
  if (roll.length !== dice.count)
    throw refuse('wrong-dice-count', { found: roll.length, count: dice.count });
  for (const face of roll) {
    if (!(dice.weights[face - 1] > 0))
      throw refuse('bad-face', { face, faces: dice.weights.length });
  }
  if (dice.kind === 'cycle' && roll[0] !== cycleFace(dice, rollsSoFar)) {
    throw refuse('not-in-cycle', { face: roll[0], next: cycleFace(dice, rollsSoFar) });
  }
  return roll;
}

export function earnsAnother(again: Again, roll: Roll): boolean {
  if (again === 'six') return roll.includes(6);
  return again === 'doubles' && roll.every((face) => face === roll[0]);
}

/** Every roll that can come up, grouped by its total and whether it earns another. */
export function rollOutcomes(dice: Dice, again: Again): Outcome[] {
  const total = sum(dice.weights);
  const groups = groupRolls<number>(
    dice,
    again,
    1,
    (earlier, face, group = 0) => group + earlier * (dice.weights[face - 1] / total),
  );
  return groups.map(({ roll, tally }) => ({ roll, chance: tally }));
}

/**
 * Groups the rolls one die at a time, since four dice of 100 faces have too many rolls to list.
 * Each group has a tally, such as its chance. `add` is given the tally of a group with one die
 * fewer, the next die's face, and the tally so far of the group that this leads to.
 */
export function groupRolls<Tally>(
  { count, weights }: Dice,
  again: Again,
  one: Tally,
  add: (earlier: Tally, face: number, group: Tally | undefined) => Tally,
): { roll: Roll; tally: Tally }[] {
  const faces = weights.flatMap((weight, index) => (weight > 0 ? [index + 1] : []));
  let outcomes: { roll: Roll; tally: Tally }[] = [{ roll: [], tally: one }];
  for (let die = 0; die < count; die++) {
    const groups = new Map<number, (typeof outcomes)[number]>();
    for (const earlier of outcomes) {
      for (const face of faces) {
        const roll = [...earlier.roll, face];
        const key = sum(roll) * 2 + Number(earnsAnother(again, roll));
        const group = groups.get(key);
        groups.set(key, {
          roll: group?.roll ?? roll,
          tally: add(earlier.tally, face, group?.tally),
        });
      }
    }
    outcomes = [...groups.values()];
  }
  return outcomes;
}
