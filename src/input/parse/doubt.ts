// The issue of a row in doubt, with the entry of the option `rows` that settles it.

import { issue, under, type Issues } from '../check/issues.js';
import { showAsCode } from '../show.js';
import { textsOf } from './clues.js';
import { cellOf } from './keys.js';
import { tidyCell } from './tidy.js';
import type { Row, SheetSchema } from './types.js';

/**
 * An entry holds for each row that has its cell, so `Red: 'skip'` would drop the whole team with its
 * subtotal. The advice takes a cell that no fighter has for `skip`, and no skipped row for `keep`.
 */
export function doubtCheck<T>(
  fighters: readonly Row[],
  skipped: readonly Row[],
  schema: SheetSchema<T>,
): (row: Row) => Issues {
  const allTextsOf = (rows: readonly Row[]): ReadonlySet<string> =>
    new Set(rows.flatMap((row) => textsOf(row, schema)));
  const shared = { skip: allTextsOf(fighters), keep: allTextsOf(skipped) };

  function entryFor(row: Row, action: 'skip' | 'keep'): string | undefined {
    const name = tidyCell(cellOf(row.entries, 'name'));
    const words = [name, ...textsOf(row, schema)].filter((text) => /\p{L}/u.test(text));
    const own = [...words.slice(0, 2), name].filter(
      (text) => text !== '' && !shared[action].has(text),
    );
    const code = own.map(showAsCode).find(Boolean);
    return code && `pass rows: { ${code}: "${action}" }`;
  }

  return (row) => {
    const skip = entryFor(row, 'skip') ?? 'delete it';
    const keep = entryFor(row, 'keep') ?? 'give it a name of its own, to keep in the option rows';
    const problem = row.isAboveHeader
      ? `is above the header; if it is a fighter, move it below; if not, ${skip}`
      : `may sum up other rows; if it does, ${skip}; if it is a fighter, ${keep}`;
    return under(row.path, issue('invalid', problem));
  };
}
