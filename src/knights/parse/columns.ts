// What a flat column, such as `Weapon Power` or `armour[0][part]`, stands for.

import { tidyKey } from '../../input/values.js';

export type Kit = 'weapon' | 'armour' | 'potion';

export interface Column {
  readonly key: string;
  readonly kit: Kit;
  readonly field: string;
  /** Which piece of armour. One with no number comes first. */
  readonly piece: number;
}

/** Each kit, the field meant by a column that names none, and its columns. `[\W_]*` is any marks. */
// prettier-ignore
const COLUMNS: readonly (readonly [Kit, string, RegExp])[] = [
  ['weapon', 'name', /^weapon(?:[\W_]*(?<field>name|hp|power|protection))?[\])]?$/],
  ['armour', 'protection', /^armou?rs?(?:[\W_]*(?<piece>\d+))?(?:[\W_]*(?<field>part|name|hp|power|protection))?[\])]?$/],
  ['potion', 'name', /^potion(?:[\W_]*name|(?:[\W_]*effect)?[\W_]*(?<field>hp|power|protection))?[\])]?$/],
];

export function columnOf(key: string): Column | undefined {
  for (const [kit, bareField, pattern] of COLUMNS) {
    const groups = pattern.exec(tidyKey(key))?.groups;
    if (groups) {
      return { key, kit, field: groups.field ?? bareField, piece: Number(groups.piece ?? -1) };
    }
  }
  return undefined;
}

/** The kit columns among the keys of a row, with the pieces of armour renumbered from 0. */
export function columnsAmong(keys: readonly string[]): ReadonlyMap<string, Column> {
  const columns = keys.flatMap((key) => columnOf(key) ?? []);
  const numbers = new Set(columns.filter(({ kit }) => kit === 'armour').map(({ piece }) => piece));
  const places = new Map([...numbers].sort((a, b) => a - b).map((piece, index) => [piece, index]));
  return new Map(
    columns.map((column) => [column.key, { ...column, piece: places.get(column.piece) ?? 0 }]),
  );
}

/** Where a column's cell belongs, from the knight: `armour[0].part`. */
export function pathOf(column: Column): string;
export function pathOf(column: Column | undefined): string | undefined;
export function pathOf(column: Column | undefined): string | undefined {
  if (!column) return undefined;
  const { kit, field, piece } = column;
  if (kit === 'armour') return `armour[${piece}].${field}`;
  return kit === 'potion' && field !== 'name' ? `potion.effect.${field}` : `${kit}.${field}`;
}
