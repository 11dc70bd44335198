// Rows that are passed over, as if they were not there.

import type { Entry } from '../cells/keys.js';
import { numberIn } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { SheetSchema } from '../setup/schema.js';
import { PAPA_OVERFLOW_KEY } from './overflow.js';
import type { Row } from './types.js';

/**
 * A template's unused row has no name, but may have a row number, an unticked box or a formula's 0.
 * An object with no key for the name may have it under another, so it must be wholly empty.
 */
export function isBlankRow<T>({ entries, issues }: Row, { isEmpty }: SheetSchema<T>): boolean {
  const isUnused = (entry: Entry): boolean =>
    entry.path === undefined || entry.field === 'key' || isEmpty(entry, isBlankOrZero);

  if (issues.length > 0) return false;
  return entries.some(({ field, value }) => field === 'name' && isBlank(value))
    ? entries.every(isUnused)
    : entries.every((entry) => isEmpty(entry, isBlank) || entry.key === PAPA_OVERFLOW_KEY);
}

function isBlankOrZero(value: unknown): boolean {
  return isBlank(value) || numberIn(value) === 0;
}
