// What a row's label says. `\P{L}` is anything but a letter, as in `Total:` or `Total (2)`.

import { WORDS_BY_LANGUAGE } from './summary-words.js';

/** With the right figures, one of these is enough to skip a row. */
const SUMMARY_WORDS = '(sub|grand)?[ -]?total|sum|average|avg|mean';
/** These are enough only to put a row in doubt. */
const OTHER_WORDS = 'result|median|highest|lowest|st(andard|d)?\\P{L}*dev(iation)?';

export const ONLY_SUMMARY_WORD = /* @__PURE__ */ oneOf('^\\P{L}*', [SUMMARY_WORDS], '\\P{L}*$');
export const HAS_TOTAL = /(^|\P{L})(sub)?totals?(?!\p{L})/iu;
/** `Sum Red` has one, and `Summer` has none. */
export const HAS_SUMMARY_WORD = /* @__PURE__ */ oneOf(
  '(^|\\P{L})',
  [SUMMARY_WORDS, OTHER_WORDS],
  '(?!\\p{L})',
);

const ENDS_IN_TOTAL_OR_AVERAGE = /(total|average|avg)s?\P{L}*$/iu;
const ONLY_STATISTIC = /^\P{L}*(grand[ -]?)?(count|maximum|minimum)\P{L}*$/iu;
const LISTED_WORD = /* @__PURE__ */ listedWord();

/**
 * `Sum Red`, `Teamtotal`, `Summe`, `Count` and Excel's `Grand Count`, but not `Count Dracula`. It is
 * for the label only: in another cell, `Media` may be a category.
 */
export function soundsLikeSummary(label: string): boolean {
  const patterns = [HAS_SUMMARY_WORD, ENDS_IN_TOTAL_OR_AVERAGE, ONLY_STATISTIC, LISTED_WORD];
  return patterns.some((pattern) => pattern.test(label));
}

/** `Subtotal:` and `Total (2)` are plain. `Total99` may be a player. */
export function isPlainTotal(text: string): boolean {
  const uncounted = text.replace(/[([]\d+[)\]]/, '');
  return /^[^\p{L}\d]*(sub|grand)?[ -]?totals?[^\p{L}\d]*$/iu.test(uncounted);
}

/** `Max` and `Min` are names too, so only their figures can tell. */
export function extremeIn(label: string): 'maxima' | 'minima' | undefined {
  if (/^(grand[ -]?)?max\P{L}*$/iu.test(label)) return 'maxima';
  return /^(grand[ -]?)?min\P{L}*$/iu.test(label) ? 'minima' : undefined;
}

/** A Bengali or Thai vowel sign is a mark, `\p{M}`, and goes on with its word: মোটা is not মোট. */
function listedWord(): RegExp {
  const languages = Object.values(WORDS_BY_LANGUAGE);
  const anywhere = languages.flatMap((words) => words.anywhere ?? []).join('|');
  const alone = languages.flatMap((words) => words.alone ?? []).join('|');
  const asWord = `(^|\\P{L})(${anywhere})s?(?![\\p{L}\\p{M}])`;
  return new RegExp(`${asWord}|^\\P{L}*(${alone})\\P{L}*$`, 'iu');
}

/** A pattern for one of the words, or its plural. */
function oneOf(before: string, words: readonly string[], after: string): RegExp {
  return new RegExp(`${before}(${words.join('|')})s?${after}`, 'iu');
}
