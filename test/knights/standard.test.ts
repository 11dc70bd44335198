import { expect, it } from 'vitest';
import { KNIGHTS, PAIRINGS } from '../../src/index.js';

const pieces = (protections) =>
  Object.entries(protections).map(([part, protection]) => ({ part, protection }));
const berserk = { name: 'Berserk', effect: { power: 15, hp: -5, protection: 10 } };
const blessing = { name: 'Blessing', effect: { hp: 10, power: 5 } };

// prettier-ignore
it.each([
  ['lancelot', 'Lancelot', 35, 100, {}, 'Metal Sword', 50, null],
  ['arthur', 'Arthur', 45, 75, { helmet: 15, breastplate: 20, boots: 10 }, 'Two-handed Sword', 55, null],
  ['mordred', 'Mordred', 30, 90, { breastplate: 15, boots: 10 }, 'Poisoned Sword', 60, berserk],
  ['red_knight', 'Red Knight', 40, 70, { breastplate: 25 }, 'Sword', 45, blessing],
])('the standard roster has %s', (key, name, power, hp, armour, sword, swordPower, potion) => {
  const weapon = { name: sword, power: swordPower };
  expect(KNIGHTS[key]).toStrictEqual({ name, power, hp, armour: pieces(armour), weapon, potion });
});

it('pairs Lancelot with Mordred, and Arthur with the Red Knight', () => {
  expect(PAIRINGS).toEqual([
    ['lancelot', 'mordred'],
    ['arthur', 'red_knight'],
  ]);
});

it.each([
  ['the roster', KNIGHTS],
  ['a knight', KNIGHTS.arthur],
  ['a list of armour', KNIGHTS.arthur.armour],
  ['a piece of armour', KNIGHTS.arthur.armour[0]],
  ['a potion’s effect', KNIGHTS.mordred.potion.effect],
  ['the pairings', PAIRINGS],
  ['a pairing', PAIRINGS[0]],
])('%s is frozen', (_, value) => {
  expect(() => (value.extra = 1)).toThrow(/not extensible/);
});
