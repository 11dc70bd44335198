import { mustBe, type Issues } from './issues.js';

/** The numbers from `min` to `max`, both included, and how an error describes them. */
export interface Range {
  readonly expected: string;
  readonly min: number;
  readonly max: number;
}

/** The limit on heroes, villains, knights and kit: far enough below 2⁵³ that sums stay exact. */
export const MAX_STAT = 1e12;

export function numberIssues(value: unknown, { expected, min, max }: Range): Issues<number> {
  if (typeof value !== 'number' || !Number.isFinite(value)) return mustBe(expected, value);
  if (value >= min && value <= max) return [];
  // A knight's hp of −1e13 is too large. A hero's health of −1e13 is wrong for its sign.
  return value > max || min < 0
    ? mustBe(`at most ${max} in size`, value, 'too-large')
    : mustBe(expected, value);
}

export function integerIssues(value: unknown, range: Range): Issues<number> {
  return Number.isInteger(value) ? numberIssues(value, range) : mustBe(range.expected, value);
}

/** For numbers that the library worked out, which may have grown past `MAX_STAT`. */
export function finiteIssues(value: unknown): Issues<number> {
  return Number.isFinite(value) ? [] : mustBe('a number', value);
}

export function safeIntegerIssues(value: unknown): Issues<number> {
  const max = Number.MAX_SAFE_INTEGER;
  return integerIssues(value, { expected: 'a whole number', min: -max, max });
}
