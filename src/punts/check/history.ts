import { at, issue, type Issues } from '../../input/check/issues.js';
import { countPunters, PUNTER } from '../rules.js';
import type { PuntsGame, PuntsTurn } from '../types.js';

/** Finds what no series of turns, on any river, could have led to. */
export function historyIssues(game: PuntsGame): Issues {
  const { river, points, escapedCount, turnCount, lastTurn } = game;
  // A turn scores at most once, lets at most one punter go, and brings in one cell of water.
  const tooLong = turnCount > river.length;
  const upstream = !tooLong && river.slice(0, turnCount).includes(PUNTER);
  const issues = [
    ...impossibleIf(points > turnCount, 'points', 'more points than turns'),
    ...impossibleIf(escapedCount > turnCount, 'escapedCount', 'more escapes than turns'),
    ...impossibleIf(tooLong, 'turnCount', 'more turns than cells'),
    ...impossibleIf(upstream, 'river', 'a punter too far upstream'),
  ];
  if (issues.length > 0) return issues; // The rest would only repeat these under other names.

  const crowded = points + escapedCount + countPunters(river) > river.length;
  const fits = lastTurn ? couldBeLast(lastTurn, game) : turnCount === 0;
  return [
    ...impossibleIf(crowded, 'river', 'more punters in all than cells'),
    ...impossibleIf(!fits, 'lastTurn', 'it does not fit the rest'),
  ];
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

function impossibleIf(condition: boolean, key: keyof PuntsGame, reason: string): Issues {
  return condition ? at(key, issue('invalid', `cannot come from a real game: ${reason}`)) : [];
}
