import { expect, it } from 'vitest';
import * as library from '../src/index.js';
import { PUBLIC_NAMES } from './public-names.js';

it('exports exactly the 31 public names', () => {
  expect(PUBLIC_NAMES).toHaveLength(31);
  expect(Object.keys(library).sort()).toEqual(PUBLIC_NAMES);
});
