const { readdirSync } = require('node:fs');

/** Each folder of `src` but `input`, so that a new game is kept apart from the start. */
const GAMES = readdirSync(`${__dirname}/src`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'input')
  .map(({ name }) => name);
/** The folders of `src/input/parse`, in the order in which they build on each other. */
const PARSER_FOLDERS = ['cells', 'setup', 'rows', 'roles', 'fighters'];

/** Keeps a folder of `src` from importing any other game, directly or through the index. */
function patternsFor(folder) {
  const others = GAMES.filter((game) => game !== folder).join('|');
  return [
    {
      regex: `(^|/)(${others})(/|$)|(^|/)\\.\\./?(index(\\.js)?)?$`,
      message: 'The games are independent: they share src/input and nothing else.',
    },
    { regex: '^[^.]', message: 'The library imports no package and no Node module.' },
  ];
}

/** The same, and it keeps the folder's checks from importing a parser. */
function keepApart(folder) {
  const patterns = patternsFor(folder);
  const noParser = {
    regex: '(^|/)parse(/|\\.js$|$)',
    message: 'A parser may import a check, and never the other way round.',
  };
  return [
    {
      files: [`src/${folder}/**/*.ts`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        // That rule does not see `import()`, as a call or as a type.
        'no-restricted-syntax': ['error', 'ImportExpression', 'TSImportType'],
      },
    },
    {
      // Checks import the files directly in `src/input`, so those must not lead to a parser either.
      files: [
        folder === 'input' ? 'src/input/*.ts' : `src/${folder}/check.ts`,
        `src/${folder}/check/**/*.ts`,
      ],
      rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, noParser] }] },
    },
  ];
}

function keepInOrder(folder, index) {
  const noLater = {
    regex: `^\\.\\./(${[...PARSER_FOLDERS.slice(index + 1), 'sheet'].join('|')})\\b`,
    message: `A folder may import only those before it: ${PARSER_FOLDERS.join(', ')}.`,
  };
  return {
    files: [`src/input/parse/${folder}/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patternsFor('input'), noLater] }] },
  };
}

/** A list of what is allowed, so that a new file of checks or text is kept out too. */
const RULES_ALONE = {
  files: ['src/*/rules.ts', 'src/*/arithmetic.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: '^(?!(\\./types|\\./arithmetic|\\.\\./input/zero)\\.js$)',
            message: 'Rules import only types and arithmetic: no checks, errors, parsers or text.',
          },
        ],
      },
    ],
  },
};

module.exports = {
  root: true,
  ignorePatterns: ['dist/', 'coverage/', 'reports/', '.stryker-tmp/', '!.ci/', '!.eslintrc.cjs'],
  parserOptions: { ecmaVersion: 'latest', sourceType: 'module' },
  env: { es2022: true },
  extends: ['eslint:recommended'],
  rules: { curly: ['error', 'multi-line'], eqeqeq: 'error', 'no-param-reassign': 'error' },
  overrides: [
    { files: ['**/*.js', '**/*.cjs'], env: { node: true } },
    { files: ['**/*.ts'], extends: ['plugin:@typescript-eslint/recommended'] },
    {
      files: ['src/**/*.ts'],
      extends: [
        'plugin:@typescript-eslint/strict-type-checked',
        'plugin:@typescript-eslint/stylistic-type-checked',
      ],
      parserOptions: { projectService: true, tsconfigRootDir: __dirname },
      rules: {
        '@typescript-eslint/explicit-function-return-type': 'error',
        '@typescript-eslint/restrict-template-expressions': [
          'error',
          { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
        ],
      },
    },
    {
      // A parser's one-argument overload lets it be any callback. An optional parameter would not.
      files: ['src/*/parse/index.ts'],
      rules: { '@typescript-eslint/unified-signatures': 'off' },
    },
    ...['input', ...GAMES].flatMap(keepApart),
    ...PARSER_FOLDERS.map(keepInOrder),
    RULES_ALONE,
  ],
};
