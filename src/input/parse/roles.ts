// Whether a row fights. The rules are in the order of their table in docs/sheets.md.

import { cluesOf, readsAsFighter, textsOf, type Clues } from './clues.js';
import type { Settings } from './options.js';
import { afterFighter, afterSummary, meansOf, NO_TALLY, shows, showsExactly } from './tally.js';
import type { Figures, Group, Tally } from './tally.js';
import type { Row, SheetSchema } from './types.js';

export type Role = 'fighter' | 'skipped' | 'in doubt';

// `\P{L}` is anything but a letter, as in `Total:` or `Total (2)`.
const ONLY_SUMMARY_WORD = /^\P{L}*((sub|grand)?[ -]?total|sum|average|avg|mean)s?\P{L}*$/iu;
const HAS_SUMMARY_WORD = /(^|\P{L})((sub)?total|sum|average|avg|mean|result)s?(?!\p{L})/iu;
const HAS_TOTAL = /(^|\P{L})(sub)?totals?(?!\p{L})/iu;
const ENDS_IN_TOTAL_OR_AVERAGE = /(total|average|avg)s?\P{L}*$/iu;
const MAX_OR_MIN = /^(max|min)(imum)?\P{L}*$/iu;

/** Each row in doubt doubles the tallies. Past this many, it is taken for a summary. */
const MAX_TALLIES = 16;

/** Make one for each sheet, and give it the rows in order: it remembers the fighters above. */
export function roleFinder<T>(
  schema: SheetSchema<T>,
  settings: Settings,
  rowCount: number,
): (row: Row) => Role {
  let tallies = [NO_TALLY];
  const fightersAbove = new Set<string>();

  return (row) => {
    if (row.isAboveHeader && !readsAsFighter(row, schema)) return 'skipped';
    const clues = cluesOf(row, schema, settings);
    const figures = clues.figures.join();
    const role =
      roleInOptions(row, schema, settings) ??
      roleByPlace(row, rowCount) ??
      roleByClues(clues, tallies, fightersAbove.has(figures));
    if (role === 'fighter') fightersAbove.add(figures);
    tallies = talliesAfter(role, clues, tallies);
    return role;
  };
}

/** A row in doubt is tallied both ways, so that it does not put the summaries below it in doubt. */
function talliesAfter(role: Role, { figures }: Clues, tallies: Tally[]): Tally[] {
  const asFighter = (tally: Tally): Tally => afterFighter(tally, figures);
  if (role === 'fighter') return tallies.map(asFighter);
  if (role === 'skipped') return tallies.map(afterSummary);
  return [...tallies.map(afterSummary), ...tallies.map(asFighter)].slice(0, MAX_TALLIES);
}

function roleInOptions<T>(row: Row, schema: SheetSchema<T>, { rows }: Settings): Role | undefined {
  if (rows.keep.size + rows.skip.size === 0) return undefined;
  const texts = textsOf(row, schema);
  if (texts.some((text) => rows.keep.has(text))) return 'fighter';
  return texts.some((text) => rows.skip.has(text)) ? 'skipped' : undefined;
}

/** A row on its own, such as a form, has nothing to sum up. */
function roleByPlace({ isAboveHeader }: Row, rowCount: number): Role | undefined {
  if (isAboveHeader) return 'in doubt';
  return rowCount === 1 ? 'fighter' : undefined;
}

/** `isCopy`: a fighter above has the same figures. */
function roleByClues(clues: Clues, tallies: readonly Tally[], isCopy: boolean): Role {
  const { label, words, figures, hasCategory } = clues;
  const groups = [...tallies.map(({ all }) => all), ...tallies.map(({ section }) => section)];
  const several = groups.filter(({ count }) => count >= 2);
  const addsUp = (some: Figures): boolean =>
    groups.some((group) => shows(some, group.sums, meansOf(group)));
  // A typo above is an error already, and the total that it spoils is no second mistake.
  const isSpoilt = (group: Group): boolean => group.sums.some(Number.isNaN);

  if (ONLY_SUMMARY_WORD.test(label)) {
    const isOnlyLabel = !hasCategory && figures.every((figure) => figure === undefined);
    return isOnlyLabel || addsUp(figures) || groups.some(isSpoilt) ? 'skipped' : 'in doubt';
  }
  if (HAS_TOTAL.test(label) && !hasCategory) {
    if (several.some((group) => shows(figures, group.sums) || isSpoilt(group))) return 'skipped';
  }
  const isInDoubt =
    ENDS_IN_TOTAL_OR_AVERAGE.test(label) ||
    // Power and hp are enough here: the formula under the weapon may be another one.
    (words.some((text) => HAS_SUMMARY_WORD.test(text)) && addsUp(figures.slice(0, 2))) ||
    // A hero has one figure, and that agrees by chance too often.
    (figures.length > 1 && several.some((group) => isTooGoodForChance(clues, group, isCopy)));
  return isInDoubt ? 'in doubt' : 'fighter';
}

function isTooGoodForChance({ label, figures }: Clues, group: Group, isCopy: boolean): boolean {
  const [, extreme] = MAX_OR_MIN.exec(label.toLowerCase()) ?? [];
  if (extreme && shows(figures, extreme === 'max' ? group.maxima : group.minima)) return true;
  return !isCopy && (showsExactly(figures, group.sums) || showsExactly(figures, meansOf(group)));
}
