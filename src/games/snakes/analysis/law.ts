/** The chances of a game's length in turns. */
export interface Law {
  /** The turns that were worked out one by one. */
  readonly listed: number;
  /** Whether the turns after those are known too. */
  readonly complete: boolean;
  /** The chance that the game never ends. */
  readonly never: number;
  chanceOf(turn: number): number;
  /** The chance that the game ends, but after this turn. */
  laterThan(turn: number): number;
}

/** A law that, past its listed turns, shrinks by the same share each turn. */
export interface FadingLaw extends Law {
  /** The logarithm of the share that is left after a turn. */
  readonly fade: number;
}

/**
 * `chances` begins with turn 0, and `later` is the chance of ending after the last of them.
 * `hazard` is the share of that which ends in each further turn, or null where it isn't known.
 */
export function createLaw(
  chances: readonly number[],
  later: number,
  never: number,
  hazard: number | null,
): FadingLaw {
  const listed = chances.length - 1;
  const fade = Math.log1p(-(hazard ?? 0));
  const remaining = new Float64Array(listed + 1).fill(later);
  for (let turn = listed; turn > 0; turn--) remaining[turn - 1] = remaining[turn] + chances[turn];
  const laterThan = (turn: number): number =>
    turn <= listed ? remaining[turn] : later * Math.exp(fade * (turn - listed));
  return {
    listed,
    complete: hazard !== null,
    never,
    fade,
    laterThan,
    chanceOf: (turn) => (turn <= listed ? chances[turn] : laterThan(turn - 1) * (hazard ?? 0)),
  };
}

export const UNKNOWN_LAW = createLaw([0], 1, 0, null);

/** The chance that the game is still going after this turn. */
export function survival(law: Law, turn: number): number {
  return law.never + law.laterThan(turn);
}
