import { at, mustBe, type Finding } from '../input/fault.js';
import { unknownKeyFault } from '../input/keys.js';
import { integerFault, MAX_FINITE, numberFault, type Range } from '../input/numbers.js';
import { isList, isRecord, listFault, type Fields } from '../input/values.js';

const ROUNDS: Range = { expected: 'a whole number, 1 or more', min: 1, max: 1000 };
const DAMAGE: Range = { expected: 'a number, 0 or more', min: 0, max: MAX_FINITE };
const RULE_KEYS = ['maxRounds', 'minDamage'];
const BATTLE_KEYS = ['pairings', 'maxRounds', 'minDamage'];

export function duelRulesFault(rules: unknown): Finding {
  if (!isRecord(rules)) return mustBe('an object', rules);
  return unknownKeyFault(rules, RULE_KEYS) ?? ruleValuesFault(rules);
}

export function battleOptionsFault(options: unknown): Finding {
  if (!isRecord(options)) return mustBe('an object', options);
  return (
    unknownKeyFault(options, BATTLE_KEYS) ??
    ruleValuesFault(options) ??
    at('pairings', pairingsFault(options.pairings))
  );
}

/** The fallbacks only let an absent rule pass. The real defaults are in `exchangeBlows`. */
function ruleValuesFault({ maxRounds = 1, minDamage = 0 }: Fields): Finding {
  return (
    at('maxRounds', integerFault(maxRounds, ROUNDS)) ??
    at('minDamage', numberFault(minDamage, DAMAGE))
  );
}

function pairingsFault(pairings: unknown): Finding {
  if (pairings === undefined) return undefined;
  const paired = new Set<string>();

  function keyFault(key: unknown): Finding {
    if (typeof key !== 'string') return mustBe('a string', key);
    if (paired.has(key)) return mustBe('paired only once', key, 'duplicate');
    paired.add(key);
    return undefined;
  }

  return listFault(pairings, (pairing) => {
    if (!isList(pairing)) return mustBe('a list of two keys', pairing);
    return pairing.length === 2
      ? listFault(pairing, keyFault)
      : mustBe('2 keys long', pairing.length);
  });
}
