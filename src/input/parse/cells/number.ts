import { issue, mustBe, type Issues } from '../../check/issues.js';
import { nameIssues } from '../../check/text.js';
import { show } from '../../show.js';
import { withoutMinusZero } from '../../zero.js';
import { unchecked, type Notation, type Reading } from './reading.js';
import { MAX_NORMALISED_LENGTH } from './tidy.js';

// Text has up to two readings: plain, and with its digits grouped in threes. The number of groups
// is bounded because the engine keeps a stack of them.
const PLAIN = /^[+-]?(?:\d+|\d*([.,])\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3}){0,99}(?:([.,])\d+)?$/;
const DIGITS_AND_SEPARATORS = /^[+-]?\d[\d.,'’ ]*\d$/;
/** Invisible. Hebrew and Arabic locales write one before a minus sign. */
const DIRECTION_MARKS = /^[\u200e\u200f\u061c\s]+/;

export function readNumber(value: unknown, { decimal }: Notation): Reading<unknown> {
  if (typeof value !== 'string') return unchecked(value);
  const text = tidyNumber(value);
  const plain = readPlain(text, decimal);
  const grouped = readGrouped(text, decimal);
  if (plain !== undefined && grouped !== undefined) {
    return { value, issues: ambiguous(value, grouped, plain) };
  }
  const number = plain ?? grouped;
  if (number !== undefined) return unchecked(number);

  if (decimal && isNumber(value)) {
    return { value, issues: mustBe(`a number with the decimal mark "${decimal}"`, value) };
  }
  if (DIGITS_AND_SEPARATORS.test(text)) {
    return { value, issues: mustBe('a number with its digits grouped in threes', value) };
  }
  return unchecked(value);
}

/** The number that a cell is, or that its text reads as with one decimal mark or the other. */
export function numberIn(cell: unknown): number | undefined {
  if (typeof cell === 'number') return Number.isNaN(cell) ? undefined : cell;
  if (typeof cell === 'bigint') return Number(cell);
  if (typeof cell !== 'string') return undefined;
  const text = tidyNumber(cell);
  return readPlain(text) ?? readGrouped(text);
}

export function isNumber(cell: unknown): boolean {
  return numberIn(cell) !== undefined;
}

/** `"Chainmail"` and `"-"`, but not `"15"`. */
export function isNonNumericString(cell: unknown): boolean {
  return typeof cell === 'string' && !isNumber(cell);
}

/** `3E+03` has none. What is too long for a name is left for the game's check to refuse. */
export function hasWord(cell: unknown): boolean {
  if (typeof cell !== 'string' || nameIssues(cell.trim()).length > 0) return false;
  return /\p{L}/u.test(cell) && !isNumber(cell);
}

function ambiguous(written: string, asThousands: number, asDecimals: number): Issues {
  // 1.000 is written as 1. But 468.875 would have two readings again, so it gets a fourth decimal.
  const decimals = GROUPED.test(String(asDecimals)) ? `${asDecimals}0` : asDecimals;
  const problem = `is ambiguous: ${show(written)} could mean ${asThousands} or ${decimals}`;
  return issue(
    'invalid',
    `${problem}; write one of those, or set the option decimal to "." or ","`,
  );
}

function readPlain(text: string, decimal?: string): number | undefined {
  const match = PLAIN.exec(text);
  if (!match || (decimal && match[1] && match[1] !== decimal)) return undefined;
  return withoutMinusZero(Number(text.replace(',', '.')));
}

function readGrouped(text: string, decimal?: string): number | undefined {
  const [, separator, mark] = GROUPED.exec(text) ?? [];
  if (!separator || separator === mark || separator === decimal) return undefined;
  return readPlain(text.replaceAll(separator, ''), decimal);
}

/** Makes minus signs, spaces and full-width forms ASCII. Doing so for all would turn 5³ into 53. */
function tidyNumber(written: string): string {
  const text = written.trim().replace(DIRECTION_MARKS, '').replace('−', '-');
  if (text.length > MAX_NORMALISED_LENGTH) return text;
  return text.replace(/[\p{Zs}＋-９]/gu, (character) => character.normalize('NFKC'));
}
