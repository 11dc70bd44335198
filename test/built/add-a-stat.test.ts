// Follows "Add a stat" in docs/contributing.md on a copy of `src`, with the page's own lines.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { compileErrors, ROOT } from './compile.js';

// The stat gets another name, so that this passes for someone who has really added `luck`.
const page = readFileSync(`${ROOT}docs/contributing.md`, 'utf8').replaceAll('luck', 'trialStat');
const [FIELD] = /readonly trialStat[^`]+/.exec(page);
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
    const code = readFileSync(file, 'utf8');
    if (code.includes(line)) return; // An earlier stat may have imported `optional`.
    writeFileSync(file, code.replace(after, `${after} ${line}\n`));
  }

  insert(field);
  expect(compileErrors([join(src, 'index.ts')])).toHaveLength(2);
  mends.forEach(insert);
  expect(compileErrors([join(src, 'index.ts')])).toEqual([]);
});
