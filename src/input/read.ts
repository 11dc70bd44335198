// Readers tidy data as people write it. What they cannot tidy they leave as it is, for the game's
// own checks to report, so a parser and a rule function never disagree about what is valid.

import { at, check, gather, type Issues } from './issues.js';
import { isAbsent } from './values.js';

/** What a reader made of a value: a `T` if there are no issues, or `undefined` if it was blank. */
export interface Reading<T = never> {
  readonly value: unknown;
  readonly issues: Issues<T>;
}

export type Reader<T> = (value: unknown) => Reading<T>;

export const BLANK: Reading = { value: undefined, issues: [] };

/** The value that was read. It throws if there were issues. */
export function accept<T>(path: string, { value, issues }: Reading<T>): T {
  check(path, value, () => issues);
  return value;
}

export function isBlank(value: unknown): boolean {
  return isAbsent(value) || (typeof value === 'string' && value.trim() === '');
}

export function readText(value: unknown): Reading<string> {
  return { value: typeof value === 'string' ? value.trim() : value, issues: [] };
}

/** Leaves out blank items, which still count in the index of an issue. */
export function readList<T>(
  items: readonly unknown[],
  readItem: (item: unknown) => Reading<T>,
): Reading<readonly T[]> {
  const values: unknown[] = [];
  const issues = gather(items, (item, index) => {
    const reading = readItem(item);
    if (reading.value !== undefined) values.push(reading.value);
    return at(index, reading.issues);
  });
  return { value: values, issues };
}
