import { check } from '../input/check/issues.js';
import { knightIssues } from './check/knight.js';
import { duelRulesIssues } from './check/options.js';
import { duel as fightDuel } from './rules.js';
import type { DuelResult, DuelRules, Knight } from './types.js';

/**
 * Fights two knights, for one round by default, and gives the winner and every round. They prepare,
 * and then strike at once until someone falls, `maxRounds` is reached, or a round hurts neither.
 * For a long fight in which armour does not heal, pass `{ maxRounds: 1000, minDamage: 0 }`.
 *
 * @param first - One knight.
 * @param second - The other, who may have the same name. The order gives no advantage.
 * @param rules - By default one round, as in the original game.
 * @returns Both knights, every round, and the winner.
 * @throws {@link InputError} if a knight or the rules are not valid.
 * @example
 * ```ts
 * const { winner, rounds } = duel(KNIGHTS.lancelot, KNIGHTS.mordred);
 * winner; // => 'second'
 * rounds; // => [{ first: { damage: 105, hp: 0 }, second: { damage: 50, hp: 35 } }]
 * ```
 */
export function duel(first: Knight, second: Knight, rules: DuelRules = {}): DuelResult {
  check('first', first, knightIssues);
  check('second', second, knightIssues);
  check('rules', rules, duelRulesIssues);
  return fightDuel(first, second, rules);
}
