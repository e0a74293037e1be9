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
 * Builds the groups a die at a time, since four dice of 100 faces are too many to list.
 * `add` joins the rolls of an earlier group, followed by `face`, to a group's tally.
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
