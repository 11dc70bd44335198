import { check, mustBe, refuse } from '../input/fault.js';
import { rosterFault } from './check.js';
import { duelRulesFault } from './check-rules.js';
import { exchangeBlows, winnerOf } from './duel.js';
import { prepare, roundStat } from './stats.js';
import type { DuelRules, DuelSide, KnightStats, Roster, Standing } from './types.js';

const MAX_KNIGHTS = 1000;

/** A knight's record so far. Duels are counted and then forgotten, so memory stays small. */
interface Tally {
  wins: number;
  draws: number;
  losses: number;
  hpLeft: number;
}

interface Entrant {
  readonly key: string;
  readonly name: string;
  readonly stats: KnightStats;
  readonly tally: Tally;
}

/**
 * A round robin: every knight meets every other once, fresh for each duel.
 *
 * @typeParam K - The roster's keys.
 * @param knights - Up to 1,000 knights. Names may repeat.
 * @param rules - The rules of each duel.
 * @returns The table, ordered by more wins, then fewer losses, then more `hpLeft`. Knights level
 * on all three share a rank and keep roster order.
 * @throws {@link InputError} if a knight or the rules are not valid, or there are too many knights.
 * @example
 * ```ts
 * championship(KNIGHTS).map(({ rank, name }) => `${rank}. ${name}`);
 * // => ['1. Mordred', '2. Arthur', '3. Red Knight', '4. Lancelot']
 * ```
 */
export function championship<K extends string>(
  knights: Roster<K>,
  rules?: DuelRules,
): readonly Standing<K>[];
export function championship(knights: Roster, rules: DuelRules = {}): readonly Standing[] {
  check('knights', rosterFault(knights));
  const roster = Object.entries(knights);
  if (roster.length > MAX_KNIGHTS) {
    refuse('knights', mustBe(`at most ${MAX_KNIGHTS} knights`, roster.length, 'too-large'));
  }
  check('rules', duelRulesFault(rules));

  const entrants = roster.map(([key, knight]) => ({
    key,
    name: knight.name,
    stats: prepare(knight),
    tally: { wins: 0, draws: 0, losses: 0, hpLeft: 0 },
  }));
  for (const [index, first] of entrants.entries()) {
    for (const second of entrants.slice(index + 1)) {
      const { firstHp, secondHp } = exchangeBlows(first.stats, second.stats, rules);
      const winner = winnerOf(firstHp, secondHp);
      record(first.tally, 'first', winner, firstHp);
      record(second.tally, 'second', winner, secondHp);
    }
  }
  return rank(entrants);
}

function record(tally: Tally, side: DuelSide, winner: DuelSide | null, hp: number): void {
  if (winner === null) tally.draws++;
  else if (winner === side) tally.wins++;
  else tally.losses++;
  tally.hpLeft = roundStat(tally.hpLeft + hp);
}

function rank(entrants: readonly Entrant[]): Standing[] {
  const table = [...entrants].sort((a, b) => compare(a.tally, b.tally));
  return table.map(({ key, name, tally }) => ({
    rank: 1 + table.findIndex((other) => compare(other.tally, tally) === 0),
    key,
    name,
    ...tally,
  }));
}

function compare(a: Tally, b: Tally): number {
  return b.wins - a.wins || a.losses - b.losses || b.hpLeft - a.hpLeft;
}
