// What docs/sheets.md says that the readers and the parser do, and fail to do.
import { readSheet } from 'read-excel-file/node';
import { describe, expect, it, vi } from 'vitest';
import { parseHeroes, parseRoster, prepareKnight } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { objectsOf, parserOf, tableOf, workbookOf } from '../tables.js';
import { ROOT } from './compile.js';
import { findExamples, runExample } from './examples.js';
import { workbook } from './workbook.js';

const protections = (roster) => Object.values(roster).map((one) => prepareKnight(one).protection);

describe('the limits of a workbook', () => {
  const read = async (name, sheet) => parseRoster(await workbook(name, sheet));

  // Kay's two pieces are #N/A and #REF!. One cell of 25 is merged over both pieces of Bors and Tor.
  it('a failed formula is a blank, and a merged cell counts once', async () => {
    expect(protections(await read('gaps'))).toEqual([0, 25, 0]);
  });

  // The pieces are #DIV/0!, #NAME?, #NULL!, #NUM!, #VALUE! and #SPILL!.
  it('so is each other kind of error cell', async () => {
    expect(protections(await read('errors'))).toEqual([0, 0, 0]);
  });

  // Written by pandas with XlsxWriter. Kay's hp is =40*2.
  it('a formula from XlsxWriter is 0', async () => {
    expect(await read('formula')).toMatchObject({ Kay: { hp: 0 }, Bors: { hp: 70 } });
  });

  it.each([
    ['hidden', 'hidden', ['Dagonet']],
    ['empty', 'typos', []],
  ])('the first sheet is read, though it is %s', async (_, name, knights) => {
    expect(Object.keys(await read(name))).toEqual(knights);
  });

  // Kay's armour is a formula that was never calculated, Bors's is 25%, and Tor's row is hidden.
  it('a sheet is read by its name, with cells as they are stored', async () => {
    expect(protections(await read('hidden', 'Knights'))).toEqual([0, 0.25, 5]);
  });
});

describe('the figures that the page’s first example shows', () => {
  const { code } = findExamples().find(({ place }) => place.startsWith('docs/sheets.md'));
  const figures = (name, hp, power, protection) => ({ name, hp, power, protection });

  async function shownFor(rows) {
    const console = { table: vi.fn() };
    const edited = code.replace('await readSheet(file)', 'rows').replace(/.*\/\/ =>.*/, '');
    await runExample(edited, '', { console, rows });
    return console.table.mock.lastCall[0];
  }

  it('include the kit', async () => {
    expect(await shownFor(await readSheet(`${ROOT}docs/examples/knights.xlsx`))).toStrictEqual([
      figures('Kay', 80, 90, 25),
      figures('Bors', 70, 45, 0),
    ]);
  });

  it.each([
    ['a formula that arrives as 0', 'formula', undefined, { name: 'Kay', hp: 0 }],
    ['#N/A', 'gaps', undefined, { name: 'Kay', protection: 0 }],
    ['25%', 'hidden', 'Knights', { name: 'Bors', protection: 0.25 }],
    ['armour that is merged down a team', 'merged', 'Team', { name: 'Kay', protection: 0 }],
  ])('give away %s', async (_, file, sheet, knight) => {
    const shown = await shownFor(await workbook(file, sheet));
    expect(shown).toContainEqual(expect.objectContaining(knight));
  });
});

it.each([
  ['Armour merged down the header', 'merged', 'Header', ['knights[2] invalid']],
  [
    'pieces under their own names',
    'helmets',
    undefined,
    ['Helmet', 'Breastplate', 'Boots'].map((key) => `knights[1].${key} unknown-key`),
  ],
])('a workbook with %s is refused', async (_, file, sheet, issues) => {
  expect(issuesFrom(parseRoster, await workbook(file, sheet))).toEqual(issues);
});

describe('what other readers give', () => {
  it('an unused row that lacks its blank cells, as from SheetJS, passes only in a table', () => {
    const ash = { 'No.': 1, Name: 'Ash', Health: 300, Category: 'S' };
    expect(issuesFrom(parseHeroes, [ash, { 'No.': 2 }])).toContain('heroes[1].name missing');
    expect(parseHeroes([Object.keys(ash), Object.values(ash), [2]])).toEqual(parseHeroes([ash]));
  });

  it('a formula from exceljs is no number', () => {
    const table = [...tableOf('Name,Health,Category'), ['Ash', { formula: '1+2', result: 3 }, 'S']];
    expect(issuesFrom(parseHeroes, table)).toEqual(['heroes[1].health invalid']);
  });

  it('its hole at index 0 is a second blank header', () => {
    const table = workbookOf(',Health,Category|Ash,3,S');
    const options = { columns: { '': 'Name' } };
    expect(issuesFrom(parseHeroes, table, options)).toEqual(['heroes[0].name duplicate']);
    const sliced = table.map((row) => row.slice(1));
    expect(parseHeroes(sliced, options)).toEqual([hero('Ash', 3, 'S', 0)]);
  });
});

