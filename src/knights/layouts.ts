// How a knight and their kit are read, when the kit is nested.

import { BLANK, readList, readText, type Reading } from '../input/read.js';
import { readNumber } from '../input/read-number.js';
import { isBlankRecord, readObject, readUnlessBlank, type Layout } from '../input/read-object.js';
import { isList, isRecord } from '../input/values.js';
import {
  effectIssues,
  knightIssues,
  pieceIssues,
  potionIssues,
  weaponIssues,
  type KnightFields,
} from './check.js';
import type { ArmourPiece, Potion, PotionEffect, Weapon } from './types.js';

export const KNIGHT: Layout<KnightFields> = {
  readers: {
    name: readText,
    power: readNumber,
    hp: readNumber,
    armour: readArmour,
    weapon: (weapon) => readObject(weapon, WEAPON),
    potion: (potion) => readUnlessBlank(potion, POTION),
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
  readers: { name: readText, effect: (effect) => readObject(effect, EFFECT) },
  check: potionIssues,
};

const EFFECT: Layout<PotionEffect> = {
  readers: { hp: readNumber, power: readNumber, protection: readNumber },
  check: effectIssues,
};

function readArmour(armour: unknown): Reading<readonly ArmourPiece[]> {
  if (isBlankRecord(armour)) return BLANK;
  const pieces = isRecord(armour) ? [armour] : armour;
  if (!isList(pieces)) return { value: armour, issues: [] };
  return readList(pieces, (piece) => readObject(piece, PIECE));
}
