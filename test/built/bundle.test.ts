import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundle, bundleSize } from './bundle.js';

const declaredIn = (code) =>
  [...code.matchAll(/^(?:var|function|async function) (\w+)/gm)].map(([, name]) => name);

/** The games whose declarations are in `code`. The build heads each source file with its path. */
function gamesIn(code) {
  const kept = new Set(declaredIn(code));
  const files = readFileSync(new URL('../../dist/index.js', import.meta.url), 'utf8').split(
    '// src/',
  );
  const used = files.filter((file) => declaredIn(file).some((name) => kept.has(name)));
  return ['heroes', 'knights', 'punts'].filter((game) =>
    used.some((file) => file.startsWith(game)),
  );
}

it.each([
  ['{ fight }', ['heroes']],
  ['{ battle }', ['knights']],
  ['{ playPunts }', ['punts']],
  ['*', ['heroes', 'knights', 'punts']],
])('a bundle of %s holds the code of %j and no other game', (names, games) => {
  expect(gamesIn(bundle(names))).toEqual(games);
});

it.each([
  ['{ fight }', 1500],
  ['*', 7500],
])('a bundle of %s is at most %i bytes, minified and gzipped', (names, limit) => {
  expect(bundleSize(names)).toBeLessThanOrEqual(limit);
});
