import { check } from '../input/check/issues.js';
import { finiteIssues } from '../input/check/numbers.js';
import { fightResultIssues } from './check.js';
import type { FightResult } from './types.js';

/**
 * Turns the data from {@link resolveFight} into the sentence on who won.
 *
 * @param result - A result from {@link resolveFight}.
 * @returns One sentence of plain text, which holds the winner's name as it is.
 * @throws {@link InputError} if the result does not hold a valid winner.
 * @example
 * ```ts
 * const result = resolveFight([], { name: 'Boros', health: 4000, category: 'S' });
 * describeFight(result); // => 'Boros prevailed with 4000.0HP left'
 * ```
 */
export function describeFight(result: FightResult): string {
  check('result', result, fightResultIssues);
  return winnerLine(result);
}

/**
 * Writes health with exactly one decimal, as a fight's sentence does. It gives the digits of
 * Python's `round(health, 1)`: the tenth nearest to the exact binary value, with ties to even.
 *
 * @param health - Any finite number.
 * @returns The digits, without `HP`.
 * @throws {@link InputError} if `health` is not a finite number.
 * @example
 * ```ts
 * formatHealth(1500); // => '1500.0'
 * formatHealth(9.25); // => '9.2'
 * formatHealth(9.75); // => '9.8'
 * ```
 */
export function formatHealth(health: number): string {
  check('health', health, finiteIssues);
  return withOneDecimal(health);
}

export function winnerLine({ winner, hero, villain }: FightResult): string {
  return winner === 'hero'
    ? `${hero.name} defeated the villain and now has a score of ${hero.score}`
    : `${villain.name} prevailed with ${withOneDecimal(villain.health)}HP left`;
}

function withOneDecimal(health: number): string {
  const size = Math.abs(health);
  // From here up, `toFixed` writes an exponent.
  if (size >= 1e21) return `${BigInt(health)}.0`;
  // The only ties a double can hold are .25 and .75. `toFixed` rounds both up; .25 must go down.
  return size % 1 === 0.25 ? health.toFixed(2).slice(0, -1) : health.toFixed(1);
}
