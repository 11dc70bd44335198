// Whether a row sums up fighters. Its label and figures are in clues.ts, and the words in labels.ts.
//
// A row "adds up" if each filled figure is the sum or the mean, perhaps rounded, of the fighters above:
// all of them, or those since the last summary. The examples are below `Kay,30,80,10` and `Bors,20,70,5`.

import type { Clues } from './clues.js';
import {
  extremeIn,
  HAS_SUMMARY_WORD,
  HAS_TOTAL,
  isPlainTotal,
  ONLY_SUMMARY_WORD,
  soundsLikeSummary,
} from './labels.js';
import { meansOf, shows, showsExactly, type Figures, type Group } from './tally.js';

/**
 * Whether the row can be skipped: its label is only a summary word and it adds up (`Avg,25,75,8`), or
 * it has "total" and the sums of two or more (`Club total,50,150,15`). `groups` are the runs of
 * fighters that it might sum up.
 */
export function isSummary(clues: Clues, groups: readonly Group[]): boolean {
  const { isHero, label, figures, hasName, hasCategory, isCopy } = clues;
  // A typo above is an error already, and the total that it spoils is no second mistake.
  const isSpoilt = (group: Group): boolean => group.sums.some(Number.isNaN);
  const isTotalOf = (group: Group): boolean => shows(figures, group.sums) || isSpoilt(group);

  // A hero's one figure agrees by chance. So do a knight's, where everyone starts with the same.
  // So these need both the sums and a plain total.
  if (isHero ? hasName && hasCategory : isCopy) {
    return isPlainTotal(label) && groups.some(isTotalOf);
  }
  if (ONLY_SUMMARY_WORD.test(label)) {
    const isOnlyLabel = !hasCategory && figures.every((figure) => figure === undefined);
    return isOnlyLabel || addsUp(figures, groups) || groups.some(isSpoilt);
  }
  return HAS_TOTAL.test(label) && groups.filter(isSeveral).some(isTotalOf);
}

/**
 * Whether the row is in doubt, if it cannot be skipped: by its label, by a plain total before its
 * name (`Total,Red,…`), or by its figures.
 */
export function mayBeSummary(clues: Clues, groups: readonly Group[]): boolean {
  const { label, words } = clues;
  return soundsLikeSummary(label) || words.some(isPlainTotal) || seemsToSumUp(clues, groups);
}

/** Whether its figures put it in doubt, alone or with a summary word in a cell up to its name. */
export function seemsToSumUp(clues: Clues, groups: readonly Group[]): boolean {
  const { words, figures } = clues;
  return (
    // Power and hp are enough here: the formula under the weapon may be another one.
    (words.some((word) => HAS_SUMMARY_WORD.test(word)) && addsUp(figures.slice(0, 2), groups)) ||
    groups.filter(isSeveral).some((group) => isTooGoodForChance(clues, group))
  );
}

/** `Total,0,0,0`, which is all that an empty template holds. */
export function isTotalOfNobody({ label, figures }: Clues): boolean {
  const noughts = figures.map(() => 0);
  return isPlainTotal(label) && shows(figures, noughts);
}

/**
 * For two or more fighters: their sums, in a row that lacks a name or a category (`,50,150,15`). Among
 * knights also the maxima or minima in a row called Max or Min, and the exact sums or means under any
 * name (`Club,25,75,7.5`), unless the row is a copy of a knight above.
 */
function isTooGoodForChance(clues: Clues, group: Group): boolean {
  const { isHero, label, figures, hasName, hasCategory, isCopy } = clues;
  const canFight = hasName && (hasCategory || !isHero);
  if (!canFight && shows(figures, group.sums)) return true;
  if (isHero) return false;

  const extreme = extremeIn(label);
  if (extreme && shows(figures, group[extreme])) return true;
  // Knights who start alike are each other's mean, and `isCopy` does not know those who are skipped.
  const isMean = showsExactly(figures, meansOf(group)) && figures.join() !== group.maxima.join();
  return !isCopy && (showsExactly(figures, group.sums) || isMean);
}

function addsUp(figures: Figures, groups: readonly Group[]): boolean {
  return groups.some((group) => shows(figures, group.sums, meansOf(group)));
}

function isSeveral({ count }: Group): boolean {
  return count >= 2;
}
