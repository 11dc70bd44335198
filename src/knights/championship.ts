import { check, throwIfAny } from '../input/check/issues.js';
import { duelRulesIssues } from './check/options.js';
import { entrantsIssues, rosterIssues } from './check/roster.js';
import * as rules from './rules.js';
import type { DuelRules, Roster, Standing } from './types.js';

/**
 * Fights every knight in a roster against every other, for one round by default, and gives a ranked
 * table. Each duel starts fresh, and one round is a draw unless a single blow fells one knight. For
 * long fights, which may give another champion, pass `{ maxRounds: 1000, minDamage: 0 }`.
 *
 * @typeParam K - The roster's keys.
 * @param knights - Up to 1,000 knights. Names may repeat.
 * @param rules - The rules of each duel. By default one round, as in the original game.
 * @returns The table, ordered by more wins, then fewer losses, then more `hpLeft`. Knights level
 * on all three share a rank and keep roster order.
 * @throws {@link InputError} if a knight or the rules are not valid, or there are too many knights.
 * @example
 * ```ts
 * const kay = { name: 'Kay', hp: 100, power: 10, weapon: { power: 10 } };
 * const bors = { name: 'Bors', hp: 70, power: 30, weapon: { power: 10 } };
 *
 * championship({ kay, bors })[0];
 * // => { rank: 1, key: 'kay', name: 'Kay', wins: 0, draws: 1, losses: 0, hpLeft: 60 }
 * championship({ kay, bors }, { maxRounds: 1000, minDamage: 0 })[0];
 * // => { rank: 1, key: 'bors', name: 'Bors', wins: 1, draws: 0, losses: 0, hpLeft: 10 }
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
