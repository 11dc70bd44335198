// A hero meets only a villain of exactly the same category, so two that look alike must be alike.

import { at, issue, type Issues } from '../../input/check/issues.js';
import { nameIssues } from '../../input/check/text.js';
import { BLANK, readText, unchecked, type Reading } from '../../input/parse/cells/reading.js';
import { show } from '../../input/show.js';
import type { Fields } from '../../input/values.js';

/** Spaces, zero-width spaces and direction marks. The marks that make up an emoji are none of them. */
const INVISIBLE_ENDS = /^[\s\u200b\u2060\p{Bidi_Control}]+|[\s\u200b\u2060\p{Bidi_Control}]+$/gu;

export function readCategory(written: unknown): Reading<unknown> {
  const { value } = readText(written);
  if (typeof value !== 'string' || nameIssues(value).length > 0) return unchecked(value);
  const trimmed = value.replace(INVISIBLE_ENDS, '');
  return trimmed ? unchecked(trimmed.normalize('NFC')) : BLANK;
}

/** `spellings` has the first spelling of each category so far, and gains this hero's. */
export function letterCaseIssues({ category }: Fields, spellings: Map<string, string>): Issues {
  if (typeof category !== 'string') return [];
  const first = spellings.get(category.toLowerCase()) ?? category;
  spellings.set(category.toLowerCase(), first);
  if (category === first) return [];
  const problem = `is ${show(category)}, but an earlier hero's is ${show(first)}`;
  return at('category', issue('invalid', `${problem}; write both in the same letter case`));
}
