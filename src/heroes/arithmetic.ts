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

/** Up to a health of 1e6 it takes over 8,000 bouts to gather this much. 1.000001 is past it. */
const MAX_OLD_DUST = 5e-7;

/**
 * The dust that a villain brings from earlier fights, of which nothing but the health is left. Halves
 * of three decimals have four, so a hair above such a number is dust, as in 0.6000000000000001. A hair
 * below needs no forgiving. Nor is a hair above 0 dust, since a lost bout never leaves 0.
 */
export function oldDustIn(health: number): number {
  const meant = Math.round(health * 1e4) / 1e4;
  const excess = health - meant;
  return meant > 0 && excess > 0 && excess < MAX_OLD_DUST ? excess : 0;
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
