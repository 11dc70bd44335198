// Kit that was meant to count must count, or be refused.
import { describe, expect, it } from 'vitest';
import { parseRoster, prepareKnight } from '../../src/index.js';
import { errorFrom, expectIssue, issuesFrom } from '../errors.js';
import { kay, stats } from './cast.js';

const HEADER = ['Name', 'Power', 'HP', 'Weapon Power'];
const KAY = ['Kay', '30', '80', '10'];
const table = (columns, cells) => [
  [...HEADER, ...columns],
  [...KAY, ...cells],
];
const objects = (columns, cells) => {
  const [keys, values] = table(columns, cells);
  return [Object.fromEntries(keys.map((key, index) => [key, values[index]]))];
};

describe.each([
  ['a table', table, 1],
  ['objects', objects, 0],
])('in %s', (_, toRows, index) => {
  it.each([
    ['Armour Value', '15', 'armour protection'],
    ['Helmet Protection', 15, 'armour protection'],
    ['armour[]', '15', 'armour protection'],
    ['Body Armor', '-1,000', 'armour protection'],
    ['Potion HP (+/-)', '15', 'potion hp'],
    ['Potion Protection Bonus', '15', 'potion hp'],
    ['Spare Armours', '15', 'armour protection'],
    ['ARMOR_CLASS', '15', 'armour protection'],
    ['armourRating', '15', 'armour protection'],
    ['Armour Points 2', '15', 'armour protection'],
    ['Protection Pts.', '15', 'armour protection'],
    ['Armour (plate only)', '15', 'armour protection'],
    ['Healing Potion', '15', 'potion hp'],
    ['Potion Effect', '15', 'potion hp'],
    ['Red Potion Health', '15', 'potion hp'],
    ['Red Potion Power', '15', 'potion hp'],
  ])('a number under %j is refused, with a spelling that works', (column, cell, spelling) => {
    const error = errorFrom(parseRoster, toRows([column], [cell]));
    expectIssue(error, `knights[${index}].${column}`, 'unknown-key');
    expect(error.message).toContain(`"${spelling}"`);
    expect(prepareKnight(parseRoster(toRows([spelling], [5])).Kay)).not.toEqual(stats(80, 40, 0));
  });

  it.each([
    ['a column of the other kit', ['Potion HP', 'Armour Value'], 'Armour Value'],
    ['armour, for a potion', ['Armour', 'Potion Bonus'], 'Potion Bonus'],
    ['nothing, as a plain protection', ['Team', 'Protection'], 'Protection'],
    ['real armour, as a plain protection', ['Armour', 'Protection'], 'Protection'],
    ['a real potion, as plain potions', ['Potion HP', 'Potions'], 'Potions'],
  ])('such a number is refused once beside %s', (_, columns, key) => {
    expect(issuesFrom(parseRoster, toRows(columns, [5, 15]))).toEqual([
      `knights[${index}].${key} unknown-key`,
    ]);
  });

  it.each([
    ['0', ['Armour Value'], ['0.0'], 0],
    ['words', ['Armour Value'], ['rusty'], 0],
    ['NaN', ['Armour Value'], [NaN], 0],
    ['a flag', ['Has Armour'], [true], 0],
    ['a count of potions', ['Potions Used'], ['2'], 0],
    ['a cost', ['Armour Cost'], ['200'], 0],
    ['a longer word', ['Armoury'], ['3'], 0],
    ['kit named only in brackets', ['Weight (with armour)'], ['120'], 0],
    ['a word spelt by chance', ['Lunar Mor'], ['3'], 0],
    ['a number beside filled armour', ['Total Armour', 'Armour 1'], [15, 15], 15],
    ['Armour Value beside Armour', ['Armour Value', 'Armour'], [15, 5], 5],
    ['a number beside blank armour', ['Total Armour', 'Armour 1'], [15, ''], 0],
    ['a number beside nested armour', ['Total Armour', 'Armour'], [15, [{ protection: 15 }]], 15],
    ['a number beside a blank potion', ['Potion Bonus', 'Potion'], [3, ''], 0],
  ])('%s stays an extra key', (_, columns, cells, protection) => {
    const { Kay } = parseRoster(toRows(columns, cells));
    expect(Kay[columns[0]]).toBe(cells[0]);
    expect(prepareKnight(Kay)).toEqual(stats(80, 40, protection));
  });

  it.each([
    ['a piece’s part', ['Armour 2 Part'], 'armour[0].protection', '"armour 2 protection"'],
    ['a potion’s name', ['Potion'], 'potion.effect', '"potion hp"'],
  ])('%s with no column for its number says which is needed', (_, columns, path, needed) => {
    const error = errorFrom(parseRoster, toRows(columns, ['Old']));
    expectIssue(error, `knights[${index}].${path}`, 'missing');
    expect(error.message).toContain(needed);
  });
});

