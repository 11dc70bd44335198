// The entry of the option `rows` that holds for one row, and does no harm to another.

import { groupBy } from '../../group-by.js';
import { showAsCode } from '../../show.js';
import { cellOf } from '../cells/keys.js';
import { tidyCell } from '../cells/tidy.js';
import type { Row } from '../rows/types.js';
import type { SheetSchema } from '../setup/schema.js';
import { textsOf } from './clues.js';
import type { Casting } from './roles.js';

export type EntryFinder = (row: Row, action: 'skip' | 'keep') => string | undefined;

/**
 * An entry holds for each row that has its cell, so `Red: 'skip'` would drop the whole team with its
 * subtotal. For `skip`, the advice takes a cell that no fighter has. Since `keep` wins over `skip`,
 * for `keep` it takes one that no other row has, unless that is a fighter.
 */
export function entryFinder<T>(
  cast: Iterable<Casting>,
  mayBeNoFighter: (casting: Casting) => boolean,
  schema: SheetSchema<T>,
): EntryFinder {
  const uses: { text: string; path: string; isFighter: boolean }[] = [];
  for (const casting of cast) {
    const { row, role } = casting;
    // Two headings called `Juniors` share an entry. But `Bo,,S` may be a hero, whom `S` would drop.
    const heading = mayBeNoFighter(casting) && nameOf(row);
    for (const text of textsOf(row, schema)) {
      uses.push({ text, path: row.path, isFighter: role === 'fighter' && text !== heading });
    }
  }
  const usesOf = groupBy(uses, ({ text }) => text);

  return (row, action) => {
    const isSafe = (text: string): boolean | undefined =>
      usesOf
        .get(text)
        ?.every((use) => use.path === row.path || use.isFighter === (action === 'keep'));
    const name = nameOf(row);
    const words = [name, ...textsOf(row, schema)].filter((text) => /\p{L}/u.test(text));
    const code = [...words.slice(0, 2), name].filter(isSafe).map(showAsCode).find(Boolean);
    return code && `pass rows: { ${code}: "${action}" }`;
  };
}

function nameOf({ entries }: Row): string {
  return tidyCell(cellOf(entries, 'name'));
}
