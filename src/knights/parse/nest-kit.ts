// Turns `{ 'Weapon Power': '10' }` into `{ weapon: { power: '10' } }`. No value is read yet.

import { at, gather, issue, type Issues } from '../../input/check/issues.js';
import type { InputIssue } from '../../input/error.js';
import { groupBy } from '../../input/group-by.js';
import { givenTwice, type Entry } from '../../input/parse/cells/keys.js';
import { fieldIn } from '../../input/parse/setup/schema.js';
import type { Fields } from '../../input/values.js';
import { armourSumIssues, filledCells } from './bare-columns.js';
import { columnOf, inPieceOrder, type Cell, type Kit } from './columns.js';
import { KNIGHT } from './schemas.js';

/** The stats that each kit does not have. */
const MISPLACED: Readonly<Record<Kit, readonly string[]>> = {
  weapon: ['hp', 'protection'],
  armour: ['hp', 'power'],
  potion: [],
};

export function nestKit(row: readonly Entry[]): [knight: readonly Entry[], issues: Issues] {
  const [knight, cells] = sortRow(row);
  const issues: InputIssue[] = [];
  for (const [kit, ofKit] of groupBy(cells, ({ column }) => column.kit)) {
    const all = kit === 'armour' ? inPieceOrder(ofKit) : ofKit;
    const filled = filledCells(all);
    const nested = knight.find(({ field }) => field === kit);
    if (nested) {
      if (filled[0]) issues.push(...at(kit, givenTwice(nested, filled[0].entry)));
      continue;
    }
    const usable = filled.filter((cell) => !isMisplaced(cell));
    knight.push({ written: kit, key: kit, tidy: kit, field: kit, value: buildKit(kit, usable) });
    issues.push(...gather(filled.filter(isMisplaced), misplacedIssues));
    // Two spellings of a column clash only where both are filled. One header twice always does.
    const twice = twinIssues(all, ({ entry }) => entry.key);
    issues.push(...(twice.length > 0 ? twice : twinIssues(usable, ({ column }) => column.path)));
    if (kit === 'armour') issues.push(...armourSumIssues(all));
  }
  return [knight, issues];
}

/** The first list has the knight's own fields, kit that is already nested, and extra keys. */
function sortRow(row: readonly Entry[]): [knight: Entry[], cells: readonly Cell[]] {
  const knight: Entry[] = [];
  const cells: Cell[] = [];
  for (const entry of row) {
    const { tidy, field, value } = entry;
    const nested = typeof value === 'object' && value !== null && fieldIn(KNIGHT, tidy);
    const column = !nested && field?.includes('.') && columnOf(tidy); // A column's field is a path.
    if (nested) knight.push({ ...entry, field: nested });
    else if (column) cells.push({ column, entry });
    else knight.push(entry);
  }
  return [knight, cells];
}

/** A required field starts blank, so that a weapon's name without its power is an issue. */
function buildKit(kit: Kit, cells: readonly Cell[]): unknown {
  if (cells.length === 0) return '';
  if (kit === 'weapon') return { power: '', ...objectOf(cells) };
  if (kit === 'potion') {
    const { name, ...effect } = objectOf(cells);
    return { name, effect: Object.keys(effect).length > 0 ? effect : '' };
  }
  const pieces: Fields[] = [];
  for (const [piece, ofPiece] of groupBy(cells, ({ column }) => column.piece)) {
    pieces[piece] = objectOf(ofPiece);
  }
  // A blank `Armour 1` keeps its place, so that a mistake in `Armour 2` is at `armour[1]`.
  return Array.from(pieces, (piece?: Fields) => ({ protection: '', ...piece }));
}

function objectOf(cells: readonly Cell[]): Fields {
  return Object.fromEntries(cells.map(({ column, entry }) => [column.field, entry.value]));
}

function twinIssues(cells: readonly Cell[], nameOf: (cell: Cell) => string): Issues {
  return gather([...groupBy(cells, nameOf).values()], ([cell, twin]) =>
    twin ? at(cell.column.path, givenTwice(cell.entry, twin.entry)) : [],
  );
}

function isMisplaced({ column }: Cell): boolean {
  return MISPLACED[column.kit].includes(column.field);
}

function misplacedIssues({ column: { kit, field, path } }: Cell): Issues {
  return at(path, issue('unknown-key', `would be ignored; ${field} does not count on ${kit}`));
}
