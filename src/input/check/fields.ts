import type { InputIssue } from '../error.js';
import { show, showList } from '../show.js';
import { isRecord, tidyKey, type Fields } from '../values.js';
import { at, issue, MAX_ISSUES, type Issues } from './issues.js';

/** An entry for every key of `T`, so that a new field does not compile until it is checked. */
export type FieldIssues<T> = { readonly [Key in keyof Required<T>]: Issues<T[Key]> };

/** Keys that would silently do nothing, in lower case, each with advice: `armor` → use `armour`. */
export type StrayKeys = ReadonlyMap<string, string>;

/** For an object that takes any extra key. */
export function fields<T>(object: Fields, checked: FieldIssues<T>): Issues<T> {
  const issues: InputIssue[] = [];
  for (const key in checked) {
    const found = checked[key];
    if (found.length > 0) issues.push(...at(key, key in object ? found : missingFrom(object)));
  }
  return issues;
}

/** For an object that takes extra keys but no strays: a knight may have `id`, and not `armor`. */
export function fieldsWithoutStrays<T>(
  object: Fields,
  strays: StrayKeys,
  checked: FieldIssues<T>,
): Issues<T> {
  return withKeyIssues(object, checked, (key) => {
    const advice = strays.get(tidyKey(key));
    return advice && object[key] !== undefined ? `would be ignored; ${advice}` : undefined;
  });
}

/** For an object that takes no extra key, such as options. */
export function onlyFields<T>(object: Fields, checked: FieldIssues<T>): Issues<T> {
  const problem = (): string => `is not a known key; use ${Object.keys(checked).join(', ')}`;
  return withKeyIssues(object, checked, problem);
}

function withKeyIssues<T>(
  object: Fields,
  checked: FieldIssues<T>,
  problemWith: (extraKey: string) => string | undefined,
): Issues<T> {
  let issues = fields(object, checked);
  for (const key in object) {
    if (issues.length >= MAX_ISSUES) break;
    const problem = Object.hasOwn(checked, key) ? undefined : problemWith(key);
    if (problem) issues = [...issues, ...at(key, issue('unknown-key', problem))];
  }
  return issues;
}

/** For an absent key. It lists the keys that are there, so a user sees `HP` in place of `health`. */
export function missingFrom(object: unknown): Issues {
  const found = isRecord(object) ? `the keys ${showList(Object.keys(object))}` : show(object);
  return issue('missing', `is missing; got ${found}`);
}
