// The words of a summary row: where they stand, and what they say.

import { nameIssues } from '../../check/text.js';
import { tidyKey } from '../../values.js';
import type { Cells } from '../header.js';
import { isBlank } from '../reading.js';
import { hasWord } from './kind.js';

// `\P{L}*` is any marks or count after the word: `Total:`, `Total (2)`.
export const PLAIN_TOTAL = /^(totals?|subtotal|grand total)\P{L}*$/u;
export const SUM_OR_MEAN = /^(sum|average|avg|mean)\P{L}*$/u;
/** A word that ends so: `Club total` and `Subtotals, red`, but not `Totally`. */
export const ANY_TOTAL = /totals?(?!\p{L})/u;

/** Both are in lower case, and `''` if the row has none. */
export interface Labels {
  /** The first cell with a word: `club total` in `1,Club total,KayBors,50,150`. */
  readonly firstWords: string;
  /** The name if that has a word, and otherwise the first words. */
  readonly label: string;
}

export function labelsOf(cells: Cells, nameAt: number): Labels {
  const name = cells[nameAt];
  // The search stops at a filled name: the `Average` of a knight called 101 may be his speed.
  const first = (isBlank(name) ? cells : cells.slice(0, nameAt + 1)).find(hasWord) ?? '';
  return { firstWords: tidyLabel(first), label: tidyLabel(hasWord(name) ? name : first) };
}

/** This must name every pattern, since the rules never run on a table in which it finds no row. */
export function maySumUp({ firstWords, label }: Labels): boolean {
  const patterns = [PLAIN_TOTAL, SUM_OR_MEAN, ANY_TOTAL];
  return patterns.some((pattern) => pattern.test(label) || pattern.test(firstWords));
}

/** What is too long for a name is no label, and so is left for the game's check to refuse. */
function tidyLabel(text: string): string {
  return nameIssues(text.trim()).length > 0 ? '' : tidyKey(text);
}
