// The keys of an object, or the columns of a row, before any value is read.

import { at, gather, issue, type Issues } from '../check/issues.js';
import { show, showList } from '../show.js';
import { isList, type Fields } from '../values.js';
import { isBlank } from './reading.js';

export type Entry = readonly [key: string, value: unknown];

/** The field that a key stands for, or `undefined` if it is an extra key. */
export type FieldOf = (key: string) => string | undefined;

/** Where Papa Parse puts the cells that stand beyond the header. */
export const SPILT_KEY = '__parsed_extra';

/** An object's own entries, and any other field that it has as a getter or by inheritance. */
export function entriesOf(object: Fields, fieldOf: FieldOf): Entry[] {
  const entries = Object.entries(object);
  const given = new Set(entries.map(([key]) => fieldOf(key)));
  for (const key of allKeysOf(object)) {
    const field = fieldOf(key);
    if (field === undefined || given.has(field)) continue;
    const value = object[key];
    if (value === undefined || typeof value === 'function') continue;
    given.add(field);
    entries.push([key, value]);
  }
  return entries;
}

function allKeysOf(object: unknown): string[] {
  if (object === null || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...allKeysOf(Object.getPrototypeOf(object))];
}

/** The items under each name, in the order in which they came. */
export function groupBy<T, Name>(
  items: readonly T[],
  nameOf: (item: T) => Name,
): Map<Name, [T, ...T[]]> {
  const groups = new Map<Name, [T, ...T[]]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export function givenTwice(key: string, otherKey: string): Issues {
  return issue('duplicate', `is given twice, as ${show(key)} and ${show(otherKey)}`);
}

/** One issue for each field that several of the keys stand for. */
export function duplicateIssues(keys: readonly string[], fieldOf: FieldOf): Issues {
  return gather([...groupBy(keys, fieldOf)], ([field, [key, otherKey]]) =>
    field && otherKey ? at(field, givenTwice(key, otherKey)) : [],
  );
}

/** For the cells beyond a header. If one is filled, the others may be in the wrong columns. */
export function spillIssues(cells: unknown): Issues {
  const filled = isList(cells) ? cells.filter((cell) => !isBlank(cell)) : [];
  if (filled.length === 0) return [];
  const advice = 'quote any value that holds the separator';
  return issue('invalid', `has cells beyond the header: ${showList(filled)}; ${advice}`);
}
