// A hero meets only a villain of exactly the same category, so two that look alike must be alike.

import { at, issue, type Issues } from '../../input/check/issues.js';
import { nameIssues } from '../../input/check/text.js';
import { BLANK, readText, unchecked, type Reading } from '../../input/parse/cells/reading.js';
import { tidyHeader, tidyText } from '../../input/parse/cells/tidy.js';
import { show } from '../../input/show.js';
import type { Fields } from '../../input/values.js';

/** The group is what shows in an emoji: the joiner of 👩‍🚀, and the tags that make a flag Scotland's. */
const UNSEEN = /(\u200d\p{Extended_Pictographic}|🏴[\u{e0020}-\u{e007f}]+)|[\p{DI}\p{Cc}]/gu;
const FULL_OR_HALF_WIDTH = /[\uff01-\uffee]/g;

export function readCategory(written: unknown): Reading<unknown> {
  const { value } = readText(written);
  if (typeof value !== 'string') return unchecked(value);
  const tidy = tidyText(value);
  return tidy === '' ? BLANK : unchecked(tidy);
}

/** `spellings` has the first spelling of each category so far, and gains this hero's. */
export function lookAlikeIssues({ category }: Fields, spellings: Map<string, string>): Issues {
  if (typeof category !== 'string' || nameIssues(category).length > 0) return [];
  const look = lookOf(category);
  const first = spellings.get(look) ?? category;
  spellings.set(look, first);
  if (category === first) return [];
  const problem = `is ${show(category)}, but an earlier hero's is ${show(first)}`;
  const cause = 'they differ only in letter case, width or an invisible character';
  return at('category', issue('invalid', `${problem}; ${cause}, so write both alike`));
}

/** `s` for `S` and for `Ｓ`. To normalise more than the width would make `S²` look like `S2`. */
function lookOf(category: string): string {
  const seen = category.replace(UNSEEN, '$1');
  return tidyHeader(seen.replace(FULL_OR_HALF_WIDTH, (form) => form.normalize('NFKC')));
}
