// A bare column names no field. Alone, `Armour` is the protection and `Potion` is the name. Beside
// `Armour Protection` or `Potion Name`, it must be something else.

import { at, type Issues } from '../../input/check/issues.js';
import { givenTwice } from '../../input/parse/cells/keys.js';
import { isNonNumericString, isNumber } from '../../input/parse/cells/number.js';
import { isBlankOrNone } from '../../input/parse/cells/reading.js';
import { fieldIn } from '../../input/parse/setup/schema.js';
import { UNNUMBERED, withPath, type Cell } from './columns.js';
import { KNIGHT } from './schemas.js';

/** The filled cells of one kit, with each bare one put in its place or left out. */
export function filledCells(cells: readonly Cell[]): readonly Cell[] {
  const paths = new Set<string>();
  const filledFields = new Set<string>();
  for (const { column, entry } of cells) {
    if (column.isBare) continue;
    paths.add(column.path);
    if (!isBlankOrNone(entry.value)) filledFields.add(column.field);
  }
  return cells
    .filter((cell) => !isBlankOrNone(cell.entry.value) && !givesWay(cell, filledFields))
    .map((cell) => (paths.has(cell.column.path) ? wordsAsName(cell) : cell));
}

/** Beside `Armour 2`, a plain `Armour` is the first piece. Beside `Armour 1` it may be their sum. */
export function armourSumIssues(cells: readonly Cell[]): Issues {
  const plain = cells.find(
    ({ column: { number, field }, entry }) =>
      number === UNNUMBERED && field === 'protection' && isNumber(entry.value),
  );
  const numbered = cells.filter(({ column }) => column.number !== UNNUMBERED);
  const filled = numbered.find(({ entry }) => !isBlankOrNone(entry.value));
  if (!plain || !filled || !numbered.some(({ column }) => column.number <= 1)) return [];
  const advice = 'delete the first if it is their sum, or else give it a number';
  return at(plain.column.path, givenTwice(plain.entry, filled.entry, advice));
}

/** Exporters write `potion` beside `potion.name`, and some repeat the list of armour as JSON. */
function givesWay({ entry: { tidy, value } }: Cell, filledFields: ReadonlySet<string>): boolean {
  const kit = fieldIn(KNIGHT, tidy);
  if (kit === 'potion') return filledFields.has('name');
  const isJson = typeof value === 'string' && value.startsWith('[{');
  return kit === 'armour' && isJson && filledFields.has('protection');
}

function wordsAsName(cell: Cell): Cell {
  const { column, entry } = cell;
  if (!column.isBare || !isNonNumericString(entry.value)) return cell;
  return { column: withPath({ ...column, field: 'name' }, column.piece), entry };
}
