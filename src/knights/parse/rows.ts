import { at, optional, type Issues } from '../../input/check/issues.js';
import { repeatIssues } from '../../input/check/lists.js';
import { nameIssues } from '../../input/check/text.js';
import { entriesOf, type FieldOf } from '../../input/parse/keys.js';
import { fieldIn, readUnlessBlank, type Schema } from '../../input/parse/object.js';
import type { ParseOptions } from '../../input/parse/options.js';
import { readText, unchecked, type Reading } from '../../input/parse/reading.js';
import { readRows } from '../../input/parse/table.js';
import { isObject, isRecord } from '../../input/values.js';
import { knightIssues, type KnightFields } from '../check/knight.js';
import { columnOf, columnsAmong } from './columns.js';
import { nestKit } from './nest-kit.js';
import { KNIGHT } from './schemas.js';

/** A knight from a row, with the roster key if the row gave one. */
type KnightRow = KnightFields & { readonly key?: string | undefined };

export function readKnightRows(
  rows: unknown,
  options: ParseOptions,
): Reading<readonly KnightRow[]> {
  const taken = new Set<unknown>();
  const schema: Schema<KnightRow> = {
    ...KNIGHT,
    readers: { ...KNIGHT.readers, key: readText },
    check: (row) => [...keyIssues(row, taken), ...knightIssues(row)],
  };

  function fieldsAmong(header: readonly string[]): FieldOf {
    const columns = columnsAmong(header);
    return (key) => columns.get(key)?.path ?? fieldIn(schema, key);
  }

  function readRow(row: unknown): Reading<KnightRow | undefined> {
    const nested = isRecord(row)
      ? nestKit(entriesOf(row, (key) => columnOf(key)?.path ?? fieldIn(schema, key)))
      : unchecked(row);
    const { value, issues } = readUnlessBlank(nested.value, schema, options, row);
    return { value, issues: [...nested.issues, ...issues] };
  }

  return readRows(rows, { required: ['name', 'power', 'hp'], fieldsAmong, readRow });
}

/** A row's roster key is its `key`, or else its name. */
function keyIssues(row: unknown, taken: Set<unknown>): Issues {
  if (!isObject(row)) return [];
  const field = row.key === undefined ? 'name' : 'key';
  if (nameIssues(row[field]).length > 0) return at('key', optional(row.key, nameIssues));
  return at(field, repeatIssues(row[field], taken, "unique, since it is the knight's key"));
}
