// A check, named `…Issues`, lists what is wrong with a value. Its paths start from that value, and
// grow on the way back out: `.health`, then `[2].health`, then `heroes[2].health`.

import { InputError, type InputErrorCode, type InputIssue } from '../error.js';
import { show } from '../show.js';

/**
 * What is wrong with a value that should be a `T`. `T` is a label, not a proof, and `of` exists
 * only to carry it. It stops `name: numberIssues(…)` from compiling. But `at`, `gather` and a
 * spread drop it, so where a check is built from those, only its tests show that it is right.
 */
export type Issues<T = never> = readonly InputIssue[] & { readonly of?: T };

export type Check<T> = (value: unknown) => Issues<T>;

export const MAX_ISSUES = 100;

/** Throws if the value at `path` has any issue. */
export function check<T>(path: string, value: unknown, issuesOf: Check<T>): asserts value is T {
  throwIfAny(path, issuesOf(value));
}

/** The same, for issues that are already found. */
export function throwIfAny(path: string, issues: Issues<unknown>): void {
  const [first] = issues;
  if (!first) return;
  const more = under(path, issues.slice(1, MAX_ISSUES));
  throw new InputError(path + first.path, first.code, first.problem, more);
}

/** Places issues under a key of an object, or an index of a list. */
export function at(key: string | number, issues: Issues<unknown>): Issues {
  if (issues.length === 0) return [];
  return under(typeof key === 'number' ? `[${key}]` : `.${key}`, issues);
}

/** The issues of each item in turn. It stops looking when an error would be full. */
export function gather<Item>(
  items: readonly Item[],
  issuesOf: (item: Item, index: number) => Issues<unknown>,
): Issues {
  const issues: InputIssue[] = [];
  for (let index = 0; index < items.length && issues.length < MAX_ISSUES; index++) {
    const found = issuesOf(items[index] as Item, index); // The cast: the index is in range.
    // Cut short, because spreading 150,000 arguments overflows the stack.
    if (found.length > 0) issues.push(...found.slice(0, MAX_ISSUES));
  }
  return issues;
}

export function optional<T>(value: unknown, issuesOf: Check<T>): Issues<T | undefined> {
  return value === undefined ? [] : issuesOf(value);
}

export function issue(code: InputErrorCode, problem: string): Issues {
  return [{ path: '', code, problem }];
}

/** The usual issue: what was expected, and what came. */
export function mustBe(
  expected: string,
  value: unknown,
  code: InputErrorCode = value === undefined ? 'missing' : 'invalid',
): Issues {
  return issue(code, `must be ${expected}; got ${show(value)}`);
}

/** The issue of a callback that gave back the wrong thing. */
export function mustReturn(expected: string, value: unknown): Issues {
  return issue('invalid', `must return ${expected}; got ${show(value)}`);
}

/** The same issue, ending in what to do about it. */
export function withAdvice(found: InputIssue, advice: string): InputIssue {
  return { ...found, problem: `${found.problem}; ${advice}` };
}

/** Places issues under a whole path, such as `[2].weapon`. */
export function under(path: string, issues: Issues<unknown>): Issues {
  return issues.map((inner) => ({ ...inner, path: path + inner.path }));
}
