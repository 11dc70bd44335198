import { describe, expect, it } from 'vitest';
import { KNIGHTS, parseRoster, prepareKnight } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { errorFrom, expectIssue } from '../errors.js';
import { kay, stats } from './cast.js';

const helmet = { part: 'helmet', protection: 5 };

it.each([
  ['no armour or potion', {}, {}],
  ['an empty hp that Number has made 0', { hp: Number('') }, { hp: 0 }],
  ['an empty potion', { potion: {} }, {}],
  ['a null potion', { potion: null }, {}],
  ['a potion left blank on a form', { potion: { name: '', effect: null } }, {}],
  ['a potion whose numbers were left blank too', { potion: { name: '', effect: { hp: '' } } }, {}],
  ['a potion with only blank numbers', { potion: { Effect: { HP: ' ', power: null } } }, {}],
  ['a stored effect that is empty', { potion: { effect: {} } }, { potion: { effect: {} } }],
  [
    'a stored potion with a name and an empty effect',
    { potion: { name: 'Water', effect: {} } },
    { potion: { name: 'Water', effect: {} } },
  ],
  [
    'an effect of 0',
    { potion: { effect: { hp: '0', power: '' } } },
    { potion: { effect: { hp: 0 } } },
  ],
  ['null armour', { armour: null }, {}],
  ['blank armour', { armour: ' ' }, {}],
  ['one piece left blank', { armour: { part: '', protection: '' } }, {}],
  [
    'a spare row of armour',
    { armour: [{ part: '', protection: '' }, helmet] },
    { armour: [helmet] },
  ],
  [
    'numbers as labels',
    { name: 7, weapon: { name: 47, power: 2 } },
    { name: '7', weapon: { name: '47', power: 2 } },
  ],
  ['a key as an extra key', { key: 'k' }, { key: 'k' }],
  ['an empty list of armour', { armour: [] }, { armour: [] }],
  ['armor', { armor: [helmet] }, { armour: [helmet] }],
  ['armours', { armours: [helmet] }, { armour: [helmet] }],
  ['Armors', { Armors: [helmet] }, { armour: [helmet] }],
  ['one piece', { armour: helmet }, { armour: [helmet] }],
  [
    'an untidy piece',
    { armour: [{ Part: 'helmet ', NAME: '', Protection: '5' }] },
    { armour: [helmet] },
  ],
  [
    'an untidy weapon',
    { weapon: { Name: ' Axe', POWER: '+10' } },
    { weapon: { name: 'Axe', power: 10 } },
  ],
  [
    'an untidy potion',
    { ' Potion ': { Name: 'Tonic ', Effect: { HP: '-5', power: '', Protection: '1,5' } } },
    { potion: { name: 'Tonic', effect: { hp: -5, protection: 1.5 } } },
  ],
  [
    'extra keys on kit',
    { weapon: { power: 2, Weight: '9' } },
    { weapon: { power: 2, Weight: '9' } },
  ],
])('reads %s', (_, written, read) => {
  expect(parseRoster(frozen({ kay: { ...kay, ...written } }))).toStrictEqual({
    kay: { ...kay, ...read },
  });
});

it('reads fields in any letter case, and leaves roster keys alone', () => {
  const written = { ' Name ': 'Kay ', HP: '10', Power: '1', WEAPON: { power: 2 } };
  expect(Object.entries(parseRoster(frozen({ ' Sir KAY': written, ['__proto__']: kay })))).toEqual([
    [' Sir KAY', kay],
    ['__proto__', kay],
  ]);
});

it('keeps special abilities once they are listed, which have no effect', () => {
  const gifted = { ...kay, special_abilities: [{ name: 'Rage', power: 99 }] };
  const roster = parseRoster(frozen({ gifted }), { extraKeys: ['special_abilities'] });
  expect(roster).toEqual({ gifted });
  expect(prepareKnight(roster.gifted)).toEqual(stats(10, 3, 0));
});

