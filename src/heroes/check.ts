import { at, check, mustBe, type Finding } from '../input/fault.js';
import {
  FINITE,
  MAX_STAT,
  MIN_POSITIVE,
  numberFault,
  safeIntegerFault,
  type Range,
} from '../input/numbers.js';
import { isList, isObject, nameFault } from '../input/values.js';

const HERO_HEALTH: Range = { expected: 'a number, 0 or more', min: 0, max: MAX_STAT };
const VILLAIN_HEALTH: Range = { expected: 'a number above 0', min: MIN_POSITIVE, max: MAX_STAT };

export function checkFight(heroes: unknown, villain: unknown): void {
  check('heroes', heroesFault(heroes));
  check('villain', villainFault(villain));
}

/** Not `listFault`: a direct call to `heroFault` is inlined, which halves a long fight's time. */
function heroesFault(heroes: unknown): Finding {
  if (!isList(heroes)) return mustBe('a list', heroes);
  for (let index = 0; index < heroes.length; index++) {
    const finding = heroFault(heroes[index]);
    if (finding) return at(index, finding);
  }
  return undefined;
}

export function heroFault(hero: unknown): Finding {
  if (!isObject(hero)) return mustBe('an object', hero);
  return (
    at('name', nameFault(hero.name)) ??
    at('health', numberFault(hero.health, HERO_HEALTH)) ??
    at('category', nameFault(hero.category)) ??
    at('score', safeIntegerFault(hero.score))
  );
}

export function villainFault(villain: unknown): Finding {
  if (!isObject(villain)) return mustBe('an object', villain);
  return (
    at('name', nameFault(villain.name)) ??
    at('health', numberFault(villain.health, VILLAIN_HEALTH)) ??
    at('category', nameFault(villain.category))
  );
}

/** Looks only at the winner, since the sentence mentions nobody else. */
export function fightResultFault(result: unknown): Finding {
  if (!isObject(result)) return mustBe('an object', result);
  if (result.winner === 'hero') return at('hero', winnerFault(result.hero, 'score'));
  if (result.winner === 'villain') return at('villain', winnerFault(result.villain, 'health'));
  return at('winner', mustBe('"hero" or "villain"', result.winner));
}

function winnerFault(winner: unknown, figure: 'score' | 'health'): Finding {
  if (!isObject(winner)) return mustBe('an object', winner);
  return at('name', nameFault(winner.name)) ?? at(figure, numberFault(winner[figure], FINITE));
}
