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
    ['an empty name', { name: '' }, 'name', 'invalid'],
    ['no hp', { hp: undefined }, 'hp', 'missing'],
    ['hp as text', { hp: '70' }, 'hp', 'invalid'],
    ['hp below the limit', { hp: -1e12 - 1 }, 'hp', 'too-large'],
    ['NaN as power', { power: NaN }, 'power', 'invalid'],
    ['power above the limit', { power: 1e12 + 1 }, 'power', 'too-large'],
    ['protection of their own', { protection: 0 }, 'protection', 'unknown-key'],
    ['a piece in place of a list', { armour: { protection: 5 } }, 'armour', 'invalid'],
    ['text as a piece', { armour: [{ protection: 5 }, 'boots'] }, 'armour[1]', 'invalid'],
    ['a hole in the armour', { armour: Array(1) }, 'armour[0]', 'missing'],
    [
      'a piece with no protection',
      { armour: [{ part: 'helmet' }] },
      'armour[0].protection',
      'missing',
    ],
    ['a number as a part', { armour: [{ part: 1, protection: 5 }] }, 'armour[0].part', 'invalid'],
    [
      'an empty name on a piece',
      { armour: [{ name: '', protection: 5 }] },
      'armour[0].name',
      'invalid',
    ],
    [
      'power on a piece',
      { armour: [{ protection: 5, power: 1 }] },
      'armour[0].power',
      'unknown-key',
    ],
    ['hp on a piece', { armour: [{ protection: 5, HP: 1 }] }, 'armour[0].HP', 'unknown-key'],
    ['no weapon', { weapon: undefined }, 'weapon', 'missing'],
    ['a list of weapons', { weapon: [{ power: 1 }] }, 'weapon', 'invalid'],
    ['a weapon with no power', { weapon: { name: 'Sword' } }, 'weapon.power', 'missing'],
    ['null as a weapon’s name', { weapon: { name: null, power: 1 } }, 'weapon.name', 'invalid'],
    [
      'protection on a weapon',
      { weapon: { power: 1, protection: 5 } },
      'weapon.protection',
      'unknown-key',
    ],
    ['text as a potion', { potion: 'Berserk' }, 'potion', 'invalid'],
    ['a potion with no effect', { potion: {} }, 'potion.effect', 'missing'],
    ['a number as a potion’s name', { potion: { name: 1, effect: {} } }, 'potion.name', 'invalid'],
    ['a stat on the potion itself', { potion: { hp: 5 } }, 'potion.hp', 'unknown-key'],
    ['text as an effect', { potion: { effect: 'heal' } }, 'potion.effect', 'invalid'],
    [
      'a Map as an effect',
      { potion: { effect: new Map([['hp', 5]]) } },
      'potion.effect',
      'invalid',
    ],
    ['an unknown effect', { potion: { effect: { luck: 3 } } }, 'potion.effect.luck', 'unknown-key'],
    ['an effect in capitals', { potion: { effect: { HP: 3 } } }, 'potion.effect.HP', 'unknown-key'],
    ['an effect’s hp as text', { potion: { effect: { hp: '+5' } } }, 'potion.effect.hp', 'invalid'],
    [
      'null as an effect’s power',
      { potion: { effect: { power: null } } },
      'potion.effect.power',
      'invalid',
    ],
    [
      'an effect above the limit',
      { potion: { effect: { protection: 1e13 } } },
      'potion.effect.protection',
      'too-large',
    ],
  ])('with %s is refused by every function', (_, change, path, code) => {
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
    ['no stats', undefined, 'stats', 'missing'],
    ['hp as text', stats('70', 1, 0), 'stats.hp', 'invalid'],
    ['infinite power', stats(1, Infinity, 0), 'stats.power', 'invalid'],
    ['a knight in place of stats', kay, 'stats.protection', 'missing'],
  ])('refuses %s', (_, value, path, code) => {
    expectIssue(errorFrom(apply, value, kit), path, code);
  });

  it('refuses bad kit', () => {
    expectIssue(errorFrom(apply, stats(1, 1, 1), 5), kitPath, 'invalid');
  });
});

describe('the rules', () => {
  it.each([
    ['null', null, '', 'invalid'],
    ['a bare number', 3, '', 'invalid'],
    ['bare pairings', [['arthur', 'mordred']], '', 'invalid'],
    ['an unknown key', { rounds: 3 }, '.rounds', 'unknown-key'],
    ['no rounds', { maxRounds: 0 }, '.maxRounds', 'invalid'],
    ['half a round', { maxRounds: 1.5 }, '.maxRounds', 'invalid'],
    ['null rounds', { maxRounds: null }, '.maxRounds', 'invalid'],
    ['too many rounds', { maxRounds: 1001 }, '.maxRounds', 'too-large'],
    ['a negative least damage', { minDamage: -1 }, '.minDamage', 'invalid'],
    ['a least damage as text', { minDamage: '0' }, '.minDamage', 'invalid'],
  ])('cannot be %s, in any function', (_, rules, path, code) => {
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
    ['a bare key', 'arthur', 'options.pairings', 'invalid'],
    ['no inner lists', ['arthur', 'mordred'], 'options.pairings[0]', 'invalid'],
    ['two letters as a pair', ['ab'], 'options.pairings[0]', 'invalid'],
    ['one knight in a pair', [['arthur']], 'options.pairings[0]', 'invalid'],
    [
      'three knights in a pair',
      [['arthur', 'mordred', 'lancelot']],
      'options.pairings[0]',
      'invalid',
    ],
    ['a number as a key', [['arthur', 1]], 'options.pairings[0][1]', 'invalid'],
    ['a knight against themselves', [['arthur', 'arthur']], 'options.pairings[0][1]', 'duplicate'],
    [
      'a knight in two pairs',
      [
        ['arthur', 'mordred'],
        ['mordred', 'lancelot'],
      ],
      'options.pairings[1][0]',
      'duplicate',
    ],
    ['a name in place of a key', [['arthur', 'Mordred']], 'knights.Mordred', 'missing'],
    ['an inherited key', [['toString', 'arthur']], 'knights.toString', 'missing'],
  ])('refuses pairings with %s', (_, pairings, path, code) => {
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
    ['no first knight', { first: undefined }, 'first', 'missing'],
    ['a nameless knight', { first: { hp: 0 } }, 'first.name', 'missing'],
    ['hp as text', { second: { name: 'Kay', hp: '1' } }, 'second.hp', 'invalid'],
    ['a count in place of the rounds', { rounds: 1 }, 'rounds', 'invalid'],
    ['a null round', { rounds: [null] }, 'rounds[0]', 'invalid'],
    ['half a round', { rounds: [{ first: wound }] }, 'rounds[0].second', 'missing'],
    [
      'a wound with no damage',
      { rounds: [{ first: { hp: 1 }, second: wound }] },
      'rounds[0].first.damage',
      'missing',
    ],
    [
      'a wound with no hp',
      { rounds: [{ first: wound, second: { damage: 1 } }] },
      'rounds[0].second.hp',
      'missing',
    ],
    ['no winner', { winner: undefined }, 'winner', 'missing'],
    ['the wrong winner', { winner: 'first' }, 'winner', 'invalid'],
  ])('refuses a result with %s', (_, change, path, code) => {
    expectIssue(errorFrom(describeDuel, { ...result, ...change }), `result.${path}`, code);
  });
});
