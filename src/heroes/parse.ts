import { check, mustBe, refuse } from '../input/fault.js';
import { strayKeyFault, type StrayKeys } from '../input/keys.js';
import { isBlankRecord, readNumber, readObject, readText, type Layout } from '../input/read.js';
import { isList, isObject } from '../input/values.js';
import { heroFault, villainFault } from './check.js';
import type { Hero, Villain } from './types.js';

const REQUIRED = { name: readText, health: readNumber, category: readText };
const VILLAIN: Layout = { required: REQUIRED };
const HERO: Layout = { required: REQUIRED, optional: { score: readNumber } };
const MISSPELT_SCORE: StrayKeys = new Map([['scores', 'did you mean "score"?']]);

/**
 * Reads heroes as people write them: parsed JSON, form fields or CSV rows. Keys may be in any
 * letter case and numbers may be text. A missing or blank score is 0, a wholly blank row is
 * skipped, and extra keys are kept.
 *
 * @param value - A list of rows.
 * @returns Heroes that {@link fight} accepts.
 * @throws {@link InputError} if a row is not valid or is ambiguous. The index in its `path` counts
 * blank rows too.
 * @example
 * ```ts
 * parseHeroes([{ Name: 'Genos', Health: '3000', Category: 'S ', Score: '' }]);
 * // => [{ name: 'Genos', health: 3000, category: 'S', score: 0 }]
 * ```
 */
export function parseHeroes(value: unknown): readonly Hero[] {
  if (!isList(value)) refuse('heroes', mustBe('a list', value));
  const heroes: Hero[] = [];
  for (const [index, row] of value.entries()) {
    if (!isBlankRecord(row)) heroes.push(parseHero(row, `heroes[${index}]`));
  }
  return heroes;
}

/**
 * Reads a villain as people write one, in the same way as {@link parseHeroes}.
 *
 * @param value - One object or row.
 * @returns A villain that {@link fight} accepts.
 * @throws {@link InputError} if the villain is not valid or is ambiguous.
 * @example
 * ```ts
 * parseVillain({ NAME: ' Boros', health: '12,5', category: 'S' });
 * // => { name: 'Boros', health: 12.5, category: 'S' }
 * ```
 */
export function parseVillain(value: unknown): Villain {
  const villain = readObject(value, 'villain', VILLAIN);
  check('villain', villainFault(villain));
  return villain as Villain;
}

function parseHero(row: unknown, path: string): Hero {
  let hero = readObject(row, path, HERO);
  if (isObject(hero) && hero.score === undefined) {
    check(path, strayKeyFault(hero, [], MISSPELT_SCORE));
    hero = { ...hero, score: 0 };
  }
  check(path, heroFault(hero));
  return hero as Hero;
}
