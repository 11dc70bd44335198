// Numbers that no reader would take, but that a person meant: `15hp`, `Oak (15)` and `15+20`.

import { isList, isRecord } from '../../values.js';
import { isNumber, numberIn } from './number.js';
import { MAX_NORMALISED_LENGTH, tidyText } from './tidy.js';

// Each pattern is for a whole cell or item, so that dates, file names and links fit none. `numberIn` has
// the last word on the digits that it captures.
const NUMBER_THEN_WORDS =
  /^([+\p{Dash}]?[\d.,'’ ]*\d) ?%? ?[([]?\p{L}[\p{L}\p{M}'’]*\.?(?:[ -]\p{L}[\p{L}\p{M}'’]*\.?)?[)\]]?$/u;
const WORDS_THEN_NUMBER =
  /^(?=\P{L}*\p{L})(?:[^\d:/.]|\.(?!\p{L}))+(?:[([]([^()[\]]+)[)\]]|:(.+)| ([+\p{Dash}]\S.*))$/u;
/** `–5`, `- 5`, an export's `'-5`, and an accountant's `5-` and `(5)`. */
const NEGATIVE = /^(?:'?\p{Dash}([\d.,'’ %]+)|([\d.,'’ %]+)\p{Dash}|\(([\d.,'’ %]+)\))$/u;
/** The comma of `1,5` parts no items. */
const BETWEEN_ITEMS = /[;；\n\v\r\u2028\u2029]|[,，](?!\p{Nd})/u;
/** Millions of items take seconds to look at. A longer list is taken for an amount if it has a digit. */
const MAX_ITEMS = 10_000;

/** Whether a value has a number other than 0 in it, at any depth, alone or as an amount. */
export function holdsNumber(value: unknown): boolean {
  // A set is walked as it grows, and takes an object that refers to itself only once.
  const parts = new Set([value]);
  for (const part of parts) {
    if (typeof part === 'string' ? hasAmount(part) : numberIn(part)) return true;
    if (isList(part) || isRecord(part)) for (const inner of Object.values(part)) parts.add(inner);
  }
  return false;
}

/** `helmet (10), boots` has one, and so has `10; 15`. The bare 2026 of `Dec 25, 2026` is none. */
function hasAmount(cell: string): boolean {
  if (!/\p{N}/u.test(cell)) return false;
  if (isAmount(cell)) return true;
  if (!BETWEEN_ITEMS.test(cell)) return false;
  const parts = cell.split(BETWEEN_ITEMS, MAX_ITEMS + 1);
  if (parts.length > MAX_ITEMS) return true;
  const items = parts.map(tidyText).filter(Boolean);
  const notBare = items.filter((item) => !isNumber(item));
  return (notBare.length > 0 ? notBare : items).some(isAmount);
}

function isAmount(cell: string): boolean {
  if (numberOrPercentIn(cell)) return true;
  const tidy = tidyText(cell);
  if (tidy.length > MAX_NORMALISED_LENGTH) return false;

  const text = tidy.normalize('NFKC'); // Full-width digits and brackets become ASCII.
  const match = NUMBER_THEN_WORDS.exec(text) ?? WORDS_THEN_NUMBER.exec(text) ?? NEGATIVE.exec(text);
  const terms = (match?.slice(1).join('') ?? text).replace(/^ ?\+/, '').split('+');
  const numbers = terms.map(numberOrPercentIn);
  return !numbers.includes(undefined) && numbers.some(Boolean);
}

function numberOrPercentIn(text: string): number | undefined {
  return numberIn(text.replace('%', '').replace(/\p{Dash}/u, '-'));
}
