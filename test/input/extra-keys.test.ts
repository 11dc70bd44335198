import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, parseVillain, prepareKnight } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero, villain } from '../heroes/cast.js';
import { kay, stats } from '../knights/cast.js';
import { SHAPES } from '../tables.js';

const NONE = frozen({ extraKeys: [] });
const KAY = { name: 'Kay', power: 30, hp: 80, weapon: { power: 10 } };

describe.each(SHAPES)('in %s', (_, toRows, first) => {
  it.each([
    ['an unlisted column', 'Helmet,Team', '15,red', '10,blue', ['team'], 0, 'Helmet'],
    ['a column that starts blank', 'Helmet', ' ', '10', [], 1, 'Helmet'],
    ['a column of zeros', 'Helmet', '0', '0', [], 0, 'Helmet'],
    ['a column in two letter cases', 'Helmet,HELMET', '15,', ',10', [], 0, 'Helmet'],
    ['a number under a suffix', 'Shield,Shield_2', '5,15', '5,15', ['Shield'], 0, 'Shield_2'],
    ['a number below words', 'Notes_1', 'late', '15', ['Notes'], 1, 'Notes_1'],
    ['a number under pandas’ suffix', 'Notes.1', 'late', '15', ['Notes'], 1, 'Notes.1'],
    ['misnamed kit', 'Armour Value', '15', '10', [], 0, 'Armour Value'],
    ['a sum beside real armour', 'Armour,Total Armour', '5,5', '5,5', [], 0, 'Total Armour'],
    ['Protection', 'Protection', '15', '10', [], 0, 'Protection'],
    ['Protection that starts blank', 'Protection', '', '10', [], 1, 'Protection'],
    ['Protection, listed or not', 'Protection', '15', '10', ['Protection'], 0, 'Protection'],
    ['Potions, listed or not', 'Potions', '1', '2', ['Potions'], 0, 'Potions'],
  ])('%s is one issue, where first filled', (_, columns, kays, borss, extraKeys, row, key) => {
    const rows = toRows(`§,${columns}|Kay,30,80,10,${kays}|Bors,20,70,5,${borss}`);
    expect(issuesFrom(parseRoster, rows, { extraKeys })).toEqual([
      `knights[${first + row}].${key} unknown-key`,
    ]);
  });

  it.each(['Wins', 'Scores'])('%s over two heroes is one issue', (key) => {
    const rows = toRows(`name,health,category,${key}|King,3750,S,1|Genos,3000,S,2`);
    expect(issuesFrom(parseHeroes, rows, NONE)).toEqual([`heroes[${first}].${key} unknown-key`]);
  });

  it.each([
    ['a listed column', 'Armour Value', '15', ['Armour Value'], { 'Armour Value': '15' }],
    ['other letter case and spaces', ' TEAM', 'red', ['Team '], { ' TEAM': 'red' }],
    ['words under a suffix', 'Notes_1', 'late', ['Notes'], { Notes_1: 'late' }],
    ['words under pandas’ suffix', 'Notes.1', 'late', ['Notes'], { 'Notes.1': 'late' }],
    ['a listed suffix', 'Shield_2', '15', ['Shield_2'], { Shield_2: '15' }],
    ['a blank column', 'Helmet', '', [], { Helmet: '' }],
    ['a listed column that is not there', 'Key', 'Kay', ['Team'], {}],
    ['a kit column, even if listed', 'Armor', '5', ['Armor'], { armour: [{ protection: 5 }] }],
  ])('reads %s', (_, column, cell, extraKeys, more) => {
    const rows = toRows(`§,${column}|Kay,30,80,10,${cell}`);
    expect(parseRoster(rows, frozen({ extraKeys }))).toStrictEqual({ Kay: { ...KAY, ...more } });
  });

  it('leaves out a blank Protection, which the game would refuse', () => {
    const { Kay } = parseRoster(toRows('§,Protection|Kay,30,80,10,'), NONE);
    expect(prepareKnight(Kay)).toEqual(stats(80, 40, 0));
  });

  it('takes Scores as the caller’s own, if it is listed', () => {
    const rows = toRows('name,health,category,Scores|King,3750,S,1|,,,');
    expect(parseHeroes(rows, { extraKeys: ['scores'] })).toEqual([
      { ...hero('King', 3750), Scores: '1' },
    ]);
  });

  it('lists each unlisted column among the other mistakes', () => {
    const rows = toRows('§,Helmet,Boots|Kay,30,lots,10,15,|Bors,20,70,5,10,5');
    expect(issuesFrom(parseRoster, rows, NONE)).toEqual([
      `knights[${first}].hp invalid`,
      `knights[${first}].Helmet unknown-key`,
      `knights[${first + 1}].Boots unknown-key`,
    ]);
  });
});

it.each([
  [
    'a kit column on knights by key',
    parseRoster,
    { kay: { ...kay, 'Armour 1': 15 }, bors: { ...kay, 'Armour 1': 5 } },
    'knights.kay.Armour 1 unknown-key',
  ],
  [
    'protection on knights by key',
    parseRoster,
    { kay: { ...kay, protection: 15 }, bors: { ...kay, protection: 5 } },
    'knights.kay.protection unknown-key',
  ],
  ['a villain’s score', parseVillain, { ...villain(1), score: 1 }, 'villain.score unknown-key'],
  ['a YAML merge key', parseVillain, { name: 'A', '<<': villain(1) }, 'villain.<< unknown-key'],
  [
    'cells beyond the header',
    parseHeroes,
    [{ ...hero('King', 3), __parsed_extra: ['S'] }],
    'heroes[0] invalid',
  ],
  ['a knight who is no object', parseRoster, [7], 'knights[0] invalid'],
])('%s is one issue', (_, parse, value, issue) => {
  expect(issuesFrom(parse, value, NONE)).toEqual([issue]);
});

it('does not look inside nested kit', () => {
  const knight = frozen({
    ...kay,
    armour: [{ protection: 5, weight: 2 }],
    weapon: { power: 1, id: 7 },
    potion: { effect: { hp: 1 }, price: 3 },
  });
  expect(parseRoster({ kay: knight }, NONE)).toEqual({ kay: knight });
  expect(parseRoster([knight], NONE)).toEqual({ Kay: knight });
});

it('reads getters', () => {
  expect(parseVillain(Object.create(villain(5)), NONE)).toStrictEqual(villain(5));
});
