import { describe, expect, it } from 'vitest';
import { parseRoster } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { errorFrom, expectIssue } from '../errors.js';

// All three parsers share these readers. A knight's hp may have either sign, so it shows them best.
const withHp = (hp) => frozen({ kay: { name: 'Kay', power: 1, hp, weapon: { power: 1 } } });

describe('a number written as text', () => {
  it.each([
    ['3000', 3000],
    [' 12.5', 12.5],
    ['12,5', 12.5],
    ['12,25', 12.25],
    ['+10', 10],
    ['-10', -10],
    ['−10', -10],
    ['-0', 0],
    ['007', 7],
    ['.5', 0.5],
    ['\u00a07\r\n', 7],
    ['0.125', 0.125],
    ['-0,125', -0.125],
    ['1234.567', 1234.567],
    ['3.7500', 3.75],
    ['1e3', 1000],
    ['3.000E+03', 3000],
    ['-2,5e-1', -0.25],
  ])('reads %j as %d', (text, number) => {
    expect(parseRoster(withHp(text)).kay.hp).toBe(number);
  });

  it.each([
    ['3,000', 'write 3000 or 3,0000'],
    ['3.750', 'write 3750 or 3.7500'],
    [' -12.345 ', 'write -12345 or -12.3450'],
    ['+999,999', 'write +999999 or +999,9990'],
  ])('says that %j is ambiguous, and how to write it', (text, advice) => {
    const error = errorFrom(parseRoster, withHp(text));
    expectIssue(error, 'knights.kay.hp', 'invalid');
    expect(error.message).toContain('could mark thousands or decimals');
    expect(error.message).toContain(advice);
  });

  it.each(['1,000,000', '-1.000,50', '10 000', '1\u202f000', "1'000", '1’000'])(
    'says that %j has a thousands separator',
    (text) => {
      const error = errorFrom(parseRoster, withHp(text));
      expectIssue(error, 'knights.kay.hp', 'invalid');
      expect(error.message).toContain('no thousands separator');
    },
  );

  it.each(['abc', '12hp', 'hp12', '1e', '0x10', 'Infinity', '5.', '--5', '$1,000', '1,000kg'])(
    'says that %j is no number',
    (text) => {
      const error = errorFrom(parseRoster, withHp(text));
      expectIssue(error, 'knights.kay.hp', 'invalid');
      expect(error.message).toContain(`must be a number; got "${text}"`);
    },
  );

  it.each([
    ['commas', '1,'.repeat(3e6) + '1'],
    ['groups', '1' + ',000'.repeat(3e6)],
    ['spaces', '1 '.repeat(3e6) + '1'],
    ['digits', '1'.repeat(6e6)],
  ])('refuses millions of %s', (_, text) => {
    expectIssue(errorFrom(parseRoster, withHp(text)), 'knights.kay.hp', 'invalid');
  });

  it.each([[''], ['  '], [null], [undefined]])('says that %j is blank', (blank) => {
    const error = errorFrom(parseRoster, withHp(blank));
    expectIssue(error, 'knights.kay.hp', 'missing');
    expect(error.message).toContain('blank');
  });
});
