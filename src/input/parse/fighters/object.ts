import { missingFrom } from '../../check/fields.js';
import { at, issue, type Issues } from '../../check/issues.js';
import { groupBy } from '../../group-by.js';
import { isRecord, tidyKey, type Fields } from '../../values.js';
import { entriesOf, givenTwice, type Entry } from '../cells/keys.js';
import { BLANK, isBlank, type Notation, type Reading } from '../cells/reading.js';
import { fieldIn, type AnySchema, type Schema } from '../setup/schema.js';

/**
 * Stands in for a field that could not be read, such as a health of `"3,000"`. No check passes it,
 * so the check reports that field, and `readEntries` swaps in the reader's better reason: "is
 * ambiguous". This way the check alone decides which fields are required and in what order issues
 * come, and each mistake is listed once.
 */
const UNREADABLE = NaN;

export function entriesIn(schema: AnySchema, value: unknown): readonly Entry[] {
  if (!isRecord(value)) return [];
  return entriesOf(value, (key) => {
    const tidy = tidyKey(key);
    const field = fieldIn(schema, tidy);
    return { written: key, key, tidy, field, path: field };
  });
}

export function readObject<T>(value: unknown, schema: Schema<T>, notation: Notation): Reading<T> {
  if (isRecord(value)) return readEntries(entriesIn(schema, value), schema, notation);
  return { value, issues: [...schema.check(value)] };
}

/** Whether it is a part of a form that nobody filled in. */
export function isBlankRecord(value: unknown, schema: AnySchema, isEmpty = isBlank): boolean {
  return isRecord(value) && entriesIn(schema, value).every((entry) => isEmpty(entry.value));
}

/**
 * Gives each field its proper key, reads it, and checks the result. Extra keys stay as they are.
 * `written` is the row before its kit was nested, so that a message quotes `Weapon Power`.
 */
export function readEntries<T>(
  entries: readonly Entry[],
  schema: Schema<T>,
  notation: Notation,
  written = entries,
): Reading<T> {
  const [object, reasons] = readFields(entries, schema, notation);
  const issues = schema.check(object).flatMap((found) => {
    const field = found.path.slice(1);
    const reason = reasons.get(field);
    if (reason) return at(field, reason);
    if (found.code !== 'missing') return found;
    return at(field, missingFrom(Object.fromEntries(written.map(({ key }) => [key, key]))));
  });
  return { value: object, issues };
}

/** The tidy object, and for each field that is blank or could not be read, the reason. */
function readFields(
  entries: readonly Entry[],
  { readers }: AnySchema,
  notation: Notation,
): [object: Fields, reasons: ReadonlyMap<string, Issues<unknown>>] {
  const tidy: [string, unknown][] = [];
  const reasons = new Map<string, Issues<unknown>>();
  const groups = groupBy(entries, ({ key, field }) => field ?? key);

  for (const [name, [entry, ...twins]] of groups) {
    const read = entry.field && readers[entry.field];
    if (!read) {
      tidy.push([name, entry.value]);
      const names = freeNames(name, groups);
      for (const { value } of twins) tidy.push([names.next().value, value]);
      continue;
    }
    const reading = isBlank(entry.value) ? BLANK : read(entry.value, notation);
    const issues = twins[0] ? givenTwice(entry, twins[0]) : reading.issues;
    if (issues.length > 0) {
      tidy.push([name, UNREADABLE]);
      reasons.set(name, issues);
    } else if (reading.value === undefined) {
      reasons.set(name, issue('missing', 'is blank, but required'));
    } else {
      tidy.push([name, reading.value]);
    }
  }
  return [Object.fromEntries(tidy), reasons];
}

/** What to call a second `Notes`, and a third: `Notes_1` and so on, without those that are taken. */
function* freeNames(name: string, taken: ReadonlyMap<string, unknown>): Generator<string, never> {
  for (let number = 1; ; number++) {
    if (!taken.has(`${name}_${number}`)) yield `${name}_${number}`;
  }
}
