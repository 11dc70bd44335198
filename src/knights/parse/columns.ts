// What a flat column, such as `Weapon Power` or `armour[0][part]`, stands for.

import { tidyKey } from '../../input/values.js';

export type Kit = 'weapon' | 'armour' | 'potion';

export interface Column {
  /** As it was written: `Armour 1 Part`. */
  readonly key: string;
  readonly kit: Kit;
  readonly field: string;
  /** Whether it names no field, as `Weapon` and `Armour 2` do not. */
  readonly isBare: boolean;
  /** Which piece of armour. One with no number comes first. */
  readonly piece: number;
  /** Where its cell belongs, from the knight: `armour[0].part`. */
  readonly path: string;
}

/** The spellings of each kit's columns. `[\W_]*` is any marks between words. */
// prettier-ignore
const SPELLINGS: readonly (readonly [Kit, RegExp])[] = [
  ['weapon', /^weapon(?:[\W_]*(?<field>name|hp|power|protection))?[\])]?$/],
  ['armour', /^armou?rs?(?:[\W_]*(?<piece>\d+))?(?:[\W_]*(?<field>part|name|hp|power|protection))?[\])]?$/],
  ['armour', /^armou?rs?[\W_]*(?<field>part|name|hp|power|protection)[\W_]*(?<piece>\d+)[\])]?$/],
  ['potion', /^potion(?:[\W_]*(?<field>name))?[\])]?$/],
  ['potion', /^potion(?:[\W_]*effect)?[\W_]*(?<field>hp|health|power|protection)[\])]?$/],
];

const BARE_FIELD: Readonly<Record<Kit, string>> = {
  weapon: 'name',
  armour: 'protection',
  potion: 'name',
};

export function columnOf(key: string): Column | undefined {
  const tidy = tidyKey(key);
  for (const [kit, pattern] of SPELLINGS) {
    const groups = pattern.exec(tidy)?.groups;
    if (!groups) continue;
    const field = groups.field === 'health' ? 'hp' : (groups.field ?? BARE_FIELD[kit]);
    const piece = Number(groups.piece ?? -1);
    return withPath({ key, kit, field, isBare: groups.field === undefined }, piece);
  }
  return undefined;
}

/** The kit columns among the keys of a row, with the pieces of armour renumbered from 0. */
export function columnsAmong(keys: readonly string[]): ReadonlyMap<string, Column> {
  const written = keys.map(columnOf).filter((column) => column !== undefined);
  const numbers = new Set(written.filter(({ kit }) => kit === 'armour').map(({ piece }) => piece));
  const places = new Map([...numbers].sort((a, b) => a - b).map((piece, index) => [piece, index]));

  const columns = new Map<string, Column>();
  for (const column of written) {
    columns.set(column.key, withPath(column, places.get(column.piece) ?? 0));
  }
  return columns;
}

export function withPath(column: Omit<Column, 'piece' | 'path'>, piece: number): Column {
  const { key, kit, field, isBare } = column;
  let owner: string = kit;
  if (kit === 'armour') owner = `armour[${piece}]`;
  if (kit === 'potion' && field !== 'name') owner = 'potion.effect';
  return { key, kit, field, isBare, piece, path: `${owner}.${field}` };
}
