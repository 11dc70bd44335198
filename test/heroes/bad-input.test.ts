import { describe, it } from 'vitest';
import { describeFight, fight, formatHealth, resolveFight } from '../../src/index.js';
import { errorFrom, expectIssue } from '../errors.js';
import { hero, villain } from './cast.js';

const genos = hero('Genos', 3000);

describe.each([
  ['fight', fight],
  ['resolveFight', resolveFight],
])('%s', (_, fn) => {
  it.each([
    ['no list', undefined, 'heroes', 'missing'],
    ['one hero in place of a list', genos, 'heroes', 'invalid'],
    ['a Set', new Set([genos]), 'heroes', 'invalid'],
    ['a hole', Array(1), 'heroes[0]', 'missing'],
    ['null after the winner', [genos, null], 'heroes[1]', 'invalid'],
    ['a nested list', [[genos]], 'heroes[0]', 'invalid'],
    ['a bad hero of another category', [hero('A', NaN, 'C')], 'heroes[0].health', 'invalid'],
  ])('refuses %s', (_, heroes, path, code) => {
    expectIssue(errorFrom(fn, heroes, villain(100)), path, code);
  });

  it.each([
    ['name', 'absent', undefined, 'missing'],
    ['name', 'empty', '', 'invalid'],
    ['name', 'a number', 7, 'invalid'],
    ['name', '1,001 letters', 'x'.repeat(1001), 'too-large'],
    ['name', '1,001 emoji', '🍅'.repeat(1001), 'too-large'],
    ['health', 'absent', undefined, 'missing'],
    ['health', 'null', null, 'invalid'],
    ['health', 'text', '3000', 'invalid'],
    ['health', 'NaN', NaN, 'invalid'],
    ['health', 'infinite', Infinity, 'invalid'],
    ['health', 'negative', -1, 'invalid'],
    ['health', 'hugely negative', -1e13, 'invalid'],
    ['health', 'past 1e12', 1e12 + 1, 'too-large'],
    ['category', 'absent', undefined, 'missing'],
    ['category', 'empty', '', 'invalid'],
    ['category', 'null', null, 'invalid'],
  ])('refuses a hero or villain whose %s is %s', (key, _, value, code) => {
    const heroes = [genos, { ...genos, [key]: value }];
    expectIssue(errorFrom(fn, heroes, villain(100)), `heroes[1].${key}`, code);
    expectIssue(errorFrom(fn, [], { ...villain(100), [key]: value }), `villain.${key}`, code);
  });

  it.each([
    [undefined, 'missing'],
    ['1', 'invalid'],
    [1.5, 'invalid'],
    [2 ** 53, 'too-large'],
    [-(2 ** 53), 'too-large'],
  ])('refuses the score %j', (score, code) => {
    expectIssue(errorFrom(fn, [{ ...genos, score }], villain(100)), 'heroes[0].score', code);
  });

  it.each([
    ['no villain', undefined, 'villain', 'missing'],
    ['a name in place of a villain', 'Boros', 'villain', 'invalid'],
    ['a villain with no health left', villain(0), 'villain.health', 'invalid'],
  ])('refuses %s', (_, value, path, code) => {
    expectIssue(errorFrom(fn, [genos], value), path, code);
  });
});

it.each([
  ['a sentence', 'King won', 'result', 'invalid'],
  ['no winner', {}, 'result.winner', 'missing'],
  ['an unknown winner', { winner: 'King' }, 'result.winner', 'invalid'],
  ['a victory with no hero', { winner: 'hero', hero: null }, 'result.hero', 'invalid'],
  ['a nameless hero', { winner: 'hero', hero: { score: 1 } }, 'result.hero.name', 'missing'],
  ['no score', { winner: 'hero', hero: villain(1) }, 'result.hero.score', 'missing'],
  ['NaN health', { winner: 'villain', villain: villain(NaN) }, 'result.villain.health', 'invalid'],
])('describeFight refuses %s', (_, result, path, code) => {
  expectIssue(errorFrom(describeFight, result), path, code);
});

it.each([
  [undefined, 'missing'],
  ['9.25', 'invalid'],
  [NaN, 'invalid'],
  [-Infinity, 'invalid'],
])('formatHealth refuses %s', (health, code) => {
  expectIssue(errorFrom(formatHealth, health), 'health', code);
});
