// How a knight is read as a row, whose kit may be in columns.

import { at, optional, withAdvice, type Issues } from '../../input/check/issues.js';
import { repeatIssues } from '../../input/check/lists.js';
import { nameIssues } from '../../input/check/text.js';
import { cellOf, type Entry } from '../../input/parse/cells/keys.js';
import { isBlankOrNone, readText, type Reading } from '../../input/parse/cells/reading.js';
import { entriesIn, readEntries } from '../../input/parse/fighters/object.js';
import { numberTest, type Schema, type SheetSchema } from '../../input/parse/setup/schema.js';
import { isObject, type Fields } from '../../input/values.js';
import { knightIssues, STRAY_ON_KNIGHT, type KnightFields } from '../check/knight.js';
import { columnOf } from './columns.js';
import { withKitAdvice } from './missing-kit.js';
import { nestKit } from './nest-kit.js';
import { remedyFinder } from './remedies.js';
import { EFFECT, isBlankKit, KNIGHT, PIECE, POTION, WEAPON } from './schemas.js';

/** A knight from a row, with the roster key if the row gave one. */
type KnightRow = KnightFields & { readonly key?: string | undefined };

const OPTIONAL_COLUMNS =
  '"Key", "Weapon", "Armour" (or "Armour 1", "Armour 2"…), "Potion", "Potion HP", "Potion Power" and "Potion Protection" are optional';
const GIVE_KEYS =
  'give each knight a key of their own: add a "Key" column, or rename one to "Key" in the option columns';

export function knightSheet(): SheetSchema<KnightRow> {
  const taken = new Set<unknown>();
  const schema: Schema<KnightRow> = {
    ...KNIGHT,
    readers: { ...KNIGHT.readers, key: readText },
    check: (row) => [...keyIssues(row), ...knightIssues(row)],
  };
  return {
    ...schema,
    pathOf: (tidy) => columnOf(tidy)?.path,
    read: (row, notation): Reading<KnightRow> => {
      const [knight, kitIssues] = nestKit(row);
      const { value, issues } = readEntries(knight, schema, notation, row);
      return { value, issues: [...kitIssues, ...withKitAdvice(issues, row)] };
    },
    strays: STRAY_ON_KNIGHT,
    // A number under any key that is not read, such as `Helmet`, may have been meant as kit.
    lostNumbers: { mayCountIn: () => true, remedyIn: remedyFinder() },
    required: ['name', 'power', 'hp'],
    neededColumns: { name: 'Name', power: 'Power', hp: 'HP', 'weapon.power': 'Weapon Power' },
    optionalColumns: OPTIONAL_COLUMNS,
    takesNumber: numberTest(KNIGHT, WEAPON, PIECE, POTION, EFFECT),
    isEmpty: (entry, isNothing) =>
      isNothing(entry.value) ||
      (columnOf(entry.tidy) !== undefined && isBlankOrNone(entry.value)) ||
      isBlankKit(entry, isNothing),
    isHero: false,
    figuresIn,
    clashIssues: (knight) => takenIssues(knight, taken),
  };
}

function figuresIn(row: readonly Entry[]): readonly unknown[] {
  const filled = row.filter(({ value }) => !isBlankOrNone(value));
  // A nested weapon has the same key as the column of a weapon's name.
  const nested = entriesIn(WEAPON, cellOf(filled, 'weapon.name'));
  const weaponPower = cellOf(filled, 'weapon.power') ?? cellOf(nested, 'power');
  return [cellOf(row, 'power'), cellOf(row, 'hp'), weaponPower];
}

function keyIssues(row: unknown): Issues {
  return isObject(row) ? at('key', optional(row.key, nameIssues)) : [];
}

/** A row's roster key is its `key`, or else its name. */
function takenIssues(row: Fields, taken: Set<unknown>): Issues {
  const field = row.key === undefined ? 'name' : 'key';
  if (nameIssues(row[field]).length > 0) return [];
  const issues = at(field, repeatIssues(row[field], taken, "unique, since it is the knight's key"));
  if (field === 'key') return issues;
  return issues.map((found) => withAdvice(found, GIVE_KEYS));
}
