import { check } from '../input/check/issues.js';
import { heroesIssues, villainIssues } from './check.js';
import * as rules from './rules.js';
import { winnerLine } from './text.js';
import type { FightResult, Hero, Villain } from './types.js';

/**
 * Sends heroes against a villain, and gives one sentence on who won. The heroes of the villain's
 * category go in order. One with at least the villain's health wins; a weaker one costs the villain
 * half of that hero's health.
 *
 * @typeParam H - Your own hero type.
 * @typeParam V - Your own villain type.
 * @param heroes - The heroes, in fighting order.
 * @param villain - Their opponent.
 * @returns The same sentence as `describeFight(resolveFight(heroes, villain))`.
 * @throws {@link InputError} if any hero, or the villain, is not valid.
 * @example
 * ```ts
 * const genos = { name: 'Genos', health: 3000, category: 'S', score: 0 };
 * fight([genos], { name: 'Hero Killer', health: 4000, category: 'S' });
 * // => 'Hero Killer prevailed with 2500.0HP left'
 * ```
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- lets literals have extra keys
export function fight<H extends Hero, V extends Villain>(heroes: readonly H[], villain: V): string {
  return winnerLine(resolveFight(heroes, villain));
}

/**
 * Runs the same fight as {@link fight}, but gives data: the winner, every bout and the new scores.
 * Your own enumerable fields are kept, and typed.
 *
 * @typeParam H - Your own hero type.
 * @typeParam V - Your own villain type.
 * @param heroes - The heroes, in fighting order.
 * @param villain - Their opponent.
 * @returns The result. Pass its `heroes` to the next villain, or a `villain` who prevailed to the
 * next wave.
 * @throws {@link InputError} if any hero, or the villain, is not valid.
 * @example
 * ```ts
 * const { hero, bouts } = resolveFight(
 *   [{ id: 7, name: 'King', health: 3750, category: 'S', score: 1 }],
 *   { name: 'Hero Killer', health: 2500, category: 'S' },
 * );
 * hero; // => { id: 7, name: 'King', health: 3750, category: 'S', score: 2 }
 * bouts.length; // => 1
 * ```
 */
export function resolveFight<H extends Hero, V extends Villain>(
  heroes: readonly H[],
  villain: V,
): FightResult<H, V>;
export function resolveFight(heroes: readonly Hero[], villain: Villain): FightResult {
  check('heroes', heroes, heroesIssues);
  check('villain', villain, villainIssues);
  return rules.resolveFight(heroes, villain);
}
