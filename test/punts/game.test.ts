import { describe, expect, it } from 'vitest';
import { countPunters, endGame, startPunts, takePuntsTurn } from '../../src/index.js';
import { frozen } from '../frozen.js';

describe('startPunts', () => {
  it.each([
    ['a given river', { river: [0, 1] }, [0, 1]],
    ['an empty river', { river: [] }, []],
    ['a size and a generator', { size: 2, random: () => 0.5 }, [1, 1]],
    ['a size of 0', { size: 0 }, []],
    ['32 cells by default', { random: () => 0 }, Array(32).fill(0)],
    ['options that are undefined', { river: [1], size: undefined, seed: undefined }, [1]],
  ])('starts from %s', (_, options, river) => {
    expect(startPunts(frozen(options))).toStrictEqual({
      version: 1,
      river,
      points: 0,
      escapedCount: 0,
      turnCount: 0,
      lastTurn: null,
    });
  });

  it('needs no options', () => {
    expect(startPunts().river).toHaveLength(32);
  });

  it('is not changed by a later change to the given river', () => {
    const river = [0, 1];
    const game = startPunts({ river });
    river.fill(0);
    expect(game.river).toEqual([0, 1]);
  });
});

describe('takePuntsTurn', () => {
  it.each([
    ['a hit, then the move', [1, 1, 0], 0, [0, 0, 1], true, false],
    ['a miss', [1, 0, 0], 1, [0, 1, 0], false, false],
    ['a miss outside the river, and an escape', [1, 0, 1], -1, [0, 1, 0], false, true],
    ['a hit and an escape', [1, 0, 1], 0, [0, 0, 0], true, true],
    ['a hit in the last cell, which is no escape', [1, 0, 1], 2, [0, 1, 0], true, false],
  ])('plays %s', (_, before, coordinate, river, hit, escaped) => {
    expect(takePuntsTurn(frozen(startPunts({ river: before })), coordinate)).toStrictEqual({
      version: 1,
      river,
      points: hit ? 1 : 0,
      escapedCount: escaped ? 1 : 0,
      turnCount: 1,
      lastTurn: { coordinate, hit, escaped },
    });
  });

  it('records −0 as 0', () => {
    expect(takePuntsTurn(startPunts({ river: [1] }), -0).lastTurn.coordinate).toBe(0);
  });

  it('keeps extra keys', () => {
    expect(takePuntsTurn(frozen({ ...startPunts({ river: [1] }), id: 7 }), 0).id).toBe(7);
  });

  it('hits every punter if each throw is at the last cell', () => {
    const start = startPunts({ seed: 1 });
    let game = start;
    while (!endGame(game.river)) game = takePuntsTurn(frozen(game), 31);
    expect(game).toMatchObject({ points: countPunters(start.river), escapedCount: 0 });
  });
});
