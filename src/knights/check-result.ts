import { at, check, mustBe, refuse, show, type Finding } from '../input/fault.js';
import { FINITE, numberFault } from '../input/numbers.js';
import { isObject, listFault, nameFault } from '../input/values.js';
import { winnerOf } from './duel.js';
import type { DuelResult } from './types.js';

/** Checks the parts of a result that `describeDuel` reads. */
export function checkDuelResult(result: DuelResult): void {
  check('result', resultFault(result));
  const winner = winnerOf(result.first.hp, result.second.hp);
  if (result.winner !== winner) {
    refuse('result.winner', mustBe(`${show(winner)}, going by the knights' hp`, result.winner));
  }
}

function resultFault(result: unknown): Finding {
  if (!isObject(result)) return mustBe('an object', result);
  return (
    at('first', duelistFault(result.first)) ??
    at('second', duelistFault(result.second)) ??
    at('rounds', listFault(result.rounds, roundFault))
  );
}

function duelistFault(duelist: unknown): Finding {
  if (!isObject(duelist)) return mustBe('an object', duelist);
  return at('name', nameFault(duelist.name)) ?? at('hp', numberFault(duelist.hp, FINITE));
}

function roundFault(round: unknown): Finding {
  if (!isObject(round)) return mustBe('an object', round);
  return at('first', woundFault(round.first)) ?? at('second', woundFault(round.second));
}

function woundFault(wound: unknown): Finding {
  if (!isObject(wound)) return mustBe('an object', wound);
  return at('damage', numberFault(wound.damage, FINITE)) ?? at('hp', numberFault(wound.hp, FINITE));
}
