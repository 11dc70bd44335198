import { fields } from '../input/check/fields.js';
import { at, mustBe, type Issues } from '../input/check/issues.js';
import { listIssues } from '../input/check/lists.js';
import {
  finiteIssues,
  MAX_STAT,
  numberIssues,
  safeIntegerIssues,
  type Range,
} from '../input/check/numbers.js';
import { nameIssues } from '../input/check/text.js';
import { isObject } from '../input/values.js';
import type { Hero, Villain } from './types.js';

const HERO_HEALTH: Range = { expected: 'a number, 0 or more', min: 0, max: MAX_STAT };

export function heroesIssues(heroes: unknown): Issues<readonly Hero[]> {
  return listIssues(heroes, heroIssues);
}

export function heroIssues(hero: unknown): Issues<Hero> {
  if (!isObject(hero)) return mustBe('an object', hero);
  return fields<Hero>(hero, {
    name: nameIssues(hero.name),
    health: numberIssues(hero.health, HERO_HEALTH),
    category: nameIssues(hero.category),
    score: safeIntegerIssues(hero.score),
  });
}

export function villainIssues(villain: unknown): Issues<Villain> {
  if (!isObject(villain)) return mustBe('an object', villain);
  const alive = { expected: 'a number above 0', min: Number.MIN_VALUE, max: MAX_STAT };
  return fields<Villain>(villain, {
    name: nameIssues(villain.name),
    health: numberIssues(villain.health, alive),
    category: nameIssues(villain.category),
  });
}

/** Looks only at the winner, since the sentence mentions nobody else. */
export function fightResultIssues(result: unknown): Issues<object> {
  if (!isObject(result)) return mustBe('an object', result);
  if (result.winner === 'hero') return at('hero', winnerIssues(result.hero, 'score'));
  if (result.winner === 'villain') return at('villain', winnerIssues(result.villain, 'health'));
  return at('winner', mustBe('"hero" or "villain"', result.winner));
}

function winnerIssues(winner: unknown, figure: 'score' | 'health'): Issues<object> {
  if (!isObject(winner)) return mustBe('an object', winner);
  return [...at('name', nameIssues(winner.name)), ...at(figure, finiteIssues(winner[figure]))];
}
