// Keys that are not read. Only the caller knows that `Age` is theirs and `Helmet` was meant to count.

import { at, issue, MAX_ISSUES, under, withAdvice, type Issues } from '../../check/issues.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { dangerFinder, RENAME } from './dangers.js';
import { adviceToPaste, isExtra, isListed } from './key-list.js';

/**
 * Make one for each call of a parser: it remembers the keys that it has reported, so that a `Helmet`
 * column over twelve knights is one issue.
 *
 * With `extraKeys`, each filled key that is not listed is reported. Without it, such keys wait until
 * one of them may change the result. Then they all follow it, since the caller's list will need them.
 */
export function extraKeyCheck<T>(
  schema: FighterSchema<T>,
  settings: Settings,
  everyRow: () => Iterable<Row>,
): (row: Row) => Issues {
  const { strays } = schema;
  const dangersIn = dangerFinder(schema, settings);
  const reported = new Set<string>();
  const waiting = new Map<string, Issues>();
  let hasOfferedList = false;

  function adviceToList(tidy: string): string {
    if (hasOfferedList) return 'if not, list it in the option extraKeys';
    hasOfferedList = true;
    return adviceToPaste(tidy, everyRow(), schema, settings);
  }

  return ({ path, entries }) => {
    const dangerOf = dangersIn(entries);
    const due = new Map<string, Issues>();
    for (const entry of entries) {
      const { key, tidy } = entry;
      if (!isExtra(entry) || reported.has(tidy) || due.has(tidy)) continue;
      const stray = strays?.get(tidy);
      if (!stray && isListed(entry, settings)) continue;
      const danger = stray ?? dangerOf(entry)?.();
      if (!danger && waiting.has(tidy)) continue;
      const problem = stray
        ? `would be ignored, so ${RENAME}; ${stray}`
        : `would be ignored; if it counts, ${danger ?? RENAME}`;
      const found = under(path, at(key, issue('unknown-key', problem)));
      waiting.delete(tidy);
      (danger || settings.extraKeys ? due : waiting).set(tidy, found);
    }
    if (due.size + reported.size === 0) return [];

    const all = [...due, ...waiting].slice(0, MAX_ISSUES);
    waiting.clear();
    for (const [tidy] of all) reported.add(tidy);
    return all.flatMap(([tidy, issues]) =>
      strays?.has(tidy) ? issues : issues.map((found) => withAdvice(found, adviceToList(tidy))),
    );
  };
}
