import { describe, expect, it } from 'vitest';
import { describeFight, fight, resolveFight } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { documentedHeroes, hero, villain } from './cast.js';

const won = (name, score) => `${name} defeated the villain and now has a score of ${score}`;
const lost = (health) => `Hero Killer prevailed with ${health}HP left`;

describe('fight', () => {
  it.each([
    ['a tie is a win and ends the fight', [hero('A', 100), hero('B', 10)], 100, won('A', 1)],
    ['a tie after a lost bout', [hero('A', 50), hero('B', 75)], 100, won('B', 1)],
    ['a tie in decimals', [hero('A', 5.2), hero('B', 7.7)], 10.3, won('B', 1)],
    ['a hair short of that tie', [hero('A', 5.2), hero('B', 7.699999999999998)], 10.3, lost('3.9')],
    [
      'a tie with the health that a bout reports',
      [hero('A', 0.2), hero('B', 0.3 - 0.1)],
      0.3,
      won('B', 1),
    ],
    ['a tie with a villain who brings dust', [hero('A', 0.3)], 0.1 + 0.2, won('A', 1)],
    ['the next number below a tie', [hero('A', 0.29999999999999993)], 0.3, lost('0.2')],
    ['0.9999999 is short of 1', [hero('A', 0.9999999)], 1, lost('0.5')],
    ['1 is short of 1.000001', [hero('A', 1)], 1.000001, lost('0.5')],
    ['0 is short of 1e-9', [hero('A', 0)], 1e-9, lost('0.0')],
    ['1e12 − 1 is short of 1e12', [hero('A', 1e12 - 1)], 1e12, lost('500000000000.5')],
    [
      'a tie just below four places',
      [hero('A', 0.2), hero('B', 0.8999999)],
      0.9999999,
      won('B', 1),
    ],
    [
      'exact bouts forgive nothing',
      [...Array(10_000).fill(hero('A', 1)), hero('B', 1e12 - 5000.0001)],
      1e12,
      lost('499999997500.0'),
    ],
    [
      'a tie after 100,000 bouts',
      [...Array(100_000).fill(hero('A', 0.001)), hero('B', 999_950)],
      1e6,
      won('B', 1),
    ],
    [
      'the same when that is a little low',
      [...Array(3).fill(hero('A', 0.1)), hero('B', 9.849999999999998)],
      10,
      won('B', 1),
    ],
    ['list order, not strength, decides', [hero('A', 101), hero('B', 999)], 100, won('A', 1)],
    ['no heroes', [], 4000, lost('4000.0')],
    ['no hero of the category', [hero('A', 9001, 'C')], 4000, lost('4000.0')],
    ['categories match exactly', [hero('A', 200, 's'), hero('B', 200, 'S ')], 100, lost('100.0')],
    ['a tie in the text goes to even', [hero('A', 1.5)], 100, lost('99.2')],
    ['only the final text is rounded', Array(4).fill(hero('A', 0.08)), 100, lost('99.8')],
    ['a hero with no health does no harm', [hero('A', 0)], 100, lost('100.0')],
    ['a villain with a sliver of health', [], 0.01, lost('0.0')],
    ['a negative score', [hero('A', 100, 'S', -2)], 100, won('A', -1)],
    ['the largest health', [hero('A', 1e12)], 1e12, won('A', 1)],
    ['a name in any script', [hero('埼玉', 1)], 1, won('埼玉', 1)],
    ['the longest name', [hero('x'.repeat(1000), 1)], 1, won('x'.repeat(1000), 1)],
    ['an emoji is one character', [hero('🍅'.repeat(1000), 1)], 1, won('🍅'.repeat(1000), 1)],
  ])('%s', (_, heroes, health, sentence) => {
    const args = frozen([heroes, villain(health)]);
    expect(fight(...args)).toBe(sentence);
    expect(describeFight(resolveFight(...args))).toBe(sentence);
  });
});

