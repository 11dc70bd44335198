// How a knight and their kit are read, when the kit is nested.

import { readNumber } from '../../input/parse/number.js';
import {
  isBlankRecord,
  readObject,
  readUnlessBlank,
  type Layout,
} from '../../input/parse/object.js';
import type { ParseOptions } from '../../input/parse/options.js';
import { BLANK, readAs, readList, readText, type Reading } from '../../input/parse/reading.js';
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

export const KNIGHT: Layout<KnightFields> = {
  readers: {
    name: readText,
    power: readNumber,
    hp: readNumber,
    armour: readArmour,
    weapon: (weapon, options) => readObject(weapon, WEAPON, options),
    potion: (potion, options) => readUnlessBlank(potion, POTION, options),
  },
  aliases: new Map([
    ['armor', 'armour'],
    ['armors', 'armour'],
    ['armours', 'armour'],
  ]),
  check: knightIssues,
};

const PIECE: Layout<ArmourPiece> = {
  readers: { part: readText, name: readText, protection: readNumber },
  check: pieceIssues,
};

const WEAPON: Layout<Weapon> = {
  readers: { name: readText, power: readNumber },
  check: weaponIssues,
};

const POTION: Layout<Potion> = {
  readers: { name: readText, effect: (effect, options) => readObject(effect, EFFECT, options) },
  check: potionIssues,
};

const EFFECT: Layout<PotionEffect> = {
  readers: { hp: readNumber, power: readNumber, protection: readNumber },
  check: effectIssues,
};

function readArmour(armour: unknown, options: ParseOptions): Reading<readonly ArmourPiece[]> {
  if (isBlankRecord(armour, PIECE)) return BLANK;
  const pieces = isRecord(armour) ? [armour] : armour;
  if (!isList(pieces)) return readAs(armour);
  return readList(pieces, (piece) => readUnlessBlank(piece, PIECE, options));
}
