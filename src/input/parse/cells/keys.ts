// Which keys an object has, getters included, and what each stands for, before any value is read.

import { issue, type Issues } from '../../check/issues.js';
import { show } from '../../show.js';
import type { Fields } from '../../values.js';

/** The values of a row, as they were given. */
export type Cells = readonly unknown[];

/** A key of an object, or the header of a column. */
export interface Heading {
  readonly written: string;
  /** The same, unless the option `columns` has renamed it. */
  readonly key: string;
  /** The key as it is compared: `body armour` for `"Body\nArmour"`. */
  readonly tidy: string;
  /** The object's own field that it names, if any: `hp` for `" HP"`. */
  readonly field: string | undefined;
  /** Where its value belongs: that field, or `weapon.power` for `Weapon Power`. An extra key has none. */
  readonly path: string | undefined;
}

/** An object is taken apart into a list of these, in which a key can come twice. */
export interface Entry extends Heading {
  readonly value: unknown;
}

/** An object's own entries, and any other field that it has as a getter or by inheritance. */
export function entriesOf(object: Fields, headingOf: (written: string) => Heading): Entry[] {
  const entries = Object.keys(object).map((key) => entryOf(headingOf(key), object[key]));
  const otherKeys = allKeysOf(object).filter(
    (key) => !Object.prototype.propertyIsEnumerable.call(object, key),
  );
  if (otherKeys.length === 0) return entries;

  const given = new Set(entries.map(({ path }) => path));
  for (const heading of otherKeys.map(headingOf)) {
    if (heading.path === undefined || given.has(heading.path)) continue;
    const value = object[heading.written];
    if (value === undefined || typeof value === 'function') continue;
    given.add(heading.path);
    entries.push(entryOf(heading, value));
  }
  return entries;
}

/** A short row ends in blanks, and a cell under a blank header makes no entry. */
export function entriesUnder(headings: readonly Heading[], cells: Cells): readonly Entry[] {
  const entries: Entry[] = [];
  for (const [column, heading] of headings.entries()) {
    if (heading.key !== '') entries.push(entryOf(heading, cells[column] ?? ''));
  }
  return entries;
}

export function entryOf({ written, key, tidy, field, path }: Heading, value: unknown): Entry {
  return { written, key, tidy, field, path, value };
}

/** What a row holds for a path, such as `hp` or `weapon.power`. */
export function cellOf(entries: readonly Entry[], path: string): unknown {
  return entries.find((entry) => entry.path === path)?.value;
}

/** For two keys that stand for one field: `hp` and `HP`. */
export function givenTwice(one: Heading, other: Heading, advice = 'rename or delete one'): Issues {
  const both = `${show(one.written)} and ${show(other.written)}`;
  return issue('duplicate', `is given twice, as ${both}; ${advice}`);
}

function allKeysOf(object: unknown): string[] {
  if (object === null || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...allKeysOf(Object.getPrototypeOf(object))];
}
