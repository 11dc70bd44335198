import { mustBe, type Issues } from './issues.js';

const MAX_NAME_LENGTH = 1000;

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
