import { expect, it } from 'vitest';
import { parseHeroes, parseRoster, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero, villain } from '../heroes/cast.js';

const HEADER = ['name', 'health', 'category'];
const ROW = ['Genos', '3000', 'S'];
const genos = hero('Genos', 3000);
const titles = (count) => Array(count).fill(['Heroes']);

it.each([
  [
    'columns in any order and case',
    [
      [' CATEGORY', 'Name ', 'Health'],
      ['S', 'Genos', 3000],
    ],
    [genos],
  ],
  ['anything above the header', [['name', 'x', 'y', 'z'], [], ['sep=,'], HEADER, ROW], [genos]],
  ['a header in the 100th row', [...titles(99), HEADER, ROW], [genos]],
  ['a header alone', [HEADER], []],
  ['blank rows', [HEADER, [], [''], [null, ' ', undefined, ''], ROW], [genos]],
  ['nothing but blank rows', [[], ['', null]], []],
  ['a short row', [[...HEADER, 'score', 'Team'], ROW], [{ ...genos, Team: '' }]],
  [
    'other columns, as written',
    [
      [...HEADER, ' ID', 2024],
      [...ROW, ' 7', 0],
    ],
    [{ ...genos, ' ID': ' 7', 2024: 0 }],
  ],
  [
    'a byte-order mark',
    [
      ['\ufeffid', ...HEADER],
      ['7', ...ROW],
    ],
    [{ ...genos, id: '7' }],
  ],
  [
    'a column called __proto__',
    [
      [...HEADER, '__proto__'],
      [...ROW, 'x'],
    ],
    [{ ...genos, ['__proto__']: 'x' }],
  ],
  [
    'an extra column twice',
    [
      [...HEADER, 'note', 'note'],
      [...ROW, '', 'b'],
    ],
    [{ ...genos, note: 'b' }],
  ],
  ['columns with no header', [[null, ...HEADER], ['0', ...ROW], ['1']], [genos]],
  ['holes', [Array(1).concat(HEADER), Array(1).concat(ROW)], [genos]],
  [
    'blank cells past the header',
    [
      [...HEADER, ''],
      [...ROW, '', ' '],
    ],
    [genos],
  ],
])('reads a table with %s', (_, table, heroes) => {
  expect(parseHeroes(frozen(table))).toEqual(heroes);
});

it.each([
  ['no header', [ROW], ['heroes missing']],
  ['a header in the 101st row', [...titles(100), HEADER, ROW], ['heroes missing']],
  [
    'a bad row, by its place in the list',
    [['Title'], HEADER, [], ['A', 'x', 'S']],
    ['heroes[3].health invalid'],
  ],
  ['a row too short', [HEADER, ['A', '1']], ['heroes[1].category missing']],
  ['a cell past the header', [HEADER, ['King', '3', '750', 'S']], ['heroes[1] invalid']],
  [
    'a cell under the header’s blank end',
    [
      [...HEADER, ' '],
      [...ROW, 0],
    ],
    ['heroes[1] invalid'],
  ],
  [
    'a column three times, and a bad row',
    [[], [...HEADER, 'health', 'HEALTH'], [...ROW, '1'], ['A', '', 'S', '1'], ['', '1', 'S']],
    ['heroes[1].health duplicate', 'heroes[4].name missing'],
  ],
  [
    'a misspelt score',
    [
      [...HEADER, 'Scores'],
      [...ROW, '1'],
    ],
    ['heroes[1].Scores unknown-key'],
  ],
])('refuses a table with %s', (_, table, issues) => {
  expect(issuesFrom(parseHeroes, table)).toEqual(issues);
});

it.each([
  [
    'a wrong column',
    parseHeroes,
    ['Name', 'HP', 'Category'],
    'name, health, category',
    '["Name", "HP", "Category"]',
  ],
  ['a wrong separator', parseRoster, ['Name;Power;HP'], 'name, power, hp', '["Name;Power;HP"]'],
])('with %s, names the columns and shows the first filled row', (_, parse, row, needed, shown) => {
  const { message } = errorFrom(parse, [[''], row, ROW]);
  expect(message).toContain(needed);
  expect(message).toContain(shown);
});

it('stops reading after 100 issues', () => {
  const trap = Object.defineProperty([], 0, { get: () => expect.unreachable('read too far') });
  const table = [HEADER, ...Array(100).fill(['A', 'x', 'S']), trap];
  expect(() => parseHeroes(table)).toThrow('(and 99 more)');
});

it('reads back a health that a fight returned, given the decimal mark', () => {
  const { health } = resolveFight([hero('A', 62.25)], villain(500)).villain;
  const table = [HEADER, ['Boros', String(health), 'S']];
  expect(parseHeroes(table, { decimal: '.' })[0].health).toBe(468.875);
});
