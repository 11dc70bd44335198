// A bare column names no field. Alone, `Armour` is the protection and `Potion` is the name. Beside
// `Armour Protection` or `Potion Name`, it must be something else: `Chainmail` is the piece's name.

import { at, type Issues } from '../../input/check/issues.js';
import { givenTwice } from '../../input/parse/cells/keys.js';
import { isNonNumericString, isNumber } from '../../input/parse/cells/number.js';
import { isBlankOrNone } from '../../input/parse/cells/reading.js';
import { UNNUMBERED, withPath, type KitEntry } from './columns.js';

/** The filled entries of one kit, with each bare one put in its place or left out. */
export function filledEntries(entries: readonly KitEntry[]): readonly KitEntry[] {
  const paths = new Set<string>();
  const filledFields = new Set<string>();
  for (const { column, entry } of entries) {
    if (column.isBare) continue;
    paths.add(column.path);
    if (!isBlankOrNone(entry.value)) filledFields.add(column.field);
  }
  return entries
    .filter((one) => !isBlankOrNone(one.entry.value) && !givesWay(one, filledFields))
    .map((one) => (paths.has(one.column.path) ? wordsAsName(one) : one));
}

/** Beside `Armour 2`, a plain `Armour` is the first piece. Beside `Armour 1` it may be their sum. */
export function armourSumIssues(entries: readonly KitEntry[]): Issues {
  const plain = entries.find(
    ({ column: { number, field }, entry }) =>
      number === UNNUMBERED && field === 'protection' && isNumber(entry.value),
  );
  const numbered = entries.filter(({ column }) => column.number !== UNNUMBERED);
  const filled = numbered.find(({ entry }) => !isBlankOrNone(entry.value));
  if (!plain || !filled || !numbered.some(({ column }) => column.number <= 1)) return [];
  const advice = 'delete the first if it is their sum, or else give it a number';
  return at(plain.column.path, givenTwice(plain.entry, filled.entry, advice));
}

/** Exporters write `potion` beside `potion.name`, and some repeat the armour as JSON. The detail wins. */
function givesWay(
  { entry: { field, value } }: KitEntry,
  filledFields: ReadonlySet<string>,
): boolean {
  if (field === 'potion') return filledFields.has('name');
  const isJson = typeof value === 'string' && value.startsWith('[{');
  return field === 'armour' && isJson && filledFields.has('protection');
}

function wordsAsName({ column, entry }: KitEntry): KitEntry {
  if (!column.isBare || !isNonNumericString(entry.value)) return { column, entry };
  return { column: withPath({ ...column, field: 'name' }, column.piece), entry };
}
