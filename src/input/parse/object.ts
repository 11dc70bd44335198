import { missingFrom } from '../check/fields.js';
import { at, issue, type Check, type Issues } from '../check/issues.js';
import { groupBy } from '../group-by.js';
import { isList, isRecord, tidyKey, type Fields } from '../values.js';
import { givenTwice } from './duplicates.js';
import { entriesOf, type Entry } from './keys.js';
import { blameMergeKey } from './merge-key.js';
import type { ParseOptions } from './options.js';
import { overflowIssues, PAPA_OVERFLOW_KEY } from './overflow.js';
import { BLANK, isBlank, type Reader, type Reading } from './reading.js';

/** How to read one kind of object. A field added to `T` does not compile until it has a reader. */
export interface Schema<T> {
  readonly readers: Readonly<Record<keyof T, Reader>>;
  /** Other spellings, in lower case, each with the field that it stands for. */
  readonly aliases?: ReadonlyMap<string, string>;
  readonly check: Check<T | null | undefined>;
}

type AnySchema = Pick<Schema<Fields>, 'readers' | 'aliases'>;

/**
 * Stands in for a field that could not be read, such as a health of `"3,000"`. No check passes it,
 * so the check reports that field, and `readObject` swaps in the reader's better reason: "is
 * ambiguous". This way the check alone decides which fields are required and in what order issues
 * come, and each mistake is listed once.
 */
const UNREADABLE = NaN;

export function fieldIn({ readers, aliases }: AnySchema, key: string): string | undefined {
  const tidy = tidyKey(key);
  return aliases?.get(tidy) ?? Object.keys(readers).find((field) => tidyKey(field) === tidy);
}

/**
 * Gives each field its proper key, reads it, and checks the result. Extra keys stay as they are.
 * `written` is the row before its kit was nested, so that a message quotes `Weapon Power`.
 */
export function readObject<T>(
  value: unknown,
  schema: Schema<T>,
  options: ParseOptions,
  written = value,
): Reading<T> {
  const [object, reasons] = isRecord(value) ? readFields(value, schema, options) : [value];
  const issues = schema.check(object).flatMap((found) => {
    const field = found.path.slice(1);
    const isLeftOut = field !== '' && found.code === 'missing';
    const reason = reasons?.get(field) ?? (isLeftOut ? missingFrom(written) : undefined);
    return reason ? at(field, reason) : found;
  });
  if (!isRecord(value)) return { value, issues };

  // In a row that overflows, the other cells may be in the wrong columns, so their issues mislead.
  const overflow = overflowIssues(value[PAPA_OVERFLOW_KEY]);
  return { value: object, issues: overflow.length > 0 ? overflow : blameMergeKey(value, issues) };
}

/** The same, except that an empty row, or a part of a form that nobody filled in, is blank. */
export function readUnlessBlank<T>(
  value: unknown,
  schema: Schema<T>,
  options: ParseOptions,
): Reading<T | undefined> {
  return isBlankRecord(value, schema) ? BLANK : readObject(value, schema, options);
}

export function isBlankRecord(value: unknown, schema: AnySchema, isEmpty = isBlankEntry): boolean {
  return isRecord(value) && entriesOf(value, (key) => fieldIn(schema, key)).every(isEmpty);
}

export function isBlankEntry([key, value]: Entry): boolean {
  return key === PAPA_OVERFLOW_KEY && isList(value) ? value.every(isBlank) : isBlank(value);
}

/** The tidy object, and for each field that is blank or could not be read, the reason. */
function readFields(
  written: Fields,
  schema: AnySchema,
  options: ParseOptions,
): [object: Fields, reasons: ReadonlyMap<string, Issues<unknown>>] {
  const tidy: Entry[] = [];
  const reasons = new Map<string, Issues<unknown>>();
  const entries = entriesOf(written, (key) => fieldIn(schema, key));
  const groups = groupBy(entries, ([key]) => fieldIn(schema, key) ?? key);

  for (const [field, [[key, raw], rival]] of groups) {
    const read = Object.hasOwn(schema.readers, field) && schema.readers[field];
    if (!read) {
      tidy.push([key, raw]);
      continue;
    }
    const reading = isBlank(raw) ? BLANK : read(raw, options);
    const issues = rival ? givenTwice(key, rival[0]) : reading.issues;
    if (issues.length > 0) {
      tidy.push([field, UNREADABLE]);
      reasons.set(field, issues);
    } else if (reading.value === undefined) {
      reasons.set(field, issue('missing', 'is blank, but required'));
    } else {
      tidy.push([field, reading.value]);
    }
  }
  return [Object.fromEntries(tidy), reasons];
}
