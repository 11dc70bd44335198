import { describe, expect, it } from 'vitest';
import { describeDuel, duel, KNIGHTS } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { knight, stats } from './cast.js';

const LONG = { maxRounds: 1000 };

describe('duel', () => {
  it('reports both knights, every round and the winner', () => {
    expect(duel(KNIGHTS.arthur, KNIGHTS.red_knight, LONG)).toStrictEqual({
      first: { name: 'Arthur', stats: stats(75, 100, 45), hp: 0 },
      second: { name: 'Red Knight', stats: stats(80, 90, 25), hp: 0 },
      rounds: [
        { first: { damage: 45, hp: 30 }, second: { damage: 75, hp: 5 } },
        { first: { damage: 45, hp: 0 }, second: { damage: 75, hp: 0 } },
      ],
      winner: null,
    });
  });

  it('leaves out a knight’s own keys', () => {
    const kay = frozen({ ...knight('Kay', 10, 1), id: 7 });
    expect(duel(kay, kay).first).toStrictEqual({ name: 'Kay', stats: stats(10, 1, 0), hp: 9 });
  });

  // Each knight is [hp, power, protection]. The result is [rounds, first's hp, second's hp, winner].
  it.each([
    ['one round by default', [10, 1], [10, 2], undefined, [1, 8, 9, null]],
    ['it stops at maxRounds', [10, 1], [10, 2], { maxRounds: 3 }, [3, 4, 7, null]],
    ['it stops when the first falls', [10, 1], [10, 2], LONG, [5, 0, 5, 'second']],
    ['it stops when the second falls', [10, 2], [10, 1], LONG, [5, 5, 0, 'first']],
    ['both fall', [10, 50], [10, 50], LONG, [1, 0, 0, null]],
    ['neither can hurt the other', [10, 5, 5], [10, 5, 5], LONG, [1, 10, 10, null]],
    ['both heal', [10, 1, 5], [10, 1, 5], LONG, [1, 14, 14, null]],
    ['one heals while the other bleeds', [10, 5, 2], [10, 1], LONG, [2, 12, 0, 'first']],
    [
      'minDamage breaks a stalemate',
      [2, 0],
      [3, 0],
      { ...LONG, minDamage: 1 },
      [2, 0, 1, 'second'],
    ],
    ['hp 0.3 lasts three blows of 0.1', [0.3, 0], [1, 0.1], { maxRounds: 3 }, [3, 0, 1, 'second']],
    [
      'hp 4583318192.1 lasts three blows of a third',
      [4583318192.1, 0],
      [1, 1527772730.7],
      LONG,
      [3, 0, 1, 'second'],
    ],
    [
      'the largest hp feels a thousandth',
      [1e12, 0],
      [1, 0.001],
      undefined,
      [1, 999999999999.999, 1, null],
    ],
    [
      'the rounds run out without healing too',
      [2000, 1],
      [1500, 1],
      { ...LONG, minDamage: 0 },
      [1000, 1000, 500, null],
    ],
    [
      'armour stops every blow, and does not heal',
      [20, 1, 5],
      [15, 1, 5],
      { ...LONG, minDamage: 0 },
      [1, 20, 15, null],
    ],
    ['the longest duel', [1001, 1], [1001, 1], LONG, [1000, 1, 1, null]],
  ])('%s', (_, first, second, rules, expected) => {
    const result = duel(...frozen([knight('Kay', ...first), knight('Kay', ...second), rules]));
    const { rounds, winner } = result;
    expect([rounds.length, result.first.hp, result.second.hp, winner]).toEqual(expected);
  });

  it.each([
    ['down', 1 / 3, 0.333333],
    ['up', 2 / 3, 0.666667],
  ])('rounds minDamage %s for a blow that armour stops', (_, minDamage, damage) => {
    const kay = knight('Kay', 10, 5, 5);
    const { rounds } = duel(...frozen([kay, kay, { minDamage }]));
    expect(rounds).toMatchObject([{ first: { damage }, second: { damage } }]);
  });
});

describe('describeDuel', () => {
  it.each([
    [
      'a win for the second',
      KNIGHTS.lancelot,
      KNIGHTS.mordred,
      [
        'Round 1: Lancelot takes 105 (0HP left), Mordred takes 50 (35HP left)',
        'Mordred defeated Lancelot',
      ],
    ],
    [
      'healing, and a win for the first',
      knight('A', 10, 5, 6),
      knight('B', 10, 1),
      [
        'Round 1: A heals 5 (15HP left), B takes 5 (5HP left)',
        'Round 2: A heals 5 (20HP left), B takes 5 (0HP left)',
        'A defeated B',
      ],
    ],
    [
      'no harm done',
      knight('A', 0.5, 0),
      knight('B', 1, 0),
      ['Round 1: A takes 0 (0.5HP left), B takes 0 (1HP left)', 'Both knights stand'],
    ],
    [
      'two falls, with no float dust',
      knight('A', 0.2, 50, 0.1),
      knight('B', 10, 0.3),
      ['Round 1: A takes 0.2 (0HP left), B takes 50 (0HP left)', 'Both knights fell'],
    ],
  ])('tells of %s', (_, first, second, lines) => {
    expect(describeDuel(frozen(duel(first, second, LONG)))).toBe(lines.join('\n'));
  });
});

it('a knight who enters with 0 hp strikes, and wins if his armour heals him', () => {
  const result = duel(frozen(knight('Tor', 0, 20, 45)), frozen(knight('Bors', 20, 30)));
  expect(result).toMatchObject({ winner: 'first', first: { hp: 15 }, second: { hp: 0 } });
});
