import { expect, it } from 'vitest';
import { championship, KNIGHTS } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { knight } from './cast.js';

/** Knights from `[hp, power, protection]` by key. They all have one name, which is allowed. */
const rosterOf = (figures) =>
  frozen(Object.fromEntries(Object.entries(figures).map(([key, f]) => [key, knight('Kay', ...f)])));

it('ranks the standard roster', () => {
  expect(championship(KNIGHTS)).toStrictEqual([
    { rank: 1, key: 'mordred', name: 'Mordred', wins: 2, draws: 1, losses: 0, hpLeft: 85 },
    { rank: 2, key: 'arthur', name: 'Arthur', wins: 1, draws: 2, losses: 0, hpLeft: 80 },
    { rank: 3, key: 'red_knight', name: 'Red Knight', wins: 0, draws: 2, losses: 1, hpLeft: 25 },
    { rank: 4, key: 'lancelot', name: 'Lancelot', wins: 0, draws: 1, losses: 2, hpLeft: 10 },
  ]);
});

it('gives a knight’s roster key, and none of the knight’s own keys', () => {
  expect(championship(frozen({ kay: { ...knight('Kay', 10, 1), id: 7 } }))).toStrictEqual([
    { rank: 1, key: 'kay', name: 'Kay', wins: 0, draws: 0, losses: 0, hpLeft: 0 },
  ]);
});

// Knight i strikes with 2ⁱ, so the hp that a knight has lost shows whom they met, and how often.
it.each([
  [0, []],
  [1, [0]],
  [2, [99, 98]],
  [3, [197, 195, 194]],
  [5, [385, 377, 373, 371, 370]],
])('has each of %i knights meet every other once', (count, hpLeft) => {
  const table = championship(rosterOf(Array.from({ length: count }, (_, i) => [100, 2 ** i])));
  expect(table.map((row) => row.hpLeft)).toEqual(hpLeft);
  expect(table.map((row) => row.draws)).toEqual(Array(count).fill(count - 1));
});

// A row reads: rank, key, wins-draws-losses, hpLeft.
it.each([
  [
    'more wins before fewer losses',
    { wall: [500, 0], glass: [10, 20], weak: [15, 0], weaker: [12, 0], sniper: [50, 10] },
    {},
    [
      '1 glass 2-1-1 30',
      '2 sniper 1-3-0 180',
      '3 wall 0-4-0 1970',
      '4 weak 0-3-1 35',
      '5 weaker 0-3-1 26',
    ],
  ],
  [
    'fewer losses before more hpLeft',
    { big: [50, 0], tough: [1, 0, 50], killer: [1, 50] },
    { minDamage: 0 },
    ['1 killer 1-1-0 2', '2 tough 0-2-0 2', '3 big 0-1-1 50'],
  ],
  [
    'level knights together, in roster order',
    { c: [1, 0], b: [9, 1], a: [9, 1] },
    {},
    ['1 b 1-1-0 17', '1 a 1-1-0 17', '3 c 0-0-2 0'],
  ],
  [
    'by long duels if the rules say so',
    { a: [10, 1], b: [10, 2] },
    { maxRounds: 1000 },
    ['1 b 1-0-0 5', '2 a 0-0-1 0'],
  ],
  [
    'by totals free of float dust',
    { a: [0.1, 0], b: [0.1, 0], c: [0.1, 0], d: [0.1, 0] },
    {},
    ['1 a 0-3-0 0.3', '1 b 0-3-0 0.3', '1 c 0-3-0 0.3', '1 d 0-3-0 0.3'],
  ],
])('ranks %s', (_, figures, rules, rows) => {
  const table = championship(rosterOf(figures), frozen(rules));
  expect(
    table.map((r) => `${r.rank} ${r.key} ${r.wins}-${r.draws}-${r.losses} ${r.hpLeft}`),
  ).toEqual(rows);
});

it('loses no decimals on the way to a large total', () => {
  const [row] = championship(rosterOf(Array(101).fill([999_999_999.000004, 0])));
  expect(row.hpLeft).toBe(99_999_999_900.0004);
});

it('gives twins one total, in whatever order they meet the others', () => {
  // The twins heal past 2⁵³ in all, where the order of additions matters.
  const twin = { ...knight('Kay', 1, 0), armour: Array(9999).fill({ protection: 1e12 }) };
  const others = rosterOf({ b: [1, 7], c: [1, 33], d: [1, 19], e: [1, 9] });
  const table = championship({ a: twin, ...others, z: twin });
  expect(table.filter(({ rank }) => rank === 1).map(({ key }) => key)).toEqual(['a', 'z']);
});

it('takes 1,000 knights', () => {
  const table = championship(rosterOf(Array(1000).fill([2, 1])));
  expect(table).toHaveLength(1000);
  expect(table[999]).toMatchObject({ rank: 1, key: '999', draws: 999, hpLeft: 999 });
});
