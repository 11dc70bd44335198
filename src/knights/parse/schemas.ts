// How a knight and their kit are read, when the kit is nested.

import type { Entry } from '../../input/parse/cells/keys.js';
import { readNumber } from '../../input/parse/cells/number.js';
import {
  BLANK,
  isBlank,
  readList,
  readText,
  unchecked,
  type Notation,
  type Reading,
} from '../../input/parse/cells/reading.js';
import { entriesIn, isBlankRecord, readObject } from '../../input/parse/fighters/object.js';
import type { Schema } from '../../input/parse/setup/schema.js';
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
    weapon: (weapon, notation) => readObject(weapon, WEAPON, notation),
    potion: (potion, notation) =>
      isBlankRecord(potion, POTION, isUnfilled) ? BLANK : readObject(potion, POTION, notation),
  },
  aliases: new Map([
    ['armor', 'armour'],
    ['armors', 'armour'],
    ['armours', 'armour'],
  ]),
  check: knightIssues,
};

export const PIECE: Schema<ArmourPiece> = {
  readers: { part: readText, name: readText, protection: readNumber },
  check: pieceIssues,
};

export const WEAPON: Schema<Weapon> = {
  readers: { name: readText, power: readNumber },
  check: weaponIssues,
};

export const POTION: Schema<Potion> = {
  readers: { name: readText, effect: readEffect },
  check: potionIssues,
};

export const EFFECT: Schema<PotionEffect> = {
  readers: { hp: readNumber, power: readNumber, protection: readNumber },
  check: effectIssues,
};

function readArmour(armour: unknown, notation: Notation): Reading<unknown> {
  if (isBlankRecord(armour, PIECE)) return BLANK;
  const pieces = isRecord(armour) ? [armour] : armour;
  if (!isList(pieces)) return unchecked(armour);
  return readList(pieces, (piece) =>
    isBlankRecord(piece, PIECE) ? BLANK : readObject(piece, PIECE, notation),
  );
}

function readEffect(effect: unknown, notation: Notation): Reading<unknown> {
  return isUnfilled(effect) ? BLANK : readObject(effect, EFFECT, notation);
}

/** A form's `{ hp: '' }` is blank. But `{}` is an effect that does nothing, as in a stored roster. */
function isUnfilled(part: unknown): boolean {
  return isBlank(part) || (isBlankRecord(part, EFFECT) && entriesIn(EFFECT, part).length > 0);
}

/** Whether an entry is nested kit that nobody filled in, such as `weapon: { power: '' }`. */
export function isBlankKit(
  { field, value: kit }: Entry,
  isNothing: (value: unknown) => boolean,
): boolean {
  if (field === 'weapon') return isBlankRecord(kit, WEAPON, isNothing);
  if (field === 'armour') return [kit].flat().every((one) => isBlankRecord(one, PIECE, isNothing));
  const isBlankPart = (part: unknown): boolean =>
    isNothing(part) || isBlankRecord(part, EFFECT, isNothing);
  return field === 'potion' && isBlankRecord(kit, POTION, isBlankPart);
}
