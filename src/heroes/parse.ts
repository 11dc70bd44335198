import { fieldsWithoutStrays, type StrayKeys } from '../input/fields.js';
import { check, type Issues } from '../input/issues.js';
import { accept, readList, readText } from '../input/read.js';
import { readNumber } from '../input/read-number.js';
import { readObject, readUnlessBlank, type Layout } from '../input/read-object.js';
import { isObject, listIssues } from '../input/values.js';
import { heroIssues, villainIssues } from './check.js';
import type { Hero, Villain } from './types.js';

/** A hero as people write one, who may have no score yet. */
type WrittenHero = Omit<Hero, 'score'> & Partial<Pick<Hero, 'score'>>;

const HERO: Layout<WrittenHero> = {
  readers: { name: readText, health: readNumber, category: readText, score: readNumber },
  check: writtenHeroIssues,
};
const VILLAIN: Layout<Villain> = {
  readers: { name: readText, health: readNumber, category: readText },
  check: villainIssues,
};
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
  check('heroes', value, (rows) => listIssues<unknown>(rows, () => []));
  const heroes = accept(
    'heroes',
    readList(value, (row) => readUnlessBlank(row, HERO)),
  );
  return heroes.map((hero) => (hasScore(hero) ? hero : { ...hero, score: 0 }));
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
  return accept('villain', readObject(value, VILLAIN));
}

function writtenHeroIssues(hero: unknown): Issues<WrittenHero> {
  if (!isObject(hero) || hero.score !== undefined) return heroIssues(hero);
  return [...fieldsWithoutStrays(hero, MISSPELT_SCORE, {}), ...heroIssues({ ...hero, score: 0 })];
}

function hasScore(hero: WrittenHero): hero is Hero {
  return hero.score !== undefined;
}
