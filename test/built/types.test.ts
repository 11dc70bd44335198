import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PUBLIC_NAMES } from '../public-names.js';
import { compileErrors, ROOT } from './compile.js';

const CONSUMER = `${ROOT}test/built/consumer/`;

it.each(['accepted.ts', 'rejected.ts', 'required.cts', 'every-type.ts'])(
  'the declarations satisfy %s',
  (file) => {
    expect(compileErrors([CONSUMER + file])).toEqual([]);
  },
);

/** The names in a file's `export { … }`. */
function exportsOf(file) {
  const [, list] = /^export (?:type )?\{([^}]*)\}/m.exec(readFileSync(file, 'utf8'));
  return list.match(/\w+(?=,|\s*$)/g);
}

it('every-type.ts leaves no exported type out', () => {
  const types = exportsOf(`${ROOT}dist/index.d.ts`).filter((name) => !PUBLIC_NAMES.includes(name));
  expect(exportsOf(`${CONSUMER}every-type.ts`).sort()).toEqual(types.sort());
});