describe('what the cells do not show', () => {
  it('a split number goes unseen where the row has room for it', () => {
    const table = tableOf('name,category,health,score|King,S,3,750');
    expect(parseHeroes(table, { extraKeys: [] })).toEqual([hero('King', 3, 'S', 750)]);
  });

  it.each([
    ['among heroes', parseHeroes, 'Name,Health,Category|Ash,3,S|Bo,1,S|Club,4,S', 3],
    ['below one knight', parseRoster, '§|Kay,30,80,10|Club,30,80,10', 2],
    ['on top, with the means', parseRoster, '§|Club,25,75,7.5|Kay,30,80,10|Bors,20,70,5', 3],
    ['rounded to whole numbers', parseRoster, '§|Kay,30,80,10|Bors,20,70,5|Club,25,75,8', 3],
  ])('a summary without a summary word fights %s, until it is skipped', (_, parse, text, count) => {
    expect(Object.keys(parse(tableOf(text)))).toHaveLength(count);
    expect(Object.keys(parse(tableOf(text), { rows: { Club: 'skip' } }))).toHaveLength(count - 1);
  });

  it('rows below a skipped second header in other words are read under the first', () => {
    const table = tableOf('§|Kay,30,80,10|Nom,Vie,Force,Arme|Bors,70,20,5');
    expect(parseRoster(table, { rows: { Nom: 'skip' } }).Bors).toMatchObject({ power: 70, hp: 20 });
  });

  it('a Team that takes the place of Category is read as one', () => {
    const table = tableOf('Name,Health,Category|Ash,3,S|Name,Health,Team|Bo,2,Red');
    expect(parseHeroes(table, { rows: { Name: 'skip' } })[1]).toEqual(hero('Bo', 2, 'Red', 0));
  });

  it('a weapon’s Name is taken for the knight’s, until the header is one row', () => {
    const namesUnder = (header) => Object.keys(parseRoster(tableOf(`${header}|Kay,30,80,Axe,10`)));
    expect(namesUnder('Name,Stats,,Weapon,|,Power,HP,Name,Weapon Power')).toEqual(['Axe']);
    expect(namesUnder('Name,Power,HP,Weapon Name,Weapon Power')).toEqual(['Kay']);
  });

  it('an unquoted comma in a name goes unseen where the row has room for it', () => {
    const table = tableOf('Health,Name,Category,Team|200,Bo, Jr,S');
    expect(parseHeroes(table)).toMatchObject([hero('Bo', 200, 'Jr', 0)]);
  });

  it.each([
    ['averages', '§|Red,25,75,7.5|Kay,30,80,10|Bors,20,70,5|Blue,10,60,5|Tor,10,60,5'],
    [
      'nested',
      '§|North,60,210,20|Red,50,150,15|Kay,30,80,10|Bors,20,70,5|Blue,10,60,5|Tor,10,60,5',
    ],
    ['heroes', 'Name,Health,Category|Red,400,S|Ash,300,S|Bo,100,S'],
    ['all of one knight', '§|Red,30,80,10|Kay,30,80,10|Blue,10,60,5|Tor,10,60,5'],
  ])('a pivot table’s team rows fight if they are %s', (_, text) => {
    expect(Object.values(parserOf(text)(tableOf(text))).map(({ name }) => name)).toContain('Red');
  });

  it('totals above their teams fight beside a last Club, and ask once it is skipped', () => {
    const teams = 'Red,50,150,15|Kay,30,80,10|Bors,20,70,5|Blue,10,60,5|Tor,10,60,5';
    const table = tableOf(`§|${teams}|Club,60,210,20`);
    expect(Object.keys(parseRoster(table))).toHaveLength(6);
    expect(issuesFrom(parseRoster, table, { rows: { Club: 'skip' } })).toEqual([
      'knights[1] invalid',
      'knights[4] invalid',
    ]);
  });

  it('a knight called Mean with the means is skipped, until kept', () => {
    const table = tableOf('§|Kay,30,80,10|Bors,20,70,6|Mean,25,75,8');
    expect(Object.keys(parseRoster(table))).toEqual(['Kay', 'Bors']);
    expect(Object.keys(parseRoster(table, { rows: { Mean: 'keep' } }))).toContain('Mean');
  });

  it('a value that is repeated across a merge, as exceljs gives it, counts twice', () => {
    expect(protections(parseRoster(tableOf('§,Armour 1,Armour 2|Kay,30,80,10,25,25')))).toEqual([
      50,
    ]);
  });

  it.each([
    ['a hero who is entered twice', 'Ash,300,S'],
    ['a template’s example', 'e.g. Genos,3000,S'],
    ['the villain’s own row', 'Hero Killer,4000,S'],
  ])('%s fights', (_, row) => {
    const heroes = parseHeroes(tableOf(`Name,Health,Category|Ash,300,S|${row}`));
    expect(heroes.map(({ name }) => name)).toEqual(['Ash', row.split(',')[0]]);
  });

  it.each(['yes', 'Oak 15'])('%s under Shield has no effect', (cell) => {
    expect(protections(parseRoster(tableOf(`§,Shield|Kay,30,80,10,${cell}`)))).toEqual([0]);
  });
});

