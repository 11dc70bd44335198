// In doubles, 10.3 − 2.6 is a little over 7.7. The excess is "dust". A fight leaves it in the
// villain's health, whose digits must be Python's, and keeps count of it to recognise a tie.

/**
 * Whether `health` is at least `target`, of which up to `dust` is rounding error. Reaching the
 * target as a bout reports it always counts. At 1e6 that can be 6e-11 a bout too low, which takes
 * over 8 million bouts to matter in the third decimal.
 */
export function reaches(health: number, target: number, dust: number): boolean {
  return health >= target || health >= target - dust;
}

/** The most by which a double can differ from the decimal that it was written as. */
export function dustIn(health: number): number {
  return Number.isInteger(health) ? 0 : (health * Number.EPSILON) / 2;
}

/** The dust that a lost bout adds. It is measured, so an exact bout adds none. */
export function dustOfBout(before: number, heroHealth: number, after: number): number {
  const taken = before - after; // Exact, since the two are within a factor of 2.
  return heroHealth / 2 - taken + dustIn(heroHealth) / 2;
}
