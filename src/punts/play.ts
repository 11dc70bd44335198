import { check, mustReturn, refuse } from '../input/fault.js';
import { isAbsent } from '../input/values.js';
import { gameFault, ioFault } from './check.js';
import { takePuntsTurn } from './game.js';
import { isDeserted } from './river.js';
import { endLine, latestLine, parseCoordinate, PUNTS_PROMPT, startLine } from './text.js';
import type { PuntsGame, PuntsIO } from './types.js';

/**
 * Plays the original loop through your own input and output. It opens with the start line for the
 * punters now on the river, also when resuming. An unusable answer gets a hint and the prompt
 * again, and costs no turn.
 *
 * @param game - A new game, or one to resume.
 * @param io - How to reach the player. Errors from these callbacks pass through.
 * @returns The finished game, or the unfinished one if `ask` gave `null` or `undefined`.
 * @throws {@link InputError}, as a rejection, if the game or `io` is not valid, or an answer is
 * not text.
 * @example
 * ```ts
 * const answers = ['abc', '0'];
 * const game = await playPunts(startPunts({ river: [1, 0] }), {
 *   ask: () => answers.shift(),
 *   say: (line) => console.log(line),
 * });
 * game.points; // => 1
 * ```
 */
export async function playPunts(game: PuntsGame, io: PuntsIO): Promise<PuntsGame> {
  check('game', gameFault(game));
  check('io', ioFault(io));
  // Taken off `io` so that they get no `this`: a browser's `prompt` and `alert` refuse a foreign one.
  const { ask, say, onTurn } = io;

  let current = game;
  await say(startLine(current));
  while (!isDeserted(current.river)) {
    const answer = await ask(PUNTS_PROMPT);
    if (isAbsent(answer)) return current;
    if (typeof answer !== 'string') {
      refuse('io.ask', mustReturn('a string, or null to stop', answer));
    }

    const coordinate = parseCoordinate(answer);
    if (coordinate === null) {
      await say(`Please enter a whole number from 0 to ${current.river.length - 1}.`);
      continue;
    }
    current = takePuntsTurn(current, coordinate);
    await say(latestLine(current));
    await onTurn?.(current);
  }
  await say(endLine(current));
  return current;
}
