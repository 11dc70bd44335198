import { check, throwIfAny } from '../input/check/issues.js';
import { duelResultIssues, winnerIssues } from './check/result.js';
import { hasFallen } from './rules.js';
import type { DuelResult, Wound } from './types.js';

/**
 * Turns the data from {@link duel} into text: a line for each round, then the verdict.
 *
 * @param result - A result from {@link duel}.
 * @returns Lines of plain text, joined by `\n`, which hold the knights' names as they are.
 * @throws {@link InputError} if the result is not valid.
 * @example
 * ```ts
 * describeDuel(duel(KNIGHTS.lancelot, KNIGHTS.mordred)).split('\n');
 * // => [
 * //   'Round 1: Lancelot takes 105 (0HP left), Mordred takes 50 (35HP left)',
 * //   'Mordred defeated Lancelot',
 * // ]
 * ```
 */
export function describeDuel(result: DuelResult): string {
  check('result', result, duelResultIssues);
  throwIfAny('result', winnerIssues(result));
  const lines = result.rounds.map((round, index) => {
    const first = describeWound(result.first.name, round.first);
    const second = describeWound(result.second.name, round.second);
    return `Round ${index + 1}: ${first}, ${second}`;
  });
  return [...lines, verdict(result)].join('\n');
}

function describeWound(name: string, { damage, hp }: Wound): string {
  return `${name} ${damage < 0 ? 'heals' : 'takes'} ${Math.abs(damage)} (${hp}HP left)`;
}

function verdict({ first, second, winner }: DuelResult): string {
  if (winner === 'first') return `${first.name} defeated ${second.name}`;
  if (winner === 'second') return `${second.name} defeated ${first.name}`;
  return hasFallen(first.hp) ? 'Both knights fell' : 'Both knights stand';
}
