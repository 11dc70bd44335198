// A number beside words, under a column that is not read.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { errorFrom, issuesFrom, listIn } from '../errors.js';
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
  ['a negative number', ['-5', '- 5', '5-', '(5)', "'-5", '(1,000.5)', '(25%)', '（５）']],
  ['one with a dash', ['–5', '—5', '‐5', '‑5', '‒5', '―5', '﹣5', '– 5', '5–', "'–5", '–2,5']],
  [
    'a dash where a minus would count',
    ['Cursed (–5)', 'Cursed –5', 'Cursed: –5', '–5 hp', '10; –5'],
  ],
  ['one in a list', ['boots; -5', 'boots; –5', 'boots; 5-', '(5); (10)']],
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
  ['symbols around a number', ['Joined Dec 25, 2026.', '#1', '<3', '#000080', 'paid (£5)']],
  ['a dash that is no minus', ['Day – 2', '5–10', '-5-', 'Kay (1981–)', '- 5 apples', 'B–52']],
  ['brackets around more than a number', ['(5 of them)', '(555) 0100', '(5']],
  ['a negative nought', ['–0', '- 0', '0-', '(0)', "'-0", 'Cursed (–0)']],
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

it.each(['1 ', '1+', 'é ', 'a (', 'a -', 'a;', '–1'])(
  'a cell of %j a million times is kept',
  (part) => {
    const cell = part.repeat(1_000_000);
    expect(parseRoster(tableWith('Notes', cell)).Kay.Notes).toBe(cell);
  },
);

describe.each(['–5', '- 5', '5-', '(5)', "'-5", 'Cursed (–5)'])('%s', (cell) => {
  it('is refused in a column that is read', () => {
    expect(issuesFrom(parseRoster, tableWith('Armour', cell))).toEqual([
      'knights[1].armour[0].protection invalid',
    ]);
  });

  it('is kept once its column is listed, as the error says', () => {
    const table = tableWith('Shield', cell);
    const extraKeys = listIn(errorFrom(parseRoster, table).message);
    expect(parseRoster(table, { extraKeys }).Kay.Shield).toBe(cell);
  });
});

describe('a long list', () => {
  const listOf = (count, last) => `${'boots;'.repeat(count - 1)}${last}`;

  it.each([
    [10_000, 'helmet (10)'],
    [10_001, 'helmet (10)'],
    [10_001, 'Team 1'],
    [1_000_000, 'Team 1'],
  ])('of %i items is refused if it ends in %s', (count, last) => {
    expect(issuesFrom(parseRoster, tableWith('Notes', listOf(count, last)))).toEqual([
      'knights[1].Notes unknown-key',
    ]);
  });

  it.each([
    [10_000, 'Team 1'],
    [10_001, 'helmet'],
  ])('of %i items is kept if it ends in %s', (count, last) => {
    const cell = listOf(count, last);
    expect(parseRoster(tableWith('Notes', cell)).Kay.Notes).toBe(cell);
  });
});
