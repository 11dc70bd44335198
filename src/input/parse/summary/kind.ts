// What a cell holds, as far as the summary rules care.

import { isNumber } from '../number.js';
import { isBlank } from '../reading.js';

/** `marks` is all that is none of the others, such as `-` or `★`. */
export type Kind = 'blank' | 'word' | 'number' | 'marks';

export function kindOf(cell: unknown): Kind {
  if (isBlank(cell)) return 'blank';
  if (hasWord(cell)) return 'word';
  return isNumber(cell) ? 'number' : 'marks';
}

/** A cell with a letter that is no number. `2`, `-` and `3E+03` have no word. */
export function hasWord(cell: unknown): cell is string {
  return typeof cell === 'string' && /\p{L}/u.test(cell) && !isNumber(cell);
}
