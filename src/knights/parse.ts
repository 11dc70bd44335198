import { check, refuse } from '../input/fault.js';
import { isBlankRecord, readNumber, readObject, readText, type Layout } from '../input/read.js';
import { isList, isRecord } from '../input/values.js';
import { notARoster, rosterFault } from './check.js';
import type { Roster } from './types.js';

const KNIGHT: Layout = {
  required: { name: readText, power: readNumber, hp: readNumber, weapon: readWeapon },
  optional: { armour: readArmour, potion: readPotion },
  aliases: new Map([
    ['armor', 'armour'],
    ['armors', 'armour'],
    ['armours', 'armour'],
  ]),
};
const PIECE: Layout = {
  required: { protection: readNumber },
  optional: { part: readText, name: readText },
};
const WEAPON: Layout = { required: { power: readNumber }, optional: { name: readText } };
const POTION: Layout = { required: { effect: readEffect }, optional: { name: readText } };
const EFFECT: Layout = { optional: { hp: readNumber, power: readNumber, protection: readNumber } };

/**
 * Reads a roster as people write one. Fields may be in any letter case and numbers may be text.
 * `armor` and `armours` are `armour`, one piece is a list of one, and a blank optional field is
 * absent. Roster keys and extra keys stay as they are.
 *
 * @param value - An object of knights by key, such as parsed JSON.
 * @returns A roster of valid knights.
 * @throws {@link InputError} if a knight is not valid or is ambiguous.
 * @example
 * ```ts
 * const { kay } = parseRoster({
 *   kay: { Name: 'Kay', HP: '80', power: 30, armor: { protection: 5 }, weapon: { power: '+10' } },
 * });
 * kay; // => { name: 'Kay', hp: 80, power: 30, armour: [{ protection: 5 }], weapon: { power: 10 } }
 * ```
 */
export function parseRoster(value: unknown): Roster {
  if (!isRecord(value)) refuse('knights', notARoster(value));
  const roster = Object.fromEntries(
    Object.entries(value).map(([key, knight]) => [
      key,
      readObject(knight, `knights.${key}`, KNIGHT),
    ]),
  );
  check('knights', rosterFault(roster));
  return roster as Roster;
}

function readArmour(armour: unknown, path: string): unknown {
  if (isBlankRecord(armour)) return undefined;
  const pieces = isRecord(armour) ? [armour] : armour;
  if (!isList(pieces)) return armour;
  return pieces.map((piece, index) => readObject(piece, `${path}[${index}]`, PIECE));
}

function readWeapon(weapon: unknown, path: string): unknown {
  return readObject(weapon, path, WEAPON);
}

function readPotion(potion: unknown, path: string): unknown {
  return isBlankRecord(potion) ? undefined : readObject(potion, path, POTION);
}

function readEffect(effect: unknown, path: string): unknown {
  return readObject(effect, path, EFFECT);
}
