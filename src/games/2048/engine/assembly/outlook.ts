// A board's outlook is the share of the coming moves that it is expected to survive, from 0 to 1.
// Moves count for less the further off they are; `horizon` is how many they add up to.

let oneMove: f32 = 0;

export function setHorizon(horizon: f32): void {
  oneMove = 1 / horizon;
}

/** The outlook of living through one more move and then having this one. */
export function survive(outlook: f32): f32 {
  return oneMove + (1 - oneMove) * outlook;
}

/** The weights add up to log odds, which keep small risks apart where the board is safe. */
export function fromLogOdds(logOdds: f32): f32 {
  return 1 / (1 + Mathf.exp(-logOdds));
}
