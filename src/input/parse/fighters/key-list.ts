// The option `extraKeys`: which keys it has to list, and the list that an error offers.

import { showEach, showListAsCode } from '../../show.js';
import { holdsNumber } from '../cells/amounts.js';
import type { Entry } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import { tidyText, withoutSuffix } from '../cells/tidy.js';
import { YAML_MERGE_KEY } from '../rows/objects.js';
import { PAPA_OVERFLOW_KEY } from '../rows/overflow.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { dangerFinder } from './dangers.js';

/**
 * The whole option, as code: the keys that it has already, and those that the rows need. Whoever is
 * `asked` about `Age` would paste `Shield` unseen, so the other keys that may count are named first.
 */
export function adviceToPaste<T>(
  asked: string,
  rows: Iterable<Row>,
  schema: FighterSchema<T>,
  settings: Settings,
): string {
  const dangersIn = dangerFinder(schema, settings);
  const keys = new Map(typeof settings.extraKeys === 'object' ? settings.extraKeys : []);
  const withNumbers = new Map<string, string>();
  for (const { entries, issues } of rows) {
    const dangerOf = dangersIn(entries);
    for (const entry of entries.filter(isExtra)) {
      const { key, tidy } = entry;
      if (key === YAML_MERGE_KEY && issues.length > 0) continue; // No list settles that issue.
      if (schema.strays?.has(tidy) || isListed(entry, settings)) continue;
      if (!keys.has(tidy)) keys.set(tidy, key);
      if (tidy !== asked && !withNumbers.has(tidy) && dangerOf(entry)) withNumbers.set(tidy, key);
    }
  }
  const list = showListAsCode([...keys.values()].map(tidyText)) ?? '"keep"';
  const others = showEach([...withNumbers.values()].map(tidyText));
  return `${others && `numbers are also under ${others}; `}if none counts, pass extraKeys: ${list}`;
}

/** Whether it is filled, and is not read. */
export function isExtra({ path, key, value }: Entry): boolean {
  return !path && key !== PAPA_OVERFLOW_KEY && !isBlank(value);
}

/** Listing `Notes` covers the words in `Notes_1`. Listing `Shield` covers no 15 in `Shield_2`. */
export function isListed({ tidy, value }: Entry, { extraKeys }: Settings): boolean {
  if (typeof extraKeys !== 'object') return extraKeys === 'keep';
  return extraKeys.has(tidy) || (extraKeys.has(withoutSuffix(tidy)) && !holdsNumber(value));
}
