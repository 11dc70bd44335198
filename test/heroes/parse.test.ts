import { describe, expect, it } from 'vitest';
import { parseHeroes, parseVillain } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { errorFrom, expectIssue } from '../errors.js';
import { hero, villain } from './cast.js';

const genos = hero('Genos', 3000);
const unscored = { name: 'Genos', health: 3000, category: 'S' };
const blankRow = { Name: '', Health: ' ', Category: null, Score: undefined };

describe('parseHeroes', () => {
  it.each([
    ['a tidy hero', hero('King', 1.5, 'S', -2), hero('King', 1.5, 'S', -2)],
    ['a CSV row', { Name: 'Genos', Health: '3000', Category: 'S ', Score: '' }, genos],
    [
      'a byte-order mark',
      { '\ufeffName': 'Genos', Health: '3000', Category: 'S ', Score: '' },
      genos,
    ],
    ['padded keys and text', { ' Name ': ' Genos\r', HEALTH: 3000, 'category\r': 'S' }, genos],
    ['no score', unscored, genos],
    ['a null score', { ...genos, score: null }, genos],
    ['a score as text', { ...genos, score: '+10' }, { ...genos, score: 10 }],
    ['numbers where text is wanted', { ...genos, name: 7, category: 1 }, hero('7', 3000, '1')],
    ['digits as a name', { ...genos, name: '007' }, { ...genos, name: '007' }],
    [
      'extra keys, untouched',
      { ...genos, ' ID ': ' 7', note: '' },
      { ...genos, ' ID ': ' 7', note: '' },
    ],
    ['Scores beside a score', { ...genos, Scores: [1] }, { ...genos, Scores: [1] }],
  ])('reads %s', (_, row, expected) => {
    expect(parseHeroes(frozen([row]))).toStrictEqual([expected]);
  });

  it('skips wholly blank rows', () => {
    expect(parseHeroes(frozen([blankRow, genos, {}]))).toEqual([genos]);
  });

  it('keeps a __proto__ key as data', () => {
    const written = { ...unscored, ['__proto__']: { score: 9 } };
    const [parsed] = parseHeroes([written], { extraKeys: 'keep' });
    expect(Object.entries(parsed)).toContainEqual(['__proto__', { score: 9 }]);
    expect(parsed.score).toBe(0);
  });

  it.each([
    ['nothing', undefined, 'heroes', 'missing'],
    ['JSON text', '[]', 'heroes', 'invalid'],
    ['a null row', [null], 'heroes[0]', 'invalid'],
    ['null rows alone, which are no table', [null, null], 'heroes[0]', 'invalid'],
    ['a row with nothing but a list', [{ tags: [] }], 'heroes[0].name', 'missing'],
    ['a row with nothing but spilt cells', [{ __parsed_extra: ['', '1'] }], 'heroes[0]', 'invalid'],
    ['a hole', Array(1), 'heroes[0]', 'missing'],
    ['a list of cells among objects', [genos, ['Genos', '3000', 'S']], 'heroes[1]', 'invalid'],
    [
      'a half-blank row, by its own index',
      [blankRow, { ...genos, name: ' ' }],
      'heroes[1].name',
      'missing',
    ],
    [
      'a missing column',
      [{ Name: 'Genos', HP: '1', Category: 'S' }],
      'heroes[0].health',
      'missing',
    ],
    ['NaN as a name', [{ ...genos, name: NaN }], 'heroes[0].name', 'invalid'],
    ['an ambiguous number', [{ ...genos, health: '3,000' }], 'heroes[0].health', 'invalid'],
    ['negative health', [{ ...genos, health: '-1' }], 'heroes[0].health', 'invalid'],
    ['a fractional score', [{ ...genos, score: '1.5' }], 'heroes[0].score', 'invalid'],
    ['one field twice', [{ ...genos, Name: 'King' }], 'heroes[0].name', 'duplicate'],
    ['Scores with no score', [{ ...unscored, Scores: '3' }], 'heroes[0].Scores', 'unknown-key'],
  ])('refuses %s', (_, value, path, code) => {
    expectIssue(errorFrom(parseHeroes, value), path, code);
  });
});

describe('parseVillain', () => {
  it.each([
    ['form fields', { Name: 'Hero Killer ', HEALTH: '12,5', ' category': 'S' }, villain(12.5)],
    ['a score as an extra key', { ...villain(1), Score: '' }, { ...villain(1), Score: '' }],
  ])('reads %s', (_, value, expected) => {
    expect(parseVillain(frozen(value))).toStrictEqual(expected);
  });

  it.each([
    ['nothing', undefined, 'villain', 'missing'],
    ['a list', [villain(1)], 'villain', 'invalid'],
    ['a blank row', blankRow, 'villain.name', 'missing'],
    ['an empty category', { ...villain(1), category: '' }, 'villain.category', 'missing'],
    ['a null category', { ...villain(1), category: null }, 'villain.category', 'missing'],
    ['a null health', villain(null), 'villain.health', 'missing'],
    ['a health of NaN', villain(NaN), 'villain.health', 'invalid'],
    ['no health left', villain('0'), 'villain.health', 'invalid'],
    ['an ambiguous number', villain('3.750'), 'villain.health', 'invalid'],
  ])('refuses %s', (_, value, path, code) => {
    expectIssue(errorFrom(parseVillain, value), path, code);
  });
});
