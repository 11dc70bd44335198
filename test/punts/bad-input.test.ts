import { describe, it } from 'vitest';
import {
  countPunters,
  describePunts,
  endGame,
  mobiliseThePunters,
  moveDownRiver,
  parseCoordinate,
  parsePuntsGame,
  renderRiver,
  startPunts,
  takePuntsTurn,
  throwTomato,
} from '../../src/index.js';
import { errorFrom, expectIssue } from '../errors.js';

const game = startPunts({ river: [1, 0] });

it.each([
  ['null', null, '', 'invalid'],
  ['text', '0110', '', 'invalid'],
  ['a typed array', new Uint8Array(0), '', 'invalid'],
  ['a 2', [0, 2], '[1]', 'invalid'],
  ['a digit as text', ['1'], '[0]', 'invalid'],
  ['a boolean', [1, 0, true], '[2]', 'invalid'],
  ['a hole', Array(1), '[0]', 'missing'],
  ['1,000,001 cells', Object.freeze(Array(1_000_001).fill(0)), '', 'too-large'],
])('every function refuses a river of %s', (_, river, path, code) => {
  for (const fn of [moveDownRiver, endGame, countPunters, renderRiver]) {
    expectIssue(errorFrom(fn, river), `river${path}`, code);
  }
  expectIssue(errorFrom(throwTomato, 0, river, 0), `river${path}`, code);
  expectIssue(errorFrom(startPunts, { river }), `options.river${path}`, code);
  expectIssue(errorFrom(takePuntsTurn, { ...game, river }, 0), `game.river${path}`, code);
});

it.each([
  [undefined, 'missing'],
  [1.5, 'invalid'],
  ['1', 'invalid'],
  [null, 'invalid'],
  [NaN, 'invalid'],
  [2 ** 53, 'too-large'],
])('the coordinate %s is refused', (coordinate, code) => {
  expectIssue(errorFrom(throwTomato, coordinate, [1], 0), 'coordinate', code);
  expectIssue(errorFrom(takePuntsTurn, game, coordinate), 'coordinate', code);
});

it.each([
  [undefined, 'missing'],
  ['70', 'invalid'],
  [-1, 'invalid'],
  [0.5, 'invalid'],
])('the points %j are refused', (points, code) => {
  expectIssue(errorFrom(throwTomato, 0, [1], points), 'points', code);
});

it.each([
  [-1, 'invalid'],
  [1.5, 'invalid'],
  ['32', 'invalid'],
  [null, 'invalid'],
  [1_000_001, 'too-large'],
])('the size %j is refused', (size, code) => {
  expectIssue(errorFrom(mobiliseThePunters, size), 'size', code);
  expectIssue(errorFrom(startPunts, { size }), 'options.size', code);
});

it.each([
  ['a bare seed', 42, '', 'invalid'],
  ['a bare generator', Math.random, '', 'invalid'],
  ['a bare river', [0, 1], '', 'invalid'],
  ['an unknown key', { Seed: 1 }, '.Seed', 'unknown-key'],
  ['a null seed', { seed: null }, '.seed', 'invalid'],
  ['a NaN seed', { seed: NaN }, '.seed', 'invalid'],
  ['a date as a seed', { seed: new Date(0) }, '.seed', 'invalid'],
  ['both seed and random', { seed: 0, random: Math.random }, '.random', 'invalid'],
  ['a random that is no function', { random: 0.5 }, '.random', 'invalid'],
  ['a random that gives 1', { random: () => 1 }, '.random', 'invalid'],
  ['a random that gives less than 0', { random: () => -0.1 }, '.random', 'invalid'],
  ['a random that gives NaN', { random: () => NaN }, '.random', 'invalid'],
  ['a random that gives text', { random: () => '0.5' }, '.random', 'invalid'],
])('%s is refused as chance', (_, chance, path, code) => {
  expectIssue(errorFrom(mobiliseThePunters, 1, chance), `chance${path}`, code);
  expectIssue(errorFrom(startPunts, chance), `options${path}`, code);
});

it.each([
  ['size', 1],
  ['seed', 0],
  ['random', Math.random],
])('startPunts refuses a river together with %s', (key, value) => {
  expectIssue(errorFrom(startPunts, { river: [1], [key]: value }), `options.${key}`, 'invalid');
});

describe.each([
  ['takePuntsTurn', takePuntsTurn],
  ['describePunts', describePunts],
  ['parsePuntsGame', parsePuntsGame],
])('%s', (_, fn) => {
  const turn = { coordinate: 0, hit: true, escaped: false };

  it('refuses no game', () => {
    expectIssue(errorFrom(fn, undefined, 0), 'game', 'missing');
  });

  it.each([
    ['a later version', { version: 2 }, 'version', 'invalid'],
    ['no version', { version: undefined }, 'version', 'missing'],
    ['points as text', { points: '0' }, 'points', 'invalid'],
    ['negative escapes', { escapedCount: -1 }, 'escapedCount', 'invalid'],
    ['half a turn', { turnCount: 0.5 }, 'turnCount', 'invalid'],
    ['a number as the last turn', { lastTurn: 0 }, 'lastTurn', 'invalid'],
    ['a turn but no last turn', { turnCount: 1, lastTurn: undefined }, 'lastTurn', 'missing'],
    [
      'a coordinate as text',
      { lastTurn: { ...turn, coordinate: '0' } },
      'lastTurn.coordinate',
      'invalid',
    ],
    ['a number as a hit', { lastTurn: { ...turn, hit: 1 } }, 'lastTurn.hit', 'invalid'],
    [
      'no word on an escape',
      { lastTurn: { ...turn, escaped: undefined } },
      'lastTurn.escaped',
      'missing',
    ],
  ])('refuses a game with %s', (_, change, path, code) => {
    expectIssue(errorFrom(fn, { ...game, ...change }, 0), `game.${path}`, code);
  });
});

it('takePuntsTurn refuses a game that is over', () => {
  expectIssue(errorFrom(takePuntsTurn, takePuntsTurn(game, 0), 0), 'game', 'game-over');
});

it.each([
  [undefined, 'missing'],
  [7, 'invalid'],
])('parseCoordinate refuses %j, which is not text', (text, code) => {
  expectIssue(errorFrom(parseCoordinate, text), 'text', code);
});
