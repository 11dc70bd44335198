import { expect, it } from 'vitest';
import { exchangeBlows, KNIGHTS } from '../../src/index.js';
import { errorFrom, expectIssue } from '../errors.js';
import { frozen } from '../frozen.js';
import { withGetters } from '../getters.js';
import { stats } from './cast.js';

const red = stats(80, 90, 25);
const walled = stats(10, 30, 95);
const vast = stats(1e308, 0, 1e308);

it.each([
  ['armour heals', [red, walled], [5, 75], [-5, 15]],
  ['minDamage 0 turns that off', [red, walled, { minDamage: 0 }], [5, 75], [0, 10]],
  ['minDamage holds for both', [red, walled, { minDamage: 7 }], [7, 73], [7, 3]],
  ['an undefined minDamage is none', [red, walled, { minDamage: undefined }], [5, 75], [-5, 15]],
  ['both may fall', [stats(1, 5, 0), stats(5, 9, 0)], [9, 0], [5, 0]],
  ['a fallen knight still strikes', [stats(-3, 30, 0), red], [90, 0], [5, 75]],
  ['decimals leave no dust', [stats(0.1 + 0.2, 0, 0), stats(1, 0.3, 0)], [0.3, 0], [0, 1]],
  ['extra keys have no effect', [{ ...red, id: 7 }, walled], [5, 75], [-5, 15]],
  ['getters are read', [withGetters(red), walled], [5, 75], [-5, 15]],
  ['vast stats pass if the result is finite', [vast, red, { minDamage: 0 }], [0, 1e308], [0, 80]],
])('%s', (_, args, ...wounds) => {
  const [first, second] = wounds.map(([damage, hp]) => ({ damage, hp }));
  expect(exchangeBlows(...frozen(args))).toStrictEqual({ first, second });
});

it.each([
  ['no stats', [], 'first', 'missing'],
  ['a knight who is not prepared', [KNIGHTS.arthur, red], 'first.protection', 'missing'],
  ['a stat as text', [red, stats('80', 1, 1)], 'second.hp', 'invalid'],
  ['an infinite stat', [red, stats(1, Infinity, 1)], 'second.power', 'invalid'],
  ['rules that are no object', [red, red, null], 'rules', 'invalid'],
  ['a negative minDamage', [red, red, { minDamage: -1 }], 'rules.minDamage', 'invalid'],
  ['maxRounds', [red, red, { maxRounds: 1 }], 'rules.maxRounds', 'unknown-key'],
  ['a maxRounds that is not valid', [red, red, { maxRounds: 0 }], 'rules.maxRounds', 'unknown-key'],
  ['healing past the largest number', [vast, red], 'first', 'too-large'],
  ['the same in second place', [red, vast], 'second', 'too-large'],
  ['damage past it', [stats(1, 0, -1e308), stats(1, 1e308, 0)], 'first', 'too-large'],
  ['negative damage past it', [stats(1, -1e308, 0), stats(1, 0, 1e308)], 'second', 'too-large'],
])('refuses %s', (_, args, path, code) => {
  expectIssue(errorFrom(exchangeBlows, ...args), path, code);
});
