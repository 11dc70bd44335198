// Keys that are not read. Only the caller knows that `Age` is theirs and `Helmet` was meant to count.

import { at, issue, MAX_ISSUES, under, type Issues } from '../../check/issues.js';
import { holdsNumber } from '../cells/amounts.js';
import type { Entry } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import { PAPA_OVERFLOW_KEY } from '../rows/overflow.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { dangerFinder, OWN, RENAME, withoutSuffix } from './dangers.js';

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
): (row: Row) => Issues {
  const { extraKeys } = settings;
  const dangersIn = dangerFinder(schema, settings);
  const reported = new Set<string>();
  const waiting = new Map<string, Issues>();

  /** Listing `Notes` covers the words in `Notes_1`. Listing `Shield` covers no 15 in `Shield_2`. */
  function isListed({ tidy, value }: Entry): boolean {
    if (!extraKeys || schema.strays?.has(tidy)) return false;
    return extraKeys.has(tidy) || (extraKeys.has(withoutSuffix(tidy)) && !holdsNumber(value));
  }

  return ({ path, entries }) => {
    const dangerOf = dangersIn(entries);
    const due = new Map<string, Issues>();
    for (const entry of entries) {
      const { key, tidy, value } = entry;
      if (entry.path || key === PAPA_OVERFLOW_KEY || isBlank(value)) continue;
      if (reported.has(tidy) || due.has(tidy) || isListed(entry)) continue;
      const danger = dangerOf(entry);
      if (!danger && waiting.has(tidy)) continue;
      const found = at(key, issue('unknown-key', danger ?? `${OWN}, or ${RENAME}`));
      waiting.delete(tidy);
      (danger || extraKeys ? due : waiting).set(tidy, under(path, found));
    }
    if (due.size + reported.size === 0) return [];

    const all = [...due, ...waiting].slice(0, MAX_ISSUES);
    waiting.clear();
    for (const [tidy] of all) reported.add(tidy);
    return all.flatMap(([, issues]) => issues);
  };
}
