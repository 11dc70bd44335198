import { describe, expect, it } from 'vitest';
import {
  applyArmour,
  applyPotion,
  applyWeapon,
  battle,
  championship,
  describeDuel,
  duel,
  KNIGHTS,
  prepareKnight,
} from '../../src/index.js';
import { errorFrom, expectIssue } from '../errors.js';
import { kay, stats } from './cast.js';

const crowd = (count) => ({ ...Array(count).fill(kay) });

describe('a knight', () => {
  it.each([
    [{ name: '' }, 'name', 'invalid'],
    [{ hp: undefined }, 'hp', 'missing'],
    [{ hp: '70' }, 'hp', 'invalid'],
    [{ hp: -1e12 - 1 }, 'hp', 'too-large'],
    [{ power: NaN }, 'power', 'invalid'],
    [{ power: 1e12 + 1 }, 'power', 'too-large'],
    [{ protection: 0 }, 'protection', 'unknown-key'],
    [{ armour: { protection: 5 } }, 'armour', 'invalid'],
    [{ armour: [{ protection: 5 }, 'boots'] }, 'armour[1]', 'invalid'],
    [{ armour: Array(1) }, 'armour[0]', 'missing'],
    [{ armour: [{ part: 'helmet' }] }, 'armour[0].protection', 'missing'],
    [{ armour: [{ part: 1, protection: 5 }] }, 'armour[0].part', 'invalid'],
    [{ armour: [{ name: '', protection: 5 }] }, 'armour[0].name', 'invalid'],
    [{ armour: [{ protection: 5, power: 1 }] }, 'armour[0].power', 'unknown-key'],
    [{ armour: [{ protection: 5, HP: 1 }] }, 'armour[0].HP', 'unknown-key'],
    [{ weapon: undefined }, 'weapon', 'missing'],
    [{ weapon: [{ power: 1 }] }, 'weapon', 'invalid'],
    [{ weapon: { name: 'Sword' } }, 'weapon.power', 'missing'],
    [{ weapon: { name: null, power: 1 } }, 'weapon.name', 'invalid'],
    [{ weapon: { power: 1, protection: 5 } }, 'weapon.protection', 'unknown-key'],
    [{ potion: 'Berserk' }, 'potion', 'invalid'],
    [{ potion: {} }, 'potion.effect', 'missing'],
    [{ potion: { name: 1, effect: {} } }, 'potion.name', 'invalid'],
    [{ potion: { hp: 5 } }, 'potion.hp', 'unknown-key'],
    [{ potion: { effect: 'heal' } }, 'potion.effect', 'invalid'],
    [{ potion: { effect: new Map([['hp', 5]]) } }, 'potion.effect', 'invalid'],
    [{ potion: { effect: { luck: 3 } } }, 'potion.effect.luck', 'unknown-key'],
    [{ potion: { effect: { HP: 3 } } }, 'potion.effect.HP', 'unknown-key'],
    [{ potion: { effect: { hp: '+5' } } }, 'potion.effect.hp', 'invalid'],
    [{ potion: { effect: { power: null } } }, 'potion.effect.power', 'invalid'],
    [{ potion: { effect: { protection: 1e13 } } }, 'potion.effect.protection', 'too-large'],
  ])('with %j is refused by every function', (change, path, code) => {
    const arthur = { ...kay, ...change };
    const roster = { ...KNIGHTS, arthur };
    expectIssue(errorFrom(prepareKnight, arthur), `knight.${path}`, code);
    expectIssue(errorFrom(duel, arthur, kay), `first.${path}`, code);
    expectIssue(errorFrom(duel, kay, arthur), `second.${path}`, code);
    expectIssue(errorFrom(battle, roster), `knights.arthur.${path}`, code);
    expectIssue(errorFrom(championship, roster), `knights.arthur.${path}`, code);
  });

  it.each([
    ['armor', 'armour'],
    ['armors', 'armour'],
    ['ARMOURS', 'armour'],
    ['Armour', 'armour'],
    ['armour ', 'armour'],
    ['potions', 'potion'],
    ['Potion', 'potion'],
  ])('with the key %j is pointed to %j', (key, meant) => {
    const error = errorFrom(prepareKnight, { ...kay, [key]: [] });
    expectIssue(error, `knight.${key}`, 'unknown-key');
    expect(error.message).toContain(`did you mean "${meant}"?`);
  });
});

describe.each([
  ['applyArmour', applyArmour, [], 'armour'],
  ['applyWeapon', applyWeapon, { power: 1 }, 'weapon'],
  ['applyPotion', applyPotion, null, 'potion'],
])('%s', (_, apply, kit, kitPath) => {
  it.each([
    [undefined, 'stats', 'missing'],
    [stats('70', 1, 0), 'stats.hp', 'invalid'],
    [stats(1, Infinity, 0), 'stats.power', 'invalid'],
    [kay, 'stats.protection', 'missing'],
  ])('refuses the stats %j', (value, path, code) => {
    expectIssue(errorFrom(apply, value, kit), path, code);
  });

  it('refuses bad kit', () => {
    expectIssue(errorFrom(apply, stats(1, 1, 1), 5), kitPath, 'invalid');
  });
});

