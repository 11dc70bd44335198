// The way in for every hero, villain and knight, whether in a sheet or alone.

import { under } from '../../check/issues.js';
import type { Entry } from '../cells/keys.js';
import type { Reading } from '../cells/reading.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { extraKeyCheck } from './extra-keys.js';
import { readEntries } from './object.js';

/** Make one for each call of a parser, as for `extraKeyCheck`. Paths begin with the row's own. */
export function fighterReader<T>(
  schema: FighterSchema<T>,
  settings: Settings,
  everyRow: () => Iterable<Row>,
): (row: Row) => Reading<T> {
  const extraKeyIssues = extraKeyCheck(schema, settings, everyRow);
  // The game's check would report a stray on every row, and even where it is blank.
  const isNoStray = ({ tidy, path }: Entry): boolean =>
    path !== undefined || !schema.strays?.has(tidy);

  return (row) => {
    if (row.issues.length > 0) return { value: undefined, issues: under(row.path, row.issues) };
    if (row.isUnused) return { value: undefined, issues: extraKeyIssues(row) };
    const entries = row.entries.filter(isNoStray);
    const { value, issues } =
      schema.read?.(entries, settings) ?? readEntries(entries, schema, settings);
    return { value, issues: [...under(row.path, issues), ...extraKeyIssues(row)] };
  };
}
