import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../games.js';
import { bundle, bundleSize } from './bundle.js';

const declaredIn = (code) =>
  [...code.matchAll(/^(?:var|function|async function) (\w+)/gm)].map(([, name]) => name);

/** The source files whose declarations are in `code`. The build heads each with its path. */
function filesIn(code) {
  const kept = new Set(declaredIn(code));
  return readFileSync(new URL('../../dist/index.js', import.meta.url), 'utf8')
    .split('// src/')
    .filter((file) => declaredIn(file).some((name) => kept.has(name)))
    .map((file) => file.slice(0, file.indexOf('.ts')));
}

const gamesIn = (code) =>
  GAMES.filter((game) => filesIn(code).some((file) => file.startsWith(game)));

it('a bundle of { fight } holds no parser', () => {
  const parsersIn = (code) => filesIn(code).filter((file) => file.includes('parse'));
  expect(parsersIn(bundle('{ parseHeroes }'))).toContain('heroes/parse/index');
  expect(parsersIn(bundle('{ fight }'))).toEqual([]);
});

it.each([
  ['{ fight }', ['heroes']],
  ['{ battle }', ['knights']],
  ['{ playPunts }', ['punts']],
  ['*', GAMES],
])('a bundle of %s holds only the games that it uses', (names, games) => {
  expect(gamesIn(bundle(names))).toEqual(games);
});

it.each([
  ['{ fight }', 2500],
  ['*', 21_500],
])('a bundle of %s is at most %i bytes, minified and gzipped', (names, limit) => {
  expect(bundleSize(names)).toBeLessThanOrEqual(limit);
});
