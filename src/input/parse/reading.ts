// Readers tidy data as people write it. What they cannot tidy they leave as it is, for the game's
// own checks to report, so a parser and a rule function never disagree about what is valid.

import { at, check, gather, type Issues } from '../check/issues.js';
import { isAbsent } from '../values.js';
import type { ParseOptions } from './options.js';

/** What a reader made of a value: a `T` if there are no issues, or `undefined` if it was blank. */
export interface Reading<T = never> {
  readonly value: unknown;
  readonly issues: Issues<T>;
}

export type Reader<T> = (value: unknown, options: ParseOptions) => Reading<T>;

export const BLANK: Reading = { value: undefined, issues: [] };

/** A reading with no issue of its own. The value has yet to pass its object's check. */
export function readAs(value: unknown): Reading {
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

export function readText(value: unknown): Reading<string> {
  const isText = typeof value === 'string' || Number.isFinite(value);
  return readAs(isText ? String(value).trim() : value);
}

/** Leaves out blank items, which still count in the index of an issue. */
export function readList<Item, T>(
  items: readonly Item[],
  readItem: (item: Item, index: number) => Reading<T>,
): Reading<readonly T[]> {
  const values: unknown[] = [];
  const issues = gather(items, (item, index) => {
    const reading = readItem(item, index);
    if (reading.value !== undefined) values.push(reading.value);
    return at(index, reading.issues);
  });
  return { value: values, issues };
}
