// A number beside words, under a column that is not read.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { kay } from '../knights/cast.js';
import { tableOf } from '../tables.js';

const tableWith = (columns, ...cells) => [
  ...tableOf(`§,${columns}`),
  ['Kay', 30, 80, 10, ...cells],
];

describe.each([
  ['a number, then words', ['15hp', '+30 HP', '15 hit points', '15 hit-points', '15 (hide)']],
  [
    'such a number in other forms',
    ['−2,5 pts.', '1 000 gold', '25% bonus', '１５点', ' 15\u00a0HP\n'],
  ],
  [
    'words, then a number in brackets',
    ['Oak (15)', 'Oak [+15]', 'St. George’s (15%)', '樫（１５）'],
  ],
  ['words, then a colon or a sign', ['Oak: 15', 'Oak:15', 'Oak +15', 'Old oak -1.5']],
  ['a sum', ['15+20+10', '15 + 20', '+0+5']],
  ['what only looks like one', ['1st', '3 May', '3 May, 2026']],
  ['one that is wrapped', ['Oak\n(15)', '15\nhp']],
  ['a list of amounts', ['+15 power, +20 hp', '+15 power,+20 hp', '1,5 hp; 2 power', '5hp\r\n2hp']],
  [
    'a list with one',
    ['helmet (10), boots', 'boots;25%', 'Team 1\nOak: 15', '樫（１５），靴', 'Oak (1,5); boots'],
  ],
  ['a list of bare numbers', ['10; 15', '10, 15', '10\n15', '0; 15;', '１０；１５']],
])('%s', (_, cells) => {
  it.each(cells)('is refused as %j', (cell) => {
    expect(issuesFrom(parseRoster, tableWith('Shield', cell))).toEqual([
      'knights[1].Shield unknown-key',
    ]);
  });
});

describe.each([
  [
    'digits among words',
    ['Team 1', 'Oak 15', 'won 3 duels', '3 duels were won', 'B-52', 'Day - 2'],
  ],
  ['nought', ['0 pts', 'Oak (0)', 'Oak: 0.0', '0+0']],
  ['a date', ['3 May 2026', 'May 3, 2026', '25-Dec-26', '25/12/2026', '2026年12月25日']],
  ['a time', ['2026-12-25T09:30:00+01:00', 'at 10:30', '10:30 am']],
  ['a file', ['photo (1).jpg', '15.jpg', '1a.png']],
  ['a link', ['https://example.com/Kay_(1981)', 'example.com:8080', '3dkit.example']],
  ['a UUID', ['123e4567-e89b-42d3-a456-426614174000', '12345678-abcd-efab-cdef-abcdefabcdef']],
  ['a list with no amount', ['Dec 25, 2026', 'Team 1; won 3 duels', '10; boots', 'helmet, boots']],
  ['digits with commas, and no spaces', ['10,15,20']],
  ['a list of noughts', ['0; 0', '0 hp, 0 power']],
  ['no sum', ['15+', 'A+B', '15+x']],
])('%s', (_, cells) => {
  it.each(cells)('is kept as %j', (cell) => {
    expect(parseRoster(tableWith('Shield', cell)).Kay.Shield).toBe(cell);
  });
});

it.each([
  ['under a blank header', parseRoster, tableWith(',Notes', 'Oak (15)'), 'knights[1] invalid'],
  ['in the margin', parseRoster, tableWith('', 'Oak (15)'), 'knights[1] invalid'],
  [
    'pushed into the margin',
    parseHeroes,
    tableOf('Name,Category,Health,|King,S,3,750 HP'),
    'heroes[1] invalid',
  ],
  ['in a list in the margin', parseRoster, tableWith('', 'Oak (15), boots'), 'knights[1] invalid'],
  ['nested', parseRoster, { kay: { ...kay, kit: ['Oak (15)'] } }, 'knights.kay.kit unknown-key'],
  [
    'under a hero’s Wins',
    parseHeroes,
    tableOf('Name,Health,Category,Wins|Ash,3,S,2 wins'),
    'heroes[1].Wins unknown-key',
  ],
])('an amount is refused %s', (_, parse, value, issue) => {
  expect(issuesFrom(parse, value)).toEqual([issue]);
});

it.each(['1 ', '1+', 'é ', 'a (', 'a -', 'a1;'])('a cell of %j a million times is kept', (part) => {
  const cell = part.repeat(1_000_000);
  expect(parseRoster(tableWith('Notes', cell)).Kay.Notes).toBe(cell);
});

it('an amount is looked for in the first 10,000 items of a list', () => {
  const tableAfter = (count) => tableWith('Notes', `${'boots;'.repeat(count)}helmet (10)`);
  expect(issuesFrom(parseRoster, tableAfter(9999))).toEqual(['knights[1].Notes unknown-key']);
  expect(parseRoster(tableAfter(10_000)).Kay.Notes).toMatch(/helmet \(10\)$/);
});
