import { expect, it } from 'vitest';
import { compileErrors, ROOT } from './compile.js';

it.each(['accepted.ts', 'rejected.ts', 'required.cts'])('the declarations satisfy %s', (file) => {
  expect(compileErrors([`${ROOT}test/built/consumer/${file}`])).toEqual([]);
});
