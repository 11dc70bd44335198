import { isList } from '../values.js';
import { at, gather, mustBe, type Check, type Issues } from './issues.js';

export function listIssues<T>(value: unknown, itemIssues: Check<T>): Issues<readonly T[]> {
  if (!isList(value)) return mustBe('a list', value);
  return gather(value, (item, index) => at(index, itemIssues(item)));
}

/** For values that must be unique. It adds the value to those `seen`. */
export function repeatIssues(value: unknown, seen: Set<unknown>, expected: string): Issues {
  if (seen.has(value)) return mustBe(expected, value, 'duplicate');
  seen.add(value);
  return [];
}
