// Headers, cells, categories and the options match by one rule: as a person sees them.

/** Soft hyphens, zero-width spaces and direction marks. What joins up an emoji is none of them. */
const INVISIBLE = /[\u00ad\u200b\u2060\p{Bidi_Control}]/gu;

/** Longer text is not given to `normalize`, which takes half a minute over 200,000 accents in a row. */
export const MAX_NORMALISED_LENGTH = 1000;

/** Replacing the spaces between millions of words takes seconds, and hundreds of megabytes. */
const HUGE_LENGTH = 10_000;

/**
 * On one line, with single spaces between its words, and each accent joined to its letter. Huge text
 * is only trimmed, as a name is, so that `Total` is known however many spaces follow it.
 */
export function tidyText(written: string): string {
  const text = written.trim();
  if (text.length > HUGE_LENGTH) return text;
  const seen = text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  return seen.length > MAX_NORMALISED_LENGTH ? seen : seen.normalize('NFC');
}

/** The same, without its letter case. */
export function tidyHeader(header: string): string {
  return tidyText(header).toLowerCase();
}

/** Papa Parse and SheetJS call a second `Notes` column `Notes_1`, and pandas `Notes.1`. */
export function withoutSuffix(key: string): string {
  return key.replace(/[_.]\d+$/, '');
}

/** Only the words of its start, in lower case: `user id` for `user_id`, `userId` and `User (ID)`. */
export function wordsOf(header: string): string {
  const start = tidyText(header).slice(0, MAX_NORMALISED_LENGTH);
  const spaced = start.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return tidyHeader(spaced.replace(/[^\p{L}\p{M}]/gu, ' '));
}

/** A workbook's 101 and `true` are `101` and `TRUE` in a CSV file, and have the same text here. */
export function tidyCell(cell: unknown): string {
  if (!['string', 'number', 'bigint', 'boolean'].includes(typeof cell)) return '';
  const text = tidyText(String(cell));
  return text === 'true' || text === 'false' ? text.toUpperCase() : text;
}
