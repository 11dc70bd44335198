// Each message, and then the edit that it asks for: the next run must be right.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, prepareKnight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { stats } from '../knights/cast.js';
import { SHAPES, tableOf } from '../tables.js';

const KAY = { name: 'Kay', power: 30, hp: 80 };
const ARMED = { ...KAY, weapon: { power: 10 } };

const problemsIn = (...args) => errorFrom(parseRoster, ...args).issues.map((one) => one.problem);
const statsIn = (...args) => Object.values(parseRoster(...args)).map(prepareKnight);
/** The quoted names in a problem, up to the other columns and the list for `extraKeys`. */
const namesIn = (problem) =>
  [...problem.split(/numbers are also|extraKeys/)[0].matchAll(/"(.+?)"/g)].map(([, name]) => name);

describe.each(SHAPES)('in %s', (_, toRows, first) => {
  it.each([
    ['a weapon’s name', 'Name,Power,HP,Weapon', 'Axe', 'weapon.power', 'Weapon Power', [80, 35, 0]],
    ['a blank weapon', 'Name,Power,HP,Weapon', '', 'weapon', 'Weapon Power', [80, 35, 0]],
    ['no weapon at all', 'Name,Power,HP,Team', 'red', 'weapon', 'Weapon Power', [80, 35, 0]],
    ['a potion’s name', '§,Potion', '0,Luck', 'potion.effect', 'Potion HP', [85, 30, 0]],
    ['a part', '§,Armour Part', '0,helm', 'armour[0].protection', 'Armour Protection', [80, 30, 5]],
    [
      'the part of a later piece',
      '§,Armour 1,Armour 3 Part',
      '0,1,helm',
      'armour[1].protection',
      'Armour 3 Protection',
      [80, 30, 6],
    ],
  ])('%s is told which column is absent', (_, header, cells, path, column, figures) => {
    const { issues } = errorFrom(parseRoster, toRows(`${header}|Kay,30,80,${cells}`));
    const problem = expect.stringMatching(
      `^is missing; there is no "${column}".* column in \\["Name"`,
    );
    expect(issues).toEqual([{ path: `knights[${first}].${path}`, code: 'missing', problem }]);

    const withColumn = (cell) => toRows(`${header},${column}|Kay,30,80,${cells},${cell}`);
    expect(statsIn(withColumn(5))).toEqual([stats(...figures)]);
    expect(statsIn(withColumn(0))).toHaveLength(1);
  });

  it.each([
    ['a named weapon', '§,Weapon|Kay,30,80,,Axe'],
    ['a potion', '§,Potion,Potion Power|Kay,30,80,10,Luck,'],
    ['a part', '§,Armour Part,Armour|Kay,30,80,10,helm,'],
  ])('the blank number of %s is called blank', (_, text) => {
    expect(problemsIn(toRows(text))).toEqual(['is blank, but required']);
  });

  it.each([
    ['Weapon Power', '', undefined],
    ['weapon.power', '-', undefined],
    ['Waffe', '', { columns: { Waffe: 'Weapon Power' } }],
  ])('blank weapon cells are told to write 0 under %s', (header, cell, options) => {
    const rowsWith = (power) => toRows(`Name,Power,HP,Weapon,${header}|Kay,30,80,,${power}`);
    expect(problemsIn(rowsWith(cell), options)).toEqual([
      `is blank, but required; write 0 for no weapon, under "${header}"`,
    ]);
    expect(statsIn(rowsWith(0), options)).toEqual([stats(80, 30, 0)]);
  });

  it.each([
    [
      'no weapon’s power',
      'Name,Power,HP',
      '',
      ['Weapon Power', 'Potion HP', 'Armour 1', 'Armour 2'],
    ],
    ['no other kit', '§', ',1', ['Potion HP', 'Armour 1', 'Armour 2']],
    ['a potion', '§,Potion HP', ',1,1', ['Armour 1', 'Armour 2']],
    ['numbered armour', '§,Armour 4,Armour 2', ',1,1,1', ['Potion HP', 'Armour 5', 'Armour 6']],
    [
      'armour counted from 0',
      '§,armour[0][protection]',
      ',1,1',
      ['Potion HP', 'Armour 1', 'Armour 2'],
    ],
  ])('an unread number beside %s is offered the free names', (_, header, cells, names) => {
    const rows = toRows(`${header},Bonus|Kay,30,80${cells},7`);
    expect(namesIn(problemsIn(rows).at(-1))).toEqual(names);

    const sumOf = ([{ hp, power, protection }]) => hp + power + protection;
    const ones = cells.length / 2;
    for (const name of cells ? names : ['Weapon Power']) {
      expect(sumOf(statsIn(rows, { columns: { Bonus: name } }))).toBe(117 + ones);
    }
  });

  it.each([
    ['in one row', 'Kay,30,80,10,5,15', [20]],
    ['first filled in different rows', 'Kay,30,80,10,5,|Bors,20,70,5,5,15', [5, 20]],
  ])('a helmet and a shield %s are offered a piece each', (_, body, protections) => {
    const rows = toRows(`§,Helmet,Shield|${body}`);
    const [Helmet, Shield] = problemsIn(rows).map((problem) => namesIn(problem)[1]);
    expect([Helmet, Shield]).toEqual(['Armour 1', 'Armour 2']);
    const read = statsIn(rows, { columns: { Helmet, Shield } });
    expect(read.map(({ protection }) => protection)).toEqual(protections);
  });

  it('a number beside words is told to lose them', () => {
    const rowsWith = (cell) => toRows(`§,Shield|Kay,30,80,10,${cell}`);
    expect(problemsIn(rowsWith('Oak (15)'))[0]).toContain(
      'if it counts, write it as a plain number, and',
    );
    expect(problemsIn(rowsWith('15'))[0]).toContain('if it counts, rename it');
    expect(statsIn(rowsWith('15'), { columns: { Shield: 'Armour 1' } })).toEqual([
      stats(80, 40, 15),
    ]);
  });

  it('two knights with one name are told to have keys', () => {
    const rowsWith = (header) => toRows(`§,${header}|Kay,30,80,10,7|Kay,20,70,5,8`);
    expect(problemsIn(rowsWith('ID'))).toEqual([
      expect.stringMatching(/^must be unique.*add a "Key" column, or rename one to "Key" in/),
    ]);
    expect(Object.keys(parseRoster(rowsWith('Key')))).toEqual(['7', '8']);
    expect(Object.keys(parseRoster(rowsWith('ID'), { columns: { ID: 'Key' } }))).toEqual([
      '7',
      '8',
    ]);
  });

  it('two knights with one key are not told to add the column that they have', () => {
    expect(problemsIn(toRows('§,Key|Kay,30,80,10,k|Bors,20,70,5,k'))).toEqual([
      'must be unique, since it is the knight\'s key; got "k"',
    ]);
  });

  describe.each(['Unnamed: 0', '__EMPTY'])('row numbers under %s', (key) => {
    const options = { columns: { Nombre: 'Name' } };

    it('pass as the first key', () => {
      expect(statsIn(toRows(`${key},§|1,Kay,30,80,10`))).toEqual([stats(80, 40, 0)]);
      expect(parseHeroes(toRows(`${key},Nombre,Health,Category|1,Ash,300,S`), options)).toEqual([
        { ...hero('Ash', 300), [key]: '1' },
      ]);
    });

    it('are an error further on', () => {
      const heroes = toRows(`Nombre,${key},Health,Category|Ash,1,300,S`);
      expect([
        ...issuesFrom(parseRoster, toRows(`§,${key}|Kay,30,80,10,1`)),
        ...issuesFrom(parseHeroes, heroes, options),
      ]).toEqual([`knights[${first}].${key} unknown-key`, `heroes[${first}].${key} unknown-key`]);
    });
  });
});

