import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { endGame, InputError, parsePuntsGame, startPunts, takePuntsTurn } from '../../src/index.js';
import { frozen } from '../frozen.js';
import { errorFrom, expectIssue } from '../errors.js';

// Every later release must open this file: never change it.
const SAVE = readFileSync(new URL('saves/version-1.json', import.meta.url), 'utf8');
const SAVED_GAME = frozen({
  version: 1,
  river: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0],
  points: 1,
  escapedCount: 1,
  turnCount: 3,
  lastTurn: { coordinate: 8, hit: false, escaped: false },
});

describe('a version 1 save', () => {
  it.each([
    ['as text', SAVE],
    ['parsed', frozen(JSON.parse(SAVE))],
    ['with a byte-order mark and a line end', `\ufeff${SAVE}\r\n`],
  ])('opens %s', (_, value) => {
    expect(parsePuntsGame(value)).toStrictEqual(SAVED_GAME);
  });

  it('plays on after three throws as if it had never stopped', () => {
    const unbroken = [1, 0, 8, 10, 7].reduce(takePuntsTurn, startPunts({ size: 12, seed: 'cam' }));
    expect([10, 7].reduce(takePuntsTurn, parsePuntsGame(SAVE))).toEqual(unbroken);
  });

  it('opens a new game from a store that drops null', () => {
    const game = startPunts({ seed: 'cam' });
    const stored = JSON.stringify(game, (_, value) => value ?? undefined);
    expect(stored).not.toContain('lastTurn');
    expect(parsePuntsGame(stored)).toStrictEqual(game);
  });

  it('keeps extra keys', () => {
    expect(parsePuntsGame(JSON.stringify({ ...SAVED_GAME, id: 7 })).id).toBe(7);
  });

  it('shares no river or turn with the value it was read from', () => {
    const game = parsePuntsGame(SAVED_GAME);
    expect(game.river).not.toBe(SAVED_GAME.river);
    expect(game.lastTurn).not.toBe(SAVED_GAME.lastTurn);
  });

  it('reads the coordinate −0 as 0', () => {
    expect(parsePuntsGame(SAVE.replace(':8', ':-0')).lastTurn.coordinate).toBe(0);
  });

  it('may be 32 million characters long, and no longer', () => {
    expect(parsePuntsGame(SAVE.padEnd(32e6))).toEqual(SAVED_GAME);
    expectIssue(errorFrom(parsePuntsGame, SAVE.padEnd(32e6 + 1)), 'game', 'too-large');
  });

  it('is refused wherever it is cut short', () => {
    for (let length = 0; length < SAVE.length; length++) {
      const error = errorFrom(parsePuntsGame, SAVE.slice(0, length));
      expectIssue(error, 'game', 'invalid');
      expect(error.message).toContain('JSON');
    }
  });

  it.each([
    ['another version', { version: 2 }, 'version'],
    ['numbers as text', { points: '1' }, 'points'],
    ['more points than turns', { points: 4 }, 'points'],
    ['more escapes than turns', { escapedCount: 4 }, 'escapedCount'],
    ['more turns than cells', { turnCount: 13 }, 'turnCount'],
    ['a punter in new water', { river: SAVED_GAME.river.with(2, 1) }, 'river'],
    ['more punters than cells', { river: [0, 0, 0, 1], points: 2, escapedCount: 2 }, 'river'],
    ['turns but no last turn', { lastTurn: null }, 'lastTurn'],
    [
      'a hit outside the river',
      { lastTurn: { coordinate: 12, hit: true, escaped: false } },
      'lastTurn',
    ],
  ])('is refused with %s', (_, change, key) => {
    const save = JSON.stringify({ ...SAVED_GAME, ...change });
    expectIssue(errorFrom(parsePuntsGame, save), `game.${key}`, 'invalid');
  });
});

describe('of all the states of a small river', () => {
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const combinations = (lists) =>
    lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
  const rivers = (size) => combinations(Array(size).fill([0, 1]));

  function reachableSaves(size) {
    const saves = new Set(rivers(size).map((river) => JSON.stringify(startPunts({ river }))));
    for (const save of saves) {
      const game = JSON.parse(save);
      if (endGame(game.river)) continue;
      for (const aim of range(-1, size)) saves.add(JSON.stringify(takePuntsTurn(game, aim)));
    }
    return [...saves];
  }

  function wellFormedSaves(size) {
    const counts = range(0, size + 1);
    const turns = combinations([range(-1, size), [true, false], [true, false]]).map(
      ([coordinate, hit, escaped]) => ({ coordinate, hit, escaped }),
    );
    return combinations([rivers(size), counts, counts, counts, [null, ...turns]]).map(
      ([river, points, escapedCount, turnCount, lastTurn]) =>
        JSON.stringify({ version: 1, river, points, escapedCount, turnCount, lastTurn }),
    );
  }

  function opens(save) {
    try {
      return Boolean(parsePuntsGame(save));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  it.each([0, 1, 2, 3, 4])('of %i cells, exactly those that play can reach open', (size) => {
    expect(wellFormedSaves(size).filter(opens).sort()).toEqual(reachableSaves(size).sort());
  });
});
