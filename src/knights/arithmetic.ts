// In doubles, 0.1 + 0.2 is a little over 0.3, so a knight with that hp would survive a blow of 0.3.
// Stats are therefore rounded as they are added.

import { withoutMinusZero } from '../input/zero.js';

const SCALES = [1e6, 1e5, 1e4, 1e3, 100, 10];

export function add(a: number, b: number): number {
  return round(a + b, Math.max(Math.abs(a), Math.abs(b)));
}

/** Rounds only once, so that three thirds are a whole. */
export function addAll(terms: readonly number[]): number {
  const largest = terms.reduce((size, term) => Math.max(size, Math.abs(term)), 0);
  return round(sum(terms), largest);
}

/** For a long list, whose sum must not depend on its order or lose the decimals on the way. */
export function grandTotal(terms: readonly number[]): number {
  const sorted = [...terms].sort((a, b) => a - b);
  return add(sum(sorted.map(Math.trunc)), sum(sorted.map((term) => term % 1)));
}

/**
 * Rounds to six decimal places, or to fewer where those would pass the 15 digits that a double
 * holds. A small difference of large terms, such as 1e12 − 999999999999.9, has only as many places
 * as they had.
 */
export function round(value: number, largestTerm = 0): number {
  if (Number.isInteger(value)) return withoutMinusZero(value);
  const size = Math.max(Math.abs(value), largestTerm);
  const scale = SCALES.find((tried) => size * tried <= 1e15) ?? 1;
  return withoutMinusZero(Math.round(value * scale) / scale);
}

function sum(terms: readonly number[]): number {
  return terms.reduce((total, term) => total + term, 0);
}
