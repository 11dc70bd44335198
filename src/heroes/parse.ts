import { fieldsWithoutStrays, type StrayKeys } from '../input/check/fields.js';
import type { Issues } from '../input/check/issues.js';
import { fighterReader } from '../input/parse/fighter.js';
import type { FieldOf } from '../input/parse/keys.js';
import { readNumber } from '../input/parse/number.js';
import { fieldIn, isBlankRecord, type Schema } from '../input/parse/object.js';
import { readOptions, type ParseOptions } from '../input/parse/options.js';
import { accept, BLANK, readText } from '../input/parse/reading.js';
import { readRows, type RowSchema } from '../input/parse/table.js';
import { isObject, tidyKey, type Fields } from '../input/values.js';
import { heroIssues, villainIssues } from './check.js';
import type { Hero, Villain } from './types.js';

/** A hero as people write one, who may have no score yet. */
type WrittenHero = Omit<Hero, 'score'> & Partial<Pick<Hero, 'score'>>;

const HERO: Schema<WrittenHero> = {
  readers: { name: readText, health: readNumber, category: readText, score: readNumber },
  check: writtenHeroIssues,
};
const VILLAIN: Schema<Villain> = {
  readers: { name: readText, health: readNumber, category: readText },
  check: villainIssues,
};
const MISSPELT_SCORE: StrayKeys = new Map([['scores', 'did you mean "score"?']]);

/**
 * Reads a list of heroes from a sheet, a form or JSON. The columns are `Name`, `Health`, `Category`
 * and `Score`, in any letter case, and numbers may be text. A missing or blank score is 0, so it
 * reads a sheet of villains too.
 *
 * Blank rows are skipped, and so are a table's plainest summary rows, such as `Total`, but a
 * subtotal can pass for a hero.
 *
 * A column of your own is kept and has no effect, but the near miss `Scores` is an error on a hero
 * with no score. List yours in `extraKeys`, and the rest become errors where they are filled. Kept
 * keys are not typed: test `'Team' in hero` before you read `hero.Team`. The full rules, and a
 * recipe that skips your own summary rows, are in this package's `docs/sheets.md`.
 *
 * @param value - A list of objects, or a table with a header in its first 100 rows.
 * @param options - Which extra keys are yours, and how numbers are written.
 * @returns Heroes that {@link fight} accepts, with their extra keys.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are ambiguous. The
 * index in a `path` counts every row that was passed.
 * @example
 * ```ts
 * parseHeroes([
 *   ['Name', 'Health', 'Category'],
 *   ['Genos', '3 000', 'S '],
 * ]);
 * // => [{ name: 'Genos', health: 3000, category: 'S', score: 0 }]
 * ```
 */
export function parseHeroes(value: unknown, options?: ParseOptions): readonly Hero[];
/** @hidden As a callback, which may be handed anything after the value. */
export function parseHeroes(value: unknown): readonly Hero[];
export function parseHeroes(value: unknown, given?: unknown): readonly Hero[] {
  const options = readOptions(given);
  const heroes = accept('heroes', readRows(value, heroRows(options), options));
  return heroes.map((hero) => (hasScore(hero) ? hero : { ...hero, score: 0 }));
}

/**
 * Reads one villain from a form or JSON. The keys are `name`, `health` and `category`, in any
 * letter case, and the health may be text.
 *
 * A key of your own is kept and has no effect. List yours in `extraKeys`, and the rest become
 * errors if they are filled. Kept keys are not typed: test `'id' in villain` before you read
 * `villain.id`. The full rules are in this package's `docs/sheets.md`.
 *
 * @param value - One object.
 * @param options - Which extra keys are yours, and how numbers are written.
 * @returns A villain that {@link fight} accepts.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are ambiguous.
 * @example
 * ```ts
 * parseVillain({ NAME: ' Boros', health: '4.000', category: 'S' }, { decimal: ',' });
 * // => { name: 'Boros', health: 4000, category: 'S' }
 * ```
 */
export function parseVillain(value: unknown, options?: ParseOptions): Villain;
/** @hidden As a callback, which may be handed anything after the value. */
export function parseVillain(value: unknown): Villain;
export function parseVillain(value: unknown, given?: unknown): Villain {
  const readVillain = fighterReader(VILLAIN, readOptions(given));
  return accept('villain', readVillain(value));
}

function heroRows(options: ParseOptions): RowSchema<WrittenHero> {
  // With `extraKeys` the caller says whether `Scores` is theirs, so there is no need to guess.
  const check = options.extraKeys ? HERO.check : withScoreGuessIssues;
  const readHero = fighterReader({ ...HERO, check }, options);
  return {
    required: ['name', 'health', 'category'],
    summary: { stats: ['health'], category: 'category' },
    fieldsAmong: (): FieldOf => (key) => fieldIn(HERO, key),
    isTextColumn: (column) => ['name', 'category'].includes(tidyKey(column)),
    readRow: (row) => (isBlankRecord(row, HERO) ? BLANK : readHero(row)),
  };
}

function writtenHeroIssues(hero: unknown): Issues<WrittenHero> {
  return heroIssues(lacksScore(hero) ? { ...hero, score: 0 } : hero);
}

/** The same, and `Scores` on a hero with no `score` is taken for a misspelling. */
function withScoreGuessIssues(hero: unknown): Issues<WrittenHero> {
  const misspelt = lacksScore(hero) ? fieldsWithoutStrays(hero, MISSPELT_SCORE, {}) : [];
  return [...misspelt, ...writtenHeroIssues(hero)];
}

function lacksScore(hero: unknown): hero is Fields {
  return isObject(hero) && hero.score === undefined;
}

function hasScore(hero: WrittenHero): hero is Hero {
  return hero.score !== undefined;
}
