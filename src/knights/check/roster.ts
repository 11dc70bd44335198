import { at, gather, issue, mustBe, type Issues } from '../../input/check/issues.js';
import { repeatIssues } from '../../input/check/lists.js';
import { showList } from '../../input/show.js';
import { isObject, isRecord, type Fields } from '../../input/values.js';
import type { Pair, Roster } from '../types.js';
import { knightIssues } from './knight.js';

const MAX_ENTRANTS = 1000;

/** Looks at the roster itself, and at no knight. */
export function rosterIssues(roster: unknown): Issues<Fields> {
  return isRecord(roster) ? [] : mustBe('an object of knights by key', roster);
}

/** For a championship, in which every knight fights. */
export function entrantsIssues(roster: Fields): Issues<Roster> {
  const keys = Object.keys(roster);
  return keys.length > MAX_ENTRANTS
    ? mustBe(`at most ${MAX_ENTRANTS} knights`, keys.length, 'too-large')
    : gather(keys, (key) => at(key, knightIssues(roster[key])));
}

/** For a battle, in which only the paired knights fight. */
export function fightersIssues(roster: Fields, pairings: readonly Pair[]): Issues<Roster> {
  const names = new Set<unknown>();
  return gather(pairings.flat(), (key) => at(key, fighterIssues(roster, key, names)));
}

/** `names` has those of the earlier fighters, and gains this one's. */
function fighterIssues(roster: Fields, key: string, names: Set<unknown>): Issues<unknown> {
  const knight = Object.hasOwn(roster, key) ? roster[key] : undefined;
  if (knight === undefined) {
    const keys = showList(Object.keys(roster));
    return issue('missing', `is paired but missing; set options.pairings to pairs of ${keys}`);
  }
  const issues = knightIssues(knight);
  if (issues.length > 0 || !isObject(knight)) return issues;
  // A battle's result is by name, so a second Kay would overwrite the first.
  return at('name', repeatIssues(knight.name, names, 'unique among the fighters'));
}
