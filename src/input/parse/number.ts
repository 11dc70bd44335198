import { issue, mustBe } from '../check/issues.js';
import { show } from '../show.js';
import { withoutMinusZero } from '../zero.js';
import type { ParseOptions } from './options.js';
import { unchecked, type Reading } from './reading.js';

// Text has up to two readings: plain, and with its digits grouped in threes. The number of groups
// is bounded because the engine keeps a stack of them.
const PLAIN = /^[+-]?(?:\d+|\d*([.,])\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3}){0,99}(?:([.,])\d+)?$/;
const MAX_TIDIED_LENGTH = 1000;

export function readNumber(value: unknown, { decimal }: ParseOptions): Reading<unknown> {
  if (typeof value !== 'string') return unchecked(value);
  const text = inAscii(value.trim());
  const plain = readPlain(text, decimal);
  const grouped = readGrouped(text, decimal);

  if (plain !== undefined && grouped !== undefined) {
    const problem = `is ambiguous: the separator in ${show(value)} could mark thousands or decimals`;
    const advice = `write ${grouped} or ${text}0, or set the option decimal to "." or ","`;
    return { value, issues: issue('invalid', `${problem}; ${advice}`) };
  }
  const number = plain ?? grouped;
  if (number === undefined && decimal && /[.,]/.test(text)) {
    return { value, issues: mustBe(`a number with the decimal mark "${decimal}"`, value) };
  }
  return unchecked(number ?? value);
}

function readPlain(text: string, decimal: string | undefined): number | undefined {
  const match = PLAIN.exec(text);
  if (!match || (decimal && match[1] && match[1] !== decimal)) return undefined;
  return withoutMinusZero(Number(text.replace(',', '.')));
}

function readGrouped(text: string, decimal: string | undefined): number | undefined {
  const [, separator, mark] = GROUPED.exec(text) ?? [];
  if (!separator || separator === mark || separator === decimal) return undefined;
  return readPlain(text.replaceAll(separator, ''), decimal);
}

/** Only the minus sign, spaces and full-width forms: normalising all would turn 5³ into 53. */
function inAscii(text: string): string {
  const signed = text.replace('−', '-');
  if (text.length > MAX_TIDIED_LENGTH) return signed;
  return signed.replace(/\p{Zs}/gu, ' ').replace(/[＋-９]/g, (wide) => wide.normalize('NFKC'));
}
