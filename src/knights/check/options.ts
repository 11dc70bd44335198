import { onlyFields, type FieldIssues } from '../../input/check/fields.js';
import { at, gather, mustBe, optional, type Issues } from '../../input/check/issues.js';
import { listIssues, repeatIssues } from '../../input/check/lists.js';
import { integerIssues, numberIssues, type Range } from '../../input/check/numbers.js';
import { isList, isRecord, type Fields } from '../../input/values.js';
import type { BattleOptions, DuelRules, Pair } from '../types.js';

interface CheckedBattleOptions extends BattleOptions {
  readonly pairings?: readonly Pair[] | undefined;
}

const ROUNDS: Range = { expected: 'a whole number, 1 or more', min: 1, max: 1000 };
const DAMAGE: Range = { expected: 'a number, 0 or more', min: 0, max: Infinity };

export function duelRulesIssues(rules: unknown): Issues<DuelRules> {
  if (!isRecord(rules)) return mustBe('an object', rules);
  return onlyFields<DuelRules>(rules, ruleFields(rules));
}

export function exchangeRulesIssues(rules: unknown): Issues<Pick<DuelRules, 'minDamage'>> {
  if (!isRecord(rules)) return mustBe('an object', rules);
  const { minDamage } = ruleFields(rules);
  return onlyFields<Pick<DuelRules, 'minDamage'>>(rules, { minDamage });
}

export function battleOptionsIssues(options: unknown): Issues<CheckedBattleOptions> {
  if (!isRecord(options)) return mustBe('an object', options);
  return onlyFields<CheckedBattleOptions>(options, {
    pairings: optional(options.pairings, pairingsIssues),
    ...ruleFields(options),
  });
}

function ruleFields(rules: Fields): FieldIssues<DuelRules> {
  return {
    maxRounds: optional(rules.maxRounds, (rounds) => integerIssues(rounds, ROUNDS)),
    minDamage: optional(rules.minDamage, (damage) => numberIssues(damage, DAMAGE)),
  };
}

function pairingsIssues(pairings: unknown): Issues<readonly Pair[]> {
  const paired = new Set<unknown>();
  const keyIssues = (key: unknown): Issues<string> =>
    typeof key === 'string'
      ? repeatIssues(key, paired, 'paired only once')
      : mustBe('a string', key);

  return listIssues(pairings, (pairing): Issues<Pair> => {
    if (!isList(pairing)) return mustBe('a list of two keys', pairing);
    if (pairing.length !== 2) return mustBe('2 keys long', pairing.length);
    return gather(pairing, (key, index) => at(index, keyIssues(key)));
  });
}
