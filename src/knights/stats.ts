import { check } from '../input/fault.js';
import { armourFault, knightFault, potionFault, statsFault, weaponFault } from './check.js';
import type { ArmourPiece, Knight, KnightStats, Potion, PotionEffect, Weapon } from './types.js';

/**
 * Adds the protection of every piece of armour.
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
  check('stats', statsFault(stats));
  check('armour', armourFault(armour));
  return { ...stats, ...withArmour(stats, armour) };
}

/**
 * Adds the power of a weapon.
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
  check('stats', statsFault(stats));
  check('weapon', weaponFault(weapon));
  return { ...stats, ...withWeapon(stats, weapon) };
}

/**
 * Adds the effects of a potion. The hp may end at 0 or less: a knight falls only in an exchange.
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
  check('stats', statsFault(stats));
  check('potion', potionFault(potion));
  return { ...stats, ...withPotion(stats, potion) };
}

/**
 * Readies a knight for battle: protection starts at 0, then come armour, weapon and potion.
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
  check('knight', knightFault(knight));
  return prepare(knight);
}

export function prepare(knight: Knight): KnightStats {
  const bare = { hp: knight.hp, power: knight.power, protection: 0 };
  const armoured = withArmour(bare, knight.armour);
  const armed = withWeapon(armoured, knight.weapon);
  return withPotion(armed, knight.potion);
}

/** Rounds to 6 decimal places, so that float dust cannot survive an exactly lethal blow. */
export function roundStat(value: number): number {
  return (Number.isInteger(value) ? value : toSixPlaces(value)) + 0; // Adding 0 turns −0 into 0.
}

/** Scaling up loses digits from about 1e9. `toFixed` never does, but is many times slower. */
function toSixPlaces(value: number): number {
  return Math.abs(value) < 1e9 ? Math.round(value * 1e6) / 1e6 : Number(value.toFixed(6));
}

function withArmour(stats: KnightStats, armour: Knight['armour']): KnightStats {
  const protection = armour?.reduce((total, piece) => total + piece.protection, 0);
  return add(stats, { protection });
}

function withWeapon(stats: KnightStats, weapon: Weapon): KnightStats {
  return add(stats, { power: weapon.power });
}

function withPotion(stats: KnightStats, potion: Knight['potion']): KnightStats {
  return add(stats, potion?.effect ?? {});
}

function add(stats: KnightStats, { hp = 0, power = 0, protection = 0 }: PotionEffect): KnightStats {
  return {
    hp: roundStat(stats.hp + hp),
    power: roundStat(stats.power + power),
    protection: roundStat(stats.protection + protection),
  };
}
