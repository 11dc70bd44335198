import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  applyArmour,
  applyPotion,
  applyWeapon,
  battle,
  championship,
  countPunters,
  describeFight,
  duel,
  endGame,
  exchangeBlows,
  fight,
  parsePuntsGame,
  prepareKnight,
  resolveFight,
} from '../../src/index.js';
import { heroes, history, knight, roster, rules, villain } from './arbitraries.js';

const holds = (...args) => fc.assert(fc.property(...args));

it('fight agrees with resolveFight', () => {
  holds(heroes, villain, (...args) => {
    expect(fight(...args)).toBe(describeFight(resolveFight(...args)));
  });
});

it('prepareKnight is armour, then weapon, then potion', () => {
  holds(knight, (k) => {
    const armoured = applyArmour({ hp: k.hp, power: k.power, protection: 0 }, k.armour);
    expect(prepareKnight(k)).toEqual(applyPotion(applyWeapon(armoured, k.weapon), k.potion));
  });
});

it('exchangeBlows, with each hp carried over, gives the rounds of duel', () => {
  let longDuels = 0;
  holds(knight, knight, rules, (a, b, options) => {
    const { rounds } = duel(a, b, options);
    let [first, second] = [a, b].map(prepareKnight);
    for (const expected of rounds) {
      const round = exchangeBlows(first, second, { minDamage: options.minDamage });
      expect(round).toStrictEqual(expected);
      first = { ...first, hp: round.first.hp };
      second = { ...second, hp: round.second.hp };
    }
    if (rounds.length > 1) longDuels++;
  });
  expect(longDuels).toBeGreaterThan(10);
});

it('battle agrees with duel', () => {
  holds(knight, knight, rules, (a, b, options) => {
    fc.pre(a.name !== b.name);
    const { first, second } = duel(a, b, options);
    const result = battle({ a, b }, { ...options, pairings: [['a', 'b']] });
    expect(result).toEqual({ [a.name]: first.hp, [b.name]: second.hp });
  });
});

it('championship agrees with duel', () => {
  holds(roster, rules, (knights, options) => {
    for (const { key, wins, draws, losses } of championship(knights, options)) {
      const others = Object.keys(knights).filter((other) => other !== key);
      const winners = others.map((other) => duel(knights[key], knights[other], options).winner);
      const count = (side) => winners.filter((winner) => winner === side).length;
      expect([wins, draws, losses]).toEqual(['first', null, 'second'].map(count));
    }
  });
});

it('swapping the duellists mirrors the result', () => {
  const swap = ({ first, second }) => ({ first: second, second: first });
  holds(knight, knight, rules, (a, b, options) => {
    const result = duel(a, b, options);
    expect(duel(b, a, options)).toEqual({
      ...swap(result),
      rounds: result.rounds.map(swap),
      winner: result.winner && { first: 'second', second: 'first' }[result.winner],
    });
  });
});

it('points, escapes and remaining punters add up to the same all game', () => {
  holds(history, (states) => {
    const totals = states.map((game) => game.points + game.escapedCount + countPunters(game.river));
    expect(new Set(totals).size).toBe(1);
  });
});

it('a game ends within the length of its river', () => {
  holds(history, (states) => {
    const { river, turnCount } = states.at(-1);
    expect(endGame(river)).toBe(true);
    expect(turnCount).toBeLessThanOrEqual(river.length);
  });
});

it('every reachable game survives save and load', () => {
  holds(history, (states) => {
    expect(states.map((game) => parsePuntsGame(JSON.stringify(game)))).toStrictEqual(states);
  });
});