describe('with no header, the other columns are named, so that one edit renames them all', () => {
  it('for heroes', () => {
    const table = tableOf('Held,Leben,Klasse,Punkte|Ash,300,S,2');
    expect(errorFrom(parseHeroes, table).message).toMatch(/"Score" is optional$/);
    const columns = { Held: 'name', Leben: 'health', Klasse: 'category', Punkte: 'Score' };
    expect(parseHeroes(table, { columns })).toEqual([hero('Ash', 300, 'S', 2)]);
  });

  it('for knights', () => {
    const table = tableOf('a,b,c,d,e,f,g,h,i,j,k,l|Kay,30,80,10,k,Axe,1,2,Luck,3,4,5');
    const [problem] = problemsIn(table);
    const told = namesIn(problem.slice(problem.indexOf(']')));
    expect(told).toEqual(expect.arrayContaining(['Weapon Power', 'Key', 'Armour']));

    const names = told.filter((name) => name !== 'Armour');
    const columns = Object.fromEntries(table[0].map((header, index) => [header, names[index]]));
    expect(statsIn(table, { columns })).toEqual([stats(83, 44, 8)]);
  });
});

describe('with no header, the nearest row', () => {
  it.each([
    ['Name,HP,Category|Ash,300,S', parseHeroes, '"Health"'],
    ['Name,Attack,HP|Kay,30,80', parseRoster, '"Power", "Weapon Power"'],
    ['Name,Attack,HP,weapon.power|Kay,30,80,10', parseRoster, '"Power"'],
    ['Held,Leben,Klasse|Ash,300,S', parseHeroes, '"Name", "Health", "Category"'],
  ])('of %s is told what it lacks', (text, parse, absent) => {
    expect(errorFrom(parse, tableOf(text)).message).toContain(`], which lacks ${absent};`);
  });

  it('is not told of a Weapon Power that columns has named', () => {
    const table = tableOf('Name,Kraft,HP,Waffe|Kay,30,80,10');
    const [problem] = problemsIn(table, { columns: { Waffe: 'Weapon Power' } });
    expect(problem).toContain('which lacks "Power";');
    expect(problem).not.toContain('Weapon Power');
  });

  it('lacks nothing, if it is only too far down', () => {
    const [problem] = problemsIn(tableOf(`${'|'.repeat(100)}§|Kay,30,80,10`));
    expect(problem).toContain('first 100 rows; the nearest row is ["Name"');
    expect(problem).not.toContain('lacks');
  });

  it('is the one with more words, whose blank header columns can name', () => {
    const table = tableOf(',Max Health,Tier|Ash,300,1');
    expect(errorFrom(parseHeroes, table).message).toContain('is ["", "Max Health", "Tier"]');
    const columns = { '': 'Name', 'Max Health': 'Health', Tier: 'Category' };
    expect(parseHeroes(table, { columns })).toEqual([hero('Ash', 300, '1')]);
  });
});

