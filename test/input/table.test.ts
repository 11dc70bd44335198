import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero, villain } from '../heroes/cast.js';
import { tableOf } from '../tables.js';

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
  ['a hole for row 0, as exceljs gives', Array(1).concat([HEADER, ROW]), [genos]],
  ['null and undefined as rows', [null, HEADER, undefined, ROW, null], [genos]],
  [
    'dates as headers',
    [
      [...HEADER, new Date('2026-12-24'), new Date('2026-12-25'), new Date('2026-12-25T09:30Z')],
      [...ROW, 'in', 'out', 'late'],
    ],
    [{ ...genos, '2026-12-24': 'in', '2026-12-25': 'out', '2026-12-25T09:30:00.000Z': 'late' }],
  ],
  [
    'a date from another realm as a header, as under Jest',
    [
      [...HEADER, runInNewContext('new Date("2026-12-25")')],
      [...ROW, 'in'],
    ],
    [{ ...genos, '2026-12-25': 'in' }],
  ],
  [
    'a date that is not valid as a header',
    [
      [...HEADER, new Date(NaN)],
      [...ROW, 'in'],
    ],
    [{ ...genos, Date: 'in' }],
  ],
  [
    'a note in the margin',
    [
      [...HEADER, ''],
      [...ROW, 'needs a nerf'],
    ],
    [genos],
  ],
  ['a note alone in the margin', [[...HEADER, '', null], ROW, ['', '', '', '', 'to do']], [genos]],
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
      [...ROW, 'a', 'b'],
    ],
    [{ ...genos, note: 'a', note_1: 'b' }],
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
  [
    'a bad row after a hole',
    Array(1).concat([HEADER, ['A', 'x', 'S']]),
    ['heroes[2].health invalid'],
  ],
  [
    'rich text as a header',
    [['Title'], [...HEADER, { richText: [{ text: 'Score' }] }], [...ROW, 1]],
    ['heroes[1] invalid'],
  ],
  [
    'rich text over a required column',
    [HEADER.with(0, { richText: [{ text: 'Name' }] }), ROW],
    ['heroes missing'],
  ],
  [
    'true in the margin',
    [
      [...HEADER, ''],
      [...ROW, true],
    ],
    ['heroes[1] invalid'],
  ],
  [
    'a date in the margin',
    [
      [...HEADER, ''],
      [...ROW, new Date(0)],
    ],
    ['heroes[1] invalid'],
  ],
  ['a list as a header', [[...HEADER, ['Score']], ROW], ['heroes[0] invalid']],
  [
    'a number as text in the margin',
    [
      [...HEADER, ''],
      [...ROW, '1,000'],
    ],
    ['heroes[1] invalid'],
  ],
  [
    'a number beside a note in the margin',
    [
      [...HEADER, '', ''],
      [...ROW, 'note', 5],
    ],
    ['heroes[1] invalid'],
  ],
  [
    'a formula in the margin',
    [
      [...HEADER, ''],
      [...ROW, { result: 5 }],
    ],
    ['heroes[1] invalid'],
  ],
  [
    'words in a row longer than the header’s',
    tableOf('name,health,category,Team|King,3,750,S,red'),
    ['heroes[1] invalid'],
  ],
  [
    'a split number before a blank margin',
    [
      [...HEADER, ''],
      ['King', '3', '750', 'S', ''],
    ],
    ['heroes[1] invalid'],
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
    'the only filled row',
    parseRoster,
    [[''], ['Name;Power;HP']],
    'name, power, hp',
    '["Name;Power;HP"]',
  ],
  [
    'the first of the rows with most words, if all are unlike it',
    parseHeroes,
    [['Hero Association', '', '', ''], ['Hero', 'Class', 'HP'], ROW],
    'name, health, category',
    '["Hero", "Class", "HP"]',
  ],
  [
    'the nearest row, under a title',
    parseHeroes,
    [['Heroes'], ['Name', 'A list'], ['Name', 'HP', 'Category'], [...ROW, 'fuller']],
    'name, health, category',
    '["Name", "HP", "Category"]',
  ],
])('with no header, names the columns and shows %s', (_, parse, table, needed, shown) => {
  const { message, code } = errorFrom(parse, table);
  expect(code).toBe('missing');
  expect(message).toContain(needed);
  expect(message).toContain(`the nearest row is ${shown}`);
});

