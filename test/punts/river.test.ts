import { describe, expect, it, vi } from 'vitest';
import {
  countPunters,
  endGame,
  mobiliseThePunters,
  moveDownRiver,
  renderRiver,
  throwTomato,
} from '../../src/index.js';
import { frozen } from '../frozen.js';

describe('mobiliseThePunters', () => {
  it('puts a punter where random() is 0.5 or more', () => {
    const draws = [0, 0.4999, 0.5, 0.9999];
    expect(mobiliseThePunters(4, frozen({ random: () => draws.shift() }))).toEqual([0, 0, 1, 1]);
  });

  it('draws once for each cell from Math.random by default', () => {
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.9).mockReturnValueOnce(0.1);
    const river = mobiliseThePunters(3);
    const draws = random.mock.calls.length;
    random.mockRestore();
    expect({ river, draws }).toEqual({ river: [0, 1, 1], draws: 3 });
  });

  it('makes an empty river', () => {
    expect(mobiliseThePunters(0)).toEqual([]);
  });

  it('lets an error from random pass through', () => {
    const broken = new RangeError('no entropy');
    const random = () => {
      throw broken;
    };
    expect(() => mobiliseThePunters(1, { random })).toThrow(broken);
  });
});

it.each([
  ['every punter one cell right', [1, 0, 1, 0], [0, 1, 0, 1]],
  ['the last punter away', [1, 1], [0, 1]],
  ['a river of one cell', [1], [0]],
  ['an empty river nowhere', [], []],
])('moveDownRiver moves %s', (_, before, after) => {
  expect(moveDownRiver(frozen(before))).toStrictEqual(after);
});

it.each([
  ['hits at 0', 0, [1, 0], 0, { hit: true, points: 1, river: [0, 0] }],
  ['hits at −0', -0, [1, 0], 0, { hit: true, points: 1, river: [0, 0] }],
  ['hits in the last cell', 1, [1, 1], 2, { hit: true, points: 3, river: [1, 0] }],
  ['misses in water', 1, [1, 0], 2, { hit: false, points: 2, river: [1, 0] }],
  ['misses past the end', 2, [1, 1], 0, { hit: false, points: 0, river: [1, 1] }],
  ['misses before the start', -1, [1, 1], 0, { hit: false, points: 0, river: [1, 1] }],
  ['misses far away', Number.MAX_SAFE_INTEGER, [1], 0, { hit: false, points: 0, river: [1] }],
  ['misses when no punters are left', 0, [0, 0], 0, { hit: false, points: 0, river: [0, 0] }],
  ['misses an empty river', 0, [], 0, { hit: false, points: 0, river: [] }],
])('throwTomato %s', (_, coordinate, river, points, expected) => {
  expect(throwTomato(coordinate, frozen(river), points)).toStrictEqual(expected);
});

it('throwTomato keeps its river after a miss, when the caller’s list then grows', () => {
  const river = [0, 1];
  const result = throwTomato(0, river, 0);
  river.push(1);
  expect(result.river).toEqual([0, 1]);
});

it.each([
  ['an empty river', [], 0, true, ''],
  ['a river of water', [0, 0], 0, true, '~~'],
  ['a river with one punter', [0, 0, 1], 1, false, '~~P'],
  ['a river with two punters', [0, 1, 1, 0], 2, false, '~PP~'],
])('counts, ends and draws %s', (_, river, count, over, picture) => {
  expect(countPunters(frozen(river))).toBe(count);
  expect(endGame(river)).toBe(over);
  expect(renderRiver(river)).toBe(picture);
});
