import { expect, it } from 'vitest';
import { battle, KNIGHTS } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { knight } from './cast.js';

const STANDARD = { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 };

it('gives the standard result, in roster order, each time', () => {
  expect(Object.entries(battle(KNIGHTS))).toEqual(Object.entries(STANDARD));
  expect(battle(KNIGHTS)).toStrictEqual(STANDARD);
});

it('puts a name such as 7 first, as JavaScript does', () => {
  const roster = frozen({ a: knight('Kay', 10, 1), b: knight('7', 10, 1) });
  expect(Object.keys(battle(roster, { pairings: [['a', 'b']] }))).toEqual(['7', 'Kay']);
});

it('takes armuor for a key of the caller’s own, so that knight has no armour', () => {
  const { armour, ...bare } = KNIGHTS.arthur;
  const roster = frozen({ ...KNIGHTS, arthur: { ...bare, armuor: armour } });
  expect(battle(roster)).toEqual({ ...STANDARD, Arthur: 0 });
});

const poisoned = { ...knight('A', 10, 30, 20), potion: { effect: { hp: -15 } } };

it.each([
  ['protection above power heals', knight('A', 80, 0, 25), knight('B', 9, 10), {}, [95, 9]],
  [
    'minDamage 0 stops healing',
    knight('A', 80, 0, 25),
    knight('B', 9, 10),
    { minDamage: 0 },
    [80, 9],
  ],
  [
    'minDamage raises only weak blows',
    knight('A', 80, 1),
    knight('B', 9, 10),
    { minDamage: 2 },
    [70, 7],
  ],
  ['negative protection adds damage', knight('A', 80, 0, -5), knight('B', 9, 10), {}, [65, 9]],
  ['an exactly lethal blow', knight('A', 10, 0), knight('B', 9, 10), {}, [0, 9]],
  ['no float dust survives one', knight('A', 0.2, 0, 0.1), knight('B', 9, 0.3), {}, [0, 9]],
  ['a knight felled by a potion still strikes', poisoned, knight('B', 50, 20), {}, [0, 20]],
  ['and may be healed before falling counts', poisoned, knight('B', 50, 5), {}, [10, 20]],
  ['several rounds', knight('A', 50, 10), knight('B', 50, 5), { maxRounds: 3 }, [35, 20]],
])('%s', (_, a, b, rules, [aHp, bHp]) => {
  const result = battle(frozen({ a, b }), frozen({ ...rules, pairings: [['a', 'b']] }));
  expect(result).toStrictEqual({ [a.name]: aHp, [b.name]: bHp });
});

it.each([
  [
    'undefined options',
    KNIGHTS,
    { pairings: undefined, maxRounds: undefined, minDamage: undefined },
    STANDARD,
  ],
  ['no pairings', KNIGHTS, { pairings: [] }, {}],
  [
    'only the paired knights',
    KNIGHTS,
    { pairings: [['arthur', 'lancelot']] },
    { Lancelot: 0, Arthur: 35 },
  ],
  ['junk and namesakes on the bench', { ...KNIGHTS, junk: 1, twin: KNIGHTS.arthur }, {}, STANDARD],
  ['a roster with no prototype', Object.assign(Object.create(null), KNIGHTS), {}, STANDARD],
])('takes %s', (_, roster, options, expected) => {
  expect(Object.entries(battle(frozen(roster), frozen(options)))).toEqual(Object.entries(expected));
});

it.each(['__proto__', 'constructor', 'toString'])('treats %s as any other name or key', (name) => {
  const roster = frozen({ [name]: knight(name, 10, 1), b: knight('B', 10, 2) });
  const result = battle(roster, { pairings: [[name, 'b']] });
  const ordinary = { writable: true, enumerable: true, configurable: true };
  expect(Object.getOwnPropertyDescriptor(result, name)).toEqual({ value: 8, ...ordinary });
  expect(Object.getPrototypeOf(result)).toBe(Object.prototype);
});
