import { missingFrom } from '../check/fields.js';
import { at, issue, type Check, type Issues } from '../check/issues.js';
import { isList, isRecord, tidyKey, type Fields } from '../values.js';
import { entriesOf, givenTwice, groupBy, spillIssues, SPILT_KEY, type Entry } from './entries.js';
import type { ParseOptions } from './options.js';
import { BLANK, isBlank, type Reader, type Reading } from './reading.js';

/** How to read one kind of object. A field added to `T` does not compile until it has a reader. */
export interface Layout<T> {
  readonly readers: { readonly [Key in keyof Required<T>]: Reader<T[Key]> };
  /** Other spellings, in lower case, each with the field that it stands for. */
  readonly aliases?: ReadonlyMap<string, string>;
  readonly check: Check<T | null | undefined>;
}

type AnyLayout = Pick<Layout<Fields>, 'readers' | 'aliases'>;

export const MERGE_KEY = '<<';

export function fieldIn({ readers, aliases }: AnyLayout, key: string): string | undefined {
  const field = aliases?.get(tidyKey(key)) ?? tidyKey(key);
  return Object.hasOwn(readers, field) ? field : undefined;
}

/**
 * Gives each field its proper key, reads it, and checks the result. Extra keys stay as they are.
 * If `value` has been rearranged, `written` is what its author would recognise in a message.
 */
export function readObject<T>(
  value: unknown,
  layout: Layout<T>,
  options: ParseOptions,
  written = value,
): Reading<T> {
  const [object, reasons] = isRecord(value) ? readFields(value, layout, options) : [value];

  // A field that could not be read fails the check too. Its reader knows better why.
  const issues = layout.check(object).flatMap((found) => {
    const field = found.path.slice(1);
    const isLeftOut = field !== '' && found.code === 'missing';
    const reason = reasons?.get(field) ?? (isLeftOut ? missingFrom(written) : undefined);
    return reason ? at(field, reason) : found;
  });
  return { value: object, issues: isRecord(value) ? withCause(value, issues) : issues };
}

/** The same, except that an empty row, or a part of a form that nobody filled in, is blank. */
export function readUnlessBlank<T>(
  value: unknown,
  layout: Layout<T>,
  options: ParseOptions,
  written = value,
): Reading<T> {
  return isBlankRecord(value, layout) ? BLANK : readObject(value, layout, options, written);
}

export function isBlankRecord(value: unknown, layout: AnyLayout): boolean {
  const isBlankEntry = ([key, cell]: Entry): boolean =>
    key === SPILT_KEY && isList(cell) ? cell.every(isBlank) : isBlank(cell);
  return isRecord(value) && entriesOf(value, (key) => fieldIn(layout, key)).every(isBlankEntry);
}

export function unmergedIssues(): Issues {
  return issue('unknown-key', "would be ignored; turn on your YAML reader's merge keys");
}

/** The tidy object, and for each field that it lacks or that could not be read, the reason. */
function readFields(
  written: Fields,
  layout: AnyLayout,
  options: ParseOptions,
): [object: Fields, reasons: ReadonlyMap<string, Issues<unknown>>] {
  const tidy = new Map<string, unknown>();
  const reasons = new Map<string, Issues<unknown>>();
  const entries = entriesOf(written, (key) => fieldIn(layout, key));
  const groups = groupBy(entries, ([key]) => fieldIn(layout, key) ?? key);

  for (const [field, [[key, raw], rival]] of groups) {
    const read = Object.hasOwn(layout.readers, field) && layout.readers[field];
    if (!read) {
      tidy.set(key, raw);
      continue;
    }
    const reading = isBlank(raw) ? BLANK : read(raw, options);
    const issues = rival ? givenTwice(key, rival[0]) : reading.issues;
    if (issues.length > 0) {
      tidy.set(field, NaN); // No check passes it.
      reasons.set(field, issues);
    } else if (reading.value === undefined) {
      reasons.set(field, issue('missing', 'is blank, but required'));
    } else {
      tidy.set(field, reading.value);
    }
  }
  return [Object.fromEntries(tidy), reasons];
}

/** Names what a CSV or YAML reader left undone, in place of the issues that follow from it. */
function withCause(written: Fields, issues: Issues): Issues {
  const spill = spillIssues(written[SPILT_KEY]);
  if (spill.length > 0) return spill;
  if (isBlank(written[MERGE_KEY])) return issues;
  const others = issues.filter(({ path, code }) => code !== 'missing' && path !== `.${MERGE_KEY}`);
  return [...at(MERGE_KEY, unmergedIssues()), ...others];
}
