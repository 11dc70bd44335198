import { check } from '../input/check/issues.js';
import { safeIntegerIssues } from '../input/check/numbers.js';
import { generatorFor } from './chance.js';
import { countIssues, riverIssues, sizeIssues } from './check/game.js';
import { chanceIssues } from './check/options.js';
import * as rules from './rules.js';
import type { Chance, River, TomatoThrow } from './types.js';

/**
 * Makes a random river, with no game around it. Each cell holds a punter with probability ½: where
 * `random() >= 0.5`. In the Python exercise it is `mobilise_the_punters`.
 *
 * @param size - The number of cells, from 0 to 1,000,000.
 * @param chance - A seed, or your own generator. The default is `Math.random`.
 * @returns The new river.
 * @throws {@link InputError} if `size` or `chance` is not valid, or `random` leaves [0, 1).
 * @example
 * ```ts
 * mobiliseThePunters(8, { seed: 'cam' }); // => [0, 1, 0, 1, 0, 0, 0, 1]
 * ```
 */
export function mobiliseThePunters(size: number, chance: Chance = {}): River {
  check('size', size, sizeIssues);
  check('chance', chance, chanceIssues);
  return rules.mobiliseThePunters(size, generatorFor(chance, 'chance'));
}

/**
 * Does the move alone: carries every punter on a river one cell to the right. Water comes in at the
 * front, and a punter in the last cell escapes. In the Python exercise it is `move_down_river`.
 *
 * @param river - The river before the move.
 * @returns A new river of the same length.
 * @throws {@link InputError} if the river is not valid.
 * @example
 * ```ts
 * moveDownRiver([1, 0, 1]); // => [0, 1, 0]
 * ```
 */
export function moveDownRiver(river: River): River {
  check('river', river, riverIssues);
  return rules.moveDownRiver(river);
}

/**
 * Does the throw alone: one tomato at a river, which does not move. A punter at the coordinate is
 * removed and earns a point; water, or a coordinate outside the river, is a miss. In the Python
 * exercise it is `throw`.
 *
 * @param coordinate - The cell, counted from 0. Any safe integer.
 * @param river - The river before the throw.
 * @param points - The points so far: a safe integer, 0 or more.
 * @returns Whether it hit, the new points and a new river.
 * @throws {@link InputError} if an argument is not valid.
 * @example
 * ```ts
 * throwTomato(0, [1, 0, 1], 0); // => { hit: true, points: 1, river: [0, 0, 1] }
 * ```
 */
export function throwTomato(coordinate: number, river: River, points: number): TomatoThrow {
  check('coordinate', coordinate, safeIntegerIssues);
  check('river', river, riverIssues);
  check('points', points, countIssues);
  return rules.throwTomato(coordinate, river, points);
}

/**
 * Tells whether a river has no punters left, so that the game is over. In the Python exercise it
 * is `end_game`.
 *
 * @param river - The river now.
 * @returns `true` if no punters are left.
 * @throws {@link InputError} if the river is not valid.
 * @example
 * ```ts
 * endGame([0, 1]); // => false
 * endGame([0, 0]); // => true
 * ```
 */
export function endGame(river: River): boolean {
  check('river', river, riverIssues);
  return rules.endGame(river);
}

/**
 * Counts the punters on a river.
 *
 * @param river - The river now.
 * @returns How many cells hold a punter.
 * @throws {@link InputError} if the river is not valid.
 * @example
 * ```ts
 * countPunters([0, 1, 1, 0]); // => 2
 * ```
 */
export function countPunters(river: River): number {
  check('river', river, riverIssues);
  return rules.countPunters(river);
}
