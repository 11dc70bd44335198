import { describe, expect, it } from 'vitest';
import { KNIGHTS, parseRoster } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';

const bare = { name: 'Kay', power: 1, hp: 10 };
const row = { ...bare, 'weapon power': '2' };
const kay = { ...bare, weapon: { power: 2 } };
const asTable = (object) => [Object.keys(object), Object.values(object)];

describe.each([
  ['an object', (object) => [object], 0],
  ['a table', asTable, 1],
])('a row of %s', (_, toRows, index) => {
  it.each([
    'Weapon Power',
    'weapon_power',
    'weaponPower',
    'weapon.power',
    'weapon[power]',
    ' WEAPON - (POWER) ',
  ])('has the weapon’s power under %j', (column) => {
    expect(parseRoster(frozen(toRows({ ...bare, [column]: '2' })))).toStrictEqual({ Kay: kay });
  });

  it.each([
    [{ weapon: 'Axe' }, { weapon: { name: 'Axe', power: 2 } }],
    [{ weapon: 'X-' }, { weapon: { name: 'X-', power: 2 } }],
    [{ potion: null, potionEffectHp: 1 }, { potion: { effect: { hp: 1 } } }],
    [{ weapon_name: 47 }, { weapon: { name: '47', power: 2 } }],
    [{ armour: '5' }, { armour: [{ protection: 5 }] }],
    [{ Armor: 0 }, { armour: [{ protection: 0 }] }],
    [
      { 'armor protection': 5, 'armour part': 'helmet', armourName: 'Bascinet' },
      { armour: [{ protection: 5, part: 'helmet', name: 'Bascinet' }] },
    ],
    [
      { 'armour 10': 3, 'armour 2 part': 'boots', armour2: 2, 'armour 5': '', armour: 1 },
      { armour: [{ protection: 1 }, { part: 'boots', protection: 2 }, { protection: 3 }] },
    ],
    [{ 'armour[0][protection]': 5, 'armour[1][protection]': '' }, { armour: [{ protection: 5 }] }],
    [{ 'potion hp': '-5' }, { potion: { effect: { hp: -5 } } }],
    [
      { potion: 'Tonic', 'potion.effect.power': 1, 'potion[effect][protection]': 2, potionHp: '-' },
      { potion: { name: 'Tonic', effect: { power: 1, protection: 2 } } },
    ],
    [{ 'Potion Name': 'Tonic', 'Potion HP': 1 }, { potion: { name: 'Tonic', effect: { hp: 1 } } }],
    [{ weapon: ' None', armour: '-', 'armour power': '', potion: null, 'potion hp': 'none' }, {}],
    [{ weapon: { power: 2 }, 'weapon power': '-' }, {}],
  ])('with %j has %j', (columns, kit) => {
    expect(parseRoster(frozen(toRows({ ...row, ...columns })))).toStrictEqual({
      Kay: { ...kay, ...kit },
    });
  });

  it.each([
    'Team',
    'weapon weight',
    'weapon 2 power',
    'potion effect',
    'potion luck',
    'armoury',
    'armour %',
    '_weapon',
    'spare armour',
    'spare potion',
  ])('keeps %j as an extra key', (column) => {
    expect(parseRoster(toRows({ ...row, [column]: '-' }))).toStrictEqual({
      Kay: { ...kay, [column]: '-' },
    });
  });

  it.each([
    [{ 'weapon power': '-' }, 'weapon missing'],
    [{ weapon: 'Axe', 'weapon power': '' }, 'weapon.power missing'],
    [{ 'weapon power': '1,000' }, 'weapon.power invalid'],
    [{ 'armour part': 'helmet' }, 'armour[0].protection missing'],
    [{ armour: 'plate' }, 'armour[0].protection invalid'],
    [{ 'armour 1': '', 'armour 2': 'x' }, 'armour[1].protection invalid'],
    [{ potion: 'Tonic', 'potion hp': '' }, 'potion.effect missing'],
    [{ 'potion hp': 'lots' }, 'potion.effect.hp invalid'],
    [{ 'armour power': 1 }, 'armour[0].power unknown-key'],
    [{ 'armour 1 hp': 1 }, 'armour[0].hp unknown-key'],
    [{ 'weapon protection': 1 }, 'weapon.protection unknown-key'],
    [{ 'weapon power': [2] }, 'weapon.power invalid'],
    [{ 'weapon hp': 1 }, 'weapon.hp unknown-key'],
    [{ protection: 1 }, 'protection unknown-key'],
    [{ weapon: { power: 2 } }, 'weapon duplicate'],
    [{ Armor: [], 'armour 1': 5 }, 'armour duplicate'],
    [{ hp: '-' }, 'hp invalid'],
    [{ key: true }, 'key invalid'],
    [{ name: '' }, 'name missing'],
  ])('with %j is refused: %s', (columns, issue) => {
    expect(issuesFrom(parseRoster, toRows({ ...row, ...columns }))).toEqual([
      `knights[${index}].${issue}`,
    ]);
  });

  it.each([
    [{ weaponPower: 3 }, 'weapon.power'],
    [{ armour1: 1, 'Armor 01 Protection': 2 }, 'armour[0].protection'],
    [{ 'potion hp': 1, 'potion.effect.hp': 2 }, 'potion.effect.hp'],
    [{ potion: 'A', potionName: 'B', potionHp: 1 }, 'potion.name'],
    [{ key: 'a', KEY: 'b' }, 'key'],
  ])('with %j gives %s twice', (columns, path) => {
    expect(issuesFrom(parseRoster, toRows({ ...row, ...columns }))).toEqual([
      `knights[0].${path} duplicate`,
    ]);
  });
});