describe('a knight by key with kit in columns', () => {
  const NEST_IT = 'nest the kit as KNIGHTS does, or pass Object.values(…)';

  it.each([
    ['a weapon’s power', { ...KAY, 'Weapon Power': 10 }, 'weapon', [80, 40, 0]],
    ['a power of 0', { ...KAY, weaponPower: 0 }, 'weapon', [80, 30, 0]],
    ['a weapon’s name too', { ...KAY, Weapon: 'Axe', 'Weapon Power': '10' }, 'weapon', [80, 40, 0]],
    ['a number for armour', { ...ARMED, armor: 5 }, 'armour', [80, 40, 5]],
    ['a numbered piece', { ...ARMED, 'Armour 1': 5 }, 'Armour 1', [80, 40, 5]],
    ['a potion', { ...ARMED, potion: 'Luck', 'Potion HP': 5 }, 'potion', [85, 40, 0]],
  ])('is told how to have it read: %s', (_, kay, path, figures) => {
    const { issues } = errorFrom(parseRoster, { kay });
    expect(issues[0].path).toBe(`knights.kay.${path}`);
    for (const { problem } of issues) expect(problem).toContain(NEST_IT);
    expect(statsIn(Object.values({ kay }))).toEqual([stats(...figures)]);
  });

  it('is told so too if the column is blank', () => {
    expect(problemsIn({ kay: { ...KAY, 'Weapon Power': '' } })[0]).toContain(NEST_IT);
  });

  it.each([
    ['no weapon', KAY],
    ['a blank weapon', { ...KAY, weapon: '' }],
    ['a mistake in nested kit', { ...KAY, weapon: [] }],
    ['a mistake elsewhere', { ...ARMED, hp: 'x', 'Weapon Name': 'Axe' }],
    ['an object under a column', { ...ARMED, 'Armour 1': { protection: 5 } }],
  ])('is not told so for %s', (_, kay) => {
    expect(problemsIn({ kay })).toEqual([expect.not.stringContaining(NEST_IT)]);
  });
});

describe('nested kit', () => {
  it.each([
    ['a weapon', { ...KAY, weapon: { name: 'Axe' } }, 'is missing; got the keys ["name"]'],
    ['a potion', { ...ARMED, potion: { name: 'Luck' } }, 'is missing; got the keys ["name"]'],
    [
      'armour, beside a blank column',
      { ...ARMED, armour: [{ part: 'helm' }], 'Armour Part': '' },
      'is missing; got the keys ["part"]',
    ],
  ])('is not told of columns: %s', (_, knight, problem) => {
    expect(problemsIn([knight])).toEqual([problem]);
  });

  it.each([
    ['a misspelt list', [{ ...ARMED, armuor: [{ protection: 5 }] }], ['armour']],
    ['a knight by key', { kay: { ...ARMED, helmet: 5 } }, ['armour']],
    ['a number beside nested armour', [{ ...ARMED, armour: [], helmet: 5 }], ['armour']],
    [
      'a number beside a nested weapon and potion',
      [{ ...ARMED, potion: { effect: { hp: 1 } }, helmet: 5 }],
      ['Armour 1', 'Armour 2'],
    ],
  ])('is offered no column that it would clash with: %s', (_, knights, names) => {
    expect(problemsIn(knights).map(namesIn)).toEqual([names]);
  });
});
