// Whether ignoring an extra key may change the result, and if so, what to do about it.

import { remember } from '../../remember.js';
import { holdsNumber } from '../cells/amounts.js';
import type { Entry } from '../cells/keys.js';
import { isNonNumericString, readNumber } from '../cells/number.js';
import { tidyHeader, withoutSuffix, wordsOf } from '../cells/tidy.js';
import type { Settings } from '../setup/options.js';
import { fieldIn, type AnySchema, type FighterSchema } from '../setup/schema.js';

export const RENAME = 'rename it in the option columns';

const NUMBERS_THE_ROWS = /^(#|no\.?|rank|index)$/;
/** A blank header, and what pandas and SheetJS call the first of those. */
const UNNAMED = ['', 'unnamed: 0', '__empty'];
const ENDS_IN_ID = /(^| )id$/;

/**
 * How to make a number count. Call it only for a message that is shown, since each call uses up a
 * name: after one knight's column is told to become `Armour 1`, the next is told `Armour 2`.
 */
type Remedy = () => string;

/** For the entries of a row, and then for an extra one among them, gives its remedy if it may count. */
export function dangerFinder<T>(
  schema: FighterSchema<T>,
  settings: Settings,
): (row: readonly Entry[]) => (extra: Entry) => Remedy | undefined {
  const { lostNumbers } = schema;
  const wordsIn = remember(wordsOf);
  const statIn = remember((tidy) => repeatedStat(tidy, schema, settings));

  /** An unnamed first column is how pandas numbers the rows. */
  const isRowNumber = ({ key, tidy }: Entry, isFirst: boolean): boolean =>
    NUMBERS_THE_ROWS.test(tidy) ||
    ENDS_IN_ID.test(wordsIn(key)) ||
    (isFirst && UNNAMED.includes(tidy));

  return (row) => {
    const mayCount = lostNumbers?.mayCountIn(row);
    let fields: ReadonlySet<unknown> | undefined;
    let remedyFor: ((extra: Entry) => string) | undefined;
    return (extra) => {
      const stat = statIn(extra.tidy);
      if (stat && holdsNumber(extra.value)) {
        fields ??= new Set(row.map(({ field }) => field));
        if (fields.has(stat)) return () => `keep only one column for ${stat}`;
      }
      if (!lostNumbers || !mayCount) return undefined;
      if (isRowNumber(extra, extra === row[0]) || !holdsNumber(extra.value)) return undefined;
      const retype = isNonNumericString(extra.value) ? 'write it as a plain number, and ' : '';
      return () => {
        remedyFor ??= lostNumbers.remedyIn(row);
        return retype + remedyFor(extra);
      };
    };
  };
}

/** `health` for `Health_1`, also where `columns` gives that name to another. Otherwise `''`. */
function repeatedStat(tidy: string, schema: AnySchema, { columns }: Settings): string {
  const first = withoutSuffix(tidy);
  const field =
    first === tidy ? undefined : fieldIn(schema, tidyHeader(columns.get(first) ?? first));
  return field && schema.readers[field] === readNumber ? field : '';
}