describe('the manual’s examples of summary rows', () => {
  function resultOf(row) {
    try {
      const roster = parseRoster(tableOf(`§|Kay,30,80,10|Bors,20,70,5|${row}`));
      return Object.keys(roster).length === 2 ? 'skipped' : 'fights';
    } catch ({ path }) {
      return path === 'knights[3]' ? 'error' : path;
    }
  }

  it.each([
    ['Total,50,150,15', 'skipped'],
    ['Club,25,75,8', 'fights'],
    ['Summe,50,150,15', 'error'],
    ['Sir Total,50,150,15', 'skipped'],
    ['Blue Total,50,150,15', 'skipped'],
    ['Average,25,75,7.5', 'skipped'],
    ['Club total,50,150,15', 'skipped'],
    ['Sir Total,9,9,9', 'error'],
    ['Mean Joe,25,75,8', 'error'],
    ['Mordred the Mean,9,9,9', 'error'],
    ['Summer,9,9,9', 'fights'],
    ['Count,2,2,2', 'error'],
    [',50,150,15', 'error'],
    ['Club,50,150,15', 'error'],
    ['Max,30,80,10', 'error'],
    ['Max,25,90,5', 'fights'],
  ])('%s: %s', (row, result) => {
    expect(resultOf(row)).toBe(result);
  });
});

it('listing Age covers a table’s second Age, but no number under a key Age_1', () => {
  const options = { extraKeys: ['Age'] };
  expect(parseRoster(tableOf('§,Age,Age|Kay,30,80,10,1,2'), options).Kay.Age_1).toBe('2');
  expect(issuesFrom(parseRoster, tableOf('§,Age,Age_1|Kay,30,80,10,1,2'), options)).toEqual([
    'knights[1].Age_1 unknown-key',
  ]);
});

it('a roster reads back with its keys, and its values without', () => {
  const options = { rows: 'keep', extraKeys: 'keep' };
  const roster = parseRoster(tableOf('§,Key|Kay,30,80,10,k'));
  expect(Object.keys(parseRoster(roster, options))).toEqual(['k']);
  expect(Object.keys(parseRoster(Object.values(roster), options))).toEqual(['Kay']);
});

it('a saved list reads back with rows: keep, and without columns', () => {
  const columns = { Name: 'Real Name', Alias: 'Name' };
  const table = tableOf('Name,Alias,Health,Category|Al,Ash,300,S|Em,Total,300,S');
  const heroes = parseHeroes(table, { columns, rows: 'keep' });
  const saved = JSON.parse(JSON.stringify(heroes));
  expect(parseHeroes(saved, { rows: 'keep' })).toEqual(heroes);
  expect(parseHeroes(saved)).toHaveLength(1);
  expect(issuesFrom(parseHeroes, saved, { columns, rows: 'keep' })).toContain(
    'heroes[0].name missing',
  );
});

it('fighters in columns are refused, and are read once transposed', () => {
  const table = tableOf('Name,Ash,Bo|Health,300,100|Category,S,A');
  expect(issuesFrom(parseHeroes, table)).toEqual(['heroes missing']);
  const transposed = table[0].map((_, column) => table.map((row) => row[column]));
  expect(parseHeroes(transposed)).toEqual([hero('Ash', 300, 'S', 0), hero('Bo', 100, 'A', 0)]);
});

it('a list’s only object fights, but not one beside a blank object', () => {
  const text = '§|Sir Total,9,9,9';
  expect(Object.keys(parseRoster(objectsOf(text)))).toEqual(['Sir Total']);
  expect(issuesFrom(parseRoster, objectsOf(`${text}|,,,`))).toEqual(['knights[0] invalid']);
});

describe('a fighter called 0, above a total with a 0 under Wins,', () => {
  const namesIn = (name, options) =>
    Object.keys(
      parseRoster(tableOf(`§,Wins|Kay,30,80,10,|${name},0,0,0,|Total,30,80,10,0`), options),
    );

  it('fights once renamed, and the total does not', () => {
    expect(namesIn('Zero')).toEqual(['Kay', 'Zero']);
  });

  it('makes the total fight too, if kept by an entry for 0', () => {
    expect(namesIn('0', { rows: { 0: 'keep' } })).toEqual(['0', 'Kay', 'Total']);
  });
});
