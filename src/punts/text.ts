import { check, mustBe, refuse } from '../input/fault.js';
import { gameFault, riverFault } from './check.js';
import { isDeserted, PUNTER, puntersOn } from './river.js';
import type { PuntsGame, River } from './types.js';

/**
 * The question that asks the player for a throw. It ends in a space.
 *
 * @example
 * ```ts
 * PUNTS_PROMPT; // => 'Select a coordinate to throw a tomato at: '
 * ```
 */
export const PUNTS_PROMPT = 'Select a coordinate to throw a tomato at: ';

/**
 * Says what the player should hear now: the start line or the last turn's hit or miss line, and
 * then the end line if the game is over.
 *
 * @param game - The state now.
 * @returns One line, or two joined by `\n`, with no newline at the end.
 * @throws {@link InputError} if the game is not valid.
 * @example
 * ```ts
 * const game = startPunts({ river: [0, 1] });
 * describePunts(game); // => 'There are 1 punters! Try to hit them all before they punt away!'
 * describePunts(takePuntsTurn(game, 0)); // => 'You missed!\nGame Over! You have 0 points!'
 * ```
 */
export function describePunts(game: PuntsGame): string {
  check('game', gameFault(game));
  return isDeserted(game.river) ? `${latestLine(game)}\n${endLine(game)}` : latestLine(game);
}

/**
 * Draws a river, for debugging or for a game in which the player may look.
 *
 * @param river - The river to draw.
 * @returns A character for each cell: `P` for a punter, `~` for water.
 * @throws {@link InputError} if the river is not valid.
 * @example
 * ```ts
 * renderRiver([0, 1, 1, 0]); // => '~PP~'
 * ```
 */
export function renderRiver(river: River): string {
  check('river', riverFault(river));
  return river.map((cell) => (cell === PUNTER ? 'P' : '~')).join('');
}

/**
 * Reads a player's answer: the digits 0 to 9, perhaps with a sign, and with any spaces around.
 *
 * @param text - What the player typed.
 * @returns The coordinate, or `null` if the text is not a safe integer written that way.
 * @throws {@link InputError} if `text` is not a string.
 * @example
 * ```ts
 * parseCoordinate(' 07\r'); // => 7
 * parseCoordinate('7.5'); // => null
 * ```
 */
export function parseCoordinate(text: string): number | null {
  if (typeof text !== 'string') refuse('text', mustBe('a string', text));
  const coordinate = Number(text) + 0; // Adding 0 turns −0 into 0.
  return /^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(coordinate) ? coordinate : null;
}

export function startLine(game: PuntsGame): string {
  return `There are ${puntersOn(game.river)} punters! Try to hit them all before they punt away!`;
}

export function latestLine(game: PuntsGame): string {
  if (!game.lastTurn) return startLine(game);
  return game.lastTurn.hit ? 'You knocked a punter into the river!' : 'You missed!';
}

export function endLine(game: PuntsGame): string {
  return `Game Over! You have ${game.points} points!`;
}
