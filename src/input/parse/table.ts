import { at, mustBe } from '../check/issues.js';
import { isList, type Fields } from '../values.js';
import { duplicateIssues, groupBy } from './duplicates.js';
import { columnNames, findHeader, noHeaderIssues, type Cells } from './header.js';
import type { FieldOf } from './keys.js';
import { overflowIssues } from './overflow.js';
import { BLANK, isBlank, readList, type Reading } from './reading.js';

/** How to read one kind of row. */
export interface RowSchema<T> {
  /** The columns by which a table's header is recognised. */
  readonly required: readonly string[];
  /** What each column of a header stands for. */
  readonly fieldsAmong: (header: readonly string[]) => FieldOf;
  readonly readRow: (row: unknown) => Reading<T | undefined>;
}

/** Reads a list of objects, or a table: a list in which every row is a list of cells. */
export function readRows<T>(rows: unknown, schema: RowSchema<T>): Reading<readonly T[]> {
  if (!isList(rows)) return { value: rows, issues: mustBe('a list', rows) };
  return isTable(rows) ? readTable(rows, schema) : readList(rows, schema.readRow);
}

function isTable(rows: readonly unknown[]): rows is readonly Cells[] {
  return rows.findIndex((row) => !isList(row)) < 0; // Not `every`, which skips holes.
}

function readTable<T>(rows: readonly Cells[], schema: RowSchema<T>): Reading<readonly T[]> {
  const start = findHeader(rows, schema.required);
  const headerRow = rows[start];
  if (!headerRow) return { value: [], issues: noHeaderIssues(rows, schema.required) };

  const header = columnNames(headerRow);
  const fieldOf = schema.fieldsAmong(header);
  const toObject = rowMaker(header, fieldOf);

  const { value, issues } = readList(rows, (cells, index) => {
    if (index <= start) return BLANK;
    const overflow = overflowIssues(cells.slice(header.length));
    return overflow.length > 0
      ? { value: cells, issues: overflow }
      : schema.readRow(toObject(cells));
  });
  return { value, issues: [...at(start, duplicateIssues(header, fieldOf)), ...issues] };
}

/** Columns that mean the same become one, so that only the header is blamed for them. */
function rowMaker(header: readonly string[], fieldOf: FieldOf): (cells: Cells) => Fields {
  const named = header.map((name, index) => ({ name, index })).filter(({ name }) => name !== '');
  const columns = [...groupBy(named, ({ name }) => fieldOf(name) ?? name).values()];
  return (cells) =>
    Object.fromEntries(
      columns.map((twins) => {
        const { name, index } = twins.find((twin) => !isBlank(cells[twin.index])) ?? twins[0];
        return [name, cells[index] ?? ''];
      }),
    );
}
