// Rows that sum up the fighters above them, such as `Total` or `Average`, and must not fight.

import { tidyKey } from '../values.js';
import type { Header, Row } from './header.js';
import { isWords, readNumber } from './number.js';
import type { ParseOptions } from './options.js';
import { isBlank } from './reading.js';

/** The required columns that tell a summary from a fighter. */
export interface SummaryColumns {
  /** The stat whose sum or mean a summary holds. */
  readonly stat: string;
  /** What only a fighter has: `Total,500,S` has a category, so it is a hero called Total. */
  readonly fighterOnly?: string;
}

// `\P{L}*` is any marks or count after the word: `Total:`, `Total (2)`.
const TOTAL = /^(totals?|subtotal|grand total)\P{L}*$/u;
const SUM_OR_MEAN = /^(sum|average|avg|mean)\P{L}*$/u;

/** A sheet may show a mean of 22.5 as 23. */
const ROUNDING = 0.5;

export function withoutSummaries(
  rows: readonly Row[],
  header: Header,
  { stat, fighterOnly }: SummaryColumns,
  options: ParseOptions,
): readonly Row[] {
  const names = header.names.map(tidyKey);
  const nameAt = names.indexOf('name');
  const statAt = names.indexOf(stat);
  const fighterOnlyAt = names.findIndex((name) => name === fighterOnly);

  const isSurelyFighter = ({ cells }: Row): boolean =>
    !isBlank(cells[nameAt]) && !isBlank(cells[fighterOnlyAt]);

  // With no such label there is nothing to compare, so no stat is read.
  if (!rows.some((row) => maySumUp(labelOf(row, nameAt)))) return rows;

  const kept: Row[] = [];
  const above = { sum: 0, count: 0 };
  for (const row of rows) {
    const label = labelOf(row, nameAt);
    if (TOTAL.test(label) && !isSurelyFighter(row)) continue;
    const { value } = readNumber(row.cells[statAt], options);
    if (typeof value === 'number') {
      if (maySumUp(label) && isSumOrMean(value, above)) continue;
      above.sum += value;
      above.count += 1;
    }
    kept.push(row);
  }
  return kept;
}

/** A row's name, or its first text if the name is blank, in lower case. */
function labelOf({ cells }: Row, nameAt: number): string {
  const name = cells[nameAt];
  const label = isBlank(name) ? cells.find((cell) => isWords(cell) && !isBlank(cell)) : name;
  return typeof label === 'string' ? tidyKey(label) : '';
}

function maySumUp(label: string): boolean {
  return TOTAL.test(label) || SUM_OR_MEAN.test(label);
}

function isSumOrMean(value: number, { sum, count }: { sum: number; count: number }): boolean {
  return count > 0 && [sum, sum / count].some((figure) => Math.abs(value - figure) <= ROUNDING);
}
