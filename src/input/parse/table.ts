import { at, mustBe, type Issues } from '../check/issues.js';
import { groupBy } from '../group-by.js';
import { isList, type Fields } from '../values.js';
import { addedBlankIssues, filledRows, isTable } from './body.js';
import { duplicateIssues } from './duplicates.js';
import { findHeader, headerCellIssues, noHeaderIssues, type Cells, type Row } from './header.js';
import type { FieldOf } from './keys.js';
import type { ParseOptions } from './options.js';
import { marginIssues } from './overflow.js';
import { isBlank, readList, type Reading } from './reading.js';
import { withoutSummaries, type SummaryColumns } from './summary/index.js';

/** How to read one kind of row. */
export interface RowSchema<T> {
  /** The columns by which a table's header is recognised. */
  readonly required: readonly string[];
  readonly summary: SummaryColumns;
  /** What each column of a table stands for. */
  readonly fieldsAmong: (header: readonly string[], body: readonly Row[]) => FieldOf;
  /** Whether a column is a field of text, such as a name. */
  readonly isTextColumn: (column: string) => boolean;
  /** Cells under a blank header are left out of the row, unless this check objects. */
  readonly blankHeaderCheck?: (header: readonly string[]) => (cells: Cells) => Issues;
  readonly readRow: (row: unknown) => Reading<T | undefined>;
}

/** Reads a list of objects, or a table: a list of rows that are lists of cells. */
export function readRows<T>(
  rows: unknown,
  schema: RowSchema<T>,
  options: ParseOptions,
): Reading<readonly T[]> {
  if (!isList(rows)) return { value: rows, issues: mustBe('a list', rows) };
  if (!isTable(rows)) return readList(rows, schema.readRow);
  return readTable(filledRows(rows), schema, options);
}

function readTable<T>(
  rows: readonly Row[],
  schema: RowSchema<T>,
  options: ParseOptions,
): Reading<readonly T[]> {
  const header = findHeader(rows, schema.required);
  if (!header) return { value: [], issues: noHeaderIssues(rows, schema.required) };

  const below = rows.filter(({ index }) => index > header.index);
  const body = withoutSummaries(below, header, schema.summary, options);
  const tooLarge = addedBlankIssues(body, header);
  if (tooLarge.length > 0) return { value: [], issues: tooLarge };

  const fieldOf = schema.fieldsAmong(header.names, body);
  const headerIssues = [...duplicateIssues(header.names, fieldOf), ...headerCellIssues(header)];
  const toObject = rowMaker(header.names, fieldOf);
  const blankHeaderIssues = schema.blankHeaderCheck?.(header.names);
  const endsInText = header.names.slice(-1).some(schema.isTextColumn);

  const readCells = ({ cells }: Row): Reading<T | undefined> => {
    const overflow = marginIssues(cells, header, endsInText);
    if (overflow.length > 0) return { value: cells, issues: overflow };
    const { value, issues } = schema.readRow(toObject(cells));
    return { value, issues: [...issues, ...(blankHeaderIssues?.(cells) ?? [])] };
  };
  const { value, issues } = readList(body, readCells, (row) => row.index);
  return { value, issues: [...at(header.index, headerIssues), ...issues] };
}

/** Two `Health` columns become one key, so that the header gets an error and not every row. */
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
