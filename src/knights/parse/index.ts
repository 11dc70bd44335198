// input/parse/sheet.ts follows one row of a sheet step by step. This folder adds the knight's kit.

import { gather, mustBe } from '../../input/check/issues.js';
import { accept, type Reading } from '../../input/parse/cells/reading.js';
import { fighterReader } from '../../input/parse/fighters/fighter.js';
import { rowMaker } from '../../input/parse/rows/objects.js';
import type { Row } from '../../input/parse/rows/types.js';
import { readOptions, type ParseOptions, type Settings } from '../../input/parse/setup/options.js';
import { readFighters } from '../../input/parse/sheet.js';
import { isList, isRecord } from '../../input/values.js';
import type { Roster } from '../types.js';
import { knightByKey } from './by-key.js';
import { knightSheet } from './by-row.js';

/**
 * Reads a roster of knights from a sheet, a form or JSON. A row needs `Name`, `Power`, `HP` and
 * `Weapon Power`. It may have `Key`, `Weapon`, `Armour` (or `Armour 1`, `Armour 2`…), `Potion`,
 * `Potion HP`, `Potion Power` and `Potion Protection`, or its kit nested as in {@link KNIGHTS}.
 * Letter case does not matter, and numbers may be text. The roster key is the `Key`, or else the
 * name.
 *
 * Rows of blanks or 0 are skipped, and so is a `Total` that adds up. What is in doubt is an error
 * whose message says how to settle it: a number under an unknown column such as `Helmet`, or a row
 * that may be a summary, such as `Summe`.
 *
 * Where players choose their names, pass `rows: 'keep'`: each row below the header that has a name
 * is then a knight. To read back what you saved, pass `extraKeys: 'keep'` too. Save the
 * roster and not its values, since `Key` is not kept on the knight.
 *
 * Columns of words, and those in `extraKeys`, are kept and have no effect. They are not typed: test
 * `'Faction' in knight` before you read `knight.Faction`. The full rules are in this package's
 * `docs/sheets.md`.
 *
 * @param value - An object of knights by key, a list of objects, or a table with a header.
 * @param options - What your columns and rows are, and how numbers are written.
 * @returns A roster of valid knights, with their extra keys.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are in doubt.
 * @example
 * ```ts
 * const table = [
 *   ['Name', 'Power', 'HP', 'Weapon Power', 'Helmet', 'Faction'],
 *   ['Kay', '30', '80', '+10', '5', 'North'],
 * ];
 * const { Kay } = parseRoster(table, { columns: { Helmet: 'Armour' } });
 * Kay?.armour; // => [{ protection: 5 }]
 * Kay && 'Faction' in Kay && Kay.Faction; // => 'North'
 * ```
 */
export function parseRoster(value: unknown, options?: ParseOptions): Roster;
/** @hidden As a callback, which is handed an index or a key after the value. */
export function parseRoster(value: unknown): Roster;
export function parseRoster(value: unknown, options?: unknown): Roster {
  const settings = readOptions(options);
  if (isList(value)) {
    const rows = accept('knights', readFighters(value, knightSheet(), settings));
    return Object.fromEntries(rows.map(({ key, ...knight }) => [key ?? knight.name, knight]));
  }
  return accept('knights', readKnightsByKey(value, settings));
}

function readKnightsByKey(written: unknown, settings: Settings): Reading<Roster> {
  if (!isRecord(written)) {
    return { value: written, issues: mustBe('an object of knights by key, or a list', written) };
  }
  const schema = knightByKey();
  const rowOf = rowMaker(schema, settings);
  const keys = Object.keys(written);
  const rowAt = (key: string): Row => rowOf(`.${key}`, written[key]);
  const readKnight = fighterReader(schema, settings, () => keys.map(rowAt));
  const roster = new Map<string, unknown>();
  const issues = gather(keys, (key) => {
    const knight = readKnight(rowAt(key));
    roster.set(key, knight.value);
    return knight.issues;
  });
  return { value: Object.fromEntries(roster), issues };
}
