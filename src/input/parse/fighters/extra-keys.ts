// Keys that are not read. Only the caller knows that `Age` is theirs and `Helmet` was meant to count.

import { at, gather, issue, under, type Issues } from '../../check/issues.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { dangerFinder, RENAME } from './dangers.js';
import { adviceToPaste, isExtra, isListed } from './key-list.js';

/**
 * Make one for each call of a parser: it remembers the keys that it has reported, so that a `Helmet`
 * column over twelve knights is one issue.
 *
 * With a list in `extraKeys`, each filled key that is not on it is reported. Without one, only those
 * that may change the result are.
 */
export function extraKeyCheck<T>(
  schema: FighterSchema<T>,
  settings: Settings,
  everyRow: () => Iterable<Row>,
): (row: Row) => Issues {
  const dangersIn = dangerFinder(schema, settings);
  const reported = new Set<string>();
  let hasOfferedList = false;

  function adviceToList(tidy: string): string {
    if (hasOfferedList) return 'if not, list it in the option extraKeys';
    hasOfferedList = true;
    return adviceToPaste(tidy, everyRow(), schema, settings);
  }

  return ({ path, entries }) => {
    const dangerOf = dangersIn(entries);
    return gather(entries, (entry) => {
      const { key, tidy } = entry;
      if (!isExtra(entry) || reported.has(tidy)) return [];
      const stray = schema.strays?.get(tidy);
      if (!stray && isListed(entry, settings)) return [];
      const danger = stray ?? dangerOf(entry)?.();
      if (!danger && !settings.extraKeys) return [];

      reported.add(tidy);
      const problem = stray
        ? `would be ignored, so ${RENAME}; ${stray}`
        : `would be ignored; if it counts, ${danger ?? RENAME}; ${adviceToList(tidy)}`;
      return under(path, at(key, issue('unknown-key', problem)));
    });
  };
}
