import { accept } from '../../input/parse/cells/reading.js';
import { fighterReader } from '../../input/parse/fighters/fighter.js';
import { rowMaker } from '../../input/parse/rows/objects.js';
import { readOptions, type ParseOptions } from '../../input/parse/setup/options.js';
import { readFighters } from '../../input/parse/sheet.js';
import type { Hero, Villain } from '../types.js';
import { heroSheet, VILLAIN, type WrittenHero } from './schemas.js';

/**
 * Reads a list of heroes from a sheet, a form or JSON. The columns are `Name`, `Health`, `Category`
 * and `Score`, in any letter case, and numbers may be text. A missing or blank score is 0, so it
 * reads a sheet of villains too.
 *
 * Rows of blanks or 0 are skipped, and so is a `Total` that adds up. What is in doubt is an error
 * whose message says how to settle it: a `Total` that does not add up, the categories `Small` and
 * `small`, or, where there is no `Score`, a number under another column such as `Wins` or `Level`.
 *
 * Where players choose their names, pass `rows: 'keep'`: each row below the header that has a name
 * is then a hero. To read back a list that you saved, pass `extraKeys: 'keep'` too.
 *
 * Other columns are kept and have no effect. They are not typed: test `'Team' in hero` before you
 * read `hero.Team`. The full rules are in this package's `docs/sheets.md`.
 *
 * @param value - A list of objects, or a table with a header in its first 100 rows.
 * @param options - What your columns and rows are, and how numbers are written.
 * @returns Heroes that {@link fight} accepts, with their extra keys.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are in doubt. The
 * index in a `path` counts every row that was passed.
 * @example
 * ```ts
 * const table = [
 *   ['Name', 'Health', 'Category', 'Wins'],
 *   ['Genos', '3 000', 'S ', '2'],
 * ];
 * parseHeroes(table, { columns: { Wins: 'Score' } });
 * // => [{ name: 'Genos', health: 3000, category: 'S', score: 2 }]
 * ```
 */
export function parseHeroes(value: unknown, options?: ParseOptions): readonly Hero[];
/** @hidden As a callback, which is handed an index or a key after the value. */
export function parseHeroes(value: unknown): readonly Hero[];
export function parseHeroes(value: unknown, options?: unknown): readonly Hero[] {
  const settings = readOptions(options);
  const heroes = accept('heroes', readFighters(value, heroSheet(), settings));
  return heroes.map((hero) => (hasScore(hero) ? hero : { ...hero, score: 0 }));
}

/**
 * Reads one villain from a form or JSON. The keys are `name`, `health` and `category`, in any
 * letter case, and the health may be text. The category is tidied as {@link parseHeroes} tidies a
 * hero's, so that a no-break space does not keep the two apart.
 *
 * A key of your own is kept and has no effect. It is not typed: test `'id' in villain` before you
 * read `villain.id`. The full rules are in this package's `docs/sheets.md`.
 *
 * @param value - One object.
 * @param options - What your keys are, and how numbers are written. `rows` has no effect here.
 * @returns A villain that {@link fight} accepts.
 * @throws {@link InputError}, listing up to 100 values that are not valid or are ambiguous.
 * @example
 * ```ts
 * parseVillain({ NAME: ' Boros', health: '4.000', category: 'S' }, { decimal: ',' });
 * // => { name: 'Boros', health: 4000, category: 'S' }
 * ```
 */
export function parseVillain(value: unknown, options?: ParseOptions): Villain;
/** @hidden As a callback, which is handed an index or a key after the value. */
export function parseVillain(value: unknown): Villain;
export function parseVillain(value: unknown, options?: unknown): Villain {
  const settings = readOptions(options);
  const row = rowMaker(VILLAIN, settings)('', value);
  return accept('villain', fighterReader(VILLAIN, settings, () => [row])(row));
}

function hasScore(hero: WrittenHero): hero is Hero {
  return hero.score !== undefined;
}
