// The unused rows of a template, in which something was filled down.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { kay } from '../knights/cast.js';
import { parserOf, SHAPES, workbookOf } from '../tables.js';

const HEROES = 'No.,Name,Health,Category,Score,Paid|1,Ash,300,S,2,TRUE';
const KNIGHTS = 'Key,§,Armour,Potion,Potion HP|k,Kay,30,80,10,5,,';

describe.each([...SHAPES, ['a table with holes', workbookOf, 1]])('in %s', (_, toRows, first) => {
  const read = (text, options) => parserOf(text)(toRows(text), options);

  it.each([
    ['a row number, a 0 and an unticked box', HEROES, '3,,,,0,FALSE'],
    ['a 0 in each column', HEROES, '3, ,0.0,0,-0,0'],
    ['words that are not read', HEROES, ',,,,,to do'],
    ['a key', KNIGHTS, 'k2,,,,,,,'],
    ['noughts and dashes for kit', KNIGHTS, '2,,0,0,0,-,none,0'],
    ['a number that would be an error on a knight', '§,Age|Kay,30,80,10,', ',,,,126'],
  ])('a row with no name and %s is blank', (_, above, row) => {
    expect(read(`${above}|${row}|${row}`)).toEqual(read(above));
    expect(read(`${above}|${row}`, { rows: 'keep' })).toEqual(read(above));
  });

  it.each([
    ['a health and a category', 'Name,Health,Category|Ash,300,S', ',50,S', 'heroes'],
    ['a category', HEROES, '3,,0,S,0,FALSE', 'heroes'],
    ['a score', HEROES, '3,,,,1,FALSE', 'heroes'],
    ['armour', KNIGHTS, '2,,0,0,0,5,,', 'knights'],
    ['a potion’s name', KNIGHTS, '2,,0,0,0,,Luck,0', 'knights'],
  ])('a row with no name and %s is an error', (_, above, row, made) => {
    const [issue] = issuesFrom(parserOf(above), toRows(`${above}|${row}`));
    expect(issue).toBe(`${made}[${first + 1}].name missing`);
  });

  it('a knight called 0, who has only noughts, fights', () => {
    expect(Object.keys(read('§|Kay,30,80,10|0,0,0,0'))).toEqual(['0', 'Kay']);
  });

  it('a total adds up across unused rows', () => {
    const text = '#,§|1,Kay,30,80,10|2,,0,0,0|3,Bors,20,70,5|4,,0,0,0|,Average,25,75,7.5';
    expect(Object.keys(read(text))).toEqual(['Kay', 'Bors']);
  });
});

it('a table of unused rows and their total has no fighters', () => {
  expect(parseRoster(workbookOf('#,§|1,,,,0|2,,,,0|,Total,0,0,0'))).toEqual({});
});

it('nested kit may hold noughts too', () => {
  const kit = {
    weapon: { power: 0 },
    armour: [{ protection: '0' }],
    potion: { effect: { hp: 0 } },
  };
  const unused = { id: 2, name: null, power: 0, hp: 0, ...kit };
  expect(parseRoster([kay, unused])).toEqual({ Kay: kay });
  expect(issuesFrom(parseRoster, [kay, { ...unused, weapon: { power: 1 } }])).toEqual([
    'knights[1].name missing',
  ]);
});

it.each([
  ['an object with none of our keys', [{ Held: 'Ash', Leben: 300 }], 'heroes[0].name missing'],
  ['an object with no key for a name', [{ Held: 'Ash', score: 0 }], 'heroes[0].name missing'],
  ['a hero beyond the header', workbookOf('Name,Health,Category|,,,Ash,3,S'), 'heroes[1] invalid'],
])('%s is not blank', (_, rows, issue) => {
  expect(issuesFrom(parseHeroes, rows)[0]).toBe(issue);
});
