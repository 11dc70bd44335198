// Which rows the option `rows` names.

import { isNumber } from '../cells/number.js';
import { tidyCell } from '../cells/tidy.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import type { Row } from './types.js';

export type Action = 'skip' | 'keep';

/** What the option says to do with a row, if anything. */
export function actionFor<T>(
  row: Row,
  schema: SheetSchema<T>,
  { rows }: Settings,
): Action | undefined {
  if (rows === 'keep') return row.isAboveHeader ? undefined : 'keep';
  if (rows.keep.size + rows.skip.size === 0) return undefined;
  const texts = textsOf(row, schema);
  if (texts.some((text) => rows.keep.has(text))) return 'keep';
  return texts.some((text) => rows.skip.has(text)) ? 'skip' : undefined;
}

/** The texts by which the option knows a row. A 5 that is a stat is not one: it is no ID. */
export function textsOf<T>({ cells, headings }: Row, { takesNumber }: SheetSchema<T>): string[] {
  const isStat = (cell: unknown, path?: string): boolean =>
    path !== undefined && takesNumber(path) && isNumber(cell);
  return cells
    .filter((cell, column) => !isStat(cell, headings[column]?.path))
    .map(tidyCell)
    .filter((text) => text !== '');
}
