import { at, check, fault, mustBe, refuse, show, type Fault } from '../input/fault.js';
import { isRecord } from '../input/values.js';
import { knightFault, notARoster } from './check.js';
import { battleOptionsFault } from './check-rules.js';
import { exchangeBlows } from './duel.js';
import { PAIRINGS } from './standard.js';
import { prepare } from './stats.js';
import type { BattleOptions, BattleResult, Knight, Roster } from './types.js';

const MAX_KEYS_SHOWN = 20;

interface Outcome {
  readonly name: string;
  readonly hp: number;
}

/**
 * Fights a duel for each pairing: by default Lancelot against Mordred and Arthur against the Red
 * Knight, for one round. Knights who are not paired are neither checked nor returned.
 *
 * @typeParam K - The roster's keys.
 * @param knights - The roster.
 * @param options - Who meets whom, and the rules of each duel.
 * @returns Each fighter's hp by name, in roster order.
 * @throws {@link InputError} if a fighter or the options are not valid, a paired key is not in the
 * roster, a key is paired twice, or two fighters have one name.
 * @example
 * ```ts
 * battle(KNIGHTS); // => { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 }
 * battle(KNIGHTS, { pairings: [['arthur', 'lancelot']] }); // => { Lancelot: 0, Arthur: 35 }
 * ```
 */
export function battle<K extends string>(knights: Roster<K>, options?: BattleOptions): BattleResult;
export function battle(knights: Roster, options: BattleOptions = {}): BattleResult {
  if (!isRecord(knights)) refuse('knights', notARoster(knights));
  check('options', battleOptionsFault(options));
  // That check has seen to the length of each pairing.
  const pairings = (options.pairings ?? PAIRINGS) as readonly (readonly [string, string])[];

  const outcomes = new Map<string, Outcome>();
  for (const [firstKey, secondKey] of pairings) {
    const first = checkedFighter(knights, firstKey);
    const second = checkedFighter(knights, secondKey);
    const { firstHp, secondHp } = exchangeBlows(prepare(first), prepare(second), options);
    outcomes.set(firstKey, { name: first.name, hp: firstHp });
    outcomes.set(secondKey, { name: second.name, hp: secondHp });
  }
  return hpByName(knights, outcomes);
}

function checkedFighter(knights: Roster, key: string): Knight {
  const knight = Object.hasOwn(knights, key) ? knights[key] : undefined;
  if (knight === undefined) refuse(`knights.${key}`, notInRoster(knights));
  check('knights', at(key, knightFault(knight)));
  return knight;
}

function notInRoster(knights: Roster): Fault {
  const keys = Object.keys(knights);
  const shown = keys.slice(0, MAX_KEYS_SHOWN).map(show);
  if (keys.length > MAX_KEYS_SHOWN) shown.push('…');
  const advice = `set options.pairings to pairs of the roster's keys: [${shown.join(', ')}]`;
  return fault('missing', `is paired but missing; ${advice}`);
}

function hpByName(knights: Roster, outcomes: ReadonlyMap<string, Outcome>): BattleResult {
  let result: Record<string, number> = {};
  for (const key of Object.getOwnPropertyNames(knights)) {
    const outcome = outcomes.get(key);
    if (!outcome) continue;

    const { name, hp } = outcome;
    if (Object.hasOwn(result, name)) {
      refuse(`knights.${key}.name`, mustBe('unique among the fighters', name, 'duplicate'));
    }
    // Assigning to `__proto__` would aim at the prototype. In a literal it is a key like any other.
    if (name === '__proto__') result = { ...result, [name]: hp };
    else result[name] = hp;
  }
  return result;
}
