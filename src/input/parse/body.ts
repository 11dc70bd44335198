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
