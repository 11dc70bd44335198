import { expect } from 'vitest';
import { InputError } from '../src/index.js';
import { frozen } from './frozen.js';

/** The error that `fn` throws for the frozen `args`. It fails the test if there is none. */
export function errorFrom(fn, ...args) {
  try {
    fn(...frozen(args));
  } catch (error) {
    return error;
  }
  expect.unreachable('the input was accepted');
}

/** Expects an `InputError` whose first issue is this one, and whose message tells of it. */
export function expectIssue(error, path, code) {
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ path, code });
  expect(error.issues[0]).toEqual({ path, code, problem: expect.stringMatching(/^\S.*\S$/) });
  expect(error.message).toContain(`${path} ${error.issues[0].problem}`);
  expect(error.message).not.toMatch(/ ;/); // No part of the sentence is left blank.
}

/** Every issue that `fn` finds, as `'path code'`. */
export const issuesFrom = (fn, ...args) =>
  errorFrom(fn, ...args).issues.map(({ path, code }) => `${path} ${code}`);

/** The value for the option `extraKeys` with which a problem or a message ends. */
export const listIn = (text) =>
  JSON.parse(
    /; if none counts, pass extraKeys: (\[.*\]|"keep")(?: \(and \d+ more\))?$/.exec(text)[1],
  );

/** The value for the option `rows` that an error's message spells out, to `skip` or to `keep`. */
export function adviceIn({ message }, action) {
  const [, entry] = new RegExp(`pass rows: (\\{ "(?:[^"\\\\]|\\\\.)*": "${action}" \\})`).exec(
    message,
  );
  return JSON.parse(entry);
}
