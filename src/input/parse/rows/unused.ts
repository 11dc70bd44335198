// A template's unused row is no fighter, though it may have a row number, an unticked box or a 0.

import { at, issue } from '../../check/issues.js';
import { show } from '../../show.js';
import type { Entry } from '../cells/keys.js';
import { numberIn } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { actionFor } from './named.js';
import { PAPA_OVERFLOW_KEY } from './overflow.js';
import type { Row } from './types.js';

/** The same row, marked if it is unused, or may only look so because its line was not split. */
export function markUnused<T>(row: Row, schema: SheetSchema<T>, settings: Settings): Row {
  if (row.issues.length > 0 || !row.entries.every((one) => addsNothing(one, schema))) return row;
  if (isCalledZero(row) && actionFor(row, schema, settings) === 'keep') return row;

  const line = unsplitLineIn(row, schema);
  const isNoLine = line === undefined || actionFor(row, schema, settings) === 'skip';
  if (isNoLine) return mayHideName(row, schema) ? row : { ...row, isUnused: true };
  const problem = `is blank, and a whole line may be in one cell: ${show(line)}`;
  return { ...row, unsplitLine: line, issues: at('name', issue('missing', problem)) };
}

function addsNothing<T>(entry: Entry, { isEmpty }: SheetSchema<T>): boolean {
  return entry.path === undefined || entry.field === 'key' || isEmpty(entry, isBlankOrZero);
}

/** An object with no key for the name may have it under another, unless it is wholly empty. */
function mayHideName<T>({ entries }: Row, { isEmpty }: SheetSchema<T>): boolean {
  if (entries.some(({ field }) => field === 'name')) return false;
  return entries.some((entry) => !isEmpty(entry, isBlank) && entry.key !== PAPA_OVERFLOW_KEY);
}

/** Excel shows 0 for a link to an empty cell. But a player may choose that name. */
function isCalledZero({ entries }: Row): boolean {
  return entries.some(({ field, value }) => field === 'name' && numberIn(value) === 0);
}

/**
 * `2;Bo;200;A` under `No.`: a cell before the name with a digit, and at least three commas, semicolons
 * or tabs (four for knights). Its parts are counted and not read: they may hold quotes or typos.
 */
function unsplitLineIn<T>({ cells, headings }: Row, schema: SheetSchema<T>): string | undefined {
  const nameColumn = headings.findIndex(({ field }) => field === 'name');
  const beforeName = nameColumn === -1 ? cells : cells.slice(0, nameColumn);
  const needed = Object.keys(schema.neededColumns).length;
  return beforeName
    .filter((cell) => typeof cell === 'string')
    .find((text) => /\p{Nd}/u.test(text) && text.split(/[,;\t]/, needed + 1).length > needed);
}

function isBlankOrZero(value: unknown): boolean {
  return isBlank(value) || numberIn(value) === 0;
}
