import { check } from '../input/check/issues.js';
import {
  armourIssues,
  knightIssues,
  potionIssues,
  statsIssues,
  weaponIssues,
} from './check/knight.js';
import * as rules from './rules.js';
import type { ArmourPiece, Knight, KnightStats, Potion, Weapon } from './types.js';

/**
 * Does one step of {@link prepareKnight}: adds the armour's protection.
 *
 * @param stats - The stats so far.
 * @param armour - The pieces; `null` or `undefined` for none.
 * @returns New stats.
 * @throws {@link InputError} if the stats or a piece are not valid.
 * @example
 * ```ts
 * applyArmour({ hp: 70, power: 40, protection: 0 }, [{ part: 'breastplate', protection: 25 }]);
 * // => { hp: 70, power: 40, protection: 25 }
 * ```
 */
export function applyArmour(
  stats: KnightStats,
  armour: readonly ArmourPiece[] | null | undefined,
): KnightStats {
  check('stats', stats, statsIssues);
  check('armour', armour, armourIssues);
  return rules.applyArmour(stats, armour);
}

/**
 * Does one step of {@link prepareKnight}: adds the weapon's power.
 *
 * @param stats - The stats so far.
 * @param weapon - The weapon.
 * @returns New stats.
 * @throws {@link InputError} if the stats or the weapon are not valid.
 * @example
 * ```ts
 * applyWeapon({ hp: 70, power: 40, protection: 25 }, { name: 'Sword', power: 45 });
 * // => { hp: 70, power: 85, protection: 25 }
 * ```
 */
export function applyWeapon(stats: KnightStats, weapon: Weapon): KnightStats {
  check('stats', stats, statsIssues);
  check('weapon', weapon, weaponIssues);
  return rules.applyWeapon(stats, weapon);
}

/**
 * Does one step of {@link prepareKnight}: adds the potion's effect. The hp may end at 0 or less,
 * since a knight falls only in an exchange.
 *
 * @param stats - The stats so far.
 * @param potion - The potion; `null` or `undefined` for none.
 * @returns New stats.
 * @throws {@link InputError} if the stats or the potion are not valid.
 * @example
 * ```ts
 * applyPotion({ hp: 70, power: 85, protection: 25 }, { effect: { hp: 10, power: 5 } });
 * // => { hp: 80, power: 90, protection: 25 }
 * ```
 */
export function applyPotion(stats: KnightStats, potion: Potion | null | undefined): KnightStats {
  check('stats', stats, statsIssues);
  check('potion', potion, potionIssues);
  return rules.applyPotion(stats, potion);
}

/**
 * Works out the stats that a knight fights with, from all their kit. Protection starts at 0, and
 * then come armour, weapon and potion.
 *
 * @param knight - The knight and their kit.
 * @returns The stats the knight fights with.
 * @throws {@link InputError} if the knight or their kit is not valid.
 * @example
 * ```ts
 * prepareKnight(KNIGHTS.red_knight); // => { hp: 80, power: 90, protection: 25 }
 * ```
 */
export function prepareKnight(knight: Knight): KnightStats {
  check('knight', knight, knightIssues);
  return rules.prepareKnight(knight);
}
