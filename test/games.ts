import { readdirSync } from 'node:fs';

/** Each folder of `src` but `input`. */
export const GAMES = readdirSync(new URL('../src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'input')
  .map(({ name }) => name)
  .sort();
