import { check, fault, refuse } from '../input/fault.js';
import { safeIntegerFault } from '../input/numbers.js';
import { generatorFor } from './chance.js';
import { gameFault, puntsOptionsFault } from './check.js';
import { drift, isDeserted, landTomato, PUNTER, randomRiver } from './river.js';
import type { PuntsGame, PuntsOptions } from './types.js';

const STANDARD_SIZE = 32;

/**
 * Starts a game of Battlepunts.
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
  check('options', puntsOptionsFault(options));
  const river = options.river
    ? [...options.river]
    : randomRiver(options.size ?? STANDARD_SIZE, generatorFor(options, 'options'));
  return { version: 1, river, points: 0, escapedCount: 0, turnCount: 0, lastTurn: null };
}

/**
 * Takes one turn: the throw, then the move of the current.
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
  check('game', gameFault(game));
  check('coordinate', safeIntegerFault(coordinate));
  if (isDeserted(game.river)) refuse('game', fault('game-over', 'is over: no punters are left'));

  const { hit, points, river } = landTomato(coordinate, game.river, game.points);
  const escaped = river.at(-1) === PUNTER;
  const callersKeys: object = game; // Such as a player's id. The game's own are all replaced below.
  return {
    version: 1, // Before the spread: opening with one makes a turn four times slower on Node 20.
    ...callersKeys,
    river: drift(river),
    points,
    escapedCount: escaped ? game.escapedCount + 1 : game.escapedCount,
    turnCount: game.turnCount + 1,
    lastTurn: { coordinate: coordinate + 0, hit, escaped }, // Adding 0 turns −0 into 0.
  };
}