describe('the rules', () => {
  it.each([
    [null, '', 'invalid'],
    [3, '', 'invalid'],
    [[['arthur', 'mordred']], '', 'invalid'],
    [{ rounds: 3 }, '.rounds', 'unknown-key'],
    [{ maxRounds: 0 }, '.maxRounds', 'invalid'],
    [{ maxRounds: 1.5 }, '.maxRounds', 'invalid'],
    [{ maxRounds: null }, '.maxRounds', 'invalid'],
    [{ maxRounds: 1001 }, '.maxRounds', 'too-large'],
    [{ minDamage: -1 }, '.minDamage', 'invalid'],
    [{ minDamage: '0' }, '.minDamage', 'invalid'],
  ])('%j are refused by every function', (rules, path, code) => {
    expectIssue(errorFrom(duel, kay, kay, rules), `rules${path}`, code);
    expectIssue(errorFrom(championship, {}, rules), `rules${path}`, code);
    expectIssue(errorFrom(battle, KNIGHTS, rules), `options${path}`, code);
  });

  it('take no pairings outside a battle', () => {
    const error = errorFrom(championship, KNIGHTS, { pairings: [] });
    expectIssue(error, 'rules.pairings', 'unknown-key');
    expect(error.message).toContain('use maxRounds, minDamage');
  });
});

describe('a roster', () => {
  it.each([
    ['nothing', undefined, 'knights', 'missing'],
    ['a list', Object.values(KNIGHTS), 'knights', 'invalid'],
    ['a Map', new Map(Object.entries(KNIGHTS)), 'knights', 'invalid'],
    ['a promise', Promise.resolve(KNIGHTS), 'knights', 'invalid'],
    ['one with a null knight', { ...KNIGHTS, arthur: null }, 'knights.arthur', 'invalid'],
  ])('cannot be %s', (_, roster, path, code) => {
    expectIssue(errorFrom(battle, roster), path, code);
    expectIssue(errorFrom(championship, roster), path, code);
  });

  it('has at most 1,000 knights in a championship', () => {
    expectIssue(errorFrom(championship, crowd(1001)), 'knights', 'too-large');
  });
});

describe('battle', () => {
  it.each([
    ['arthur', 'options.pairings', 'invalid'],
    [['arthur', 'mordred'], 'options.pairings[0]', 'invalid'],
    [['ab'], 'options.pairings[0]', 'invalid'],
    [[['arthur']], 'options.pairings[0]', 'invalid'],
    [[['arthur', 'mordred', 'lancelot']], 'options.pairings[0]', 'invalid'],
    [[['arthur', 1]], 'options.pairings[0][1]', 'invalid'],
    [[['arthur', 'arthur']], 'options.pairings[0][1]', 'duplicate'],
    [
      [
        ['arthur', 'mordred'],
        ['mordred', 'lancelot'],
      ],
      'options.pairings[1][0]',
      'duplicate',
    ],
    [[['arthur', 'Mordred']], 'knights.Mordred', 'missing'],
    [[['toString', 'arthur']], 'knights.toString', 'missing'],
  ])('refuses the pairings %j', (pairings, path, code) => {
    expectIssue(errorFrom(battle, KNIGHTS, { pairings }), path, code);
  });

  it.each([
    ['two keys', { kay, bors: kay }, '["kay", "bors"]'],
    ['20 keys in full', crowd(20), '"18", "19"]'],
    ['more, cut short', crowd(21), '"18", "19", …]'],
  ])('names a missing key, mentions pairings and lists %s', (_, roster, keys) => {
    const error = errorFrom(battle, roster);
    expectIssue(error, 'knights.lancelot', 'missing');
    expect(error.message).toContain('pairings');
    expect(error.message).toContain(keys);
  });

  it.each(['Kay', '__proto__'])(
    'refuses two fighters called %s, even in different pairs',
    (name) => {
      const roster = { ...KNIGHTS, lancelot: { ...kay, name }, arthur: { ...kay, name } };
      expectIssue(errorFrom(battle, roster), 'knights.arthur.name', 'duplicate');
    },
  );
});

describe('describeDuel', () => {
  const result = duel(KNIGHTS.lancelot, KNIGHTS.mordred);
  const wound = { damage: 1, hp: 1 };

  it('refuses what is no result', () => {
    expectIssue(errorFrom(describeDuel, null), 'result', 'invalid');
  });

  it.each([
    [{ first: undefined }, 'first', 'missing'],
    [{ first: { hp: 0 } }, 'first.name', 'missing'],
    [{ second: { name: 'Kay', hp: '1' } }, 'second.hp', 'invalid'],
    [{ rounds: 1 }, 'rounds', 'invalid'],
    [{ rounds: [null] }, 'rounds[0]', 'invalid'],
    [{ rounds: [{ first: wound }] }, 'rounds[0].second', 'missing'],
    [{ rounds: [{ first: { hp: 1 }, second: wound }] }, 'rounds[0].first.damage', 'missing'],
    [{ rounds: [{ first: wound, second: { damage: 1 } }] }, 'rounds[0].second.hp', 'missing'],
    [{ winner: undefined }, 'winner', 'missing'],
    [{ winner: 'first' }, 'winner', 'invalid'],
  ])('refuses a result with %j', (change, path, code) => {
    expectIssue(errorFrom(describeDuel, { ...result, ...change }), `result.${path}`, code);
  });
});
