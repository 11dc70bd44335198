// A table's header: which row it is, and what its columns are called.

import { gather, issue, mustBe, type Issues } from '../../check/issues.js';
import { show, showList, typeNameOf } from '../../show.js';
import type { Cells, Heading } from '../cells/keys.js';
import { hasWord } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { SheetSchema } from '../setup/schema.js';

/** A row of a table that is not blank, with its place. */
export interface Line {
  readonly index: number;
  readonly cells: Cells;
}

export interface Header extends Line {
  /** One for each column, up to the last that has a name. A blank header's key is `''`. */
  readonly headings: readonly Heading[];
  /** How many of the required columns it lacks. */
  readonly lacking: number;
}

const MAX_HEADER_ROW = 100;

/**
 * The first line with all the `required` columns, or else the nearest. A title or a fighter loses a
 * tie, since fewer of its cells hold words.
 */
export function likeliestHeader(
  lines: readonly Line[],
  required: readonly string[],
  headingOf: (written: string) => Heading,
): Header | undefined {
  const tried: Header[] = [];
  for (const { index, cells } of lines.slice(0, MAX_HEADER_ROW)) {
    const headings = Array.from(cells, (cell) => headingOf(columnName(cell)));
    while (headings.at(-1)?.key === '') headings.pop();
    const lacking = required.filter((name) => !headings.some(({ field }) => field === name)).length;
    if (lacking === 0) return { index, cells, headings, lacking };
    tried.push({ index, cells, headings, lacking });
  }
  return tried.sort((a, b) => a.lacking - b.lacking || wordCount(b) - wordCount(a))[0];
}

/** Why this is not the header, if it is not. */
export function noHeaderIssues<T>(
  header: Header,
  { required, neededColumns, optionalColumns }: SheetSchema<T>,
): Issues {
  if (header.lacking === 0 && header.index < MAX_HEADER_ROW) return [];
  const needed = `a header with ${required.join(', ')} in its first ${MAX_HEADER_ROW} rows`;
  const absent = Object.entries(neededColumns)
    .filter(([path]) => !header.headings.some((heading) => heading.path === path))
    .map(([, name]) => show(name));
  const lack = absent.length > 0 ? `, which lacks ${absent.join(', ')}` : '';
  const nearest = `the nearest row is ${showList(header.cells)}${lack}`;
  const advice = `the option columns renames headers; ${optionalColumns}`;
  return issue('missing', `must have ${needed}; ${nearest}; ${advice}`);
}

/** A workbook's reader may give rich text as an object, and the column would then be lost. */
export function headerCellIssues({ cells }: Header): Issues {
  return gather(cells, (cell, index) => {
    if (Object(cell) !== cell || typeNameOf(cell) === 'Date') return [];
    return mustBe(`plain text at index ${index}`, cell);
  });
}

function wordCount({ cells }: Line): number {
  return cells.filter(hasWord).length;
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
