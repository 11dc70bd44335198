// The way in for every hero, villain and knight, whether in a sheet or alone.

import { at, issue, under, type Issues } from '../check/issues.js';
import { remember } from '../remember.js';
import { isObject, isRecord, type Fields } from '../values.js';
import { extraKeyCheck } from './extra-keys.js';
import { entriesOf, type Entry, type Heading } from './keys.js';
import { fieldIn, readEntries } from './object.js';
import type { Settings } from './options.js';
import { overflowIssues, PAPA_OVERFLOW_KEY } from './overflow.js';
import { isBlank, type Reading } from './reading.js';
import { tidyHeader } from './tidy.js';
import type { FighterSchema, Row } from './types.js';

/** Renames a key, and finds its field. */
export function headingFinder<T>(
  schema: FighterSchema<T>,
  { columns }: Settings,
): (written: string) => Heading {
  return remember((written) => {
    const key = columns.get(tidyHeader(written)) ?? written;
    const tidy = tidyHeader(key);
    return { written, key, tidy, field: schema.columnOf?.(tidy) ?? fieldIn(schema, tidy) };
  });
}

/** Takes objects apart. */
export function rowMaker<T>(
  schema: FighterSchema<T>,
  settings: Settings,
): (path: string, value: unknown) => Row {
  const headingOf = headingFinder(schema, settings);
  return (path, value) => {
    // A `Map` or a `Buffer` has no entries worth a look, and the game's check says what it is.
    const issues = isRecord(value) ? leftOverIssues(value) : schema.check(value);
    const hasEntries = isObject(value) && (isRecord(value) || issues.length === 0);
    const entries = hasEntries ? entriesOf(value, headingOf) : [];
    return { path, entries, cells: entries.map((entry) => entry.value), headings: entries, issues };
  };
}

/** Make one for each call of a parser, as for `extraKeyCheck`. Paths begin with the row's own. */
export function fighterReader<T>(
  schema: FighterSchema<T>,
  settings: Settings,
): (row: Row) => Reading<T> {
  const extraKeyIssues = extraKeyCheck(schema, settings);
  // The game's check would report a stray on every row, and even where it is blank.
  const isNoStray = ({ tidy, field }: Entry): boolean =>
    field !== undefined || !schema.strays?.has(tidy);

  return (row) => {
    if (row.issues.length > 0) return { value: undefined, issues: under(row.path, row.issues) };
    const entries = row.entries.filter(isNoStray);
    const { value, issues } =
      schema.read?.(entries, settings) ?? readEntries(entries, schema, settings);
    return { value, issues: [...under(row.path, issues), ...extraKeyIssues(row)] };
  };
}

/** What a CSV or YAML reader could not place. In YAML, `<<: *kay` copies in an object's fields. */
function leftOverIssues(object: Fields): Issues {
  if (isBlank(object['<<'])) return overflowIssues(object[PAPA_OVERFLOW_KEY]);
  return at('<<', issue('unknown-key', "would be ignored; turn on your YAML reader's merge keys"));
}
