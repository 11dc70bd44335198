import { check, mustBe, throwIfAny, type Issues } from '../input/check/issues.js';
import { textIssues } from '../input/check/text.js';
import { accept, unchecked, type Reading } from '../input/parse/cells/reading.js';
import { isObject } from '../input/values.js';
import { withoutMinusZero } from '../input/zero.js';
import { gameIssues } from './check/game.js';
import { historyIssues } from './check/history.js';
import { mustBeUnquoted } from './check/unquoted.js';
import type { PuntsGame, PuntsTurn } from './types.js';

type SavedGame = Omit<PuntsGame, 'lastTurn'> & Partial<Pick<PuntsGame, 'lastTurn'>>;

/** Parsing takes many times a text's size in memory. The longest river takes 2 million. */
const MAX_SAVE_LENGTH = 32_000_000;

/**
 * Loads a game that was saved with `JSON.stringify(game)`. It accepts exactly the states that real
 * play can reach. Extra keys are kept but not typed: test `'player' in game` before you read
 * `game.player`.
 *
 * @param value - The saved text, or its parsed value.
 * @returns The game, ready to play on.
 * @throws {@link InputError} if the save is cut short, is of another version, holds a state that
 * no real game could have, or is a text of more than 32 million characters.
 * @example
 * ```ts
 * const saved = JSON.stringify(takePuntsTurn(startPunts({ river: [1, 1, 0] }), 0));
 * parsePuntsGame(saved).points; // => 1
 * ```
 */
export function parsePuntsGame(value: unknown): PuntsGame {
  const saved = typeof value === 'string' ? accept('game', readJson(value)) : value;
  check('game', saved, savedGameIssues);

  // Each field is named, because a spread misses a class's getters.
  const { version, river, points, escapedCount, turnCount, lastTurn } = saved;
  const game: Required<PuntsGame> = {
    ...saved,
    version,
    river: [...river],
    points,
    escapedCount,
    turnCount,
    lastTurn: lastTurn ? copyTurn(lastTurn) : null,
  };
  throwIfAny('game', historyIssues(game));
  return game;
}

/**
 * Reads what a player typed as a coordinate to throw at. It takes the digits 0 to 9, perhaps with a
 * sign, and with any spaces around.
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
  check('text', text, textIssues);
  const coordinate = withoutMinusZero(Number(text));
  return /^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(coordinate) ? coordinate : null;
}

function readJson(text: string): Reading<unknown> {
  if (text.length > MAX_SAVE_LENGTH) {
    const issues = mustBe(`at most ${MAX_SAVE_LENGTH} characters long`, text.length, 'too-large');
    return { value: text, issues };
  }
  try {
    return unchecked(JSON.parse(text.trim())); // Trimming also drops a byte-order mark.
  } catch {
    return { value: text, issues: mustBeUnquoted('a whole saved game in JSON', text) };
  }
}

/** Some stores drop `null` fields, so a new game may have lost its `lastTurn`. */
function savedGameIssues(saved: unknown): Issues<SavedGame> {
  const isNew = isObject(saved) && saved.turnCount === 0 && saved.lastTurn === undefined;
  return gameIssues(saved).filter(({ path }) => !(isNew && path === '.lastTurn'));
}

function copyTurn(turn: PuntsTurn): PuntsTurn {
  const { coordinate, hit, escaped } = turn;
  return { ...turn, coordinate: withoutMinusZero(coordinate), hit, escaped };
}
