import { check, throwIfAny } from '../input/check/issues.js';
import { duelRulesIssues } from './check/options.js';
import { entrantsIssues, rosterIssues } from './check/roster.js';
import * as rules from './rules.js';
import type { DuelRules, Roster, Standing } from './types.js';

/**
 * A round robin: every knight meets every other once, fresh for each duel.
 *
 * @typeParam K - The roster's keys.
 * @param knights - Up to 1,000 knights. Names may repeat.
 * @param rules - The rules of each duel.
 * @returns The table, ordered by more wins, then fewer losses, then more `hpLeft`. Knights level
 * on all three share a rank and keep roster order.
 * @throws {@link InputError} if a knight or the rules are not valid, or there are too many knights.
 * @example
 * ```ts
 * championship(KNIGHTS).map(({ rank, name }) => `${rank}. ${name}`);
 * // => ['1. Mordred', '2. Arthur', '3. Red Knight', '4. Lancelot']
 * ```
 */
export function championship<K extends string>(
  knights: Roster<K>,
  rules?: DuelRules,
): readonly Standing<K>[];
export function championship(knights: Roster, duelRules: DuelRules = {}): readonly Standing[] {
  check('knights', knights, rosterIssues);
  throwIfAny('knights', entrantsIssues(knights));
  check('rules', duelRules, duelRulesIssues);
  return rules.championship(knights, duelRules);
}
