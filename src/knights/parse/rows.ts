import { at, optional, type Issues } from '../../input/check/issues.js';
import { repeatIssues } from '../../input/check/lists.js';
import { nameIssues } from '../../input/check/text.js';
import { fighterReader } from '../../input/parse/fighter.js';
import type { Row } from '../../input/parse/header.js';
import { entriesOf, type Entry, type FieldOf } from '../../input/parse/keys.js';
import { fieldIn, isBlankEntry, type Schema } from '../../input/parse/object.js';
import type { ParseOptions } from '../../input/parse/options.js';
import { BLANK, readText, type Reading } from '../../input/parse/reading.js';
import type { RowSchema } from '../../input/parse/table.js';
import { isObject, isRecord, tidyKey } from '../../input/values.js';
import { knightIssues, STRAY_ON_KNIGHT, type KnightFields } from '../check/knight.js';
import { rivalColumns } from './bare-columns.js';
import { isFilled, sortRow } from './cells.js';
import { columnOf } from './columns.js';
import { blankHeaderCheck, misnamedKitIssues, nameMissingColumn } from './lost-kit.js';
import { nestKit } from './nest-kit.js';
import { isBlankKit, KNIGHT } from './schemas.js';

/** A knight from a row, with the roster key if the row gave one. */
type KnightRow = KnightFields & { readonly key?: string | undefined };

/** Listing `Helmet` is the easier remedy, but would leave the knight without it. */
const UNLISTED_ADVICE =
  'armour goes under "Armour 1", "Armour 2" and so on. Rename the column, or list it in the option extraKeys: a listed column has no effect';

/** Make one for each call of the parser: it remembers which roster keys are taken. */
export function knightRows(options: ParseOptions): RowSchema<KnightRow> {
  const taken = new Set<unknown>();
  const schema: Schema<KnightRow> = {
    ...KNIGHT,
    readers: { ...KNIGHT.readers, key: readText },
    check: (row) => [...keyIssues(row, taken), ...knightIssues(row)],
  };
  const readKnight = fighterReader(schema, options, STRAY_ON_KNIGHT, UNLISTED_ADVICE);

  function fieldsAmong(header: readonly string[], body: readonly Row[]): FieldOf {
    const columns = rivalColumns(header, body);
    return (key) => columns.get(key)?.path ?? fieldIn(schema, key);
  }

  function readRow(row: unknown): Reading<KnightRow | undefined> {
    if (!isRecord(row)) return readKnight(row);
    const entries = entriesOf(row, (key) => columnOf(key)?.path ?? fieldIn(schema, key));
    if (entries.every(holdsNothing)) return BLANK;

    const sorted = sortRow(entries);
    const nested = nestKit(sorted);
    const knight = readKnight(nested.value, row);
    const issues = [
      ...nested.issues,
      ...knight.issues.map((found) => nameMissingColumn(found, sorted)),
      // With `extraKeys` the caller says whether `Armour Value` is theirs.
      ...(options.extraKeys ? [] : misnamedKitIssues(sorted)),
    ];
    return { value: knight.value, issues };
  }

  return {
    required: ['name', 'power', 'hp'],
    summary: { stats: ['power', 'hp'] },
    fieldsAmong,
    isTextColumn: (column) => ['name', 'part'].includes(columnOf(column)?.field ?? tidyKey(column)),
    blankHeaderCheck,
    readRow,
  };
}

function holdsNothing(entry: Entry): boolean {
  const [key, value] = entry;
  return (
    isBlankEntry(entry) || isBlankKit(entry) || (!isFilled(value) && columnOf(key) !== undefined)
  );
}

/** A row's roster key is its `key`, or else its name. */
function keyIssues(row: unknown, taken: Set<unknown>): Issues {
  if (!isObject(row)) return [];
  const field = row.key === undefined ? 'name' : 'key';
  if (nameIssues(row[field]).length > 0) return at('key', optional(row.key, nameIssues));
  return at(field, repeatIssues(row[field], taken, "unique, since it is the knight's key"));
}
