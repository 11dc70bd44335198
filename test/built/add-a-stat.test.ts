// Follows "Add a stat" in docs/contributing.md on a copy of `src`, with the page's own lines.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { hero, villain } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { tableOf } from '../tables.js';
import { compileErrors, ROOT } from './compile.js';

// The stat gets another name, so that this passes for someone who has really added `luck`.
const page = readFileSync(`${ROOT}docs/contributing.md`, 'utf8').replaceAll('luck', 'trialStat');

/** The edit that the page's code blocks give under `@@ file, place @@`. It goes `after` that code. */
function edit(file, place, after) {
  const lines = page.split('\n').map((line) => line.trim());
  const heading = lines.indexOf(`@@ ${file}, ${place} @@`);
  if (heading < 0) throw new Error(`The page has no line for ${place} in ${file}`);
  return [file, after, lines[heading + 1].slice('+ '.length)];
}

/**
 * Edits one game in a copy of `src`, a step at a time. A step is a list of edits, each
 * [file, where to insert, what to insert]. Gives the compiler's errors after each step, and the
 * library as the last step leaves it.
 */
function follow(game, ...steps) {
  const src = mkdtempSync(join(tmpdir(), 'pocket-battles-stat-'));
  const index = join(src, 'index.ts');
  const outfile = join(src, 'index.cjs');
  try {
    cpSync(`${ROOT}src`, src, { recursive: true });
    const errors = [];
    for (const edits of steps) {
      for (const [name, after, line] of edits) {
        const file = join(src, game, name);
        writeFileSync(file, readFileSync(file, 'utf8').replace(after, `$& ${line}\n`));
      }
      errors.push(compileErrors([index]));
    }
    buildSync({ entryPoints: [index], bundle: true, format: 'cjs', outfile });
    return { errors, ...createRequire(ROOT)(outfile) };
  } finally {
    rmSync(src, { recursive: true });
  }
}

