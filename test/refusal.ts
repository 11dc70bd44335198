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

/** Expects an `InputError` whose message is the path and then a reason with no part left blank. */
export function expectRefusal(error, path, code) {
  expect(error).toBeInstanceOf(InputError);
  expect({ path: error.path, code: error.code }).toEqual({ path, code });
  expect(error.message.slice(0, path.length + 1)).toBe(`${path} `);
  expect(error.message.slice(path.length + 1)).toMatch(/^(must|is|cannot|would) /);
  expect(error.message).not.toMatch(/ ;| $/);
}
