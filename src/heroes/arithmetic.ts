// In doubles, 10.3 − 2.6 is a little over 7.7. The excess is "dust". A fight leaves it in the
// villain's health, whose digits must be Python's, and keeps count of it to recognise a tie.

/**
 * Whether `health` is at least `target`, of which up to `dust` is rounding error. A villain of 10.3
 * who has lost 2.6 is left with 7.700000000000001, of which about 1e-15 is dust: so 7.7 reaches it.
 *
 * Dust can also be negative: 0.3 − 0.1 is 0.19999999999999998. A hero with exactly that health wins
 * too, since it is what the bout reports.
 *
 * Could that let a weaker hero win? If healths have three decimals, a weaker hero is short by at
 * least 0.0005, which is half of 0.001. Up to a health of 1e6, a bout adds at most 6e-11 of dust.
 * So it would take 0.0005 / 6e-11 bouts: that is the 8 million in docs/heroes.md.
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
