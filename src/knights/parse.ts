import { at, check, gather } from '../input/issues.js';
import { accept } from '../input/read.js';
import { readObject } from '../input/read-object.js';
import { rosterIssues } from './check-roster.js';
import { KNIGHT } from './layouts.js';
import type { Roster } from './types.js';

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
  check('knights', value, rosterIssues);
  const roster = new Map<string, unknown>();
  const issues = gather(Object.keys(value), (key) => {
    const knight = readObject(value[key], KNIGHT);
    roster.set(key, knight.value);
    return at(key, knight.issues);
  });
  return accept<Roster>('knights', { value: Object.fromEntries(roster), issues });
}
