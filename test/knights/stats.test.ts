import { describe, expect, it } from 'vitest';
import { applyArmour, applyPotion, applyWeapon, KNIGHTS, prepareKnight } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { withGetters } from '../getters.js';
import { stats } from './cast.js';

const base = frozen(stats(70, 40, 1));

describe('applyArmour', () => {
  it.each([
    [
      'every piece',
      [
        { part: 'helmet', protection: 15 },
        { part: 'boots', protection: 10 },
      ],
      26,
    ],
    ['a piece labelled with name', [{ name: 'helmet', protection: 5 }], 6],
    ['a piece with no label', [{ protection: 5 }], 6],
    ['negative protection', [{ part: 'helmet', protection: -5 }], -4],
    ['decimals without dust', [{ protection: 0.1 }, { protection: 0.1 }, { protection: 0.1 }], 1.3],
    ['three thirds as a whole', Array(3).fill({ protection: 100 / 3 }), 101],
    ['large pieces that nearly cancel', [{ protection: 1e11 + 0.1 }, { protection: -1e11 }], 1.1],
    ['an empty list', [], 1],
    ['null', null, 1],
    ['undefined', undefined, 1],
  ])('adds %s', (_, armour, protection) => {
    expect(applyArmour(base, frozen(armour))).toStrictEqual(stats(70, 40, protection));
  });

  it.each([
    ['hp without dust', stats(0.1 + 0.2, 40, 1), stats(0.3, 40, 6)],
    ['power without dust', stats(70, 0.1 + 0.2, 1), stats(70, 0.3, 6)],
    ['stats that are held in getters', withGetters(base), stats(70, 40, 6)],
  ])('returns %s', (_, before, after) => {
    expect(applyArmour(frozen(before), frozen([{ protection: 5 }]))).toStrictEqual(after);
  });
});

describe('applyWeapon', () => {
  it.each([
    ['its power', { name: 'Sword', power: 45 }, 85],
    ['negative power', { power: -50 }, -10],
    ['six decimal places', { power: 0.1234564 }, 40.123456],
    ['six decimal places up to 1e9', { power: 999_999_000.1234564 }, 999_999_040.123456],
    ['five past it', { power: 1_000_000_000.1234564 }, 1_000_000_040.12346],
    ['three up to 1e12', { power: 999_999_999_000.1234 }, 999_999_999_040.123],
    ['the largest power', { power: 1e12 }, 1_000_000_000_040],
  ])('adds %s', (_, weapon, power) => {
    expect(applyWeapon(base, frozen(weapon))).toStrictEqual(stats(70, power, 1));
  });

  it.each([
    ['half of the sixth place up', 0.0000005, 0.000001],
    ['a large decimal to itself', 999999999000.22, 999999999000.22],
  ])('rounds %s', (_, power, rounded) => {
    expect(applyWeapon(frozen(stats(1, 0, 0)), frozen({ power })).power).toBe(rounded);
  });

  it('keeps no decimals past 1e14', () => {
    expect(applyWeapon(frozen(stats(1, 2e14, 0)), { power: 0.75 }).power).toBe(2e14 + 1);
  });

  it('takes stats of any finite size, and leaves whole numbers alone', () => {
    const huge = frozen(stats(Number.MAX_VALUE, 2 ** 53, -1e300));
    expect(applyWeapon(huge, { power: 0 })).toEqual(huge);
  });
});

describe('applyPotion', () => {
  it.each([
    ['every effect', { effect: { power: 15, hp: -5, protection: 10 } }, stats(65, 55, 11)],
    ['one effect', { name: 'Tonic', effect: { hp: 10, power: undefined } }, stats(80, 40, 1)],
    ['hp down to below 0', { effect: { hp: -75 } }, stats(-5, 40, 1)],
    ['0, never −0', { effect: { protection: -1.0000001 } }, stats(70, 40, 0)],
    ['an empty effect', { effect: {} }, base],
    ['null', null, base],
    ['undefined', undefined, base],
  ])('applies %s', (_, potion, expected) => {
    expect(applyPotion(base, frozen(potion))).toStrictEqual(expected);
  });
});

it.each([
  ['applyArmour', applyArmour, []],
  ['applyWeapon', applyWeapon, { power: 0 }],
  ['applyPotion', applyPotion, null],
])('%s keeps extra keys on the stats', (_, apply, kit) => {
  expect(apply(frozen({ ...base, id: 7 }), kit)).toEqual({ ...base, id: 7 });
});

describe('prepareKnight', () => {
  const bare = { name: 'Kay', hp: 10, power: 1, weapon: { power: 2 } };

  it.each([
    ['the Red Knight', KNIGHTS.red_knight, stats(80, 90, 25)],
    ['Lancelot', KNIGHTS.lancelot, stats(100, 85, 0)],
    ['Arthur', KNIGHTS.arthur, stats(75, 100, 45)],
    ['Mordred', KNIGHTS.mordred, stats(85, 105, 35)],
    ['a knight with no armour or potion', bare, stats(10, 3, 0)],
    ['the most negative stats', { ...bare, hp: -1e12, power: -1e12 }, stats(-1e12, 2 - 1e12, 0)],
    [
      'extra keys, to no effect',
      { ...bare, id: 7, weapon: { power: 2, weight: 9 } },
      stats(10, 3, 0),
    ],
    ['stray keys that hold nothing', { ...bare, protection: undefined }, stats(10, 3, 0)],
  ])('prepares %s', (_, knight, expected) => {
    expect(prepareKnight(frozen(knight))).toStrictEqual(expected);
  });
});