describe('a new stat for knights', () => {
  let errors, duel, parseRoster, prepareKnight;
  beforeAll(() => {
    ({ errors, duel, parseRoster, prepareKnight } = follow(
      'knights',
      [edit('types.ts', 'Knight', 'interface Knight {')],
      [
        edit('check/knight.ts', 'knightIssues', '(knight, STRAY_ON_KNIGHT, {'),
        edit('parse/schemas.ts', 'KNIGHT', 'readers: {'),
      ],
      [
        edit('types.ts', 'KnightStats', 'interface KnightStats {'),
        edit('check/knight.ts', 'statsIssues', 'fields<KnightStats>(stats, {'),
        edit('rules.ts', 'bare in prepareKnight', 'const bare = {'),
        ['rules.ts', /function damageTaken[^{]+{/, 'if (knight.trialStat) return 0;'],
      ],
    ));
  });

  it('fails to compile in two places, until the steps are done', () => {
    expect(errors.map((found) => found.length)).toEqual([2, 0, 0]);
  });

  it.each(['trialStat', 'TrialStat', 'trialstat', ' TRIALSTAT '])('is read from %j', (column) => {
    const table = tableOf(`§,${column}|Kay,1,10,2,5`);
    const roster = { Kay: { ...kay, trialStat: 5 } };
    expect(parseRoster(table)).toEqual(roster);
    expect(parseRoster(table, { extraKeys: [] })).toEqual(roster);
  });

  it('acts in the exchange, after armour, weapon and potion', () => {
    const kit = { armour: [{ protection: 1 }], potion: { effect: { hp: 5 } } };
    const { first, second } = duel({ ...kay, ...kit, trialStat: 5 }, { ...kay, ...kit });
    expect([first.hp, second.hp]).toEqual([15, 13]);
  });

  it('puts no key in the stats of a knight without it', () => {
    expect(Object.keys(prepareKnight(kay))).toEqual(['hp', 'power', 'protection']);
  });
});

const HERO_STEPS = [
  [edit('types.ts', 'Hero', 'interface Hero {')],
  [
    edit('rules.ts', 'named in withScore', /function withScore[^]+?named = {/),
    edit('check.ts', 'heroIssues', 'fields<Hero>(hero, {'),
    ['check.ts', /mustBe,(?!\s+optional)/, 'optional,'], // An earlier stat may have imported it.
    edit('parse/schemas.ts', 'HERO', 'readers: {'),
  ],
];

describe('a new stat for heroes', () => {
  let errors, parseHeroes, resolveFight;
  beforeAll(() => {
    ({ errors, parseHeroes, resolveFight } = follow('heroes', ...HERO_STEPS));
  });

  it('fails to compile in three places, until the steps are done', () => {
    expect(errors.map((found) => found.length)).toEqual([3, 0]);
  });

  it('is read in any letter case', () => {
    const table = tableOf('Name,Health,Category,TrialStat|Ash,300,S,5');
    expect(parseHeroes(table, { extraKeys: [] })).toEqual([{ ...hero('Ash', 300), trialStat: 5 }]);
  });

  it('stays with a winner who has it as a getter', () => {
    class Lucky {
      get trialStat() {
        return 5;
      }
    }
    const { heroes } = resolveFight([Object.assign(new Lucky(), hero('Ash', 300))], villain(1));
    expect(heroes).toStrictEqual([{ ...hero('Ash', 300, 'S', 1), trialStat: 5 }]);
  });

  it('puts no key on a winner without it', () => {
    const { heroes } = resolveFight([hero('Ash', 300)], villain(1));
    expect(heroes).toStrictEqual([hero('Ash', 300, 'S', 1)]);
  });
});

describe('a new field of text for heroes', () => {
  const TEXT = { number: 'string', readNumber: 'readText', safeIntegerIssues: 'nameIssues' };
  const asText = ([file, after, line]) => [
    file,
    after,
    line.replace(/number|readNumber|safeIntegerIssues/, (name) => TEXT[name]),
  ];

  it('is no stat: rows can name it, and a split number in it is seen', () => {
    const { errors, parseHeroes } = follow('heroes', HERO_STEPS.flat().map(asText));
    expect(errors).toEqual([[]]);
    const table = tableOf('Name,Health,Category,TrialStat|Ash,300,S,7');
    expect(parseHeroes(table, { rows: { 7: 'skip' } })).toEqual([]);
    expect(() => parseHeroes(tableOf('Name,Category,Health,TrialStat,|King,S,3,750,red'))).toThrow(
      'has cells beyond the header',
    );
  });
});

it.each([
  ['Weapon', 'weapon', 'WEAPON', 'Weapon TrialStat', { weapon: { power: 2, trialStat: 5 } }],
  [
    'ArmourPiece',
    'piece',
    'PIECE',
    'Armour TrialStat',
    { armour: [{ protection: 1, trialStat: 5 }] },
  ],
  [
    'Potion',
    'potion',
    'POTION',
    'Potion TrialStat',
    { potion: { trialStat: 5, effect: { hp: 1 } } },
  ],
  [
    'PotionEffect',
    'effect',
    'EFFECT',
    'Potion TrialStat',
    { potion: { effect: { hp: 1, trialStat: 5 } } },
  ],
])(
  'a new field on %s fails to compile in two places, and then has a column',
  (type, name, schema, column, kit) => {
    const [file, after, check] = edit(
      'check/knight.ts',
      'weaponIssues',
      new RegExp(`<${type}>\\(${name},.*{`),
    );
    const { errors, parseRoster } = follow(
      'knights',
      [edit('types.ts', 'Weapon', `interface ${type} {`)],
      [
        [file, after, check.replace('weapon', name)],
        edit('parse/schemas.ts', 'WEAPON', new RegExp(`const ${schema}[^]+?readers: {`)),
      ],
    );
    expect(errors.map((found) => found.length)).toEqual([2, 0]);
    const table = tableOf(`§,Armour,Potion HP,${column}|Kay,1,10,2,1,1,5`);
    expect(parseRoster(table, { extraKeys: [] }).Kay).toMatchObject(kit);
  },
);
