// Which keys an object has, getters included, before any value is read.

import type { Fields } from '../values.js';

export type Entry = readonly [key: string, value: unknown];

/** The field that a key stands for (`hp` for `" HP"`), or `undefined` if it is an extra key. */
export type FieldOf = (key: string) => string | undefined;

/** An object's own entries, and any other field that it has as a getter or by inheritance. */
export function entriesOf(object: Fields, fieldOf: FieldOf): Entry[] {
  const entries = Object.entries(object);
  const ownKeys = new Set(Object.keys(object));
  const otherKeys = allKeysOf(object).filter((key) => !ownKeys.has(key));
  if (otherKeys.length === 0) return entries;

  const given = new Set([...ownKeys].map(fieldOf));
  for (const key of otherKeys) {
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