it('reads the standard roster back from JSON', () => {
  const roster = parseRoster(frozen(JSON.parse(JSON.stringify(KNIGHTS))));
  expect(Object.values(roster).map(prepareKnight)).toEqual(
    Object.values(KNIGHTS).map(prepareKnight),
  );
});

it.each([
  ['text as an effect', { potion: { effect: 'heal' } }, 'potion.effect', 'invalid'],
  ['an unknown effect', { potion: { effect: { luck: 3 } } }, 'potion.effect.luck', 'unknown-key'],
  ['an ambiguous effect', { potion: { effect: { hp: '1,000' } } }, 'potion.effect.hp', 'invalid'],
  ['a potion with no effect', { potion: { name: 'Tonic' } }, 'potion.effect', 'missing'],
  ['a stat on the potion itself', { potion: { name: 'Tonic', HP: 5 } }, 'potion.HP', 'unknown-key'],
  ['a list as a potion', { potion: [] }, 'potion', 'invalid'],
  ['several potions', { potions: [{ effect: { hp: 5 } }] }, 'potions', 'unknown-key'],
  ['a weapon with no power', { weapon: { name: 'Sword' } }, 'weapon.power', 'missing'],
  ['a weapon with a blank power', { weapon: { power: ' ' } }, 'weapon.power', 'missing'],
  ['a null weapon', { weapon: null }, 'weapon', 'missing'],
  ['armour in two spellings', { armor: [helmet], armour: [helmet] }, 'armour', 'duplicate'],
  ['a null piece', { armour: [null] }, 'armour[0]', 'invalid'],
  ['text as armour', { armor: 'plate' }, 'armour', 'invalid'],
  ['armour by part', { armor: { helmet: 5 } }, 'armour[0].protection', 'missing'],
  [
    'an ambiguous piece',
    { armor: [helmet, { protection: '1.500' }] },
    'armour[1].protection',
    'invalid',
  ],
  [
    'a bad piece after a blank one',
    { armour: [{ protection: '' }, { protection: 'x' }] },
    'armour[1].protection',
    'invalid',
  ],
  ['protection of their own', { Protection: '5' }, 'Protection', 'unknown-key'],
  ['an empty hp that parseFloat has made NaN', { hp: parseFloat('') }, 'hp', 'invalid'],
  ['hp in two spellings', { HP: 10 }, 'hp', 'duplicate'],
])('refuses a knight with %s', (_, change, path, code) => {
  expectIssue(errorFrom(parseRoster, { kay: { ...kay, ...change } }), `knights.kay.${path}`, code);
});

describe.each([
  ['by key', (knight) => ({ kay: knight }), 'knights.kay'],
  ['in a list', (knight) => [knight], 'knights[0]'],
])('for a knight %s', (_, toKnights, path) => {
  it.each([
    ['a name', { name: 'Elixir', effect: { hp: '' } }],
    ['a name, and several blanks', { name: 'Elixir', effect: { HP: ' ', power: null } }],
    ['a key of its own', { price: 3, effect: { hp: '' } }],
  ])('the blank effect of a potion with %s is missing', (_, potion) => {
    expect(errorFrom(parseRoster, toKnights({ ...kay, potion })).issues).toEqual([
      { path: `${path}.potion.effect`, code: 'missing', problem: 'is blank, but required' },
    ]);
  });
});

it('names both spellings of a field that is given twice', () => {
  const error = errorFrom(parseRoster, { kay: { ...kay, armor: [], armour: [] } });
  expect(error.message).toContain('"armor" and "armour"');
});

it.each([
  ['nothing', undefined, 'knights', 'missing'],
  ['JSON text', '{}', 'knights', 'invalid'],
  ['a Map', new Map([['kay', kay]]), 'knights', 'invalid'],
  ['one knight in place of a roster', kay, 'knights.name', 'invalid'],
])('refuses %s', (_, value, path, code) => {
  expectIssue(errorFrom(parseRoster, value), path, code);
});
