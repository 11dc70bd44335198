// Turns `{ 'Weapon Power': '10' }` into `{ weapon: { power: '10' } }`. No value is read yet.

import { at, gather, issue, type Issues } from '../../input/check/issues.js';
import type { InputIssue } from '../../input/error.js';
import { groupBy } from '../../input/group-by.js';
import { entryOf, givenTwice, type Entry } from '../../input/parse/cells/keys.js';
import type { Fields } from '../../input/values.js';
import { armourSumIssues, filledEntries } from './bare-columns.js';
import { inPieceOrder, sortRow, type KitEntry } from './columns.js';
import { isEffect, type Kit } from './spellings.js';

/** The stats that each kit does not have. */
const MISPLACED: Readonly<Record<Kit, readonly string[]>> = {
  weapon: ['hp', 'protection'],
  armour: ['hp', 'power'],
  potion: [],
};

export function nestKit(row: readonly Entry[]): [knight: readonly Entry[], issues: Issues] {
  const [knight, inColumns] = sortRow(row);
  const issues: InputIssue[] = [];
  for (const [kit, ofKit] of groupBy(inColumns, ({ column }) => column.kit)) {
    const all = kit === 'armour' ? inPieceOrder(ofKit) : ofKit;
    const filled = filledEntries(all);
    const nested = knight.find(({ field }) => field === kit);
    if (nested) {
      if (filled[0]) issues.push(...at(kit, givenTwice(nested, filled[0].entry)));
      continue;
    }
    const usable = filled.filter((one) => !isMisplaced(one));
    const heading = { written: kit, key: kit, tidy: kit, field: kit, path: kit };
    knight.push(entryOf(heading, buildKit(kit, usable)));
    issues.push(...gather(filled.filter(isMisplaced), misplacedIssues));
    // Two spellings of a column clash only where both are filled. One header twice always does.
    const twice = twinIssues(all, ({ entry }) => entry.key);
    issues.push(...(twice.length > 0 ? twice : twinIssues(usable, ({ column }) => column.path)));
    if (kit === 'armour') issues.push(...armourSumIssues(all));
  }
  return [knight, issues];
}

/** A required field starts blank, so that a weapon's name without its power is an issue. */
function buildKit(kit: Kit, entries: readonly KitEntry[]): unknown {
  if (entries.length === 0) return '';
  if (kit === 'weapon') return { power: '', ...objectOf(entries) };
  if (kit === 'potion') {
    const effect = entries.filter(({ column }) => isEffect(column.field));
    const own = entries.filter(({ column }) => !isEffect(column.field));
    return { ...objectOf(own), effect: effect.length > 0 ? objectOf(effect) : '' };
  }
  const pieces: Fields[] = [];
  for (const [piece, ofPiece] of groupBy(entries, ({ column }) => column.piece)) {
    pieces[piece] = objectOf(ofPiece);
  }
  // A blank `Armour 1` keeps its place, so that a mistake in `Armour 2` is at `armour[1]`.
  return Array.from(pieces, (piece?: Fields) => ({ protection: '', ...piece }));
}

function objectOf(entries: readonly KitEntry[]): Fields {
  return Object.fromEntries(entries.map(({ column, entry }) => [column.field, entry.value]));
}

function twinIssues(entries: readonly KitEntry[], nameOf: (one: KitEntry) => string): Issues {
  return gather([...groupBy(entries, nameOf).values()], ([one, twin]) =>
    twin ? at(one.column.path, givenTwice(one.entry, twin.entry)) : [],
  );
}

function isMisplaced({ column }: KitEntry): boolean {
  return MISPLACED[column.kit].includes(column.field);
}

function misplacedIssues({ column: { kit, field, path } }: KitEntry): Issues {
  return at(path, issue('unknown-key', `would be ignored; ${field} does not count on ${kit}`));
}
