// The issue of a row in doubt, with the entry of the option `rows` that settles it.

import { issue, under, type Issues } from '../../check/issues.js';
import { groupBy } from '../../group-by.js';
import { showAsCode } from '../../show.js';
import { cellOf } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import { tidyCell } from '../cells/tidy.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { textsOf } from './clues.js';
import type { Role } from './roles.js';

/**
 * An entry holds for each row that has its cell, so `Red: 'skip'` would drop the whole team with its
 * subtotal. For `skip`, the advice takes a cell that no fighter has. Since `keep` wins over `skip`,
 * for `keep` it takes one that no other row has, unless that is a fighter.
 */
export function doubtCheck<T>(
  rows: readonly { readonly row: Row; readonly role: Role }[],
  schema: SheetSchema<T>,
  settings: Settings,
): (row: Row) => Issues {
  const uses = rows.flatMap(({ row, role }) =>
    textsOf(row, schema).map((text) => ({ text, row, isFighter: role === 'fighter' })),
  );
  const usesOf = groupBy(uses, ({ text }) => text);

  function entryFor(row: Row, action: 'skip' | 'keep'): string | undefined {
    if (settings.rows === 'keep') return undefined; // An entry would take its place.
    const isSafe = (text: string): boolean | undefined =>
      usesOf.get(text)?.every((use) => use.row === row || use.isFighter === (action === 'keep'));
    const name = tidyCell(cellOf(row.entries, 'name'));
    const words = [name, ...textsOf(row, schema)].filter((text) => /\p{L}/u.test(text));
    const code = [...words.slice(0, 2), name].filter(isSafe).map(showAsCode).find(Boolean);
    return code && `pass rows: { ${code}: "${action}" }`;
  }

  function adviceToKeep(row: Row): string {
    const blank = schema.required.filter((field) => isBlank(cellOf(row.entries, field)));
    const keep = entryFor(row, 'keep') ?? 'give it a name of its own, to keep in the option rows';
    return blank.length > 0 ? `${keep}, and fill in its ${blank.join(' and ')}` : keep;
  }

  return (row) => {
    const skip = entryFor(row, 'skip') ?? 'delete it';
    const problem = row.isAboveHeader
      ? `is above the header; if it is a fighter, move it below; if not, ${skip}`
      : `may sum up other rows; if it does, ${skip}; if it is a fighter, ${adviceToKeep(row)}`;
    return under(row.path, issue('invalid', problem));
  };
}
