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
    ['a bare weapon as its name', { weapon: 'Axe' }, { weapon: { name: 'Axe', power: 2 } }],
    ['a name that ends in a dash', { weapon: 'X-' }, { weapon: { name: 'X-', power: 2 } }],
    [
      'a potion’s effect beside a null potion',
      { potion: null, potionEffectHp: 1 },
      { potion: { effect: { hp: 1 } } },
    ],
    ['a number as a weapon’s name', { weapon_name: 47 }, { weapon: { name: '47', power: 2 } }],
    ['a bare armour as its protection', { armour: '5' }, { armour: [{ protection: 5 }] }],
    ['armour of 0', { Armor: 0 }, { armour: [{ protection: 0 }] }],
    [
      'the fields of one piece',
      { 'armor protection': 5, 'armour part': 'helmet', armourName: 'Bascinet' },
      { armour: [{ protection: 5, part: 'helmet', name: 'Bascinet' }] },
    ],
    [
      'pieces in the order of their numbers',
      { 'armour 10': 3, 'armour 2 part': 'boots', armour2: 2, 'armour 5': '', armour: 1 },
      { armour: [{ protection: 1 }, { part: 'boots', protection: 2 }, { protection: 3 }] },
    ],
    [
      'a form’s pieces, without the blank one',
      { 'armour[0][protection]': 5, 'armour[1][protection]': '' },
      { armour: [{ protection: 5 }] },
    ],
    [
      'a piece’s number after its field',
      { 'Armour Protection 1': 15, 'Armour Protection 2': 10, 'armor[part][2]': 'boots' },
      { armour: [{ protection: 15 }, { protection: 10, part: 'boots' }] },
    ],
    ['a potion’s health as its hp', { 'Potion Health': 10 }, { potion: { effect: { hp: 10 } } }],
    [
      'a potion’s name in place of a bare potion',
      { potion: '{"name":"Tonic"}', 'potion.name': 'Tonic', potionHp: 1 },
      { potion: { name: 'Tonic', effect: { hp: 1 } } },
    ],
    [
      'a bare potion beside a blank name',
      { potion: 'Tonic', 'potion.name': '', potionHp: 1 },
      { potion: { name: 'Tonic', effect: { hp: 1 } } },
    ],
    [
      'words in a bare armour as the piece’s name',
      { Armour: 'Chainmail', 'Armour Protection': '15' },
      { armour: [{ name: 'Chainmail', protection: 15 }] },
    ],
    [
      'words in a numbered armour as that piece’s name',
      { 'Armour 1': 5, 'Armour 2': 'Boots', 'Armour 2 Protection': 10 },
      { armour: [{ protection: 5 }, { name: 'Boots', protection: 10 }] },
    ],
    [
      'a number in a bare armour beside a blank protection',
      { Armour: '15', 'Armour Protection': '-' },
      { armour: [{ protection: 15 }] },
    ],
    [
      'pieces in place of the JSON that repeats them',
      { armour: '[{"protection":5}]', 'armour.0.protection': 5 },
      { armour: [{ protection: 5 }] },
    ],
    ['a potion with no name', { 'potion hp': '-5' }, { potion: { effect: { hp: -5 } } }],
    [
      'every spelling of an effect',
      { potion: 'Tonic', 'potion.effect.power': 1, 'potion[effect][protection]': 2, potionHp: '-' },
      { potion: { name: 'Tonic', effect: { power: 1, protection: 2 } } },
    ],
    [
      'a potion’s name and effect',
      { 'Potion Name': 'Tonic', 'Potion HP': 1 },
      { potion: { name: 'Tonic', effect: { hp: 1 } } },
    ],
    [
      'dashes and "none" as no kit',
      { weapon: ' None', armour: '-', 'armour power': '', potion: null, 'potion hp': 'none' },
      {},
    ],
    ['nested kit beside a blank column', { weapon: { power: 2 }, 'weapon power': '-' }, {}],
  ])('reads %s', (_, columns, kit) => {
    expect(parseRoster(frozen(toRows({ ...row, ...columns })))).toStrictEqual({
      Kay: { ...kay, ...kit },
    });
  });

  it.each(['-', '–', '—', 'none', 'N/A', ' null', '[]'])('takes %j as no kit', (word) => {
    const columns = { weapon: word, armour: word, 'armour 1 part': word, 'potion hp': word };
    expect(parseRoster(toRows({ ...row, ...columns }))).toStrictEqual({ Kay: kay });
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
    ['no weapon', { 'weapon power': '-' }, 'weapon missing'],
    [
      'a weapon’s name without its power',
      { weapon: 'Axe', 'weapon power': '' },
      'weapon.power missing',
    ],
    ['an ambiguous power', { 'weapon power': '1,000' }, 'weapon.power invalid'],
    [
      'a piece’s part without its protection',
      { 'armour part': 'helmet' },
      'armour[0].protection missing',
    ],
    [
      'armour’s name beside a blank protection',
      { Armour: 'Chainmail', 'Armour Protection': '' },
      'armour[0].protection missing',
    ],
    [
      'armour that is only in JSON',
      { armour: '[{"protection":5}]', 'armour.0.protection': '' },
      'armour[0].protection invalid',
    ],
    [
      'words in a bare armour beside another piece',
      { armour: 'Chainmail', 'armour 1 protection': 5 },
      'armour[0].protection invalid',
    ],
    ['text as the only armour', { armour: 'plate' }, 'armour[0].protection invalid'],
    [
      'a bad piece, counting the blank one before it',
      { 'armour 1': '', 'armour 2': 'x' },
      'armour[1].protection invalid',
    ],
    [
      'a potion’s name without an effect',
      { potion: 'Tonic', 'potion hp': '' },
      'potion.effect missing',
    ],
    ['text as an effect', { 'potion hp': 'lots' }, 'potion.effect.hp invalid'],
    ['power on armour', { 'armour power': 1 }, 'armour[0].power unknown-key'],
    ['hp on a numbered piece', { 'armour 1 hp': 1 }, 'armour[0].hp unknown-key'],
    ['protection on a weapon', { 'weapon protection': 1 }, 'weapon.protection unknown-key'],
    ['a list in a column', { 'weapon power': [2] }, 'weapon.power invalid'],
    ['hp on a weapon', { 'weapon hp': 1 }, 'weapon.hp unknown-key'],
    ['protection on the knight', { protection: 1 }, 'protection unknown-key'],
    ['a dash outside the kit', { hp: '-' }, 'hp invalid'],
    ['a key that is no text', { key: true }, 'key invalid'],
    ['a blank name', { name: '' }, 'name missing'],
  ])('refuses %s', (_, columns, issue) => {
    expect(issuesFrom(parseRoster, toRows({ ...row, ...columns }))).toEqual([
      `knights[${index}].${issue}`,
    ]);
  });

  it.each([
    ['two powers for the weapon', { weaponPower: 3 }, 'weapon.power'],
    ['two numbers for one piece', { armour1: 1, 'Armor 01 Protection': 2 }, 'armour[0].protection'],
    ['one effect in two spellings', { 'potion hp': 1, 'potion.effect.hp': 2 }, 'potion.effect.hp'],
    [
      'two names for the potion',
      { 'potion name': 'A', potionName: 'B', potionHp: 1 },
      'potion.name',
    ],
    ['a weapon’s name, bare and spelled out', { weapon: 'A', weaponName: 'B' }, 'weapon.name'],
    [
      'a number in a bare armour and its twin',
      { Armour: '15', 'Armour Protection': 15 },
      'armour[0].protection',
    ],
    [
      'a piece’s number before and after its field',
      { 'armour 1 protection': 1, 'armour protection 1': 2 },
      'armour[0].protection',
    ],
    ['a potion’s hp and health', { 'potion hp': 1, 'potion health': 2 }, 'potion.effect.hp'],
    ['a weapon both nested and in columns', { weapon: { power: 2 } }, 'weapon'],
    ['armour both nested and in columns', { Armor: [], 'armour 1': 5 }, 'armour'],
    ['two keys', { key: 'a', KEY: 'b' }, 'key'],
  ])('refuses %s', (_, columns, path) => {
    expect(issuesFrom(parseRoster, toRows({ ...row, ...columns }))).toEqual([
      `knights[0].${path} duplicate`,
    ]);
  });
});

