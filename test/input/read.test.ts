import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, parseVillain } from '../../src/index.js';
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
    ['1,000,000', 1e6],
    ['1.000.000', 1e6],
    ['10 000', 10_000],
    ['1\u00a0000\u202f000\u2009000', 1e9],
    ["1'000", 1000],
    ['1’000.5', 1000.5],
    ['1,234.5', 1234.5],
    ['-1.234,5', -1234.5],
    ['1 234,567', 1234.567],
    ['３０００', 3000],
    ['－１，２３４．５', -1234.5],
    [`${'0'.repeat(2000)}7`, 7],
  ])('reads %j as %d', (text, number) => {
    expect(parseRoster(withHp(text)).kay.hp).toBe(number);
  });

  it.each([
    ['1,000', '1000', '1'],
    ['3.750', '3750', '3.75'],
    [' -12.345 ', '-12345', '-12.3450'],
    ['+999,999', '999999', '999.9990'],
  ])('says that %j is ambiguous, and how to write it', (text, thousands, decimals) => {
    const error = errorFrom(parseRoster, withHp(text));
    expectIssue(error, 'knights.kay.hp', 'invalid');
    expect(error.message).toContain(`could mean ${thousands} or ${decimals}; write one of those`);
    for (const spelling of [thousands, decimals]) {
      expect(parseRoster(withHp(spelling)).kay.hp).toBe(Number(spelling));
    }
    expect(error.message).toContain('the option decimal');
  });

  it.each([
    ['3,000', 3000, 3],
    ['468.875', 468.875, 468_875],
    ['1 000', 1000, 1000],
    ['7', 7, 7],
    ['12,5', null, 12.5],
    ['0.125', 0.125, null],
    ['1,234.5', 1234.5, null],
    ['1 234,5', null, 1234.5],
    ['1.000.000', null, 1e6],
    ['3.000E+03', 3000, null],
  ])(
    'reads %j as %j with a decimal point, and as %j with a decimal comma',
    (text, point, comma) => {
      for (const [decimal, number] of [
        ['.', point],
        [',', comma],
      ]) {
        const parse = () => parseRoster(withHp(text), { decimal }).kay.hp;
        if (number === null) {
          expect(parse).toThrow(`hp must be a number with the decimal mark "${decimal}"`);
        } else expect(parse()).toBe(number);
      }
    },
  );

  it.each([
    'abc',
    '12hp',
    'hp12',
    '1e',
    '0x10',
    'Infinity',
    '5.',
    '--5',
    '$1,000',
    '1,000kg',
    '5\u200e5',
    '5³',
    '½',
  ])('says that %j is no number', (text) => {
    const error = errorFrom(parseRoster, withHp(text));
    expectIssue(error, 'knights.kay.hp', 'invalid');
    expect(error.message).toContain(`must be a number; got "${text}"`);
  });

  it.each([
    ['a Hebrew locale', '\u200e-5'],
    ['an Arabic locale', '\u061c-5'],
    ['a Persian locale', '\u200e−5'],
    ['a currency format', ' \u200f\u200e -5'],
  ])('ignores the direction mark of %s', (_, text) => {
    expect(parseRoster(withHp(text)).kay.hp).toBe(-5);
  });

  describe.each([undefined, '.', ','])('with the decimal mark %s', (decimal) => {
    it.each(['1,23,456', '1,00,0', '12 5', '1234,567.8', '0,123,456', '1,000 000', '1,000,5'])(
      'blames the groups of %j',
      (text) => {
        const error = errorFrom(parseRoster, withHp(text), { decimal });
        expectIssue(error, 'knights.kay.hp', 'invalid');
        expect(error.message).toContain('must be a number with its digits grouped in threes');
      },
    );

    it('blames neither the groups nor the mark for a currency sign', () => {
      expect(() => parseRoster(withHp('$1.50'), { decimal })).toThrow('must be a number; got');
    });
  });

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

describe.each([
  ['parseHeroes', parseHeroes, (health) => [{ name: 'A', health, category: 'S', score: 0 }]],
  ['parseVillain', parseVillain, (health) => ({ name: 'A', health, category: 'S' })],
  ['parseRoster', parseRoster, withHp],
])('the second argument of %s', (_, parse, holding) => {
  it('sets the decimal mark', () => {
    expect(parse(holding('3.000'), frozen({ decimal: ',' }))).toEqual(holding(3000));
  });

  it('takes all the options at once', () => {
    const options = frozen({
      decimal: ',',
      extraKeys: [],
      columns: { a: 'b' },
      rows: { a: 'skip' },
    });
    expect(parse(holding('3.000'), options)).toEqual(holding(3000));
  });

  it.each([
    ['an index', 0],
    ['a key', 'key'],
    ['null', null],
    ['an empty object', {}],
    ['options with no mark', { decimal: undefined }],
  ])('is ignored if it is %s', (_, second) => {
    expect(parse(holding('12,5'), second)).toEqual(holding(12.5));
  });

  it('may be the index that map passes', () => {
    expect([holding('1'), holding('2')].map(parse)).toEqual([holding(1), holding(2)]);
  });

  it.each([
    ['a misspelt option', { extrakeys: [] }, 'options.extrakeys', 'unknown-key'],
    ['a caller’s context', { addIssue() {} }, 'options.addIssue', 'unknown-key'],
    ['a list of keys alone', ['Team'], 'options', 'invalid'],
    ['a list as columns', { columns: ['Name'] }, 'options.columns', 'invalid'],
    ['a Map as columns', { columns: new Map() }, 'options.columns', 'invalid'],
    ['a column renamed to nothing', { columns: { AC: '' } }, 'options.columns.AC', 'invalid'],
    [
      'a column renamed twice',
      { columns: { AC: 'a', 'ac ': 'b' } },
      'options.columns.ac ',
      'duplicate',
    ],
    ['skip as rows', { rows: 'skip' }, 'options.rows', 'invalid'],
    ['a list as rows', { rows: ['Summe'] }, 'options.rows', 'invalid'],
    ['another word for a row', { rows: { Summe: 'drop' } }, 'options.rows.Summe', 'invalid'],
    ['another mark', { decimal: ';' }, 'options.decimal', 'invalid'],
    ['a null mark', { decimal: null }, 'options.decimal', 'invalid'],
    ['another key beside the mark', { decimal: ',', trim: true }, 'options.trim', 'unknown-key'],
    ['one text as extra keys', { extraKeys: 'Team' }, 'options.extraKeys', 'invalid'],
    ['null as extra keys', { extraKeys: null }, 'options.extraKeys', 'invalid'],
    ['a number among extra keys', { extraKeys: ['Team', 7] }, 'options.extraKeys[1]', 'invalid'],
    ['a hole among extra keys', { extraKeys: Array(1) }, 'options.extraKeys[0]', 'missing'],
    ['another key beside extra keys', { extraKeys: [], trim: true }, 'options.trim', 'unknown-key'],
  ])('is refused if it has %s', (_, options, path, code) => {
    expectIssue(errorFrom(parse, holding(1), options), path, code);
  });
});
