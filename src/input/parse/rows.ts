import { at, issue, mustBe, type Issues } from '../check/issues.js';
import { show, showList } from '../show.js';
import { isList, tidyKey, type Fields } from '../values.js';
import { duplicateIssues, groupBy, spillIssues, type FieldOf } from './entries.js';
import { BLANK, isBlank, readList, type Reading } from './reading.js';

/** How to read one kind of row. */
export interface Sheet<T> {
  /** The columns by which a table's header is recognised. */
  readonly required: readonly string[];
  /** What each column of a header stands for. */
  readonly fieldsAmong: (header: readonly string[]) => FieldOf;
  readonly readRow: (row: unknown) => Reading<T>;
}

type Cells = readonly unknown[];

const MAX_HEADER_ROW = 100;

/** Reads a list of objects, or a table: a list in which every row is a list of cells. */
export function readRows<T>(rows: unknown, sheet: Sheet<T>): Reading<readonly T[]> {
  if (!isList(rows)) return { value: rows, issues: mustBe('a list', rows) };
  return isTable(rows) ? readTable(rows, sheet) : readList(rows, sheet.readRow);
}

function isTable(rows: readonly unknown[]): rows is readonly Cells[] {
  return rows.findIndex((row) => !isList(row)) < 0; // Not `every`, which skips holes.
}

function readTable<T>(rows: readonly Cells[], sheet: Sheet<T>): Reading<readonly T[]> {
  const start = rows.slice(0, MAX_HEADER_ROW).findIndex((row) => isHeader(row, sheet.required));
  const headerRow = rows[start];
  if (!headerRow) return { value: [], issues: noHeaderIssues(rows, sheet.required) };

  const header = Array.from(headerRow, columnName);
  while (header.at(-1) === '') header.pop();
  const fieldOf = sheet.fieldsAmong(header);
  const toObject = rowMaker(header, fieldOf);

  const { value, issues } = readList(rows, (cells, index) => {
    if (index <= start) return BLANK;
    const spill = spillIssues(cells.slice(header.length));
    return spill.length > 0 ? { value: cells, issues: spill } : sheet.readRow(toObject(cells));
  });
  return { value, issues: [...at(start, duplicateIssues(header, fieldOf)), ...issues] };
}

function isHeader(row: Cells, required: readonly string[]): boolean {
  return required.every((name) => row.some((cell) => tidyKey(columnName(cell)) === name));
}

function columnName(cell: unknown): string {
  if (isBlank(cell)) return '';
  return typeof cell === 'string' ? cell.replace(/^\ufeff/, '') : show(cell);
}

function noHeaderIssues(rows: readonly Cells[], required: readonly string[]): Issues {
  const first = rows.find((row) => !row.every(isBlank));
  if (!first) return [];
  const needed = `a header with ${required.join(', ')} in its first ${MAX_HEADER_ROW} rows`;
  return issue('missing', `must have ${needed}; the first filled row is ${showList(first)}`);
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
