// Keys that are not read. Only the caller knows that `Age` is theirs and `Helmet` was meant to count.

import { at, issue, MAX_ISSUES, under, withAdvice, type Issues } from '../../check/issues.js';
import { showListAsCode } from '../../show.js';
import { holdsNumber } from '../cells/amounts.js';
import type { Entry } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import { tidyText } from '../cells/tidy.js';
import { YAML_MERGE_KEY } from '../rows/objects.js';
import { PAPA_OVERFLOW_KEY } from '../rows/overflow.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { FighterSchema } from '../setup/schema.js';
import { dangerFinder, RENAME, withoutSuffix } from './dangers.js';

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

  function adviceToList(): string {
    if (hasOfferedList) return 'if not, list it in the option extraKeys';
    hasOfferedList = true;
    return `if none counts, pass extraKeys: ${listFor(everyRow(), schema, settings)}`;
  }

  return ({ path, entries }) => {
    const dangerOf = dangersIn(entries);
    const due = new Map<string, Issues>();
    for (const entry of entries) {
      const { key, tidy } = entry;
      if (!isExtra(entry) || reported.has(tidy) || due.has(tidy)) continue;
      const stray = strays?.get(tidy);
      if (!stray && isListed(entry, settings)) continue;
      const danger = stray ?? dangerOf(entry);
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
      strays?.has(tidy) ? issues : issues.map((found) => withAdvice(found, adviceToList())),
    );
  };
}

/** The whole option, as code: the keys that it has already, and those that the rows need. */
function listFor<T>(rows: Iterable<Row>, { strays }: FighterSchema<T>, settings: Settings): string {
  const keys = new Map(typeof settings.extraKeys === 'object' ? settings.extraKeys : []);
  for (const { entries, issues } of rows) {
    for (const entry of entries.filter(isExtra)) {
      const { key, tidy } = entry;
      if (key === YAML_MERGE_KEY && issues.length > 0) continue; // No list settles that issue.
      if (!keys.has(tidy) && !strays?.has(tidy) && !isListed(entry, settings)) keys.set(tidy, key);
    }
  }
  return showListAsCode([...keys.values()].map(tidyText)) ?? '"keep"';
}

/** Whether it is filled, and is not read. */
function isExtra({ path, key, value }: Entry): boolean {
  return !path && key !== PAPA_OVERFLOW_KEY && !isBlank(value);
}

/** Listing `Notes` covers the words in `Notes_1`. Listing `Shield` covers no 15 in `Shield_2`. */
function isListed({ tidy, value }: Entry, { extraKeys }: Settings): boolean {
  if (typeof extraKeys !== 'object') return extraKeys === 'keep';
  return extraKeys.has(tidy) || (extraKeys.has(withoutSuffix(tidy)) && !holdsNumber(value));
}
