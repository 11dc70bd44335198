import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.js';
import { frozen } from '../frozen.js';
import * as some from './arbitraries.js';

const { duel, endGame, InputError, KNIGHTS, resolveFight } = library;
const chance = fc.record({ seed: fc.string() });

/** Valid arguments for every exported function. */
const ARGUMENTS = {
  fight: [some.heroes, some.villain],
  resolveFight: [some.heroes, some.villain],
  describeFight: [fc.tuple(some.heroes, some.villain).map((args) => resolveFight(...args))],
  formatHealth: [fc.integer()],
  parseHeroes: [some.heroes.filter((heroes) => heroes.every((hero) => hero.name.trim()))],
  parseVillain: [some.villain.map((villain) => ({ ...villain, name: ' Boros' }))],
  applyArmour: [some.stats, some.armour],
  applyWeapon: [some.stats, some.weapon],
  applyPotion: [some.stats, some.potion],
  prepareKnight: [some.knight],
  exchangeBlows: [some.stats, some.stats, some.rules.map(({ minDamage }) => ({ minDamage }))],
  battle: [
    some.knight.map((knight) => ({ ...KNIGHTS, kay: { ...knight, name: 'Kay' } })),
    some.rules.map((rules) => ({ ...rules, pairings: [['kay', 'mordred']] })),
  ],
  duel: [some.knight, some.knight, some.rules],
  describeDuel: [fc.tuple(some.knight, some.knight).map((args) => duel(...args))],
  championship: [some.roster, some.rules],
  parseRoster: [some.knight.map((knight) => ({ kay: { ...knight, name: ' Kay' } }))],
  mobiliseThePunters: [fc.nat(40), chance],
  moveDownRiver: [some.river],
  throwTomato: [some.coordinate, some.river, fc.nat()],
  endGame: [some.river],
  countPunters: [some.river],
  renderRiver: [some.river],
  startPunts: [fc.oneof(chance, fc.record({ river: some.river }))],
  takePuntsTurn: [some.game.filter((game) => !endGame(game.river)), some.coordinate],
  describePunts: [some.game],
  parseCoordinate: [fc.string()],
  parsePuntsGame: [some.game],
  playPunts: [some.game, fc.constant({ ask: () => '3', say: () => {} })],
};

const junk = fc.oneof(
  fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSet: true,
    withSparseArray: true,
    withTypedArray: true,
  }),
  fc.constantFrom(
    undefined,
    null,
    NaN,
    Infinity,
    -0,
    1e308,
    -1e308,
    '',
    '5',
    Symbol('junk'),
    () => ({}),
  ),
);

/** A copy of `value` with one part, found by following `steps`, replaced. */
function spoil(value, [step, ...steps], replacement) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  const spoilt = spoil(value[key], steps, replacement);
  return Array.isArray(value) ? value.with(Number(key), spoilt) : { ...value, [key]: spoilt };
}

/** Every number in a value, however deep. */
const numbersIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(numbersIn)
    : [value].filter((item) => typeof item === 'number');

/** Junk can reach an answer only under an extra key, and `spoil` adds none: so all must be finite. */
async function expectAnswerOrInputError(fn, args) {
  let answer;
  try {
    answer = await fn(...args);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return;
  }
  expect(numbersIn(answer).filter((number) => !Number.isFinite(number))).toEqual([]);
  if (typeof answer === 'string') expect(answer).not.toMatch(/NaN|Infinity/);
}

const functions = Object.entries(library).filter(
  ([, value]) => typeof value === 'function' && value !== InputError,
);

describe.each(functions)('%s', (name, fn) => {
  if (!ARGUMENTS[name]) throw new Error(`Add valid arguments for ${name} to ARGUMENTS`);
  const valid = fc.tuple(...ARGUMENTS[name]);

  it('never changes its arguments', async () => {
    await fc.assert(
      fc.asyncProperty(valid, async (args) => {
        const before = fc.stringify(args);
        const answer = await fn(...args);
        expect(fc.stringify(args)).toBe(before);
        expect(await fn(...frozen(args))).toEqual(answer);
      }),
      { numRuns: 50 },
    );
  });

  it('answers junk with finite numbers, or throws an InputError', async () => {
    const args = fc.array(junk, { maxLength: 3 });
    await fc.assert(fc.asyncProperty(args, (values) => expectAnswerOrInputError(fn, values)));
  });

  it('does the same for junk deep inside valid arguments', async () => {
    const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
    const args = fc.tuple(valid, steps, junk).map((parts) => spoil(...parts));
    await fc.assert(fc.asyncProperty(args, (values) => expectAnswerOrInputError(fn, values)));
  });
});
