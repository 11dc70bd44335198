// What a flat column, such as `Weapon Power` or `armour[0][part]`, stands for.

import { tidyKey } from '../../input/values.js';

export type Kit = 'weapon' | 'armour' | 'potion';

export interface Column {
  /** As it was written: `Armour 1 Part`. */
  readonly key: string;
  readonly kit: Kit;
  readonly field: string;
  /** Which piece of armour. One with no number comes first. */
  readonly piece: number;
  /** Where its cell belongs, from the knight: `armour[0].part`. */
  readonly path: string;
}

/** Each kit, the field meant by a column that names none, and its columns. `[\W_]*` is any marks. */
// prettier-ignore
const COLUMNS: readonly (readonly [Kit, string, RegExp])[] = [
  ['weapon', 'name', /^weapon(?:[\W_]*(?<field>name|hp|power|protection))?[\])]?$/],
  ['armour', 'protection', /^armou?rs?(?:[\W_]*(?<piece>\d+))?(?:[\W_]*(?<field>part|name|hp|power|protection))?[\])]?$/],
  ['potion', 'name', /^potion(?:[\W_]*name|(?:[\W_]*effect)?[\W_]*(?<field>hp|power|protection))?[\])]?$/],
];

export function columnOf(key: string): Column | undefined {
  const tidy = tidyKey(key);
  for (const [kit, bareField, pattern] of COLUMNS) {
    const groups = pattern.exec(tidy)?.groups;
    if (groups) return columnFor(key, kit, groups.field ?? bareField, Number(groups.piece ?? -1));
  }
  return undefined;
}

/** The kit columns among the keys of a row, with the pieces of armour renumbered from 0. */
export function columnsAmong(keys: readonly string[]): ReadonlyMap<string, Column> {
  const written = keys.map(columnOf).filter((column) => column !== undefined);
  const numbers = new Set(written.filter(({ kit }) => kit === 'armour').map(({ piece }) => piece));
  const places = new Map([...numbers].sort((a, b) => a - b).map((piece, index) => [piece, index]));

  const columns = new Map<string, Column>();
  for (const { key, kit, field, piece } of written) {
    columns.set(key, columnFor(key, kit, field, places.get(piece) ?? 0));
  }
  return columns;
}

function columnFor(key: string, kit: Kit, field: string, piece: number): Column {
  let owner: string = kit;
  if (kit === 'armour') owner = `armour[${piece}]`;
  if (kit === 'potion' && field !== 'name') owner = 'potion.effect';
  return { key, kit, field, piece, path: `${owner}.${field}` };
}
