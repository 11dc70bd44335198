import { check } from '../input/fault.js';
import { knightFault } from './check.js';
import { duelRulesFault } from './check-rules.js';
import { prepare, roundStat } from './stats.js';
import type { DuelResult, DuelRound, DuelRules, DuelSide, Knight, KnightStats } from './types.js';

/**
 * Prepares two knights and has them strike at once, until someone falls, `maxRounds` is reached,
 * or a round hurts neither. With ordinary stats, `{ maxRounds: 1000, minDamage: 0 }` is a fight to
 * the finish.
 *
 * @param first - One knight.
 * @param second - The other, who may have the same name. The order gives no advantage.
 * @param rules - By default one round, as in the original game.
 * @returns Both knights, every round, and the winner.
 * @throws {@link InputError} if a knight or the rules are not valid.
 * @example
 * ```ts
 * const { winner, rounds } = duel(KNIGHTS.lancelot, KNIGHTS.mordred);
 * winner; // => 'second'
 * rounds; // => [{ first: { damage: 105, hp: 0 }, second: { damage: 50, hp: 35 } }]
 * ```
 */
export function duel(first: Knight, second: Knight, rules: DuelRules = {}): DuelResult {
  check('first', knightFault(first));
  check('second', knightFault(second));
  check('rules', duelRulesFault(rules));

  const firstStats = prepare(first);
  const secondStats = prepare(second);
  const rounds: DuelRound[] = [];
  const { firstHp, secondHp } = exchangeBlows(firstStats, secondStats, rules, rounds);
  return {
    first: { name: first.name, stats: firstStats, hp: firstHp },
    second: { name: second.name, stats: secondStats, hp: secondHp },
    rounds,
    winner: winnerOf(firstHp, secondHp),
  };
}

/** The rules of a duel. It records the rounds only if it is given a `log` to fill. */
export function exchangeBlows(
  first: KnightStats,
  second: KnightStats,
  { maxRounds = 1, minDamage = -Infinity }: DuelRules,
  log?: DuelRound[],
): { readonly firstHp: number; readonly secondHp: number } {
  const firstDamage = damageTaken(first, second, minDamage);
  const secondDamage = damageTaken(second, first, minDamage);
  const hurtsNeither = firstDamage <= 0 && secondDamage <= 0;

  let firstHp = first.hp;
  let secondHp = second.hp;
  for (let round = 1; round <= maxRounds; round++) {
    firstHp = hpAfter(firstHp, firstDamage);
    secondHp = hpAfter(secondHp, secondDamage);
    log?.push({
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

export function hasFallen(hp: number): boolean {
  return hp <= 0;
}

function damageTaken(knight: KnightStats, opponent: KnightStats, minDamage: number): number {
  return roundStat(Math.max(opponent.power - knight.protection, minDamage));
}

function hpAfter(hp: number, damage: number): number {
  return Math.max(roundStat(hp - damage), 0);
}
