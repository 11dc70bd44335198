import { check, throwIfAny } from '../input/check/issues.js';
import { safeIntegerIssues } from '../input/check/numbers.js';
import { withoutMinusZero } from '../input/zero.js';
import { generatorFor } from './chance.js';
import { gameIssues, gameOverIssues } from './check/game.js';
import { puntsOptionsIssues } from './check/options.js';
import * as rules from './rules.js';
import type { PuntsGame, PuntsOptions } from './types.js';

/**
 * Makes a new game, with its river and score, for {@link takePuntsTurn} or {@link playPunts}.
 *
 * @param options - A river, or how to make one. The default is 32 cells from `Math.random`.
 * @returns The state before the first turn.
 * @throws {@link InputError} if the options are not valid, or `random` leaves [0, 1).
 * @example
 * ```ts
 * startPunts({ river: [0, 1] });
 * // => { version: 1, river: [0, 1], points: 0, escapedCount: 0, turnCount: 0, lastTurn: null }
 * startPunts({ seed: '2026-12-25' }).river.length; // => 32
 * ```
 */
export function startPunts(options: PuntsOptions = {}): PuntsGame {
  check('options', options, puntsOptionsIssues);
  const { river, size = rules.STANDARD_SIZE } = options;
  return rules.startPunts(
    river ?? rules.mobiliseThePunters(size, generatorFor(options, 'options')),
  );
}

/**
 * Plays one turn of a game: the throw, then the move, with the score kept for you. Extra keys, such
 * as a `player`, are kept but not typed. To keep your own type, write
 * `{ ...mine, ...takePuntsTurn(mine, 1) }`.
 *
 * @param game - The state before the turn.
 * @param coordinate - The cell to throw at, counted from 0. Any safe integer.
 * @returns The state after the turn.
 * @throws {@link InputError} if an argument is not valid, or with the code `game-over` if no
 * punters are left.
 * @example
 * ```ts
 * const game = takePuntsTurn(startPunts({ river: [1, 1, 1] }), 0);
 * game.lastTurn; // => { coordinate: 0, hit: true, escaped: true }
 * game.river; // => [0, 0, 1]
 * ```
 */
export function takePuntsTurn(game: PuntsGame, coordinate: number): PuntsGame {
  check('game', game, gameIssues);
  check('coordinate', coordinate, safeIntegerIssues);
  throwIfAny('game', gameOverIssues(game));
  return rules.takePuntsTurn(game, withoutMinusZero(coordinate));
}
