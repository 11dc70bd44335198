// How a knight and their kit are read, when the kit is nested.

import type { Entry } from '../../input/parse/keys.js';
import { readNumber } from '../../input/parse/number.js';
import {
  fieldIn,
  isBlankRecord,
  readObject,
  readUnlessBlank,
  type Schema,
} from '../../input/parse/object.js';
import type { Settings } from '../../input/parse/options.js';
import {
  BLANK,
  isBlank,
  readList,
  readText,
  unchecked,
  type Reading,
} from '../../input/parse/reading.js';
import { isList, isRecord } from '../../input/values.js';
import {
  effectIssues,
  knightIssues,
  pieceIssues,
  potionIssues,
  weaponIssues,
  type KnightFields,
} from '../check/knight.js';
import type { ArmourPiece, Potion, PotionEffect, Weapon } from '../types.js';

export const KNIGHT: Schema<KnightFields> = {
  readers: {
    name: readText,
    power: readNumber,
    hp: readNumber,
    armour: readArmour,
    weapon: (weapon, settings) => readObject(weapon, WEAPON, settings),
    potion: (potion, settings) => readUnlessBlank(potion, POTION, settings),
  },
  aliases: new Map([
    ['armor', 'armour'],
    ['armors', 'armour'],
    ['armours', 'armour'],
  ]),
  check: knightIssues,
};

const PIECE: Schema<ArmourPiece> = {
  readers: { part: readText, name: readText, protection: readNumber },
  check: pieceIssues,
};

export const WEAPON: Schema<Weapon> = {
  readers: { name: readText, power: readNumber },
  check: weaponIssues,
};

const POTION: Schema<Potion> = {
  readers: { name: readText, effect: (effect, settings) => readObject(effect, EFFECT, settings) },
  check: potionIssues,
};

const EFFECT: Schema<PotionEffect> = {
  readers: { hp: readNumber, power: readNumber, protection: readNumber },
  check: effectIssues,
};

function readArmour(armour: unknown, settings: Settings): Reading<unknown> {
  if (isBlankRecord(armour, PIECE)) return BLANK;
  const pieces = isRecord(armour) ? [armour] : armour;
  if (!isList(pieces)) return unchecked(armour);
  return readList(pieces, (piece) => readUnlessBlank(piece, PIECE, settings));
}

/** Whether an entry is nested kit that nobody filled in, such as `weapon: { power: '' }`. */
export function isBlankKit({ tidy, value: kit }: Entry): boolean {
  const field = fieldIn(KNIGHT, tidy);
  if (field === 'weapon') return isBlankRecord(kit, WEAPON);
  if (field === 'armour') return [kit].flat().every((piece) => isBlankRecord(piece, PIECE));
  const isBlankPart = (part: unknown): boolean => isBlank(part) || isBlankRecord(part, EFFECT);
  return field === 'potion' && isBlankRecord(kit, POTION, isBlankPart);
}
