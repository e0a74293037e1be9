import { type Dice, type Roll, sum } from './dice.ts';

export const AGAIN_CHOICES = ['none', 'six', 'doubles'] as const;
export type Again = (typeof AGAIN_CHOICES)[number];

export function earnsAnother(again: Again, roll: Roll): boolean {
  if (again === 'six') return roll.includes(6);
  return again === 'doubles' && roll.every((face) => face === roll[0]);
}

/** Stands for all the rolls that the rules can't tell apart from `roll`. */
export interface Outcome {
  readonly roll: Roll;
  readonly chance: number;
}

/**
 * Every roll that can come up, grouped by its total and whether it earns another.
 * Built a die at a time, since four dice of 100 faces are too many to list.
 */
export function rollOutcomes({ count, weights }: Dice, again: Again): Outcome[] {
  const total = sum(weights);
  let outcomes: Outcome[] = [{ roll: [], chance: 1 }];
  for (let die = 0; die < count; die++) {
    const groups = new Map<number, Outcome>();
    for (const earlier of outcomes) {
      weights.forEach((weight, index) => {
        if (weight === 0) return;
        const roll = [...earlier.roll, index + 1];
        const key = sum(roll) * 2 + Number(earnsAnother(again, roll));
        const group = groups.get(key) ?? { roll, chance: 0 };
        groups.set(key, { ...group, chance: group.chance + (earlier.chance * weight) / total });
      });
    }
    outcomes = [...groups.values()];
  }
  return outcomes;
}
