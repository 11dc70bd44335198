import { expect, it } from 'vitest';
import * as library from '../src/index.js';
import { PUBLIC_NAMES } from './public-names.js';

it('exports exactly the public names', () => {
  expect(Object.keys(library).sort()).toEqual(PUBLIC_NAMES);
});
