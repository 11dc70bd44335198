// Makes a row of an object, and a sheet of a list of them.

import { at, issue, type Issues } from '../../check/issues.js';
import { isObject, isRecord, type Fields } from '../../values.js';
import { entriesOf } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema, SheetSchema } from '../setup/schema.js';
import { headingFinder } from './headings.js';
import { overflowIssues, PAPA_OVERFLOW_KEY } from './overflow.js';
import type { Row, Sheet } from './types.js';
import { markUnused } from './unused.js';

/** In YAML, `<<: *kay` copies in an object's fields. */
export const YAML_MERGE_KEY = '<<';

export function objectSheet<T>(
  objects: readonly unknown[],
  schema: SheetSchema<T>,
  settings: Settings,
): Sheet {
  const rowOf = rowMaker(schema, settings);
  function* rows(): Iterable<Row> {
    for (const [index, object] of objects.entries()) {
      yield markUnused(rowOf(`[${index}]`, object), schema, settings);
    }
  }
  return { rows, hasSeveral: objects.length > 1, issues: [] };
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

/** What a CSV or YAML reader could not place. */
function leftOverIssues(object: Fields): Issues {
  if (isBlank(object[YAML_MERGE_KEY])) return overflowIssues(object[PAPA_OVERFLOW_KEY]);
  const problem = "would be ignored; turn on your YAML reader's merge keys";
  return at(YAML_MERGE_KEY, issue('unknown-key', problem));
}
