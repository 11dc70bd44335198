import { describe, expect, it, vi } from 'vitest';
import { playPunts, startPunts, takePuntsTurn } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { expectIssue } from '../errors.js';

const ASK = 'Select a coordinate to throw a tomato at: ';
const HIT = 'You knocked a punter into the river!';
const MISS = 'You missed!';
const HINT = 'Please enter a whole number from 0 to 2.';
const start = (count) => `There are ${count} punters! Try to hit them all before they punt away!`;
const end = (points) => `Game Over! You have ${points} points!`;

const game = frozen(startPunts({ river: [1, 1, 0] }));
const quiet = { ask: () => '0', say: () => {} };

it.each([
  ['a whole game', game, ['0', '2'], [start(2), ASK, HIT, ASK, HIT, end(2)], [0, 2]],
  [
    'two escapes',
    game,
    ['9', '-1', '0'],
    [start(2), ASK, MISS, ASK, MISS, ASK, MISS, end(0)],
    [9, -1, 0],
  ],
  [
    'unusable answers, at no cost',
    game,
    ['abc', '', '0'],
    [start(2), ASK, HINT, ASK, HINT, ASK, HIT, ASK],
    [0],
  ],
  ['until null', game, ['1', null, '1'], [start(2), ASK, HIT, ASK], [1]],
  ['until undefined', game, [], [start(2), ASK], []],
  ['on from a stopped game', takePuntsTurn(game, 0), ['2'], [start(1), ASK, HIT, end(2)], [2]],
  ['a game that is over', startPunts({ river: [0] }), [], [start(0), end(0)], []],
])('plays %s', async (_, from, answers, expected, throws) => {
  const shown = [];
  const io = {
    ask: (prompt) => {
      shown.push(prompt);
      return answers.shift();
    },
    say: (line) => shown.push(line),
  };
  expect(await playPunts(frozen(from), frozen(io))).toEqual(throws.reduce(takePuntsTurn, from));
  expect(shown).toEqual(expected);
});

describe('the callbacks', () => {
  it('are each awaited before the next begins', async () => {
    const answers = ['abc', '0', '2'];
    const events = [];
    const slowly = (describe) => async (value) => {
      events.push('begin');
      await new Promise((resolve) => setTimeout(resolve));
      events.push(describe(value));
      return value === ASK ? answers.shift() : undefined;
    };
    const onTurn = slowly((state) => `turn ${state.turnCount}`);
    await playPunts(game, { ask: slowly(String), say: slowly(String), onTurn });
    const order = [start(2), ASK, HINT, ASK, HIT, 'turn 1', ASK, HIT, 'turn 2', end(2)];
    expect(events).toEqual(order.flatMap((event) => ['begin', event]));
  });

  it('get no this', async () => {
    const receivers = new Set();
    function callback() {
      receivers.add(this);
      return '0';
    }
    await playPunts(game, { ask: callback, say: callback, onTurn: callback });
    expect([...receivers]).toEqual([undefined]);
  });

  it.each(['ask', 'say', 'onTurn'])('pass an error from %s through', async (key) => {
    const broken = new RangeError('offline');
    await expect(playPunts(game, { ...quiet, [key]: () => Promise.reject(broken) })).rejects.toBe(
      broken,
    );
  });

  it.each([
    ['works', () => {}],
    ['fails too', () => Promise.reject(new Error('disk full'))],
  ])('give onTurn, which %s, a turn whose line could not be said', async (_, save) => {
    const broken = new RangeError('offline');
    const say = (line) => {
      if (line === HIT) throw broken;
    };
    const onTurn = vi.fn(save);
    await expect(playPunts(game, { ...quiet, say, onTurn })).rejects.toBe(broken);
    expect(onTurn.mock.calls).toEqual([[takePuntsTurn(game, 0)]]);
  });

  it('may sit beside extra keys', async () => {
    expect((await playPunts(game, { ...quiet, channel: 7 })).points).toBe(1);
  });
});

it.each([
  ['a river in place of a game', [1], quiet, 'game', 'invalid'],
  ['no io', game, undefined, 'io', 'missing'],
  ['no ask', game, { say: quiet.say }, 'io.ask', 'missing'],
  ['a say that is no function', game, { ...quiet, say: console }, 'io.say', 'invalid'],
  ['a null onTurn', game, { ...quiet, onTurn: null }, 'io.onTurn', 'invalid'],
  ['onturn', game, { ...quiet, onturn: quiet.say }, 'io.onturn', 'unknown-key'],
  ['on_turn', game, { ...quiet, on_turn: quiet.say }, 'io.on_turn', 'unknown-key'],
  ['an answer that is not text', game, { ...quiet, ask: () => 7 }, 'io.ask', 'invalid'],
])('rejects %s', async (_, from, io, path, code) => {
  expectIssue(await playPunts(from, io).catch((error) => error), path, code);
});

it('keeps the caller’s own keys on the game', async () => {
  expect(await playPunts(frozen({ ...game, id: 7 }), quiet)).toMatchObject({ id: 7, turnCount: 2 });
});
