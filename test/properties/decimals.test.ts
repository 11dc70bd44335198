// The library's doubles against exact arithmetic, done in whole numbers of the smallest unit.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  championship,
  describeFight,
  duel,
  fight,
  prepareKnight,
  resolveFight,
} from '../../src/index.js';
import { hero, villain } from '../heroes/cast.js';
import { knight } from '../knights/cast.js';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 3000 });
const upTo = (max) => fc.integer({ min: 0, max });
const sum = (terms) => terms.reduce((total, term) => total + term, 0);

function exactWinner(healths, villainHealth) {
  let twice = 2 * villainHealth;
  return healths.findIndex((health) => {
    if (2 * health >= twice) return true;
    twice -= health;
    return false;
  });
}

it.each([
  ['tenths up to 100', 10, 100],
  ['thousandths up to 1e6', 1000, 1e6],
  ['whole numbers up to 1e12', 1, 1e12],
])('a fight in %s has the winner that exact arithmetic gives', (_, scale, max) => {
  // The last hero ties with what the others leave, or is a unit or half a unit to either side.
  const losers = fc.array(upTo((max * scale) / 50), { maxLength: 50, size: 'max' });
  holds(losers, upTo((max * scale) / 2 - 2), fc.constantFrom(-1, 0, 0, 1), (weak, last, off) => {
    const health = Math.max(1, Math.ceil(sum(weak) / 2) + last + off);
    const healths = [...weak, last];
    const { bouts } = resolveFight(
      healths.map((units) => hero('A', units / scale)),
      villain(health / scale),
    );
    expect(bouts.findIndex((bout) => bout.heroWon)).toBe(exactWinner(healths, health));
  });
});

it.each([
  ['tenths up to 100', 10, 100],
  ['thousandths up to 1e6', 1000, 1e6],
])('a fight in %s has that winner in up to 150 calls, with JSON between', (_, scale, max) => {
  const wave = fc.array(upTo(Math.floor((max * scale) / 450)), { maxLength: 3 });
  const waves = fc.oneof(fc.array(wave), fc.array(wave, { minLength: 100, maxLength: 149 }));
  const lastHero = fc.oneof(upTo(2 * scale), upTo((max * scale) / 2 - 2));
  holds(waves, lastHero, fc.constantFrom(-1, 0, 0, 1), (weak, last, off) => {
    const health = Math.max(1, Math.ceil(sum(weak.flat()) / 2) + last + off);
    let wounded = villain(health / scale);
    const bouts = [];
    for (const healths of [...weak, [last]]) {
      const heroes = healths.map((units) => hero('A', units / scale));
      const result = resolveFight(heroes, wounded);
      if (describeFight(result) !== fight(heroes, wounded)) expect.unreachable('another sentence');
      bouts.push(...result.bouts);
      if (result.hero) break;
      wounded = JSON.parse(JSON.stringify(result.villain));
    }
    expect(bouts.findIndex((bout) => bout.heroWon)).toBe(
      exactWinner([...weak.flat(), last], health),
    );
  });
});

const RANGES = [
  [1e9, 6],
  [1e10, 5],
  [1e11, 4],
  [1e12, 3],
];

it.each(RANGES)('a duel up to %d hp is exact in %i decimal places', (max, places) => {
  const scale = 10 ** places;
  const blows = fc.integer({ min: 1, max: 9 });
  holds(upTo((max * scale) / 10), blows, fc.nat(1), (blow, count, spare) => {
    fc.pre(blow > 1);
    const target = knight('A', (blow * count + spare) / scale, 0);
    const { rounds } = duel(target, knight('B', 1, blow / scale), { maxRounds: count });
    expect(rounds.map((round) => round.first.hp)).toEqual(
      rounds.map((_, index) => (blow * (count - 1 - index) + spare) / scale),
    );
  });
});

it.each(RANGES)('five armour pieces, each up to %d / 5, are exact in %i places', (max, places) => {
  const scale = 10 ** places;
  const limit = (max * scale) / 5;
  holds(fc.array(fc.integer({ min: -limit, max: limit }), { maxLength: 5 }), (pieces) => {
    const armour = pieces.map((units) => ({ protection: units / scale }));
    expect(prepareKnight({ ...knight('A', 1, 1), armour }).protection).toBe(sum(pieces) / scale);
  });
});

it('identical knights share a rank, at any size', () => {
  const stat = fc.tuple(upTo(1e15), fc.constantFrom(1e3, 1e5, 1e6, 1e7)).map(([n, d]) => n / d);
  const anyone = fc.tuple(stat, stat, stat).map((figures) => knight('Kay', ...figures));
  holds(anyone, fc.array(anyone), (twin, others) => {
    const between = Object.fromEntries(others.map((other, index) => [`k${index}`, other]));
    const table = championship({ a: twin, ...between, z: twin });
    const [a, z] = ['a', 'z'].map((key) => table.find((row) => row.key === key));
    expect(z).toEqual({ ...a, key: 'z' });
  });
});
