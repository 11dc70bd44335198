import { fields } from '../../input/check/fields.js';
import { issue, mustBe, type Issues } from '../../input/check/issues.js';
import { listIssues } from '../../input/check/lists.js';
import { integerIssues, safeIntegerIssues } from '../../input/check/numbers.js';
import { isList, isObject } from '../../input/values.js';
import { endGame } from '../rules.js';
import type { PuntsGame, PuntsTurn, River } from '../types.js';

const MAX_CELLS = 1_000_000;

export function riverIssues(river: unknown): Issues<River> {
  if (!isList(river)) return mustBe('a list', river);
  if (river.length > MAX_CELLS) {
    return mustBe(`at most ${MAX_CELLS} cells long`, river.length, 'too-large');
  }
  // Every turn checks every cell, and `findIndex` is the quick scan that does not skip holes.
  if (river.findIndex((cell) => !isCell(cell)) < 0) return [];
  return listIssues(river, (cell): Issues<number> => (isCell(cell) ? [] : mustBe('0 or 1', cell)));
}

function isCell(cell: unknown): boolean {
  return cell === 0 || cell === 1;
}

export function countIssues(count: unknown, max = Number.MAX_SAFE_INTEGER): Issues<number> {
  return integerIssues(count, { expected: 'a whole number, 0 or more', min: 0, max });
}

export function sizeIssues(size: unknown): Issues<number> {
  return countIssues(size, MAX_CELLS);
}

export function gameIssues(game: unknown): Issues<PuntsGame> {
  if (!isObject(game)) return mustBe('an object', game);
  return fields<PuntsGame>(game, {
    version: game.version === 1 ? [] : mustBe('1', game.version),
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
  if (!isObject(turn)) return mustBe('an object or null', turn);
  return fields<PuntsTurn>(turn, {
    coordinate: safeIntegerIssues(turn.coordinate),
    hit: booleanIssues(turn.hit),
    escaped: booleanIssues(turn.escaped),
  });
}

function booleanIssues(value: unknown): Issues<boolean> {
  return typeof value === 'boolean' ? [] : mustBe('true or false', value);
}
