// What a flat column, such as `Weapon Power` or `armour[0][part]`, stands for.

import type { Entry } from '../../input/parse/cells/keys.js';
import { isEffect, SPELLINGS, type Kit } from './spellings.js';

export interface Column {
  readonly kit: Kit;
  readonly field: string;
  /** Whether it names no field, as `Weapon` and `Armour 2` do not. */
  readonly isBare: boolean;
  /** The 2 of `Armour 2`, or `UNNUMBERED`. */
  readonly number: number;
  /** Which piece of armour, counted from 0 in the order of their numbers. */
  readonly piece: number;
  /** Where its value belongs, from the knight: `armour[0].part`. */
  readonly path: string;
}

/** An entry of a row, under a column of kit. */
export interface KitEntry {
  readonly column: Column;
  readonly entry: Entry;
}

export const UNNUMBERED = -1;

const BARE_FIELD: Readonly<Record<Kit, string>> = {
  weapon: 'name',
  armour: 'protection',
  potion: 'name',
};

export function columnOf(tidy: string): Column | undefined {
  for (const [kit, pattern] of SPELLINGS) {
    const groups = pattern.exec(tidy)?.groups;
    if (!groups) continue;
    const field = groups.field === 'health' ? 'hp' : (groups.field ?? BARE_FIELD[kit]);
    const number = Number(groups.number ?? UNNUMBERED);
    return withPath({ kit, field, isBare: groups.field === undefined, number }, number);
  }
  return undefined;
}

/** The first list has the knight's own fields, kit that is already nested, and extra keys. */
export function sortRow(row: readonly Entry[]): [knight: Entry[], inColumns: readonly KitEntry[]] {
  const knight: Entry[] = [];
  const inColumns: KitEntry[] = [];
  for (const entry of row) {
    const column = isFlatKit(entry) && columnOf(entry.tidy);
    if (column) inColumns.push({ column, entry });
    else knight.push(entry);
  }
  return [knight, inColumns];
}

/** `weapon: 'Axe'` belongs at `weapon.name`, but `weapon: { power: 10 }` is nested already. */
function isFlatKit({ field, path, value }: Entry): boolean {
  const isNested = field !== undefined && typeof value === 'object' && value !== null;
  return path !== field && !isNested;
}

/** Gives each piece of armour its place among the others. */
export function inPieceOrder(entries: readonly KitEntry[]): readonly KitEntry[] {
  const numbers = [...new Set(entries.map(({ column }) => column.number))].sort((a, b) => a - b);
  const pieces = new Map(numbers.map((number, piece) => [number, piece]));
  return entries.map(({ column, entry }) => ({
    column: withPath(column, pieces.get(column.number)),
    entry,
  }));
}

export function withPath(column: Omit<Column, 'piece' | 'path'>, piece = 0): Column {
  const { kit, field, isBare, number } = column;
  let owner: string = kit;
  if (kit === 'armour') owner = `armour[${piece}]`;
  if (kit === 'potion' && isEffect(field)) owner = 'potion.effect';
  return { kit, field, isBare, number, piece, path: `${owner}.${field}` };
}
