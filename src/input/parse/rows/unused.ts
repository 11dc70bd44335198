// A template's unused row is no fighter, though it may have a row number, an unticked box or a 0.

import { at, issue } from '../../check/issues.js';
import { show } from '../../show.js';
import { entriesUnder, type Entry, type Heading } from '../cells/keys.js';
import { numberIn } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { Settings } from '../setup/options.js';
import { readsAsFighter, type SheetSchema } from '../setup/schema.js';
import { actionFor } from './named.js';
import { PAPA_OVERFLOW_KEY } from './overflow.js';
import type { Row } from './types.js';

const ANY_SEPARATOR = /[,;\t]/;
/** Each on its own, for the comma in `2;Bo, Jr;200;A`, and then mixed. */
const SEPARATORS = [',', ';', '\t', ANY_SEPARATOR];

/** The same row, marked if it is unused, or only looks so because its line was not split. */
export function markUnused<T>(row: Row, schema: SheetSchema<T>, settings: Settings): Row {
  if (row.issues.length > 0 || !holdsNothing(row.entries, schema)) return row;
  if (isCalledZero(row) && actionFor(row, schema, settings) === 'keep') return row;

  const line = unsplitLineIn(row, schema);
  if (line === undefined) return { ...row, isUnused: true };
  const problem = `is blank, since a whole line is in one cell: ${show(line)}`;
  return { ...row, isUnsplit: true, issues: at('name', issue('missing', problem)) };
}

/** An object with no key for the name may have it under another, so it must be wholly empty. */
function holdsNothing<T>(entries: readonly Entry[], { isEmpty }: SheetSchema<T>): boolean {
  const isUnused = (entry: Entry): boolean =>
    entry.path === undefined || entry.field === 'key' || isEmpty(entry, isBlankOrZero);

  return entries.some(({ field, value }) => field === 'name' && isBlankOrZero(value))
    ? entries.every(isUnused)
    : entries.every((entry) => isEmpty(entry, isBlank) || entry.key === PAPA_OVERFLOW_KEY);
}

/** Excel shows 0 for a link to an empty cell. But a player may choose that name. */
function isCalledZero({ entries }: Row): boolean {
  return entries.some(({ field, value }) => field === 'name' && numberIn(value) === 0);
}

/** `2;Bo;200;A` under `No.`. It is the first filled cell, since exceljs leaves a hole before it. */
function unsplitLineIn<T>({ cells, headings }: Row, schema: SheetSchema<T>): string | undefined {
  const column = cells.findIndex((cell) => !isBlank(cell));
  const line = cells[column];
  if (typeof line !== 'string') return undefined;

  const needed = Object.keys(schema.neededColumns);
  const hasHeader = needed.every((path) => headings.some((heading) => covers(heading, path)));
  if (!hasHeader) {
    // An object may omit its blank cells. With no keys to read the line under, its length must do.
    return line.split(ANY_SEPARATOR, needed.length + 1).length > needed.length ? line : undefined;
  }
  const isFighter = SEPARATORS.some((separator) => {
    const parts = line.split(separator, headings.length);
    const entries = entriesUnder(headings.slice(column, column + parts.length), parts);
    return readsAsFighter(entries, schema) && !holdsNothing(entries, schema);
  });
  return isFighter ? line : undefined;
}

/** `Weapon Power` covers `weapon.power`, and so does a nested `weapon`. */
function covers({ field, path }: Heading, needed: string): boolean {
  return path === needed || field === needed.split('.')[0];
}

function isBlankOrZero(value: unknown): boolean {
  return isBlank(value) || numberIn(value) === 0;
}
