import {
  fields,
  fieldsWithoutStrays,
  onlyFields,
  type StrayKeys,
} from '../../input/check/fields.js';
import { mustBe, optional, type Issues } from '../../input/check/issues.js';
import { listIssues } from '../../input/check/lists.js';
import { finiteIssues, MAX_STAT, numberIssues } from '../../input/check/numbers.js';
import { nameIssues } from '../../input/check/text.js';
import { isAbsent, isObject, isRecord } from '../../input/values.js';
import type { ArmourPiece, Knight, KnightStats, Potion, PotionEffect, Weapon } from '../types.js';

/** `protection` is in `Knight` only to be forbidden, which `STRAY_ON_KNIGHT` sees to. */
export type KnightFields = Omit<Knight, 'protection'>;

const MEANT_ARMOUR = 'did you mean "armour"?';
const MEANT_POTION = 'did you mean "potion"?';
const MISPLACED_PROTECTION = "protection counts only on armour or in a potion's effect";
export const STRAY_ON_KNIGHT: StrayKeys = new Map([
  ['armour', MEANT_ARMOUR],
  ['armours', MEANT_ARMOUR],
  ['armor', MEANT_ARMOUR],
  ['armors', MEANT_ARMOUR],
  ['potion', MEANT_POTION],
  ['potions', MEANT_POTION],
  ['protection', MISPLACED_PROTECTION],
]);
const STRAY_ON_KIT: StrayKeys = new Map([
  ['hp', "hp counts only on a knight or in a potion's effect"],
  ['power', "power counts only on a knight, on a weapon or in a potion's effect"],
  ['protection', MISPLACED_PROTECTION],
]);

export function knightIssues(knight: unknown): Issues<Knight> {
  if (!isObject(knight)) return mustBe('an object', knight);
  return fieldsWithoutStrays<KnightFields>(knight, STRAY_ON_KNIGHT, {
    name: nameIssues(knight.name),
    power: statIssues(knight.power),
    hp: statIssues(knight.hp),
    armour: armourIssues(knight.armour),
    weapon: weaponIssues(knight.weapon),
    potion: potionIssues(knight.potion),
  });
}

export function statsIssues(stats: unknown): Issues<KnightStats> {
  if (!isObject(stats)) return mustBe('an object', stats);
  return fields<KnightStats>(stats, {
    hp: finiteIssues(stats.hp),
    power: finiteIssues(stats.power),
    protection: finiteIssues(stats.protection),
  });
}

export function armourIssues(armour: unknown): Issues<Knight['armour']> {
  return isAbsent(armour) ? [] : listIssues(armour, pieceIssues);
}

export function pieceIssues(piece: unknown): Issues<ArmourPiece> {
  if (!isObject(piece)) return mustBe('an object', piece);
  return fieldsWithoutStrays<ArmourPiece>(piece, STRAY_ON_KIT, {
    part: optional(piece.part, nameIssues),
    name: optional(piece.name, nameIssues),
    protection: statIssues(piece.protection),
  });
}

export function weaponIssues(weapon: unknown): Issues<Weapon> {
  if (!isObject(weapon)) return mustBe('an object', weapon);
  return fieldsWithoutStrays<Weapon>(weapon, STRAY_ON_KIT, {
    name: optional(weapon.name, nameIssues),
    power: statIssues(weapon.power),
  });
}

export function potionIssues(potion: unknown): Issues<Knight['potion']> {
  if (isAbsent(potion)) return [];
  if (!isObject(potion)) return mustBe('an object', potion);
  return [
    // First, because a stat on the potion itself is the reason that its effect is missing.
    ...fieldsWithoutStrays(potion, STRAY_ON_KIT, {}),
    ...fields<Potion>(potion, {
      name: optional(potion.name, nameIssues),
      effect: effectIssues(potion.effect),
    }),
  ];
}

export function effectIssues(effect: unknown): Issues<PotionEffect> {
  if (!isRecord(effect)) return mustBe('an object with any of hp, power, protection', effect);
  return onlyFields<PotionEffect>(effect, {
    hp: optional(effect.hp, statIssues),
    power: optional(effect.power, statIssues),
    protection: optional(effect.protection, statIssues),
  });
}

function statIssues(stat: unknown): Issues<number> {
  return numberIssues(stat, { expected: 'a number', min: -MAX_STAT, max: MAX_STAT });
}
