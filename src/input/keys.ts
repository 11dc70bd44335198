import { at, fault, type Finding } from './fault.js';
import type { Fields } from './values.js';

/** A key without its letter case, the spaces around it, or a byte-order mark. */
export function tidyKey(key: string): string {
  return key.trim().toLowerCase();
}

/** For objects that take no extra keys, such as options. */
export function unknownKeyFault(object: Fields, known: readonly string[]): Finding {
  for (const key in object) {
    if (!known.includes(key)) {
      return at(key, fault('unknown-key', `is not a known key; use ${known.join(', ')}`));
    }
  }
  return undefined;
}

/** Keys that look as if they count but would not, by tidy spelling, each with advice. */
export type StrayKeys = ReadonlyMap<string, string>;

/** For objects that take extra keys, except those whose author surely meant them to count. */
export function strayKeyFault(
  object: Fields,
  known: readonly string[],
  strays: StrayKeys,
): Finding {
  for (const key in object) {
    if (known.includes(key)) continue;
    const advice = strays.get(tidyKey(key));
    if (advice && object[key] !== undefined) {
      return at(key, fault('unknown-key', `would be ignored; ${advice}`));
    }
  }
  return undefined;
}
