// Keys that are not read. Only the caller knows that `Age` is theirs and `Helmet` was meant to count.

import { at, issue, MAX_ISSUES, under, type Issues } from '../check/issues.js';
import type { Entry } from './keys.js';
import { holdsNumber } from './number.js';
import type { Settings } from './options.js';
import { PAPA_OVERFLOW_KEY } from './overflow.js';
import { isBlank } from './reading.js';
import type { FighterSchema, Row } from './types.js';

/** Papa Parse and SheetJS call a second `Notes` column `Notes_1`. */
const REPEAT = /_\d+$/;

const OWN = 'would be ignored; list it in the option extraKeys';
const RENAME = 'rename it in the option columns';

/**
 * Make one for each call of a parser: it remembers the keys that it has reported, so that a `Helmet`
 * column over twelve knights is one issue.
 *
 * With `extraKeys`, each filled key that is not listed is reported. Without it, such keys wait until
 * one of them may change the result. Then they all follow it, since the caller's list will need them.
 */
export function extraKeyCheck<T>(
  { strays, lostNumbers }: FighterSchema<T>,
  { extraKeys }: Settings,
): (row: Row) => Issues {
  const reported = new Set<string>();
  const waiting = new Map<string, Issues>();
  // Listing `Notes` covers the words in a second one, but `Shield` does not cover 15 in `Shield_2`.
  const isListed = ({ tidy, value }: Entry): boolean =>
    extraKeys !== undefined &&
    (extraKeys.has(tidy) || (extraKeys.has(tidy.replace(REPEAT, '')) && !holdsNumber(value)));

  function dangerOf(entry: Entry, mayCount?: (extra: Entry) => boolean): string | undefined {
    const stray = strays?.get(entry.tidy);
    if (stray) return `would be ignored, so ${RENAME}; ${stray}`;
    if (!lostNumbers || !mayCount?.(entry) || !holdsNumber(entry.value)) return undefined;
    return `${OWN} if it is not meant to count, or else ${RENAME}, to ${lostNumbers.meant}`;
  }

  return ({ path, entries }) => {
    const mayCount = lostNumbers?.mayCountIn(entries);
    const due = new Map<string, Issues>();
    for (const entry of entries) {
      if (entry.field || entry.key === PAPA_OVERFLOW_KEY || isBlank(entry.value)) continue;
      const name = entry.tidy;
      if (reported.has(name) || due.has(name) || (isListed(entry) && !strays?.has(name))) continue;
      const danger = dangerOf(entry, mayCount);
      if (!danger && waiting.has(name)) continue;
      const found = at(entry.key, issue('unknown-key', danger ?? `${OWN}, or ${RENAME}`));
      waiting.delete(name);
      (danger || extraKeys ? due : waiting).set(name, under(path, found));
    }
    if (due.size + reported.size === 0) return [];

    const all = [...due, ...waiting].slice(0, MAX_ISSUES);
    waiting.clear();
    for (const [name] of all) reported.add(name);
    return all.flatMap(([, issues]) => issues);
  };
}
