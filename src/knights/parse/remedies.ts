// How to make a number count that was not read. A name that is taken would only be a `duplicate`.

import type { Entry } from '../../input/parse/cells/keys.js';
import { RENAME } from '../../input/parse/fighters/dangers.js';
import { show } from '../../input/show.js';
import { sortRow, UNNUMBERED, type KitEntry } from './columns.js';

/** For knights by key, and for a value that is a list or an object. */
export function nestedRemedy(): string {
  return `${RENAME}, to a key such as "armour", with its kit nested`;
}

/** Make one for each call of the parser: `Helmet` is offered `Armour 1`, and then `Shield` gets 2. */
export function remedyFinder(): (row: readonly Entry[]) => (extra: Entry) => string {
  let lastPiece = 0;
  let hasFirstPiece = false;

  return (row) => {
    const [knight, inColumns] = sortRow(row);
    const taken = new Set(knight.map(({ field }) => field));
    for (const { column } of inColumns) {
      taken.add(column.path);
      if (column.kit !== 'armour') continue;
      lastPiece = Math.max(lastPiece, column.number === UNNUMBERED ? 1 : column.number);
      hasFirstPiece ||= column.number === 1;
    }
    const free: string[] = [];
    if (!taken.has('weapon') && !taken.has('weapon.power')) free.push('"Weapon Power"');
    if (!taken.has('potion') && !taken.has('potion.effect.hp')) free.push('"Potion HP"');

    const { sum, isAlone } = plainArmourIn(inColumns);
    const toNumber = isAlone ? `, and number ${sum} too` : '';
    const caution = sum && `; it does not count if ${sum} includes it`;

    return ({ value }) => {
      if (typeof value === 'object') return nestedRemedy();
      if (taken.has('armour')) return 'move it into the nested kit, such as "armour"';
      // Only beside an `Armour 1` does `armourSumIssues` ask whether `Armour` is a sum.
      const number = isAlone && !hasFirstPiece ? 1 : ++lastPiece;
      hasFirstPiece ||= number === 1;
      const piece = `"Armour ${number}" (and the next piece to "Armour ${lastPiece + 1}"${toNumber})`;
      return `${RENAME}, to a name such as ${[...free, piece].join(' or ')}${caution}`;
    };
  };
}

/**
 * The header of a plain `Armour`, which may be the sum of `Helmet` and `Shield`, or else `''`. Unless
 * it is alone, it is not told to take a number: that would part it from its `Armour Name`.
 */
function plainArmourIn(row: readonly KitEntry[]): { sum: string; isAlone: boolean } {
  const plain = row.filter(({ column }) => column.kit === 'armour' && column.number === UNNUMBERED);
  const sums = plain.filter(({ column }) => column.field === 'protection');
  const sum = sums.find(({ column }) => !column.isBare) ?? sums[0];
  if (!sum) return { sum: '', isAlone: false };
  return { sum: show(sum.entry.written), isAlone: plain.length === 1 };
}
