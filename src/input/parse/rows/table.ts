// Makes a sheet of a table: a list of rows that are lists of cells.

import { at, mustBe, type Issues } from '../../check/issues.js';
import { isAbsent, isList } from '../../values.js';
import { entriesUnder, type Cells } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import {
  headerCellIssues,
  likeliestHeader,
  noHeaderIssues,
  type Header,
  type Line,
} from './header.js';
import { headingFinder } from './headings.js';
import { blankHeaderIssues, marginIssues } from './overflow.js';
import type { Row, Sheet } from './types.js';
import { markUnused } from './unused.js';

/** A row may also be a hole or `null`: exceljs gives one for row 0 and for each empty row. */
type Table = readonly (Cells | null | undefined)[];

const MAX_ADDED_BLANKS = 1_000_000;

export function isTable(rows: readonly unknown[]): rows is Table {
  return rows.every((row) => isList(row) || isAbsent(row)) && rows.some(isList);
}

export function tableSheet<T>(table: Table, schema: SheetSchema<T>, settings: Settings): Sheet {
  const lines = table.flatMap((cells, index) =>
    cells && !cells.every(isBlank) ? { index, cells } : [],
  );
  const header = likeliestHeader(lines, schema.required, headingFinder(schema, settings));
  if (!header) return { rows: () => [], hasSeveral: false, issues: [] };

  const body = lines.filter(({ index }) => index > header.index);
  const issues = [
    noHeaderIssues(header, schema),
    at(header.index, headerCellIssues(header)),
    addedBlankIssues(body, header),
  ].find((found) => found.length > 0);
  if (issues) return { rows: () => [], hasSeveral: false, issues };

  const rows = (): Iterable<Row> => rowsOf(lines, header, schema, settings);
  const hasSeveral = hasTwoInUse(rowsOf(body, header, schema, settings));
  return { rows, hasSeveral, headerPath: `[${header.index}]`, issues: [] };
}

function* rowsOf<T>(
  lines: readonly Line[],
  header: Header,
  schema: SheetSchema<T>,
  settings: Settings,
): Iterable<Row> {
  const last = header.headings.at(-1)?.path;
  const endsInText = last !== undefined && last !== 'key' && !schema.takesNumber(last); // A key may be 7.
  const needsHeaders = schema.lostNumbers?.mayCountIn(header.headings);
  for (const { index, cells } of lines) {
    if (index === header.index) continue;
    const isAboveHeader = index < header.index;
    // A short row ends in blanks. A title need not.
    const headings = isAboveHeader ? header.headings.slice(0, cells.length) : header.headings;
    const entries = entriesUnder(headings, cells);
    let issues = marginIssues(cells, header, endsInText);
    if (issues.length === 0 && needsHeaders) issues = blankHeaderIssues(cells, header);
    const row = { path: `[${index}]`, entries, cells, headings, issues, isAboveHeader };
    yield markUnused(row, schema, settings);
  }
}

function hasTwoInUse(rows: Iterable<Row>): boolean {
  let count = 0;
  for (const row of rows) if (!row.isUnused && ++count === 2) return true;
  return false;
}

/** Without a limit, 35 kB of CSV could ask for 9 million blanks to end its short rows. */
function addedBlankIssues(body: readonly Line[], { headings }: Header): Issues {
  const added = body.reduce((sum, row) => sum + Math.max(headings.length - row.cells.length, 0), 0);
  const limit = `at most ${MAX_ADDED_BLANKS} cells short of its header, in all`;
  return added > MAX_ADDED_BLANKS ? mustBe(limit, added, 'too-large') : [];
}