describe('a villain who meets a second wave', () => {
  it.each([
    [1.1, 1, 0.6, 0.6000000000000001],
    [10.3, 5.2, 7.7, 7.700000000000001],
  ])('with %d, after a hero of %d, ties with one of %d', (health, first, second, left) => {
    const wounded = resolveFight([hero('A', first)], villain(health)).villain;
    expect(wounded.health).toBe(left);
    expect(fight([hero('B', second)], wounded)).toBe(won('B', 1));
  });

  it('ties after 8,000 waves that all round the same way', () => {
    let wounded = villain(1e6);
    for (let wave = 0; wave < 8000; wave++) {
      wounded = resolveFight([hero('A', 0.001)], wounded).villain;
    }
    expect(wounded.health - 999_996).toBeGreaterThan(1e-7);
    expect(fight([hero('B', 999_996)], wounded)).toBe(won('B', 1));
    expect(fight([hero('B', 999_995.999)], wounded)).toBe(lost('499998.0'));
  });
});

describe('resolveFight', () => {
  it('logs the bouts of a victory, and raises only the winner’s score', () => {
    const king = hero('King', 3750, 'S', 2);
    expect(resolveFight(frozen(documentedHeroes(3750)), frozen(villain(4000)))).toStrictEqual({
      winner: 'hero',
      hero: king,
      heroes: documentedHeroes(3750).with(3, king),
      villain: villain(0),
      bouts: [
        { heroIndex: 0, heroWon: false, villainHealthBefore: 4000, villainHealthAfter: 2500 },
        { heroIndex: 3, heroWon: true, villainHealthBefore: 2500, villainHealthAfter: 0 },
      ],
    });
  });

  it('leaves a villain who prevails with unrounded health', () => {
    expect(resolveFight(frozen([hero('A', 1.5)]), frozen(villain(100)))).toStrictEqual({
      winner: 'villain',
      hero: null,
      heroes: [hero('A', 1.5)],
      villain: villain(99.25),
      bouts: [
        { heroIndex: 0, heroWon: false, villainHealthBefore: 100, villainHealthAfter: 99.25 },
      ],
    });
  });

  it.each([
    ['a hero wins', 50, 'hero', 1],
    ['the villain prevails', 500, 'villain', 0],
  ])('keeps its heroes when %s and the caller’s list then grows', (_, health, winner, score) => {
    const heroes = [hero('A', 100)];
    const result = resolveFight(heroes, villain(health));
    heroes.push(hero('B', 100));
    expect(result).toMatchObject({ winner, heroes: [hero('A', 100, 'S', score)] });
  });

  it('credits only the winning place of a hero who is listed twice', () => {
    const twin = frozen(hero('A', 70));
    expect(resolveFight([twin, twin], villain(100)).heroes.map((h) => h.score)).toEqual([0, 1]);
  });

  it('carries scores and the caller’s own fields through a campaign', () => {
    const heroes = frozen([{ ...hero('A', 100), id: 7 }]);
    const first = frozen(resolveFight(heroes, frozen({ ...villain(50), lair: 'cave' })));
    const second = resolveFight(first.heroes, frozen(villain(60)));
    expect(first.villain).toEqual({ ...villain(0), lair: 'cave' });
    expect(second.heroes).toEqual([{ ...hero('A', 100, 'S', 2), id: 7 }]);
  });

  it('copies the winner to a plain object, and leaves a loser in the caller’s class', () => {
    class Player {}
    const heroes = [hero('A', 10), hero('B', 100)].map((one) => Object.assign(new Player(), one));
    const after = resolveFight(frozen(heroes), frozen(villain(50))).heroes;
    expect(after.map((one) => one.constructor)).toEqual([Player, Object]);
  });

  it('keeps fields that are inherited, as a class’s getters are', () => {
    const result = resolveFight([Object.create(hero('A', 100))], Object.create(villain(50)));
    expect(result.hero).toEqual(hero('A', 100, 'S', 1));
    expect(result.villain).toEqual(villain(0));
  });
});
