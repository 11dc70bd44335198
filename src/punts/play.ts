import { check, mustReturn, type Issues } from '../input/check/issues.js';
import { isAbsent } from '../input/values.js';
import { gameIssues } from './check/game.js';
import { ioIssues } from './check/options.js';
import { takePuntsTurn } from './game.js';
import { parseCoordinate } from './parse.js';
import { endGame } from './rules.js';
import { endLine, hintLine, latestLine, PUNTS_PROMPT, startLine } from './text.js';
import type { PuntsAnswer, PuntsGame, PuntsIO } from './types.js';

/**
 * Plays a whole game, asking the player for each throw through your callbacks. It opens with the
 * start line for the punters now on the river, also when resuming. An unusable answer gets a hint
 * and the prompt again, and costs no turn. Extra keys are kept but not typed, as in
 * {@link takePuntsTurn}.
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
  check('game', game, gameIssues);
  check('io', io, ioIssues);
  // Taken off `io` so that they get no `this`: a browser's `prompt` and `alert` refuse a foreign one.
  const { ask, say, onTurn } = io;

  let current = game;
  await say(startLine(current));
  while (!endGame(current.river)) {
    const answer: unknown = await ask(PUNTS_PROMPT);
    check('io.ask', answer, answerIssues);
    if (isAbsent(answer)) return current;

    const coordinate = parseCoordinate(answer);
    if (coordinate === null) {
      await say(hintLine(current));
      continue;
    }
    current = takePuntsTurn(current, coordinate);
    await reportTurn(current, say, onTurn);
  }
  await say(endLine(current));
  return current;
}

/** The turn has been played, so `onTurn` gets it even if `say` fails. The first error wins. */
async function reportTurn(
  game: PuntsGame,
  say: PuntsIO['say'],
  onTurn: PuntsIO['onTurn'],
): Promise<void> {
  const errors: unknown[] = [];
  for (const step of [(): unknown => say(latestLine(game)), (): unknown => onTurn?.(game)]) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

function answerIssues(answer: unknown): Issues<PuntsAnswer> {
  if (typeof answer === 'string' || isAbsent(answer)) return [];
  return mustReturn('a string, or null to stop', answer);
}
