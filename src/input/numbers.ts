import { mustBe, type Fault, type Finding } from './fault.js';

/** The numbers from `min` to `max`, both included, and how an error describes them. */
export interface Range {
  readonly expected: string;
  readonly min: number;
  readonly max: number;
}

// The games build their ranges from these names. A range that holds an expression, even
// `Number.MAX_VALUE`, stays in the bundle of someone who imports only another game.
export const MAX_FINITE = Number.MAX_VALUE;
export const MIN_POSITIVE = Number.MIN_VALUE;
export const MAX_SAFE = Number.MAX_SAFE_INTEGER;
/** The limit on heroes, villains, knights and kit: far enough below 2⁵³ that sums stay exact. */
export const MAX_STAT = 1e12;
export const MIN_STAT = -1e12;

/** For numbers that the library worked out, which may have grown past `MAX_STAT`. */
export const FINITE: Range = { expected: 'a number', min: -MAX_FINITE, max: MAX_FINITE };
const SAFE_INTEGER: Range = { expected: 'a whole number', min: -MAX_SAFE, max: MAX_SAFE };

export function numberFault(value: unknown, range: Range): Finding {
  const fits = typeof value === 'number' && value >= range.min && value <= range.max;
  return fits ? undefined : misfit(value, range);
}

export function integerFault(value: unknown, range: Range): Finding {
  return Number.isInteger(value) ? numberFault(value, range) : mustBe(range.expected, value);
}

export function safeIntegerFault(value: unknown): Finding {
  return Number.isSafeInteger(value) ? undefined : integerFault(value, SAFE_INTEGER);
}

function misfit(value: unknown, { expected, min, max }: Range): Fault {
  // Where a range has no negative numbers, the trouble with a huge negative one is its sign.
  const tooLarge = Number.isFinite(value) && (Number(value) > max || min < 0);
  return tooLarge ? mustBe(`at most ${max} in size`, value, 'too-large') : mustBe(expected, value);
}