describe('the roster key', () => {
  it.each([
    [{ Key: ' kay ' }, 'kay', 'Kay'],
    [{ key: 7 }, '7', 'Kay'],
    [{ key: '' }, 'Kay', 'Kay'],
    [{ name: 'Sir KAY ' }, 'Sir KAY', 'Sir KAY'],
    [{ name: 'none' }, 'none', 'none'],
    [{ key: '__proto__' }, '__proto__', 'Kay'],
  ])('of %j is %j', (columns, key, name) => {
    expect(Object.entries(parseRoster([{ ...row, ...columns }]))).toStrictEqual([
      [key, { ...kay, name }],
    ]);
  });

  it('lets names repeat', () => {
    expect(parseRoster([row, { ...row, key: 'twin' }])).toEqual({ Kay: kay, twin: kay });
  });

  it('is unique, also among rows with other mistakes', () => {
    expect(issuesFrom(parseRoster, [{ ...row, hp: 'x' }, row, { ...row, key: 'Kay' }])).toEqual([
      'knights[0].hp invalid',
      'knights[1].name duplicate',
      'knights[2].key duplicate',
    ]);
  });
});

it('reads a list of nested knights', () => {
  expect(parseRoster([KNIGHTS.mordred, kay])).toStrictEqual({ Mordred: KNIGHTS.mordred, Kay: kay });
});

it('reads a form', () => {
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...bare, 'weapon[power]': 2 })) {
    form.set(name, value);
  }
  expect(parseRoster([Object.fromEntries(form)])).toStrictEqual({ Kay: kay });
});

it.each([[[]], [[{}]], [[{ name: '', armour: 'none', 'potion hp': '-' }]]])(
  'finds no knight in %j',
  (rows) => {
    expect(parseRoster(rows)).toEqual({});
  },
);

it('refuses a row that is no object', () => {
  expect(issuesFrom(parseRoster, [row, null])).toEqual(['knights[1] invalid']);
});

it('names both places of kit that is given nested and in columns', () => {
  expect(errorFrom(parseRoster, [{ ...kay, weaponName: 'Axe' }]).message).toBe(
    'knights[0].weapon is given twice, as "weapon" and "weaponName"',
  );
});
