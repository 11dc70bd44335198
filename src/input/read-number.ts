import { issue } from './issues.js';
import type { Reading } from './read.js';
import { show } from './show.js';
import { withoutMinusZero } from './zero.js';

const DECIMAL = /^[+-]?(\d+|\d*[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

export function readNumber(value: unknown): Reading<number> {
  if (typeof value !== 'string') return { value, issues: [] };
  const text = value.trim().replace('−', '-'); // Typeset tables use a real minus sign.
  if (THOUSANDS_OR_DECIMALS.test(text)) {
    const problem = `is ambiguous: the separator in ${show(value)} could mark thousands or decimals`;
    const advice = `write ${text.replace(/[.,]/, '')} or ${text}0`;
    return { value, issues: issue('invalid', `${problem}; ${advice}`) };
  }
  if (/^[+-]?\d+([.,'’\s]\d+){1,9}$/.test(text) && !DECIMAL.test(text)) {
    return {
      value,
      issues: issue('invalid', `must have no thousands separator; got ${show(value)}`),
    };
  }
  const number = withoutMinusZero(Number(text.replace(',', '.')));
  return { value: DECIMAL.test(text) ? number : value, issues: [] };
}
