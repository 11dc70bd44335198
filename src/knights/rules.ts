import { add, addAll, grandTotal, round } from './arithmetic.js';
import type {
  BattleResult,
  DuelResult,
  DuelRound,
  DuelRules,
  DuelSide,
  Knight,
  KnightStats,
  Pair,
  PotionEffect,
  Roster,
  Standing,
  Weapon,
  Wound,
} from './types.js';

// 1. A knight prepares, from protection 0: armour, then the weapon, then the potion.

export function prepareKnight(knight: Knight): KnightStats {
  const bare = { hp: knight.hp, power: knight.power, protection: 0 };
  const armoured = applyArmour(bare, knight.armour);
  const armed = applyWeapon(armoured, knight.weapon);
  return applyPotion(armed, knight.potion);
}

export function applyArmour(stats: KnightStats, armour: Knight['armour']): KnightStats {
  const pieces = (armour ?? []).map((piece) => piece.protection);
  return {
    ...stats,
    hp: round(stats.hp),
    power: round(stats.power),
    protection: addAll([...pieces, stats.protection]),
  };
}

export function applyWeapon(stats: KnightStats, weapon: Weapon): KnightStats {
  return raise(stats, { power: weapon.power });
}

export function applyPotion(stats: KnightStats, potion: Knight['potion']): KnightStats {
  return raise(stats, potion?.effect ?? {});
}

function raise(
  stats: KnightStats,
  { hp = 0, power = 0, protection = 0 }: PotionEffect,
): KnightStats {
  return {
    ...stats,
    hp: add(stats.hp, hp),
    power: add(stats.power, power),
    protection: add(stats.protection, protection),
  };
}

// 2. Both strike at once. Each loses the other's power, less their own protection.

export function exchangeBlows(
  first: KnightStats,
  second: KnightStats,
  minDamage?: number,
): DuelRound {
  return { first: woundTo(first, second, minDamage), second: woundTo(second, first, minDamage) };
}

function woundTo(knight: KnightStats, opponent: KnightStats, minDamage?: number): Wound {
  const damage = damageTaken(knight, opponent, minDamage);
  return { damage, hp: hpAfter(knight.hp, damage) };
}

function damageTaken(knight: KnightStats, opponent: KnightStats, minDamage = -Infinity): number {
  return Math.max(add(opponent.power, -knight.protection), round(minDamage));
}

// 3. A knight left with 0 hp or less has fallen, and has 0.

function hpAfter(hp: number, damage: number): number {
  return Math.max(add(hp, -damage), 0);
}

export function hasFallen(hp: number): boolean {
  return hp <= 0;
}

// 4. A duel repeats the exchange until a knight falls, the rounds run out, or it hurts neither.
//    The winner is the only one standing.

export function duel(first: Knight, second: Knight, rules: DuelRules): DuelResult {
  const firstStats = prepareKnight(first);
  const secondStats = prepareKnight(second);
  const rounds: DuelRound[] = [];
  const { firstHp, secondHp } = fightRounds(firstStats, secondStats, rules, rounds);
  return {
    first: { name: first.name, stats: firstStats, hp: firstHp },
    second: { name: second.name, stats: secondStats, hp: secondHp },
    rounds,
    winner: winnerOf(firstHp, secondHp),
  };
}

/** The damage is the same in each round, so it is worked out once. */
function fightRounds(
  first: KnightStats,
  second: KnightStats,
  { maxRounds = 1, minDamage }: DuelRules,
  rounds?: DuelRound[], // A championship keeps no rounds: it can fight 500 million.
): { readonly firstHp: number; readonly secondHp: number } {
  const firstDamage = damageTaken(first, second, minDamage);
  const secondDamage = damageTaken(second, first, minDamage);
  const hurtsNeither = firstDamage <= 0 && secondDamage <= 0;

  let firstHp = first.hp;
  let secondHp = second.hp;
  for (let count = 1; count <= maxRounds; count++) {
    firstHp = hpAfter(firstHp, firstDamage);
    secondHp = hpAfter(secondHp, secondDamage);
    rounds?.push({
      first: { damage: firstDamage, hp: firstHp },
      second: { damage: secondDamage, hp: secondHp },
    });
    if (hasFallen(firstHp) || hasFallen(secondHp) || hurtsNeither) break;
  }
  return { firstHp, secondHp };
}

export function winnerOf(firstHp: number, secondHp: number): DuelSide | null {
  if (hasFallen(firstHp) === hasFallen(secondHp)) return null;
  return hasFallen(secondHp) ? 'first' : 'second';
}

// 5. A battle is a duel for each pairing. It gives each fighter's hp by name.

export function battle<K extends string>(
  knights: Roster<K>,
  pairings: readonly Pair<K>[],
  rules: DuelRules,
): BattleResult {
  const outcomes = new Map<string, readonly [name: string, hp: number]>();
  for (const [firstKey, secondKey] of pairings) {
    const first = knights[firstKey];
    const second = knights[secondKey];
    const { firstHp, secondHp } = fightRounds(prepareKnight(first), prepareKnight(second), rules);
    outcomes.set(firstKey, [first.name, firstHp]).set(secondKey, [second.name, secondHp]);
  }
  const inOrder = Object.getOwnPropertyNames(knights).map((key) => outcomes.get(key));
  return Object.fromEntries(inOrder.filter((outcome) => outcome !== undefined));
}

// 6. In a championship every knight meets every other once, fresh each time. The order is more
//    wins, then fewer losses, then more hp left; knights level on all three share a rank.

interface Tally {
  wins: number;
  draws: number;
  losses: number;
  readonly hps: number[];
}

export function championship(knights: Roster, rules: DuelRules): readonly Standing[] {
  const entrants = Object.entries(knights).map(([key, knight]) => {
    const tally: Tally = { wins: 0, draws: 0, losses: 0, hps: [] };
    return { key, name: knight.name, stats: prepareKnight(knight), tally };
  });
  for (const [index, first] of entrants.entries()) {
    for (const second of entrants.slice(index + 1)) {
      const { firstHp, secondHp } = fightRounds(first.stats, second.stats, rules);
      record(first.tally, firstHp, secondHp);
      record(second.tally, secondHp, firstHp);
    }
  }

  const table = entrants
    .map(({ key, name, tally: { hps, ...counts } }) => {
      return { key, name, ...counts, hpLeft: grandTotal(hps) };
    })
    .sort(compare);
  return table.map((row) => ({
    rank: 1 + table.findIndex((other) => compare(other, row) === 0),
    ...row,
  }));
}

function record(tally: Tally, hp: number, opponentHp: number): void {
  const winner = winnerOf(hp, opponentHp);
  if (winner === 'first') tally.wins++;
  else if (winner === 'second') tally.losses++;
  else tally.draws++;
  tally.hps.push(hp);
}

function compare(a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number {
  return b.wins - a.wins || a.losses - b.losses || b.hpLeft - a.hpLeft;
}
