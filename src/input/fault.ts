// A function named `…Fault` looks at a value and returns the first thing wrong with it, or
// `undefined`. The path grows on the way back out, so good input never pays for building one.

import { InputError, type InputErrorCode } from './error.js';

/** The makings of an `InputError`. `path` starts from the value that was looked at. */
export interface Fault {
  readonly path: string;
  readonly code: InputErrorCode;
  readonly problem: string;
}

/** What a look at a value turns up: a fault, or `undefined` if all is well. */
export type Finding = Fault | undefined;

const MAX_SHOWN_LENGTH = 40;

/** Throws if there is a fault in the value at `path`. */
export function check(path: string, finding: Finding): void {
  if (finding) refuse(path, finding);
}

export function refuse(path: string, found: Fault): never {
  throw new InputError(path + found.path, found.code, found.problem);
}

/** Places a finding under a key of an object, or an index of a list. */
export function at(key: string | number, finding: Finding): Finding {
  return finding && nest(key, finding);
}

function nest(key: string | number, inner: Fault): Fault {
  const step = typeof key === 'number' ? `[${key}]` : `.${key}`;
  return { ...inner, path: step + inner.path };
}

export function fault(code: InputErrorCode, problem: string): Fault {
  return { path: '', code, problem };
}

/** The usual fault: what was expected, and what came. */
export function mustBe(
  expected: string,
  value: unknown,
  code: InputErrorCode = value === undefined ? 'missing' : 'invalid',
): Fault {
  return fault(code, `must be ${expected}; got ${show(value)}`);
}

/** The fault of a callback that gave back the wrong thing. */
export function mustReturn(expected: string, value: unknown): Fault {
  return fault('invalid', `must return ${expected}; got ${show(value)}`);
}

/** A value in a few words. It never turns an object into text, which can throw. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (typeof value === 'bigint') return `${shorten(String(value))}n`;
  return Object(value) === value ? kindOf(value) : shorten(String(value));
}

/** `'Object'`, `'Array'`, `'Map'`, `'Promise'` and so on. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function shorten(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}
