// Headers, cells, categories and the options match by one rule: as a person sees them.

/** Soft hyphens, zero-width spaces and direction marks. What joins up an emoji is none of them. */
const INVISIBLE = /[\u00ad\u200b\u2060\p{Bidi_Control}]/gu;

/** `normalize` takes half a minute over 200,000 accents in a row. */
export const MAX_TIDIED_LENGTH = 1000;

/** On one line, with single spaces between its words, and each accent joined to its letter. */
export function tidyText(text: string): string {
  const seen = text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  return seen.length > MAX_TIDIED_LENGTH ? seen : seen.normalize('NFC');
}

/** The same, without its letter case. */
export function tidyHeader(header: string): string {
  return tidyText(header).toLowerCase();
}

/** Only its words, in lower case: `user id` for `user_id`, `userId` and `User (ID)`. */
export function wordsOf(header: string): string {
  const spaced = tidyText(header).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return tidyHeader(spaced.replace(/[^\p{L}\p{M}]/gu, ' '));
}

/** A workbook's 101 and `true` are `101` and `TRUE` in a CSV file, and have the same text here. */
export function tidyCell(cell: unknown): string {
  if (!['string', 'number', 'bigint', 'boolean'].includes(typeof cell)) return '';
  const text = tidyText(String(cell));
  return text === 'true' || text === 'false' ? text.toUpperCase() : text;
}