it.each([
  ['no potion key', {}],
  ['a null potion', { potion: null }],
])('a wholly nested knight with %s keeps any extra key', (_, kit) => {
  const extra = { armourValue: 15, potionBonus: 2 };
  expect(parseRoster([{ ...kay, ...kit, ...extra }])).toEqual({ Kay: { ...kay, ...extra } });
});

it('a knight with some kit in a bare column is not wholly nested', () => {
  expect(issuesFrom(parseRoster, [{ ...kay, armour: 5, potionBonus: 2 }])).toEqual([
    'knights[0].potionBonus unknown-key',
  ]);
});

it.each([
  ['has no column', 'Weapon Damage', 'is missing; a weapon needs the column "weapon power"'],
  ['is blank in its column', 'Weapon Power', 'is blank, but required'],
])('a weapon’s power that %s says so', (_, column, problem) => {
  const { issues } = errorFrom(parseRoster, [
    ['Name', 'Power', 'HP', 'Weapon', column],
    ['Kay', 30, 80, 'Axe', ''],
  ]);
  expect(issues).toEqual([{ path: 'knights[1].weapon.power', code: 'missing', problem }]);
});

describe('a blank header', () => {
  it.each([
    ['both merged cells', [15, 20, 10, 'hi']],
    ['the second merged cell', ['15', '', '10', 'hi']],
  ])('after kit refuses a number in %s', (_, cells) => {
    const error = errorFrom(parseRoster, table(['Armour', '', null, 'Notes'], cells));
    expectIssue(error, 'knights[1]', 'invalid');
    expect(error.message).toMatch(/after "Armour"; give each piece a header$/);
  });

  it.each([
    ['Armour 1 Protection', ['Armour 1 Protection', '', 'Notes'], [15, 20, 'hi']],
    ['Weapon', ['Weapon', '', 'Notes'], ['Axe', 20, 'hi']],
    ['Potion', ['Potion', '', 'Notes'], ['', 20, 'hi']],
  ])('after %s refuses a number', (_, columns, cells) => {
    expect(issuesFrom(parseRoster, table(columns, cells))).toEqual(['knights[1] invalid']);
  });

  it.each([
    ['a number after Weapon Power', table(['', 'Wins', 'Armour'], [40, 3, 15])],
    ['a number after Potion HP', table(['Potion HP', '', 'Armour'], [0, 40, 15])],
    ['words after kit', table(['Armour', '', 'Notes'], [15, 'rusty', 'hi'])],
    [
      'a number after another column',
      table(['Armour', 'Team', '', 'Notes'], [15, 'red', 20, 'hi']),
    ],
    [
      'an index',
      [
        ['', ...HEADER, 'Armour'],
        [1, ...KAY, 15],
      ],
    ],
  ])('ignores %s', (_, rows) => {
    expect(prepareKnight(parseRoster(rows).Kay)).toEqual(stats(80, 40, 15));
  });
});

it.each([
  ['rich text as a header', [{ richText: [{ text: 'Armour' }] }], [15], 'knights[0] invalid'],
  [
    'two bare armours beside a protection',
    ['Armour', 'Armour', 'Armour Protection'],
    [15, 20, ''],
    'knights[0].armour[0].protection duplicate',
  ],
])('a table with %s is refused at the header', (_, columns, cells, issue) => {
  expect(issuesFrom(parseRoster, table(columns, cells))).toEqual([issue]);
});

it.each([
  ['misplaced', (index) => `armour ${index} power`, 1],
  ['misnamed', (index) => `armour value ${index}`, 1],
  ['unreadable', (index) => `armour ${index}`, 'x'],
])('150,000 %s kit columns give an InputError of 100 issues', (_, name, cell) => {
  const columns = Array.from({ length: 150_000 }, (_, index) => name(index));
  expect(issuesFrom(parseRoster, table(columns, Array(150_000).fill(cell)))).toHaveLength(100);
});

it('sees misnamed kit through ten million marks', () => {
  const column = `Armour${'€'.repeat(10_000_000)}Value`;
  expect(errorFrom(parseRoster, table([column], [15])).code).toBe('unknown-key');
});
