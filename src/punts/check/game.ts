import { fields } from '../../input/check/fields.js';
import { at, issue, mustBe, type Issues } from '../../input/check/issues.js';
import { integerIssues, safeIntegerIssues } from '../../input/check/numbers.js';
import { isList, isObject } from '../../input/values.js';
import { endGame } from '../rules.js';
import type { PuntsGame, PuntsTurn, River } from '../types.js';
import { mustBeUnquoted } from './unquoted.js';

const MAX_CELLS = 1_000_000;

export function riverIssues(river: unknown): Issues<River> {
  if (!isList(river)) return mustBeUnquoted('a list', river);
  if (river.length > MAX_CELLS) {
    return mustBe(`at most ${MAX_CELLS} cells long`, river.length, 'too-large');
  }
  // Only the first, since a list of the bad cells of `[0, '1', '1']` would be a map of the river.
  const bad = river.findIndex((cell) => cell !== 0 && cell !== 1);
  return bad < 0 ? [] : at(bad, mustBeUnquoted('0 or 1', river[bad]));
}

export function countIssues(count: unknown, max = Number.MAX_SAFE_INTEGER): Issues<number> {
  const expected = 'a whole number, 0 or more';
  if (typeof count === 'string') return mustBeUnquoted(expected, count);
  return integerIssues(count, { expected, min: 0, max });
}

export function sizeIssues(size: unknown): Issues<number> {
  return countIssues(size, MAX_CELLS);
}

export function gameIssues(game: unknown): Issues<PuntsGame> {
  if (!isObject(game)) return mustBeUnquoted('an object', game);
  // A missing field's issue lists the keys, and a save that was read as a form is one long key.
  if (game.version === undefined && Object.keys(game).some((key) => key.includes('"river"'))) {
    return at('version', issue('missing', 'is missing; got an object with a save as a key'));
  }
  return fields<PuntsGame>(game, {
    version: game.version === 1 ? [] : mustBeUnquoted('1', game.version),
    river: riverIssues(game.river),
    points: countIssues(game.points),
    escapedCount: countIssues(game.escapedCount),
    turnCount: countIssues(game.turnCount),
    lastTurn: lastTurnIssues(game.lastTurn),
  });
}

export function gameOverIssues(game: PuntsGame): Issues {
  return endGame(game.river) ? issue('game-over', 'is over: no punters are left') : [];
}

function lastTurnIssues(turn: unknown): Issues<PuntsTurn | null> {
  if (turn === null) return [];
  if (!isObject(turn)) return mustBeUnquoted('an object or null', turn);
  return fields<PuntsTurn>(turn, {
    coordinate: safeIntegerIssues(turn.coordinate),
    hit: booleanIssues(turn.hit),
    escaped: booleanIssues(turn.escaped),
  });
}

function booleanIssues(value: unknown): Issues<boolean> {
  return typeof value === 'boolean' ? [] : mustBe('true or false', value);
}
