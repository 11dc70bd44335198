import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import ts from 'typescript';
import { PUBLIC_NAMES } from '../public-names.js';
import { ROOT } from './compile.js';

const filesIn = (folder, extension) =>
  readdirSync(ROOT + folder, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`);

/** Every code block in the README, the pages and the doc comments, as a module of its own. */
export function findExamples() {
  // The reference only repeats the doc comments.
  const pages = filesIn('docs', '.md').filter((file) => file !== 'docs/api.md');
  return ['README.md', ...pages, ...filesIn('src', '.ts')].flatMap((file) => {
    const inSource = file.endsWith('.ts');
    const raw = readFileSync(ROOT + file, 'utf8');
    const text = inSource ? raw.replace(/^ *\* ?/gm, '') : raw;
    const imports = inSource ? `import { ${PUBLIC_NAMES} } from 'pocket-battles';\n` : '';
    return [...text.matchAll(/^```(?:ts|js|typescript|javascript)\r?\n([^]*?)^```/gm)].map(
      (block) => ({
        place: `${file}:${text.slice(0, block.index).split('\n').length}`,
        code: imports + block[1],
      }),
    );
  });
}

/**
 * JavaScript in which each `expression; // => value` is an assertion. The value may run on over
 * further comment lines. The program also fails if it never reaches one of them.
 */
function withAssertions(code) {
  const source = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest);
  const statements = [];
  (function collect(node) {
    if (ts.isExpressionStatement(node)) statements.push(node);
    ts.forEachChild(node, collect);
  })(source);

  let checked = code;
  for (const statement of statements.sort((a, b) => b.end - a.end)) {
    const shown = /^\s*\/\/ =>(.*(?:\r?\n *\/\/.*)*)/.exec(code.slice(statement.end));
    if (!shown) continue;
    const value = shown[1].replace(/\n *\/\//g, '\n');
    const assertion = `shows(${statement.end}, ${statement.expression.getText(source)}, ${value});`;
    checked =
      checked.slice(0, statement.getStart(source)) + assertion + checked.slice(statement.end);
  }

  return ts.transpile(
    `import { deepStrictEqual } from 'node:assert';
    const reached = new Set();
    function shows(place, actual, expected) {
      reached.add(place);
      deepStrictEqual(actual, expected);
    }
    ${checked}
    deepStrictEqual(reached.size, ${code.split('// =>').length - 1}, 'a result went unchecked');`,
    { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, esModuleInterop: true },
  );
}

const AsyncFunction = (async () => {}).constructor;

/** Runs an example against the built package. It reads `input`, and what it prints is dropped. */
export function runExample(code, input = '', extraGlobals = {}) {
  const ignore = () => {};
  const globals = {
    require: createRequire(ROOT),
    exports: {},
    console: { log: ignore, table: ignore },
    process: { env: {}, stdin: Readable.from([input]), stdout: { write: ignore } },
    ...extraGlobals,
  };
  return new AsyncFunction(...Object.keys(globals), withAssertions(code))(
    ...Object.values(globals),
  );
}

/** The code of the example that declares the function of that name. */
export function exampleWith(name) {
  return findExamples().find(({ code }) => code.includes(`function ${name}(`)).code;
}

/** That function itself: as printed, or after an `edit`. */
export async function recipe(name, { edit = (code) => code, globals = {} } = {}) {
  const kept = [];
  await runExample(`${edit(exampleWith(name))}\nkept.push(${name});`, '', { ...globals, kept });
  return kept[0];
}
