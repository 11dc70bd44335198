import { at, gather, mustBe, type Check, type Issues } from './issues.js';

/** An object whose fields have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

const MAX_NAME_LENGTH = 1000;

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Stricter than `isObject`, for objects with no required key (options, rosters), where a `Map` or
 * an unawaited `Promise` would otherwise pass as empty.
 */
export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function optional<T>(value: unknown, issuesOf: Check<T>): Issues<T | undefined> {
  return value === undefined ? [] : issuesOf(value);
}

export function textIssues(value: unknown): Issues<string> {
  return typeof value === 'string' ? [] : mustBe('a string', value);
}

export function nameIssues(value: unknown): Issues<string> {
  if (typeof value !== 'string' || value === '') return mustBe('a non-empty string', value);
  // `length` counts an emoji or a rare Chinese character twice; the limit counts it once.
  const isTooLong =
    value.length > MAX_NAME_LENGTH &&
    Array.from(value.slice(0, 2 * MAX_NAME_LENGTH + 1)).length > MAX_NAME_LENGTH;
  return isTooLong ? mustBe(`at most ${MAX_NAME_LENGTH} characters long`, value, 'too-large') : [];
}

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
