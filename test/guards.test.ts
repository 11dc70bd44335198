// The compiler and the linter keep the source in shape. These show that they object when they should.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from './built/compile.js';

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
    ['Hero', ['heroes/check.ts', 'heroes/parse.ts']],
    ['Knight', ['knights/check.ts', 'knights/layouts.ts']],
    ['PuntsGame', ['punts/check.ts', 'punts/parse.ts']],
  ])('asks for a new field of %s to be checked and read', (type, files) => {
    expect(filesThatFail(type)).toEqual(files);
  });
});

describe.each(['heroes', 'knights', 'punts'])('ESLint, in %s/rules.ts', (game) => {
  const eslint = new ESLint({ cwd: ROOT });

  it.each([
    ['./check.js', true],
    ['./parse.js', true],
    ['./text.js', true],
    ['../input/error.js', true],
    ['../input/issues.js', true],
    ['../index.js', true],
    ['./types.js', false],
  ])('is asked about an import of %s, and objects: %s', async (path, objects) => {
    const filePath = `${ROOT}src/${game}/rules.ts`;
    const [{ messages }] = await eslint.lintText(`import '${path}';\n`, { filePath });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(objects ? ['no-restricted-imports'] : []);
  });
});
