// A bare column names no field. Alone, `Armour` is the protection and `Potion` is the name. Beside
// `Armour Protection` or `Potion Name`, it must be something else.

import { groupBy } from '../../input/group-by.js';
import type { Row } from '../../input/parse/header.js';
import { isNumber, isNonNumericString } from '../../input/parse/number.js';
import { fieldIn } from '../../input/parse/object.js';
import { isFilled, type Cell } from './cells.js';
import { columnsAmong, withPath, type Column } from './columns.js';
import { KNIGHT } from './schemas.js';

/** The filled cells of one kit, with each bare one put in its place or left out. */
export function filledCells(cells: readonly Cell[]): readonly Cell[] {
  const paths = new Set<string>();
  const filledFields = new Set<string>();
  for (const { column, value } of cells) {
    if (column.isBare) continue;
    paths.add(column.path);
    if (isFilled(value)) filledFields.add(column.field);
  }
  return cells
    .filter((cell) => isFilled(cell.value) && !givesWay(cell, filledFields))
    .map((cell) => (paths.has(cell.column.path) ? wordsAsName(cell) : cell));
}

/** Exporters write `potion` beside `potion.name`, and some repeat the list of armour as JSON. */
function givesWay({ column, value }: Cell, filledFields: ReadonlySet<string>): boolean {
  const kit = fieldIn(KNIGHT, column.key);
  if (kit === 'potion') return filledFields.has('name');
  const isJson = typeof value === 'string' && value.startsWith('[{');
  return kit === 'armour' && isJson && filledFields.has('protection');
}

function wordsAsName(cell: Cell): Cell {
  const { column, value } = cell;
  if (!column.isBare || !isNonNumericString(value)) return cell;
  return { column: withPath({ ...column, field: 'name' }, column.piece), value };
}

/**
 * The kit columns of a table that are duplicates if they share a path. That leaves out `Potion`
 * beside `Potion Name`, and `Armour` beside `Armour Protection` unless a row has a number in the
 * first and also fills the second.
 */
export function rivalColumns(
  header: readonly string[],
  body: readonly Row[],
): ReadonlyMap<string, Column> {
  const columns = new Map(columnsAmong(header));
  const placed = header.flatMap((key, index) => {
    const column = columns.get(key);
    return column ? [{ ...column, index }] : [];
  });
  for (const twins of groupBy(placed, ({ path }) => path).values()) {
    const bare = twins.find(({ isBare }) => isBare);
    const twin = twins.find(({ isBare }) => !isBare);
    if (!bare || !twin || twins.length > 2 || bare.kit === 'weapon') continue;
    const hasBoth = ({ cells }: Row): boolean =>
      isNumber(cells[bare.index]) && isFilled(cells[twin.index]);
    if (bare.kit === 'potion' || !body.some(hasBoth)) columns.delete(bare.key);
  }
  return columns;
}
