import { check } from '../input/check/issues.js';
import { gameIssues, riverIssues } from './check/game.js';
import { countPunters, endGame, PUNTER } from './rules.js';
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
 * Gives the text for the player at this point in a game. That is the start line or the last turn's
 * hit or miss line, and then the end line if the game is over.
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
  check('game', game, gameIssues);
  return endGame(game.river) ? `${latestLine(game)}\n${endLine(game)}` : latestLine(game);
}

/**
 * Draws a river as text, such as `~PP~`. It is for debugging, or for a game in which the player may
 * look.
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
  check('river', river, riverIssues);
  return river.map((cell) => (cell === PUNTER ? 'P' : '~')).join('');
}

export function startLine(game: PuntsGame): string {
  return `There are ${countPunters(game.river)} punters! Try to hit them all before they punt away!`;
}

export function latestLine(game: PuntsGame): string {
  if (!game.lastTurn) return startLine(game);
  return game.lastTurn.hit ? 'You knocked a punter into the river!' : 'You missed!';
}

export function hintLine(game: PuntsGame): string {
  return `Please enter a whole number from 0 to ${game.river.length - 1}.`;
}

export function endLine(game: PuntsGame): string {
  return `Game Over! You have ${game.points} points!`;
}
