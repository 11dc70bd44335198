import { describe, expect, it } from 'vitest';
import {
  battle,
  championship,
  fight,
  KNIGHTS,
  parseHeroes,
  parsePuntsGame,
  parseRoster,
  parseVillain,
  prepareKnight,
  startPunts,
} from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';

const genos = hero('Genos', 3000);
const game = startPunts({ river: [1, 0] });

it.each([
  [
    'parseHeroes',
    parseHeroes,
    [
      { ...genos, health: 'lots', category: ' ' },
      genos,
      {},
      null,
      { name: '', health: '3,000', Health: '1', score: 1.5 },
    ],
    [
      'heroes[0].health invalid',
      'heroes[0].category missing',
      'heroes[3] invalid',
      'heroes[4].name missing',
      'heroes[4].health duplicate',
      'heroes[4].category missing',
      'heroes[4].score invalid',
    ],
  ],
  [
    'parseVillain',
    parseVillain,
    { category: '', health: '3,000', name: true },
    ['villain.name invalid', 'villain.health invalid', 'villain.category missing'],
  ],
  [
    'parseRoster',
    parseRoster,
    {
      a: {
        ...kay,
        hp: '1.000',
        armor: [{ protection: 'x' }, { protection: 1, hp: 1 }],
        potions: 1,
      },
      b: kay,
      c: { ...kay, weapon: '', potion: { effect: { hp: '2,000', power: 1e13, luck: 1 } } },
    },
    [
      'knights.a.hp invalid',
      'knights.a.armour[0].protection invalid',
      'knights.a.armour[1].hp unknown-key',
      'knights.a.potions unknown-key',
      'knights.c.weapon missing',
      'knights.c.potion.effect.hp invalid',
      'knights.c.potion.effect.power too-large',
      'knights.c.potion.effect.luck unknown-key',
    ],
  ],
  [
    'parsePuntsGame, in the shape',
    parsePuntsGame,
    { ...game, river: [2, 0, '1'], points: -1, lastTurn: { coordinate: 0, hit: 1 } },
    [
      'game.river[0] invalid',
      'game.points invalid',
      'game.lastTurn.hit invalid',
      'game.lastTurn.escaped missing',
    ],
  ],
  [
    'parsePuntsGame, in the history',
    parsePuntsGame,
    { ...game, points: 5, escapedCount: 5 },
    ['game.points invalid', 'game.escapedCount invalid'],
  ],
])('%s lists each mistake once, in order', (_, parse, value, issues) => {
  expect(issuesFrom(parse, value)).toEqual(issues);
});

it('gives each problem without its path, and counts the others in the message', () => {
  const error = errorFrom(parseVillain, { name: '', health: 'lots' });
  expect(error.message).toBe('villain.name is blank, but required (and 2 more)');
  expect(error.issues.map(({ problem }) => problem)).toEqual([
    'is blank, but required',
    'must be a number above 0; got "lots"',
    'is missing; got the keys ["name", "health"]',
  ]);
});

describe('the list stops at 100', () => {
  it.each([
    ['parseHeroes', parseHeroes, genos, (rows) => rows],
    ['fight', fight, genos, (rows) => rows],
    ['parseRoster', parseRoster, kay, (rows) => ({ ...rows })],
  ])('and so does the work of %s', (_, fn, fighter, arrange) => {
    const seen = new Set();
    const rows = Array.from({ length: 1000 }, (_, index) => ({
      ...fighter,
      get name() {
        seen.add(index);
        return false;
      },
    }));
    expect(() => fn(arrange(rows))).toThrow('(and 99 more)');
    expect(seen.size).toBe(100);
  });

  const keys = (name) => Object.fromEntries(Array.from({ length: 500 }, (_, i) => [name(i), 1]));

  it.each([
    ['rows with three mistakes each', parseHeroes, Array(500).fill({ id: 1 })],
    ['150 bad heroes', parseHeroes, Array(150).fill({ ...genos, health: 'lots' })],
    ['unlisted keys', (one) => parseVillain(one, { extraKeys: [] }), { ...genos, ...keys(String) }],
    ['unknown keys', startPunts, keys(String)],
    ['stray keys', prepareKnight, { ...kay, ...keys((i) => `armor${' '.repeat(i)}`) }],
  ])('for %s', (_, fn, value) => {
    expect(issuesFrom(fn, value)).toHaveLength(100);
  });
});

describe('a message is one short line', () => {
  const texts = ['a\nb\r\u2028\u0085c', 'x'.repeat(1e6), '\n'.repeat(1e3), '\0'.repeat(1e3)];

  it.each([
    ['a roster key', (text) => errorFrom(parseRoster, { [text]: { ...kay, hp: 'x' } })],
    ['a key in a championship', (text) => errorFrom(championship, { [text]: null })],
    ['a paired key', (text) => errorFrom(battle, KNIGHTS, { pairings: [[text, 'arthur']] })],
    ['an unknown key', (text) => errorFrom(startPunts, { [text]: 1 })],
    ['a value', (text) => errorFrom(parseVillain, { ...genos, health: text })],
    ['a symbol', (text) => errorFrom(fight, Symbol(text))],
    ['a kind', (text) => errorFrom(fight, { [Symbol.toStringTag]: text })],
    [
      'a list of keys',
      (text) => errorFrom(battle, Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n + text, kay]))),
    ],
  ])('whatever is in %s', (_, errorWith) => {
    for (const text of texts) {
      expect(errorWith(text).message).toMatch(/^[^\p{Cc}\u2028\u2029]{1,300}$/u);
    }
  });

  it('that names the field, while the path keeps the whole key', () => {
    const key = 'x'.repeat(100);
    const { message, path } = errorFrom(parseRoster, { [key]: { ...kay, hp: '' } });
    expect(path).toBe(`knights.${key}.hp`);
    expect(message).toBe(`knights.${'x'.repeat(32)}…${'x'.repeat(37)}.hp is blank, but required`);
  });
});
