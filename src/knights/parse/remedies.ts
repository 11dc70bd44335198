// How to make a number count that was not read. A name that is taken would only be a `duplicate`.

import type { Entry } from '../../input/parse/cells/keys.js';
import { RENAME } from '../../input/parse/fighters/dangers.js';
import { sortRow, UNNUMBERED } from './columns.js';

/** For knights by key, and for a value that is a list or an object. */
export function nestedRemedy(): string {
  return `${RENAME}, to a key such as "armour", with its kit nested`;
}

/** Make one for each call of the parser: `Helmet` is offered `Armour 1`, and then `Shield` gets 2. */
export function remedyFinder(): (row: readonly Entry[]) => (extra: Entry) => string {
  let lastPiece = 0;

  return (row) => {
    const [knight, inColumns] = sortRow(row);
    const taken = new Set(knight.map(({ field }) => field));
    for (const { column } of inColumns) {
      taken.add(column.path);
      if (column.kit !== 'armour') continue;
      lastPiece = Math.max(lastPiece, column.number === UNNUMBERED ? 1 : column.number);
    }
    const free: string[] = [];
    if (!taken.has('weapon') && !taken.has('weapon.power')) free.push('"Weapon Power"');
    if (!taken.has('potion') && !taken.has('potion.effect.hp')) free.push('"Potion HP"');

    return ({ value }) => {
      if (typeof value === 'object') return nestedRemedy();
      if (taken.has('armour')) return 'move it into the nested kit, such as "armour"';
      lastPiece += 1;
      const piece = `"Armour ${lastPiece}" (and the next piece to "Armour ${lastPiece + 1}")`;
      return `${RENAME}, to a name such as ${[...free, piece].join(' or ')}`;
    };
  };
}
