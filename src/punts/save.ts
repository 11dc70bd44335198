import { at, check, fault, mustBe, refuse, type Finding } from '../input/fault.js';
import { gameFault } from './check.js';
import { PUNTER, puntersOn } from './river.js';
import type { PuntsGame, PuntsTurn } from './types.js';

/**
 * Loads a game that was saved with `JSON.stringify(game)`. It accepts exactly the states that real
 * play can reach, and keeps extra keys.
 *
 * @param value - The saved text, or its parsed value.
 * @returns The game, ready to play on.
 * @throws {@link InputError} if the save is cut short, is of another version, or holds a state
 * that no real game could have.
 * @example
 * ```ts
 * const saved = JSON.stringify(takePuntsTurn(startPunts({ river: [1, 1, 0] }), 0));
 * parsePuntsGame(saved).points; // => 1
 * ```
 */
export function parsePuntsGame(value: unknown): PuntsGame {
  const saved = typeof value === 'string' ? readJson(value) : value;
  check('game', gameFault(saved));
  const game = saved as PuntsGame;
  check('game', historyFault(game));

  const { river, lastTurn } = game;
  return {
    ...game,
    river: [...river],
    lastTurn: lastTurn && { ...lastTurn, coordinate: lastTurn.coordinate + 0 },
  };
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text.trim()); // Trimming also drops a byte-order mark.
  } catch {
    return refuse('game', mustBe('a whole saved game in JSON', text));
  }
}

/** Finds what no series of turns, on any river, could have led to. */
function historyFault(game: PuntsGame): Finding {
  const { river, points, escapedCount, turnCount, lastTurn } = game;
  // A turn scores at most once, lets at most one punter go, and brings in one cell of water.
  if (points > turnCount) return impossible('points', 'more points than turns');
  if (escapedCount > turnCount) return impossible('escapedCount', 'more escapes than turns');
  if (turnCount > river.length) return impossible('turnCount', 'more turns than cells');
  if (river.slice(0, turnCount).includes(PUNTER)) {
    return impossible('river', 'a punter too far upstream');
  }
  if (points + escapedCount + puntersOn(river) > river.length) {
    return impossible('river', 'more punters in all than cells');
  }
  const fits = lastTurn ? couldBeLast(lastTurn, game) : turnCount === 0;
  return fits ? undefined : impossible('lastTurn', 'it does not fit the rest');
}

function couldBeLast({ coordinate, hit, escaped }: PuntsTurn, game: PuntsGame): boolean {
  const { river } = game;
  const earlierTurns = game.turnCount - 1;
  const fitsEarlierTurns = (count: number): boolean => count >= 0 && count <= earlierTurns;
  return (
    fitsEarlierTurns(game.points - Number(hit)) &&
    fitsEarlierTurns(game.escapedCount - Number(escaped)) &&
    // The game was not over yet.
    (hit || escaped || river.includes(PUNTER)) &&
    // A hit needs a cell that could still hold a punter.
    (!hit || (coordinate >= earlierTurns && coordinate < river.length)) &&
    // Hit or miss, the cell thrown at was then empty, so no punter came out of it.
    river[coordinate + 1] !== PUNTER &&
    !(escaped && coordinate === river.length - 1)
  );
}

function impossible(key: keyof PuntsGame, reason: string): Finding {
  return at(key, fault('invalid', `cannot come from a real game: ${reason}`));
}
