import { check, throwIfAny } from '../input/check/issues.js';
import { statsIssues } from './check/knight.js';
import { exchangeRulesIssues } from './check/options.js';
import { tooLargeIssues } from './check/result.js';
import { exchangeBlows as fightExchange } from './rules.js';
import type { DuelRound, DuelRules, KnightStats } from './types.js';

/**
 * Fights one round between two knights who are already prepared, from their stats alone. Use it for
 * a game that goes turn by turn: with each `hp` carried over, it gives the rounds of {@link duel}.
 * You decide when to stop, since a knight with 0 hp still strikes.
 *
 * @param first - One knight's stats, as from {@link prepareKnight}.
 * @param second - The other's. The order gives no advantage.
 * @param rules - Only `minDamage`. Pass `{ minDamage: 0 }` so that armour does not heal.
 * @returns The damage that each knight took, and the hp that each has left.
 * @throws {@link InputError} if the stats or the rules are not valid, or if a damage or an hp would
 * be too large for a number.
 * @example
 * ```ts
 * exchangeBlows({ hp: 80, power: 90, protection: 25 }, { hp: 100, power: 70, protection: 35 });
 * // => { first: { damage: 45, hp: 35 }, second: { damage: 55, hp: 45 } }
 * ```
 */
export function exchangeBlows(
  first: KnightStats,
  second: KnightStats,
  rules: Pick<DuelRules, 'minDamage'> = {},
): DuelRound {
  check('first', first, statsIssues);
  check('second', second, statsIssues);
  check('rules', rules, exchangeRulesIssues);
  const round = fightExchange(first, second, rules.minDamage);
  throwIfAny('first', tooLargeIssues(round.first));
  throwIfAny('second', tooLargeIssues(round.second));
  return round;
}