describe('words in the margin, after a number', () => {
  it.each([
    ['a category', parseHeroes, 'name,health,category,|King,3,750,S', 'heroes'],
    ['a hero’s name', parseHeroes, 'category,health, NAME,|S,3,750,King', 'heroes'],
    ['a knight’s name', parseRoster, 'Weapon Power,Power,HP,Name,|10,30,1,200,Kay', 'knights'],
    ['a weapon’s name', parseRoster, '§,Weapon,|Kay,30,80,1,200,Axe', 'knights'],
    ['a part', parseRoster, '§,Armour,Armour Part,|Kay,30,80,10,1,200,helmet', 'knights'],
  ])('are no note if the number stands for %s', (_, parse, text, made) => {
    expect(issuesFrom(parse, tableOf(text))).toEqual([`${made}[1] invalid`]);
  });

  it.each([
    ['a health', parseHeroes, 'name,category,health,|King,S,3,nerf'],
    ['an extra key', parseHeroes, 'name,health,category,Rank,|King,3,S,2,nerf'],
    ['a weapon’s power', parseRoster, '§,|Kay,30,80,10,nerf'],
    ['a knight’s key', parseRoster, '§,Key,|Kay,30,80,10,7,nerf'],
  ])('are a note if the number stands for %s', (_, parse, text) => {
    expect(parse(tableOf(text))).toEqual(parse(tableOf(text.replace(',nerf', ''))));
  });
});

it('takes a number as a category, if another named column stands before the note', () => {
  expect(parseHeroes(tableOf('name,health,category,Team,|King,3,750,S,Red'))).toEqual([
    { ...hero('King', 3, '750'), Team: 'S' },
  ]);
});

it('takes a number as a category, if nothing follows it', () => {
  expect(parseHeroes(tableOf('name,health,category,|King,3,1,'))).toEqual([hero('King', 3, '1')]);
});

it('offers both remedies for a cell past the header', () => {
  expect(() => parseHeroes([HEADER, [...ROW, 5]])).toThrow('name their column, or quote any value');
});

it('says which header is no plain text', () => {
  expect(() => parseHeroes([[...HEADER, {}]])).toThrow('heroes[0] must be plain text at index 3');
});

it('stops reading after 100 issues, if none offers an option', () => {
  const trap = Object.defineProperty(['A'], 1, { get: () => expect.unreachable('read too far') });
  const table = [HEADER, ...Array(100).fill(['A', '-1', 'S']), trap];
  expect(() => parseHeroes(table)).toThrow('(and 99 more)');
});

describe('the blanks that short rows end in', () => {
  const wide = [...HEADER, ...Array(1000).fill('note')];
  const shortRows = Array(1000).fill(ROW);

  it('may number 1,000,000, not counting blank rows', () => {
    expect(parseHeroes([wide, ...shortRows, [''], []])).toHaveLength(1000);
  });

  it('are too many at one more, whatever the longer rows hold', () => {
    const oneShort = [...ROW, ...Array(999).fill('')];
    const tooLong = [...ROW, ...Array(1005).fill('')];
    expect(issuesFrom(parseHeroes, [wide, ...shortRows, oneShort, tooLong])).toEqual([
      'heroes too-large',
    ]);
  });
});

it('reads back a health that a fight returned, given the decimal mark', () => {
  const { health } = resolveFight([hero('A', 62.25)], villain(500)).villain;
  const table = [HEADER, ['Boros', String(health), 'S']];
  expect(parseHeroes(table, { decimal: '.' })[0].health).toBe(468.875);
});
