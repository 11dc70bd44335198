import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { PUBLIC_NAMES } from '../public-names.js';
import { ROOT } from './compile.js';

/** Evaluates `body` in a process of its own, where `esm` and `cjs` are the two builds. */
function evaluate(body, flags = []) {
  const script = `
    const cjs = require('pocket-battles');
    import('pocket-battles').then((esm) => console.log(JSON.stringify((() => { ${body} })())));`;
  return JSON.parse(
    execFileSync(process.execPath, [...flags, '--input-type=commonjs', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
    }),
  );
}

it.each(['esm', 'cjs'])('the %s build exports exactly the public names', (build) => {
  expect(evaluate(`return Object.keys(${build}).sort()`)).toEqual(PUBLIC_NAMES);
});

it('instanceof holds across the builds', () => {
  const answers = evaluate(`
    const errorOf = (build) => { try { build.endGame() } catch (error) { return error } };
    return {
      oneClass: esm.InputError === cjs.InputError,
      esmInCjs: errorOf(esm) instanceof cjs.InputError,
      cjsInEsm: errorOf(cjs) instanceof esm.InputError,
    };`);
  expect(answers).toEqual({ oneClass: false, esmInCjs: true, cjsInEsm: true });
});

it('a championship of 1,000 knights in long duels stays under 200 MB', () => {
  const { draws, peakBytes } = evaluate(`
    const knight = (_, index) => ({ name: 'Kay', hp: 1000.5 + index, power: 1, weapon: { power: 1 } });
    const table = esm.championship({ ...Array.from({ length: 1000 }, knight) }, { maxRounds: 100 });
    return { draws: table[0].draws, peakBytes: process.resourceUsage().maxRSS * 1024 };`);
  expect(draws).toBe(999);
  expect(peakBytes).toBeLessThan(200e6);
});

it('a seed of 1e8 characters is hashed in little more memory than it takes', () => {
  const { cells, peakBytes } = evaluate(`
    const cells = esm.startPunts({ seed: 'x'.repeat(1e8) }).river.length;
    return { cells, peakBytes: process.resourceUsage().maxRSS * 1024 };`);
  expect(cells).toBe(32);
  expect(peakBytes).toBeLessThan(250e6);
});

it('a small table that asks for 9 million blanks is refused in little memory', () => {
  const { code, peakBytes } = evaluate(`
    const header = ['name', 'health', 'category', ...Array.from({ length: 3000 }, (_, i) => 'c' + i)];
    try {
      esm.parseHeroes([header, ...Array(3000).fill(['a', '1', 'S'])]);
    } catch ({ code }) {
      return { code, peakBytes: process.resourceUsage().maxRSS * 1024 };
    }`);
  expect(code).toBe('too-large');
  expect(peakBytes).toBeLessThan(200e6);
});

it('rows that run to a workbook’s last column are read in little memory', () => {
  const { count, peakBytes } = evaluate(`
    const row = () => Object.assign(['Ash', 1, 'S'], { 16383: '' });
    const heroes = esm.parseHeroes([['name', 'health', 'category'], ...Array.from({ length: 3000 }, row)]);
    return { count: heroes.length, peakBytes: process.resourceUsage().maxRSS * 1024 };`);
  expect(count).toBe(3000);
  expect(peakBytes).toBeLessThan(200e6);
});

it('a wide table is refused in the same heap in which it is read', () => {
  const readWith = (health) =>
    evaluate(
      `const notes = Array.from({ length: 27 }, (_, column) => 'Note ' + column);
      const row = (_, index) => ['Hero ' + index, '1', 'S', ...notes.map((note) => note + index)];
      const table = [['Name', 'Health', 'Category', ...notes], ...Array.from({ length: 50000 }, row)];
      table.at(-1)[1] = '${health}';
      try { return esm.parseHeroes(table).length } catch ({ path }) { return path }`,
      ['--max-old-space-size=200'],
    );
  expect([readWith('1'), readWith('')]).toEqual([50_000, 'heroes[50000].health']);
});

it('unused rows are not held in memory', () => {
  const count = evaluate(
    `const notes = Array.from({ length: 27 }, (_, column) => 'Note ' + column);
    const unused = Array(100000).fill(['', '0', '', ...notes]);
    return esm.parseHeroes([['Name', 'Health', 'Category', ...notes], ['Ash', '1', 'S'], ...unused]).length;`,
    ['--max-old-space-size=64'],
  );
  expect(count).toBe(1);
});

it.each([
  ['a name', 'parseRoster([K, [words, 1, 1, 1], bors], { rows })', 'too-large'],
  ['a note', 'parseRoster([[...K, "Notes"], [...kay, words], bors], { rows })', 2],
  [
    'a note that is a list',
    'parseRoster([[...K, ""], [...kay, "a1;".repeat(3.4e6)], bors])',
    'invalid',
  ],
  ['a header', 'parseRoster([[...K, words], [...kay, 5], bors])', 'unknown-key'],
  ['a title', 'parseRoster([[words], K, kay, bors], { rows })', 2],
  ['a weapon', 'parseRoster([[...K, "Weapon"], [...kay, words], bors], { rows })', 'too-large'],
  [
    'a category',
    'parseHeroes([["Name", "Health", "Category"], ["Ash", 1, words]], { rows })',
    'too-large',
  ],
])('%s of ten million characters is read or refused in a small heap', (_, call, outcome) => {
  const body = `
    const K = ['Name', 'Power', 'HP', 'Weapon Power'];
    const [kay, bors] = [['Kay', 30, 80, 10], ['Bors', 20, 70, 5]];
    const [words, rows] = ['a '.repeat(5e6), { Summe: 'skip' }];
    try { return Object.keys(esm.${call}).length } catch ({ code }) { return code }`;
  expect(evaluate(body, ['--max-old-space-size=64'])).toBe(outcome);
});
