// The way of one row, `Kay,30,80,10` under `Name,Power,HP,Weapon Power`:
//
// 1. Find the header.           input/parse/header.ts
// 2. Make each row an object.   input/parse/table.ts, for the rows that body.ts picks
//      { Name: 'Kay', Power: '30', HP: '80', 'Weapon Power': '10' }
// 3. Nest the kit.              nest-kit.ts, from the cells that cells.ts and columns.ts find
//      { Name: 'Kay', Power: '30', HP: '80', weapon: { power: '10' } }
// 4. Read each field.           input/parse/object.ts, with the readers in schemas.ts
//      { name: 'Kay', power: 30, hp: 80, weapon: { power: 10 } }
// 5. Run the game's check.      ../check/knight.ts
//
// rows.ts joins the steps. Steps 3 and 4 each take an object apart into entries and build a new
// one, so that input can come in at either: a list of objects at step 3, knights by key at step 4.
// On the way, lost-kit.ts refuses a number that was meant as kit and would not count.

import { at, gather, mustBe } from '../../input/check/issues.js';
import { fighterReader } from '../../input/parse/extra-keys.js';
import { MERGE_KEY, unmergedIssues } from '../../input/parse/merge-key.js';
import { readOptions, type ParseOptions } from '../../input/parse/options.js';
import { accept, type Reading } from '../../input/parse/reading.js';
import { readRows } from '../../input/parse/table.js';
import { isList, isRecord } from '../../input/values.js';
import { STRAY_ON_KNIGHT } from '../check/knight.js';
import type { Roster } from '../types.js';
import { knightRows } from './rows.js';
import { KNIGHT } from './schemas.js';

/**
 * Reads a roster as people write one: knights by key, or rows from a sheet or a form. Fields may
 * be in any letter case and numbers may be text. In a row, kit may come in columns such as
 * `Weapon Power`, and the roster key is the `key` column or else the name. A blank row is
 * skipped, and so is a table's last row if it begins `Total`.
 *
 * @param value - An object of knights by key, a list of objects, or a table with a header.
 * @param options - How numbers are written.
 * @returns A roster of valid knights, with their extra keys.
 * @throws {@link InputError}, listing every value that is not valid or is ambiguous.
 * @example
 * ```ts
 * parseRoster([
 *   ['Name', 'Power', 'HP', 'Weapon Power', 'Armor'],
 *   ['Kay', '30', '80', '+10', '5'],
 * ]);
 * // => {
 * //   Kay: { name: 'Kay', power: 30, hp: 80, weapon: { power: 10 }, armour: [{ protection: 5 }] },
 * // }
 * ```
 */
export function parseRoster(value: unknown, options?: ParseOptions): Roster;
/** @hidden As a callback, which may be handed anything after the value. */
export function parseRoster(value: unknown): Roster;
export function parseRoster(value: unknown, given?: unknown): Roster {
  const options = readOptions(given);
  if (isList(value)) {
    const rows = accept('knights', readRows(value, knightRows(options), options));
    return Object.fromEntries(rows.map(({ key, ...knight }) => [key ?? knight.name, knight]));
  }
  return accept('knights', readKnightsByKey(value, options));
}

function readKnightsByKey(written: unknown, options: ParseOptions): Reading<Roster> {
  if (!isRecord(written)) {
    return { value: written, issues: mustBe('an object of knights by key, or a list', written) };
  }
  const readKnight = fighterReader(KNIGHT, options, STRAY_ON_KNIGHT);
  const roster = new Map<string, unknown>();
  const issues = gather(Object.keys(written), (key) => {
    const knight = readKnight(written[key]);
    roster.set(key, knight.value);
    const isUnmerged = key === MERGE_KEY && knight.issues.length > 0;
    return at(key, isUnmerged ? unmergedIssues() : knight.issues);
  });
  return { value: Object.fromEntries(roster), issues };
}
