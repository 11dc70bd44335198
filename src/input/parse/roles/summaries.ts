// Whether a row sums up fighters, by the rules in docs/sheets.md.

import type { Clues } from './clues.js';
import {
  extremeIn,
  HAS_TOTAL,
  hasSummaryWord,
  isPlainTotal,
  ONLY_SUMMARY_WORD,
  soundsLikeSummary,
} from './labels.js';
import { meansOf, shows, showsExactly, type Figures, type Group } from './tally.js';

/** Whether the row can be skipped. `groups` are the runs of fighters that it might sum up. */
export function isSummary(clues: Clues, groups: readonly Group[]): boolean {
  const { isHero, label, figures, hasName, hasCategory, isCopy } = clues;
  // A typo above is an error already, and the total that it spoils is no second mistake.
  const isSpoilt = (group: Group): boolean => group.sums.some(Number.isNaN);
  const isTotalOf = (group: Group): boolean => shows(figures, group.sums) || isSpoilt(group);

  // A hero's one figure agrees by chance. So do a knight's, where everyone starts with the same.
  if (isHero ? hasName && hasCategory : isCopy) {
    return isPlainTotal(label) && groups.some(isTotalOf);
  }
  if (ONLY_SUMMARY_WORD.test(label)) {
    const isOnlyLabel = !hasCategory && figures.every((figure) => figure === undefined);
    return isOnlyLabel || addsUp(figures, groups) || groups.some(isSpoilt);
  }
  return HAS_TOTAL.test(label) && groups.filter(isSeveral).some(isTotalOf);
}

/** Whether the row is in doubt, if it cannot be skipped. */
export function mayBeSummary(clues: Clues, groups: readonly Group[]): boolean {
  const { label, words } = clues;
  return soundsLikeSummary(label) || words.some(isPlainTotal) || seemsToSumUp(clues, groups);
}

/** Whether its figures put it in doubt. */
export function seemsToSumUp(clues: Clues, groups: readonly Group[]): boolean {
  const { words, figures } = clues;
  return (
    // Power and hp are enough here: the formula under the weapon may be another one.
    (words.some(hasSummaryWord) && addsUp(figures.slice(0, 2), groups)) ||
    groups.filter(isSeveral).some((group) => isTooGoodForChance(clues, group))
  );
}

/** `Total,0,0,0`, which is all that an empty template holds. */
export function isTotalOfNobody({ label, figures }: Clues): boolean {
  const noughts = figures.map(() => 0);
  return isPlainTotal(label) && shows(figures, noughts);
}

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
