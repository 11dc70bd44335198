// Readers tidy data as people write it. What they cannot tidy they leave as it is, for the game's
// own checks to report, so a parser and a rule function never disagree about what is valid.

import { at, check, gather, type Issues } from '../../check/issues.js';
import { isAbsent } from '../../values.js';

/** What was made of a value. With no issues it is a `T`, where `undefined` stands for a blank. */
export interface Reading<T> {
  readonly value: unknown;
  readonly issues: Issues<T>;
}

/** How numbers are written: the one option that reading a value needs. */
export interface Notation {
  readonly decimal: '.' | ',' | undefined;
}

/**
 * Tidies one field, and promises no type: `readNumber` hands on `"lots"` with no issue. Only
 * `readEntries`, which goes on to run a check, can say what it has.
 */
export type Reader = (value: unknown, notation: Notation) => Reading<unknown>;

const NONE = /^(-|–|—|none|n\/a|null|\[\])$/i;

export const BLANK: Reading<undefined> = { value: undefined, issues: [] };

/** A value that has yet to pass a check. */
export function unchecked(value: unknown): Reading<unknown> {
  return { value, issues: [] };
}

/** The value that was read. It throws if there were issues. */
export function accept<T>(path: string, { value, issues }: Reading<T>): T {
  check(path, value, () => issues);
  return value;
}

export function isBlank(value: unknown): boolean {
  return isAbsent(value) || (typeof value === 'string' && value.trim() === '');
}

/** How people and exporters write "nothing here". */
export function isBlankOrNone(value: unknown): boolean {
  return isBlank(value) || (typeof value === 'string' && NONE.test(value.trim()));
}

export function readText(value: unknown): Reading<unknown> {
  const isStringOrFinite = typeof value === 'string' || Number.isFinite(value);
  return unchecked(isStringOrFinite ? String(value).trim() : value);
}

/** Leaves out blank items, but counts them: a mistake after one blank row is at `[1]`. */
export function readList<T>(
  items: readonly unknown[],
  readItem: (item: unknown) => Reading<T | undefined>,
): Reading<readonly T[]> {
  const values: unknown[] = [];
  const issues = gather(items, (item, index) => {
    const reading = readItem(item);
    if (reading.value !== undefined) values.push(reading.value);
    return at(index, reading.issues);
  });
  return { value: values, issues };
}