describe('the roster key', () => {
  it.each([
    ['is the key column, trimmed', { Key: ' kay ' }, 'kay', 'Kay'],
    ['may be a number', { key: 7 }, '7', 'Kay'],
    ['is the name if the key is blank', { key: '' }, 'Kay', 'Kay'],
    ['keeps the name’s letter case', { name: 'Sir KAY ' }, 'Sir KAY', 'Sir KAY'],
    ['may be "none"', { name: 'none' }, 'none', 'none'],
    ['may be __proto__', { key: '__proto__' }, '__proto__', 'Kay'],
  ])('%s', (_, columns, key, name) => {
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

it.each([
  ['an empty list', []],
  ['an empty row', [{}]],
  ['a row of blank words', [{ name: '', armour: 'none', 'potion hp': '-' }]],
])('finds no knight in %s', (_, rows) => {
  expect(parseRoster(rows)).toEqual({});
});

describe('a row with no name or stats', () => {
  const blank = { name: '', power: '', hp: '' };

  it.each([
    ['a blank weapon', { weapon: { power: '' } }],
    ['no pieces', { armour: [] }],
    ['blank pieces', { Armor: [{ part: '', protection: null }, {}] }],
    ['one blank piece', { armour: { protection: '' } }],
    ['a blank potion', { potion: { name: '', effect: { hp: '' } } }],
    ['a blank weapon and a dash in a column', { weapon: { power: '' }, 'potion hp': '-' }],
    ['an extra list', { tags: [] }],
    ['a dash outside the kit', { team: '-' }],
  ])('is skipped if it has %s', (_, kit) => {
    expect(parseRoster(frozen([{ ...blank, ...kit }, row]))).toStrictEqual({ Kay: kay });
  });

  it.each([
    ['a weapon', { weapon: { power: 1 } }],
    ['a piece', { armour: [{}, { part: 'boots' }] }],
    ['an effect', { potion: { effect: { hp: 1 } } }],
    ['a dash for a stat', { hp: '-' }],
  ])('is refused if it has %s', (_, kit) => {
    expect(issuesFrom(parseRoster, [{ ...blank, ...kit }])).toContain('knights[0].name missing');
  });
});

it('refuses a row that is no object', () => {
  expect(issuesFrom(parseRoster, [row, null])).toEqual(['knights[1] invalid']);
});

it('names both places of kit that is given nested and in columns', () => {
  expect(errorFrom(parseRoster, [{ ...kay, weaponName: 'Axe' }]).message).toBe(
    'knights[0].weapon is given twice, as "weapon" and "weaponName"; rename or delete one',
  );
});
