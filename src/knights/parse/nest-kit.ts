// Turns `{ 'Weapon Power': '10' }` into `{ weapon: { power: '10' } }`. No value is read yet.

import { at, gather, issue, type Issues } from '../../input/check/issues.js';
import type { InputIssue } from '../../input/error.js';
import { groupBy } from '../../input/group-by.js';
import { duplicateIssues, givenTwice } from '../../input/parse/duplicates.js';
import { fieldIn } from '../../input/parse/object.js';
import type { Reading } from '../../input/parse/reading.js';
import type { Fields } from '../../input/values.js';
import { filledCells } from './bare-columns.js';
import type { Cell, SortedRow } from './cells.js';
import type { Kit } from './columns.js';
import { KNIGHT } from './schemas.js';

/** The stats that each kit does not have. */
const MISPLACED: Readonly<Record<Kit, readonly string[]>> = {
  weapon: ['hp', 'protection'],
  armour: ['hp', 'power'],
  potion: [],
};

export function nestKit({ cells, others }: SortedRow): Reading<unknown> {
  const knight = [...others];
  const issues: InputIssue[] = [];
  for (const [kit, all] of groupBy(cells, ({ column }) => column.kit)) {
    const filled = filledCells(all);
    const nested = others.find(([key]) => fieldIn(KNIGHT, key) === kit);
    if (nested) {
      if (filled[0]) issues.push(...at(kit, givenTwice(nested[0], filled[0].column.key)));
      continue;
    }
    const usable = filled.filter((cell) => !isMisplaced(cell));
    const paths = new Map(usable.map(({ column }) => [column.key, column.path]));
    knight.push([kit, buildKit(kit, usable)]);
    issues.push(...gather(filled.filter(isMisplaced), misplacedIssues));
    issues.push(...duplicateIssues([...paths.keys()], (key) => paths.get(key)));
  }
  return { value: Object.fromEntries(knight), issues };
}

/** A required field starts blank, so that a weapon's name without its power is an issue. */
function buildKit(kit: Kit, cells: readonly Cell[]): unknown {
  if (cells.length === 0) return '';
  if (kit === 'weapon') return { power: '', ...fieldsOf(cells) };
  if (kit === 'potion') {
    const { name, ...effect } = fieldsOf(cells);
    return { name, effect: Object.keys(effect).length > 0 ? effect : '' };
  }
  const pieces: Fields[] = [];
  for (const [piece, ofPiece] of groupBy(cells, ({ column }) => column.piece)) {
    pieces[piece] = fieldsOf(ofPiece);
  }
  // A blank `Armour 1` keeps its place, so that a mistake in `Armour 2` is at `armour[1]`.
  return Array.from(pieces, (piece?: Fields) => ({ protection: '', ...piece }));
}

function fieldsOf(cells: readonly Cell[]): Fields {
  return Object.fromEntries(cells.map(({ column, value }) => [column.field, value]));
}

function isMisplaced({ column }: Cell): boolean {
  return MISPLACED[column.kit].includes(column.field);
}

function misplacedIssues({ column: { kit, field, path } }: Cell): Issues {
  return at(path, issue('unknown-key', `would be ignored; ${field} does not count on ${kit}`));
}
