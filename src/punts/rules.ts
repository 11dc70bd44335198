import type { PuntsGame, River, TomatoThrow } from './types.js';

const WATER = 0;
export const PUNTER = 1;
export const STANDARD_SIZE = 32;

// 1. Each cell of the river starts as a punter with probability ½.

export function mobiliseThePunters(size: number, random: () => number): River {
  return Array.from({ length: size }, () => (random() >= 0.5 ? PUNTER : WATER));
}

export function startPunts(river: River): PuntsGame {
  return {
    version: 1,
    river: [...river],
    points: 0,
    escapedCount: 0,
    turnCount: 0,
    lastTurn: null,
  };
}

// 2. A tomato that lands on a punter removes them, for a point. Anything else is a miss.

export function throwTomato(coordinate: number, river: River, points: number): TomatoThrow {
  const hit = river[coordinate] === PUNTER;
  const after = [...river];
  if (hit) after[coordinate] = WATER;
  return { hit, points: hit ? points + 1 : points, river: after };
}

// 3. The current carries everyone one cell to the right. A punter in the last cell escapes.

export function moveDownRiver(river: River): River {
  return [WATER, ...river].slice(0, -1);
}

// 4. A turn is a throw, and then a move.

export function takePuntsTurn(game: Omit<PuntsGame, 'version'>, coordinate: number): PuntsGame {
  const { hit, points, river } = throwTomato(coordinate, game.river, game.points);
  const escaped = river.at(-1) === PUNTER;
  return {
    version: 1, // First, because on Node 20 a literal that opens with a spread halves a game's speed.
    ...game, // Keeps the caller's own keys, such as a player's id.
    river: moveDownRiver(river),
    points,
    escapedCount: escaped ? game.escapedCount + 1 : game.escapedCount,
    turnCount: game.turnCount + 1,
    lastTurn: { coordinate, hit, escaped },
  };
}

// 5. The game is over when the river has no punters.

export function endGame(river: River): boolean {
  return !river.includes(PUNTER);
}

export function countPunters(river: River): number {
  return river.filter((cell) => cell === PUNTER).length;
}
