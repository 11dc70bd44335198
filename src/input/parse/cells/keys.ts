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
  /** What it stands for (`hp` for `" HP"`), or `undefined` if it is an extra key. */
  readonly field: string | undefined;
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

  const given = new Set(entries.map(({ field }) => field));
  for (const heading of otherKeys.map(headingOf)) {
    if (heading.field === undefined || given.has(heading.field)) continue;
    const value = object[heading.written];
    if (value === undefined || typeof value === 'function') continue;
    given.add(heading.field);
    entries.push(entryOf(heading, value));
  }
  return entries;
}

export function entryOf({ written, key, tidy, field }: Heading, value: unknown): Entry {
  return { written, key, tidy, field, value };
}

/** What a row holds for a field. */
export function cellOf(entries: readonly Entry[], name: string): unknown {
  return entries.find(({ field }) => field === name)?.value;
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
