import type { Roster, StandardKnightKey } from './types.js';

/**
 * The standard roster: Lancelot, Arthur, Mordred and the Red Knight. Its figures are from the
 * Python exercise's repository, mate-academy/py-knights-fighting. It is deeply frozen: spread a
 * knight to make a variant.
 *
 * @example
 * ```ts
 * KNIGHTS.arthur.hp; // => 75
 * prepareKnight({ ...KNIGHTS.arthur, armour: [] }).protection; // => 0
 * ```
 */
export const KNIGHTS: Roster<StandardKnightKey> = /* @__PURE__ */ deepFreeze({
  lancelot: {
    name: 'Lancelot',
    power: 35,
    hp: 100,
    armour: [],
    weapon: { name: 'Metal Sword', power: 50 },
    potion: null,
  },
  arthur: {
    name: 'Arthur',
    power: 45,
    hp: 75,
    armour: [
      { part: 'helmet', protection: 15 },
      { part: 'breastplate', protection: 20 },
      { part: 'boots', protection: 10 },
    ],
    weapon: { name: 'Two-handed Sword', power: 55 },
    potion: null,
  },
  mordred: {
    name: 'Mordred',
    power: 30,
    hp: 90,
    armour: [
      { part: 'breastplate', protection: 15 },
      { part: 'boots', protection: 10 },
    ],
    weapon: { name: 'Poisoned Sword', power: 60 },
    potion: { name: 'Berserk', effect: { power: 15, hp: -5, protection: 10 } },
  },
  red_knight: {
    name: 'Red Knight',
    power: 40,
    hp: 70,
    armour: [{ part: 'breastplate', protection: 25 }],
    weapon: { name: 'Sword', power: 45 },
    potion: { name: 'Blessing', effect: { hp: 10, power: 5 } },
  },
});

/**
 * Who meets whom in a {@link battle} that has no `pairings` of its own. Deeply frozen.
 *
 * @example
 * ```ts
 * PAIRINGS; // => [['lancelot', 'mordred'], ['arthur', 'red_knight']]
 * ```
 */
export const PAIRINGS: readonly (readonly [StandardKnightKey, StandardKnightKey])[] =
  /* @__PURE__ */ deepFreeze([
    ['lancelot', 'mordred'],
    ['arthur', 'red_knight'],
  ]);

// Its calls are marked pure, so that a bundle which does not use the roster can drop it.
function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
