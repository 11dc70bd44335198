// The way in for every hero, villain and knight. It reads the fighter, and holds the other keys to
// the option `extraKeys`: only the caller knows that `Team` is theirs and `Helmet` is a mistake.

import type { StrayKeys } from '../check/fields.js';
import { at, gather, issue, type Issues } from '../check/issues.js';
import { isRecord, tidyKey } from '../values.js';
import { entriesOf, type Entry, type FieldOf } from './keys.js';
import { MERGE_KEY } from './merge-key.js';
import { fieldIn, readObject, type Schema } from './object.js';
import type { ParseOptions } from './options.js';
import { PAPA_OVERFLOW_KEY } from './overflow.js';
import { isBlank, type Reading } from './reading.js';

/** `readObject`, for a hero, a villain or a knight. */
export type FighterReader<T> = (value: unknown, written?: unknown) => Reading<T>;

const RENAME_OR_LIST = 'rename the column, or list it in the option extraKeys';

/** `readObject` has a better message for each of these. */
const REPORTED_ELSEWHERE = [MERGE_KEY, PAPA_OVERFLOW_KEY];

/**
 * Make one for each call of a parser: it remembers the keys that it has reported, so that a
 * `Helmet` column over twelve knights is one issue. `strays` are the keys that the game itself
 * refuses, such as a knight's `protection`. Listing one cannot help, so it gets its own advice.
 * `advice` is for any other key that is not listed.
 */
export function fighterReader<T>(
  schema: Schema<T>,
  options: ParseOptions,
  strays: StrayKeys = new Map(),
  advice = RENAME_OR_LIST,
): FighterReader<T> {
  const fieldOf: FieldOf = (key) => fieldIn(schema, key);
  const isStray = (key: string): boolean => !fieldOf(key) && strays.has(tidyKey(key));
  const listed = new Set(options.extraKeys?.map(tidyKey));
  const reported = new Set<string>();

  function unlistedIssues([key, value]: Entry): Issues {
    const name = tidyKey(key);
    const isAllowed = listed.has(name) && !isStray(key);
    if (isAllowed || isBlank(value) || reported.has(name)) return [];
    reported.add(name);
    return at(key, issue('unknown-key', `would be ignored; ${strays.get(name) ?? advice}`));
  }

  return (value, written = value) => {
    if (!options.extraKeys || !isRecord(value)) return readObject(value, schema, options, written);
    const entries = entriesOf(value, fieldOf);
    // The game's check must not see a stray, or it would report it again on every row.
    const withoutStrays = entries.filter(([key]) => !isStray(key));
    const fighter = readObject(Object.fromEntries(withoutStrays), schema, options, written);
    const extras = entries.filter(([key]) => !fieldOf(key) && !REPORTED_ELSEWHERE.includes(key));
    return { ...fighter, issues: [...fighter.issues, ...gather(extras, unlistedIssues)] };
  };
}
