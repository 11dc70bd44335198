import { missingFrom, tidyKey } from './fields.js';
import { at, issue, type Check, type Issues } from './issues.js';
import { BLANK, isBlank, type Reader, type Reading } from './read.js';
import { show } from './show.js';
import { isRecord } from './values.js';

/** How to read one kind of object. A field added to `T` does not compile until it has a reader. */
export interface Layout<T> {
  readonly readers: { readonly [Key in keyof Required<T>]: Reader<T[Key]> };
  /** Other spellings, in lower case, each with the field that it stands for. */
  readonly aliases?: ReadonlyMap<string, string>;
  readonly check: Check<T | null | undefined>;
}

/** Gives each field its proper key, reads it, and checks the result. Extra keys stay as they are. */
export function readObject<T>(value: unknown, layout: Layout<T>): Reading<T> {
  const readers = new Map<string, Reader<unknown>>(Object.entries(layout.readers));
  const tidy = new Map<string, unknown>();
  const writtenAs = new Map<string, string>();
  const reasons = new Map<string, Issues>();

  for (const [key, raw] of isRecord(value) ? Object.entries(value) : []) {
    const field = layout.aliases?.get(tidyKey(key)) ?? tidyKey(key);
    const read = readers.get(field);
    if (!read) {
      tidy.set(key, raw);
      continue;
    }
    const rival = writtenAs.get(field);
    writtenAs.set(field, key);
    const reading = isBlank(raw) ? BLANK : read(raw);
    const issues = rival
      ? issue('duplicate', `is given twice, as ${show(rival)} and ${show(key)}`)
      : reading.issues;
    if (issues.length > 0) {
      tidy.set(field, NaN);
      reasons.set(`.${field}`, at(field, issues));
    } else if (reading.value === undefined) {
      reasons.set(`.${field}`, at(field, issue('missing', 'is blank, but required')));
    } else tidy.set(field, reading.value);
  }

  const object = isRecord(value) ? Object.fromEntries(tidy) : value;
  const issues = layout.check(object).flatMap((found) => {
    const isAbsent = found.code === 'missing' && found.path !== '';
    return (
      reasons.get(found.path) ?? (isAbsent ? at(found.path.slice(1), missingFrom(value)) : found)
    );
  });
  return { value: object, issues };
}

/** The same, except that an empty row, or a part of a form that nobody filled in, is blank. */
export function readUnlessBlank<T>(value: unknown, layout: Layout<T>): Reading<T> {
  return isBlankRecord(value) ? BLANK : readObject(value, layout);
}

export function isBlankRecord(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every(isBlank);
}
