// The plainest JavaScript that gives the library's answers on the benchmark's inputs. It changes
// no argument, and checks nothing.

export function plainFight(heroes, villain) {
  let health = villain.health;
  for (const hero of heroes) {
    if (hero.category !== villain.category) continue;
    if (hero.health >= health) {
      return `${hero.name} defeated the villain and now has a score of ${hero.score + 1}`;
    }
    health -= hero.health / 2;
  }
  return `${villain.name} prevailed with ${health.toFixed(1)}HP left`;
}

const PAIRS = [
  ['lancelot', 'mordred'],
  ['arthur', 'red_knight'],
];

function plainPrepare(knight) {
  const effect = knight.potion?.effect ?? {};
  let protection = effect.protection ?? 0;
  for (const piece of knight.armour) protection += piece.protection;
  return {
    hp: knight.hp + (effect.hp ?? 0),
    power: knight.power + knight.weapon.power + (effect.power ?? 0),
    protection,
  };
}

export function plainBattle(knights) {
  const result = {};
  for (const [firstKey, secondKey] of PAIRS) {
    const first = plainPrepare(knights[firstKey]);
    const second = plainPrepare(knights[secondKey]);
    result[knights[firstKey].name] = Math.max(0, first.hp - (second.power - first.protection));
    result[knights[secondKey].name] = Math.max(0, second.hp - (first.power - second.protection));
  }
  return result;
}

/** Copies the river for each throw and each move. `aim` gives the coordinate for a turn. */
export function plainPunts(start, aim) {
  let river = start;
  let points = 0;
  for (let turn = 0; river.includes(1); turn++) {
    const coordinate = aim(turn);
    river = river.slice();
    if (river[coordinate] === 1) {
      river[coordinate] = 0;
      points++;
    }
    river = [0, ...river.slice(0, -1)];
  }
  return points;
}
