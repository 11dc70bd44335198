// A player may be shown an error, and the river is hidden from the player.

import { issue, mustBe, type Issues } from '../../input/check/issues.js';

/** `mustBe`, for a value that could spell out cells, as a save, `"0110"` and `1011` do. */
export function mustBeUnquoted(expected: string, value: unknown): Issues {
  const kind = kindOfCells(value);
  return kind ? issue('invalid', `must be ${expected}; got ${kind}`) : mustBe(expected, value);
}

/** One character or digit gives away no more than one cell. */
function kindOfCells(value: unknown): string | undefined {
  if (typeof value === 'string' && value.length > 1) return `text of ${value.length} characters`;
  const isNumber = typeof value === 'number' || typeof value === 'bigint';
  return isNumber && value >= 10 ? 'a number of 10 or more' : undefined;
}
