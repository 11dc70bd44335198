import { check, throwIfAny } from '../input/check/issues.js';
import { battleOptionsIssues } from './check/options.js';
import { fightersIssues, rosterIssues } from './check/roster.js';
import * as rules from './rules.js';
import { PAIRINGS } from './standard.js';
import type { BattleOptions, BattleResult, Roster } from './types.js';

/**
 * Fights chosen pairs from a roster, for one round by default, and gives only each fighter's hp.
 * Without `pairings`, Lancelot meets Mordred and Arthur meets the Red Knight. Knights who are not
 * paired are neither checked nor returned.
 *
 * @typeParam K - The roster's keys.
 * @param knights - The roster.
 * @param options - Who meets whom, and the rules of each duel.
 * @returns Each fighter's hp by name.
 * @throws {@link InputError} if a fighter or the options are not valid, a paired key is not in the
 * roster, a key is paired twice, or two fighters have one name.
 * @example
 * ```ts
 * battle(KNIGHTS); // => { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 }
 * battle(KNIGHTS, { pairings: [['arthur', 'lancelot']] }); // => { Lancelot: 0, Arthur: 35 }
 * ```
 */
export function battle<K extends string>(knights: Roster<K>, options?: BattleOptions): BattleResult;
export function battle(knights: Roster, options: BattleOptions = {}): BattleResult {
  check('knights', knights, rosterIssues);
  check('options', options, battleOptionsIssues);
  const pairings = options.pairings ?? PAIRINGS;
  throwIfAny('knights', fightersIssues(knights, pairings));
  return rules.battle(knights, pairings, options);
}
