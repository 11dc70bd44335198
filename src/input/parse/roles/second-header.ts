// Each row is read under the first header. Below a second one that has `HP` under `Power`, a knight
// would have those two swapped, so skipping that header settles nothing.

import { issue, under, type Issues } from '../../check/issues.js';
import { show } from '../../show.js';
import { hasWord, isNumber } from '../cells/number.js';
import { tidyCell, withoutSuffix } from '../cells/tidy.js';
import { headingFinder } from '../rows/headings.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import type { Casting } from './roles.js';

const ADVICE = 'give both tables the same columns, or pass each table on its own';

/**
 * For a header that differs, if a fighter follows it before the next header. A row is a header if
 * its figures are not all numbers, and two of its cells are headers that we read. An unused row is
 * none: its words are in no column that is read, like a legend beside the table.
 */
export function secondHeaderIssues<T>(
  read: readonly Casting[],
  schema: SheetSchema<T>,
  settings: Settings,
): Issues {
  let difference: Issues = [];
  for (const { row, role } of read.filter((one) => !one.row.isUnused)) {
    const paths = pathsIn(row, schema, settings);
    if (paths.filter(Boolean).length >= 2) difference = differenceIssues(row, paths, schema);
    else if (role === 'fighter' && difference.length > 0) return difference;
  }
  return [];
}

/** What each cell would stand for as a header, or `''`. A blank is none, even if `columns` names it. */
function pathsIn<T>(row: Row, schema: SheetSchema<T>, settings: Settings): readonly string[] {
  if (schema.figuresIn(row.entries).every(isNumber)) return [];
  const headingOf = headingFinder(schema, settings);
  return row.cells.map(tidyCell).map((text) => text && (headingOf(text).path ?? ''));
}

/** The first header that we read in another column, or word under a stat, as `Age` under `Armour`. */
function differenceIssues<T>(row: Row, paths: readonly string[], schema: SheetSchema<T>): Issues {
  for (const [column, cell] of row.cells.entries()) {
    const { written = '', path = '' } = row.headings[column] ?? {};
    // Among objects, the reader has made the key `Power_1` of the first header's second `Power`.
    const isSame = paths[column] === path || tidyCell(cell) === withoutSuffix(tidyCell(written));
    const matters = Boolean(paths[column]) || (schema.takesNumber(path) && hasWord(cell));
    if (isSame || !matters) continue;
    const place = `${show(cell)} under ${written ? show(written) : 'a blank header'}`;
    return under(row.path, issue('invalid', `is a second header, with ${place}; ${ADVICE}`));
  }
  return [];
}
