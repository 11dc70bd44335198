// A table's header: which row it is, and what its columns are called.

import { issue, type Issues } from '../check/issues.js';
import { show, showList } from '../show.js';
import { tidyKey } from '../values.js';
import { isBlank } from './reading.js';

/** One row of a table. */
export type Cells = readonly unknown[];

const MAX_HEADER_ROW = 100;

/** The index of the first row that has all the `required` columns, or −1. */
export function findHeader(rows: readonly Cells[], required: readonly string[]): number {
  return rows.slice(0, MAX_HEADER_ROW).findIndex((row) => isHeader(row, required));
}

/** The name of each column, up to the last that has one. A blank header's is `''`. */
export function columnNames(headerRow: Cells): readonly string[] {
  const names = Array.from(headerRow, columnName);
  while (names.at(-1) === '') names.pop();
  return names;
}

function isHeader(row: Cells, required: readonly string[]): boolean {
  return required.every((name) => row.some((cell) => tidyKey(columnName(cell)) === name));
}

function columnName(cell: unknown): string {
  if (isBlank(cell)) return '';
  return typeof cell === 'string' ? cell.replace(/^\ufeff/, '') : show(cell);
}

export function noHeaderIssues(rows: readonly Cells[], required: readonly string[]): Issues {
  const first = rows.find((row) => !row.every(isBlank));
  if (!first) return [];
  const needed = `a header with ${required.join(', ')} in its first ${MAX_HEADER_ROW} rows`;
  return issue('missing', `must have ${needed}; the first filled row is ${showList(first)}`);
}
