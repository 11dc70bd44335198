// The way of one row, `Kay,30,80,10` under `Name,Power,HP,Weapon Power`:
//
// 1. Find the header.           input/parse/header.ts
// 2. Make each row an object.   input/parse/table.ts, without blank rows and what summary/ finds
//      { Name: 'Kay', Power: '30', HP: '80', 'Weapon Power': '10' }
// 3. Nest the kit.              nest-kit.ts, from the cells that cells.ts and columns.ts find
//      { Name: 'Kay', Power: '30', HP: '80', weapon: { power: '10' } }
// 4. Read each field.           input/parse/object.ts, with the readers in schemas.ts
//      { name: 'Kay', power: 30, hp: 80, weapon: { power: 10 } }
// 5. Run the game's check.      ../check/knight.ts
//
// rows.ts joins the steps. Steps 3 and 4 each take an object apart into entries and build a new
// one, so that input can come in at either: a list of objects at step 3, knights by key at step 4.
//
// bare-columns.ts settles what a plain `Armour` or `Potion` means, which depends on its neighbours.
// Alone, `Armour` is a protection; beside `Armour Protection`, its `Chainmail` is a name. Step 2
// asks it whether two such columns clash, and step 3 where each cell goes.
//
// On the way, lost-kit.ts refuses a number that was meant as kit and would not count, and
// input/parse/fighter.ts any key that the caller's `extraKeys` leaves out.

import { at, gather, mustBe } from '../../input/check/issues.js';
import { fighterReader } from '../../input/parse/fighter.js';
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
 * Reads a roster of knights from a sheet, a form or JSON. A row needs `Name`, `Power`, `HP` and
 * `Weapon Power`. It may have `Key`, `Weapon`, `Armour` (or `Armour 1`, `Armour 2`…), `Potion`,
 * `Potion HP`, `Potion Power` and `Potion Protection`, or its kit nested as in {@link KNIGHTS}.
 * Letter case does not matter, and numbers may be text. The roster key is the `Key`, or else the
 * name.
 *
 * Blank rows are skipped, and so are a table's plainest summary rows, such as `Total`, but a
 * subtotal can pass for a knight.
 *
 * An unknown column, even `Helmet`, is kept and has no effect. Only some near misses are errors,
 * such as `Protection`, or a 15 under `Armour Value` in a sheet with no armour column. List your
 * own columns in `extraKeys`, and the rest become errors where they are filled. Kept keys are not
 * typed: test `'Faction' in knight` before you read `knight.Faction`. The full rules, and a recipe
 * that skips your own summary rows, are in this package's `docs/sheets.md`.
 *
 * @param value - An object of knights by key, a list of objects, or a table with a header.
 * @param options - Which extra keys are yours, and how numbers are written.
 * @returns A roster of valid knights, with their extra keys.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are ambiguous.
 * @example
 * ```ts
 * const table = [
 *   ['Name', 'Power', 'HP', 'Weapon Power', 'Armor', 'Faction'],
 *   ['Kay', '30', '80', '+10', '5', 'North'],
 * ];
 * const { Kay } = parseRoster(table, { extraKeys: ['Faction'] });
 * Kay?.armour; // => [{ protection: 5 }]
 * Kay && 'Faction' in Kay && Kay.Faction; // => 'North'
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
