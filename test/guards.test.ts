// The compiler and the linter keep the source in shape. These show that they object when they should.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from './built/compile.js';
import { GAMES } from './games.js';

describe('tsc', () => {
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);

  /** The files that fail once `type` has a new field. It is optional, the easier kind to miss. */
  function filesThatFail(type) {
    const host = ts.createCompilerHost(options);
    host.readFile = (file) =>
      readFileSync(file, 'utf8').replace(`interface ${type} {`, '$& readonly newField?: number;');
    const errors = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options, host));
    const files = errors.map(({ file }) => relative(resolve(ROOT, 'src'), file.fileName));
    return [...new Set(files)].map((file) => file.replaceAll('\\', '/'));
  }

  it.each([
    ['Hero', ['heroes/check.ts', 'heroes/parse/schemas.ts', 'heroes/rules.ts']],
    ['Villain', ['heroes/check.ts', 'heroes/parse/schemas.ts', 'heroes/rules.ts']],
    ['Knight', ['knights/check/knight.ts', 'knights/parse/schemas.ts']],
    ['PuntsGame', ['punts/check/game.ts', 'punts/parse.ts']],
  ])('asks for a new field of %s wherever it could be missed', (type, files) => {
    expect(filesThatFail(type)).toEqual(files);
  });
});

describe('ESLint', () => {
  const eslint = new ESLint({ cwd: ROOT });

  async function objections(file, path) {
    const filePath = `${ROOT}src/${file}`;
    const [{ messages }] = await eslint.lintText(`import '${path}';\n`, { filePath });
    return messages.map(({ ruleId }) => ruleId);
  }

  describe.each(GAMES)('in %s/rules.ts', (game) => {
    it.each([
      './check.js',
      './check/options.js',
      './parse.js',
      './text.js',
      '../input/error.js',
      '../input/check/issues.js',
      '../index.js',
    ])('refuses an import of %s', async (path) => {
      expect(await objections(`${game}/rules.ts`, path)).toEqual(['no-restricted-imports']);
    });
  });

  it.each(GAMES)('keeps %s from importing each other game', async (game) => {
    for (const other of GAMES.filter((one) => one !== game)) {
      expect(await objections(`${game}/types.ts`, `../${other}/types.js`)).toEqual([
        'no-restricted-imports',
      ]);
    }
  });

  it.each([
    ['a parser in a game’s one file of checks', 'heroes/check.ts', './parse/schemas.js'],
    ['a parser in a folder of checks', 'punts/check/game.ts', '../parse.js'],
    ['a folder of parsers in a check', 'knights/check/knight.ts', '../parse/schemas.js'],
    ['a shared parser in a check', 'knights/check/knight.ts', '../../input/parse/cells/number.js'],
    ['a parser in a shared check', 'input/check/fields.ts', '../parse/cells/number.js'],
    ['a parser in what the checks use', 'input/values.ts', './parse/cells/number.js'],
    ['a later step in an earlier one', 'input/parse/rows/table.ts', '../roles/roles.js'],
    ['the whole sheet in a step', 'input/parse/fighters/fighter.ts', '../sheet.js'],
    ['a game in a step', 'input/parse/cells/number.ts', '../../../heroes/check.js'],
    ['another game in a check', 'knights/check/knight.ts', '../../heroes/check.js'],
    ['the index in a parser', 'knights/parse/by-row.ts', '../../index.js'],
  ])('refuses %s', async (_, file, path) => {
    expect(await objections(file, path)).toEqual(['no-restricted-imports']);
  });

  it.each([
    ['types in the rules', 'knights/rules.ts', './types.js'],
    ['a check in a parser', 'knights/parse/by-row.ts', '../check/knight.js'],
    ['an earlier step in a later one', 'input/parse/roles/roles.ts', '../rows/table.js'],
    ['a shared check in a check', 'heroes/check.ts', '../input/check/issues.js'],
  ])('allows %s', async (_, file, path) => {
    expect(await objections(file, path)).toEqual([]);
  });
});
