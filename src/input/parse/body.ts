// Which of a table's rows are read.

import { mustBe, type Issues } from '../check/issues.js';
import { isAbsent, isList } from '../values.js';
import type { Cells, Header, Row } from './header.js';
import { isBlank } from './reading.js';

/** A row may also be a hole or `null`: exceljs gives one for row 0 and for each empty row. */
type Table = readonly (Cells | null | undefined)[];

const MAX_ADDED_BLANKS = 1_000_000;

export function isTable(rows: readonly unknown[]): rows is Table {
  return rows.every((row) => isList(row) || isAbsent(row)) && rows.some(isList);
}

export function filledRows(table: Table): readonly Row[] {
  const rows: Row[] = [];
  table.forEach((cells, index) => {
    if (cells && !cells.every(isBlank)) rows.push({ index, cells });
  });
  return rows;
}

/** The rows below the header, without a last row of totals. A note in the margin may follow it. */
export function bodyOf(rows: readonly Row[], header: Header): readonly Row[] {
  const below = rows.filter(({ index }) => index > header.index);
  const last = below.filter((row) => fillsNamedColumn(row, header)).at(-1) ?? header;
  return below.filter((row) => row.index < last.index || !isTotals(row));
}

/** Short rows end in blanks. Without a limit, 35 kB of CSV could ask for 9 million of them. */
export function addedBlankIssues(body: readonly Row[], { names }: Header): Issues {
  const added = body.reduce((sum, { cells }) => sum + Math.max(names.length - cells.length, 0), 0);
  if (added <= MAX_ADDED_BLANKS) return [];
  return mustBe(
    `at most ${MAX_ADDED_BLANKS} cells short of its header, in all`,
    added,
    'too-large',
  );
}

function fillsNamedColumn({ cells }: Row, { names }: Header): boolean {
  return cells.some((cell, index) => !isBlank(cell) && !isBlank(names[index]));
}

function isTotals({ cells }: Row): boolean {
  const first = cells.find((cell) => !isBlank(cell));
  return typeof first === 'string' && /^totals?$/i.test(first.trim());
}
