// A table's header: which row it is, and what its columns are called.

import { gather, issue, mustBe, type Issues } from '../check/issues.js';
import { show, showList, typeNameOf } from '../show.js';
import { tidyKey } from '../values.js';
import { isBlank } from './reading.js';

export type Cells = readonly unknown[];

/** A row that is not blank, with its place in the table. */
export interface Row {
  readonly index: number;
  readonly cells: Cells;
}

export interface Header extends Row {
  /** The name of each column, up to the last that has one. A blank header's is `''`. */
  readonly names: readonly string[];
}

const MAX_HEADER_ROW = 100;

/** The first row that has all the `required` columns. */
export function findHeader(rows: readonly Row[], required: readonly string[]): Header | undefined {
  const row = rows.find(
    (tried) => tried.index < MAX_HEADER_ROW && requiredCount(tried, required) === required.length,
  );
  if (!row) return undefined;
  const names = Array.from(row.cells, columnName);
  while (names.at(-1) === '') names.pop();
  return { ...row, names };
}

/** Shows the row that comes nearest to being the header. In a tie, a full row beats a title. */
export function noHeaderIssues(rows: readonly Row[], required: readonly string[]): Issues {
  const [nearest] = rows
    .slice(0, MAX_HEADER_ROW)
    .map((row) => ({ ...row, count: requiredCount(row, required), filled: filledCount(row) }))
    .sort((a, b) => b.count - a.count || b.filled - a.filled);
  if (!nearest) return [];
  const needed = `a header with ${required.join(', ')} in its first ${MAX_HEADER_ROW} rows`;
  return issue('missing', `must have ${needed}; the nearest row is ${showList(nearest.cells)}`);
}

/** A workbook's reader may give rich text as an object, and the column would then be lost. */
export function headerCellIssues({ cells }: Header): Issues {
  return gather(cells, (cell, index) => {
    if (Object(cell) !== cell || typeNameOf(cell) === 'Date') return [];
    return mustBe(`plain text at index ${index}`, cell);
  });
}

/** How many of the required columns a row has. */
function requiredCount({ cells }: Row, required: readonly string[]): number {
  return required.filter((name) => cells.some((cell) => tidyKey(columnName(cell)) === name)).length;
}

function filledCount({ cells }: Row): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

function columnName(cell: unknown): string {
  if (isBlank(cell)) return '';
  if (typeof cell === 'string') return cell.replace(/^\ufeff/, '');
  const time = typeNameOf(cell) === 'Date' ? Number(cell) : NaN;
  return Number.isNaN(time) ? show(cell) : isoDate(time);
}

/** `2026-12-25`. A time other than midnight stays, so that two on one day are two columns. */
function isoDate(time: number): string {
  return new Date(time).toISOString().replace('T00:00:00.000Z', '');
}
