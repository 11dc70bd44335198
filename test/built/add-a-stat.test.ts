// Follows "Add a stat" in docs/contributing.md on a copy of `src`, with the page's own lines.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { compileErrors, ROOT } from './compile.js';

const page = readFileSync(`${ROOT}docs/contributing.md`, 'utf8');
const [FIELD] = /readonly luck[^`]+/.exec(page);
/** The line that the page says to add to the function or schema of that name. */
const lineFor = (name) => `${new RegExp(`add \`([^\`]+)\` to \`${name}\``).exec(page)[1]},`;

// Each edit is [file, where to insert, what to insert].
it.each([
  [
    'knights',
    ['types.ts', 'interface Knight {', FIELD],
    [
      ['check/knight.ts', '(knight, STRAY_ON_KNIGHT, {', lineFor('knightIssues')],
      ['parse/schemas.ts', 'readers: {', lineFor('KNIGHT')],
    ],
  ],
  [
    'heroes',
    ['types.ts', 'interface Hero {', FIELD],
    [
      ['check.ts', 'fields<Hero>(hero, {', lineFor('heroIssues')],
      ['check.ts', 'mustBe,', 'optional,'],
      ['parse.ts', 'readers: {', lineFor('HERO')],
    ],
  ],
])('a new stat for %s fails in two places, and then compiles', (game, field, mends) => {
  const src = mkdtempSync(join(tmpdir(), 'pocket-battles-stat-'));
  onTestFinished(() => rmSync(src, { recursive: true }));
  cpSync(`${ROOT}src`, src, { recursive: true });
  function insert([name, after, line]) {
    const file = join(src, game, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(after, `${after} ${line}\n`));
  }

  insert(field);
  expect(compileErrors([join(src, 'index.ts')])).toHaveLength(2);
  mends.forEach(insert);
  expect(compileErrors([join(src, 'index.ts')])).toEqual([]);
});
