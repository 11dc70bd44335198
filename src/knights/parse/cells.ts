// Sorts a row's entries into the cells of kit columns, and the rest.

import type { Entry } from '../../input/parse/keys.js';
import { fieldIn } from '../../input/parse/object.js';
import { isBlank } from '../../input/parse/reading.js';
import { columnsAmong, type Column } from './columns.js';
import { KNIGHT } from './schemas.js';

export interface Cell {
  readonly column: Column;
  readonly value: unknown;
}

export interface SortedRow {
  /** One for each kit column, filled or not. */
  readonly cells: readonly Cell[];
  /** The knight's own fields, kit that is already nested, and extra keys. */
  readonly others: readonly Entry[];
}

/** How people and exporters write "no kit". */
const BLANK_WORDS = /^(-|–|—|none|n\/a|null|\[\])$/i;

export function sortRow(entries: readonly Entry[]): SortedRow {
  const columns = columnsAmong(entries.filter((entry) => !isNested(entry)).map(([key]) => key));
  const cells: Cell[] = [];
  const others: Entry[] = [];
  for (const [key, value] of entries) {
    const column = columns.get(key);
    if (column) cells.push({ column, value });
    else others.push([key, value]);
  }
  return { cells, others };
}

/** For the value in a kit column. */
export function isFilled(value: unknown): boolean {
  return !isBlank(value) && !(typeof value === 'string' && BLANK_WORDS.test(value.trim()));
}

function isNested([key, value]: Entry): boolean {
  return typeof value === 'object' && value !== null && fieldIn(KNIGHT, key) !== undefined;
}
