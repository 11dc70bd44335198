import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { compileErrors, ROOT } from './compile.js';
import { findExamples, runExample } from './examples.js';

// A user's project, in which `pocket-battles` is installed.
const project = mkdtempSync(join(tmpdir(), 'pocket-battles-docs-'));
mkdirSync(join(project, 'node_modules'));
symlinkSync(ROOT, join(project, 'node_modules/pocket-battles'), 'junction');
for (const name of ['@types', 'csv-parse', 'immer', 'papaparse', 'read-excel-file']) {
  symlinkSync(`${ROOT}node_modules/${name}`, join(project, 'node_modules', name), 'junction');
}
afterAll(() => rmSync(project, { recursive: true }));

function write(name, code) {
  const file = join(project, name.replace(/[/\\:]/g, '-'));
  writeFileSync(file, code);
  return file;
}

/** Always throwing at the last cell finishes any standard game. */
const WINNING_INPUT = '31\n'.repeat(32);
const run = (file, input) => spawnSync(process.execPath, [file], { input, encoding: 'utf8' });

describe('the examples in the docs', () => {
  const examples = findExamples();

  it.each(examples)('$place runs and gives the results it shows', async ({ code }) => {
    await expect(runExample(code, WINNING_INPUT)).resolves.toBeUndefined();
  });

  it('compile under the strictest settings', () => {
    const files = examples.map(({ place, code }) => write(`${place}.mts`, code));
    const node = { types: ['node'], typeRoots: [`${ROOT}node_modules/@types`], skipLibCheck: true };
    expect(compileErrors(files, node)).toEqual([]);
  });

  it.each([
    ['a wrong value', '1 + 1; // => 3', '2 !== 3'],
    ['a wrong value on later lines', '[1, 2];\n// => [\n//   1, 3,\n// ]', 'deep-equal'],
    ['a result that is never reached', 'if (false) {\n1; // => 1\n}', 'went unchecked'],
    ['a result that follows no expression', 'const one = 1; // => 1', 'went unchecked'],
  ])('would fail on %s', async (_, code, complaint) => {
    await expect(runExample(code)).rejects.toThrow(complaint);
  });
});

it('the page for a browser plays a whole game', async () => {
  const [, script] = /<script type="module">([^]*?)<\/script>/.exec(
    readFileSync(`${ROOT}docs/punts.md`, 'utf8'),
  );
  const code = script.replace('./node_modules/pocket-battles/dist/index.js', 'pocket-battles');
  const alert = vi.fn();
  await runExample(code, '', { prompt: () => '31', alert });
  await vi.waitFor(() =>
    expect(alert).toHaveBeenLastCalledWith(expect.stringMatching(/^Game Over/)),
  );
});

describe('the scripts', () => {
  it('demo plays all three games with no input', () => {
    const { stdout, status } = run(`${ROOT}docs/examples/demo.js`, '');
    expect(stdout).toContain('King defeated the villain and now has a score of 2\n');
    expect(stdout).toContain('Hero Killer prevailed with 1500.0HP left\n');
    expect(stdout).toContain('Lancelot: 0\nArthur: 30\nMordred: 35\nRed Knight: 5\n');
    expect(stdout).toMatch(/Game Over! You have 2 points!\n$/);
    expect(status).toBe(0);
  });

  it.each([
    [
      'to the end on piped lines',
      `abc\n${WINNING_INPUT}`,
      /There are (\d+) [^]*whole number[^]*You have \1 points!\n$/,
    ],
    ['until the input ends', '', /punt away!\nSelect a coordinate to throw a tomato at: \n$/],
  ])('play runs %s', (_, input, output) => {
    const result = run(`${ROOT}docs/examples/play.js`, input);
    expect(result).toMatchObject({ stdout: expect.stringMatching(output), stderr: '', status: 0 });
  });
});
