// The recipes for sheets in docs/sheets.md, run as printed on input that is easy to get wrong.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, it, vi } from 'vitest';
import { parseHeroes, parseRoster, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { recipe } from './examples.js';

const HEADER = 'Name,Power,HP,Weapon Power';
const TWO = 'Kay,30,80,10|Bors,20,70,20';
const workbook = (name, sheet) => readSheet(`${ROOT}test/built/workbooks/${name}.xlsx`, sheet);

const readKnights = await recipe('readKnights');
const csvRows = await recipe('csvRows');
const rowsOf = (text, options) => csvRows(Buffer.from(text), options);

describe('the recipe for a sheet of knights', () => {
  /** The names that the recipe reads, and what it logs on the way. */
  async function outcomeOf(rows, edit) {
    const log = vi.fn();
    const read = await recipe('readKnights', { edit, globals: { console: { log } } });
    log.mockClear(); // The page's own example has run.
    return { names: Object.keys(read(rows)), logged: log.mock.calls.flat() };
  }

  it('skips the subtotal of one knight, and the subtotal after it', async () => {
    const rows = tableOf(`§|Tor,25,80,5|Blue Total,25,80,5|${TWO}|Red Total,50,150,30`);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Tor', 'Kay', 'Bors'],
      logged: [
        'Skipped row 3: Blue Total',
        'Skipped row 6: Red Total',
        '3 knights: Tor, Kay, Bors',
      ],
    });
  });

  it.each([
    ['Red Total', '50,150,30'],
    ['Red subtotal', '50,140,15'],
    ['Team average', '25,74,7'],
    ['RED SUM (2): ', '1,1,1'],
    ['Dim Sum', '40,90,5'],
    ['Averages', '25,75,15'],
    ['Avg', '25,72,15'],
    ['Red Totals', '50,145,30'],
    ['Subtotals', '1,1,1'],
    ['Sums', '1,1,1'],
    ['Results', '1,1,1'],
  ])('skips %s,%s and says so', async (label, figures) => {
    expect(await outcomeOf(tableOf(`§|${TWO}|${label},${figures}`))).toEqual({
      names: ['Kay', 'Bors'],
      logged: [`Skipped row 4: ${label}`, '2 knights: Kay, Bors'],
    });
  });

  it.each([
    ['a blank name', tableOf('§,Team|Kay,30,80,10,Red|,30,80,10,Red Result')],
    [
      'a workbook’s cells',
      [...tableOf('§,Team|Kay,30,80,10,Red'), [null, 30, 80, 10, 'Red Result']],
    ],
  ])('finds the label after %s', async (_, rows) => {
    expect(issuesFrom(parseRoster, rows)).toEqual(['knights[2].name missing']);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Kay'],
      logged: ['Skipped row 3: Red Result', '1 knights: Kay'],
    });
  });

  it.each(['Possum', 'Otto von Büsum', 'Total Eclipse', 'Total騎士'])('keeps %s', async (name) => {
    const rows = tableOf(`§,Team|${name},30,80,10,Red Total`);
    expect(await outcomeOf(rows)).toEqual({ names: [name], logged: [`1 knights: ${name}`] });
  });

  it.each([
    ['in another language', `§|${TWO}|Summe,50,150,30`, '3 knights: Kay, Bors, Summe'],
    ['with its word first', '§|Kay,30,80,10|Total Red,30,80,10', '2 knights: Kay, Total Red'],
    [
      'after a team’s name',
      'Team,§|Red,Kay,30,80,10|Red,Red Total,30,80,10',
      '2 knights: Kay, Red Total',
    ],
    ['with no label', `§|${TWO}|KayBors,50,150,30`, '3 knights: Kay, Bors, KayBors'],
    ['by its name, not its key', 'Key,§|a,Kay,30,80,10|b,Max,30,80,10', '2 knights: Kay, Max'],
  ])('shows a summary that fights, %s', async (_, text, line) => {
    expect((await outcomeOf(tableOf(text))).logged).toEqual([line]);
  });

  it.each(['Summe', 'Max', 'All'])('skips %s once it is among the words', async (label) => {
    const rows = tableOf(`§|Kay,30,80,10|Maximus,20,70,20|${label},50,150,30`);
    const edit = (code) => code.replace('|sum|', `|sum|${label.toLowerCase()}|`);
    expect(await outcomeOf(rows, edit)).toEqual({
      names: ['Kay', 'Maximus'],
      logged: [`Skipped row 4: ${label}`, '2 knights: Kay, Maximus'],
    });
  });

  it('keeps the columns Team and Notes', () => {
    const { Kay } = readKnights(tableOf('Team,§,Notes|Red,Kay,30,80,10,captain'));
    expect(Kay).toMatchObject({ Team: 'Red', Notes: 'captain' });
  });

  it('reports a typo, and not the subtotal that it spoils', () => {
    const rows = tableOf('Team,§|Red,Kay,30,8O,10|Red,Bors,20,70,5|Red Total,,50,150,15');
    expect(issuesFrom(parseRoster, rows)).toHaveLength(2);
    expect(issuesFrom(readKnights, rows)).toEqual(['knights[1].hp invalid']);
  });

  it.each([
    ['a table', tableOf('§,Helmet,Team|Kay,30,80,10,15,red'), ['Helmet']],
    ['a workbook', workbook('helmets'), ['Helmet', 'Breastplate', 'Boots']],
  ])('refuses the columns of %s that would have no effect', async (_, rows, keys) => {
    const issues = keys.map((key) => `knights[1].${key} unknown-key`);
    expect(issuesFrom(readKnights, await rows)).toEqual(issues);
  });

  it('keeps Dim Sum once sum is out of the pattern', async () => {
    const rows = tableOf(`§|${TWO}|Dim Sum,40,90,5`);
    const { names } = await outcomeOf(rows, (code) => code.replace('|sum|', '|'));
    expect(names).toEqual(['Kay', 'Bors', 'Dim Sum']);
  });

  it('skips a footnote once the pattern ends as the limits say', async () => {
    const [, more] = /Put `(.+)` at the end/.exec(readFileSync(`${ROOT}docs/sheets.md`, 'utf8'));
    const rows = tableOf(`§|${TWO}|* injured`);
    expect(errorFrom(readKnights, rows).path).toBe('knights[3].power');
    expect(await outcomeOf(rows, (code) => code.replace('/iu', () => `${more}/iu`))).toEqual({
      names: ['Kay', 'Bors'],
      logged: ['Skipped row 4: * injured', '2 knights: Kay, Bors'],
    });
  });

  it('reads heroes with parseHeroes in it', async () => {
    const edit = (code) => code.split(/(?<=^})/m)[0].replaceAll('Roster', 'Heroes');
    const readHeroes = await recipe('readKnights', { edit });
    const rows = tableOf('Name,Health,Category|Ash,300,★|Bo,100,★|Club total,400,-');
    expect(parseHeroes(rows)).toHaveLength(3);
    expect(readHeroes(rows)).toMatchObject([hero('Ash', 300, '★'), hero('Bo', 100, '★')]);
  });
});

describe('the CSV recipe', () => {
  const commas = `${HEADER}\nKay,30,80,10\nBors,20,70,20\n`;
  const semicolons = commas.replaceAll(',', ';');

  it.each([
    ['a byte-order mark', `\ufeff${commas.replace('Name', '"Name"')}`],
    ['semicolons', semicolons],
    ['quoted semicolons', semicolons.replace(/[^;\n]+/g, '"$&"')],
    ['semicolons and decimal commas', semicolons.replace(/\d+/g, '$&,0')],
    ['semicolons below a title', `Spring tourney\n${semicolons}`],
    ['tabs', commas.replaceAll(',', '\t')],
    ['tabs, and a blank last cell', commas.replaceAll('\n', ',\n').replaceAll(',', '\t')],
    ['pipes', commas.replaceAll(',', '|')],
    ['rows with LF added to a CRLF file', commas.replace('\n', '\r\n')],
    ['rows with CR added to an LF file', commas.replace(/(?<=\d)\n/g, '\r')],
  ])('reads %s', (_, text) => {
    expect(readKnights(rowsOf(text))).toEqual(parseRoster(tableOf(`§|${TWO}`)));
  });

  it.each([
    [
      'semicolons with two decimal commas in each row',
      'Name;Power;HP;Weapon;Weapon Power;Armour|Kay;30,5;80,5;Axe;60;15|Bors;20,5;70,5;Axe;5;10',
      ';',
    ],
    [
      'commas with a;b;c in each row',
      `${HEADER},Armour,Team|Kay,30,80,10,15,a;b;c|Bors,20,70,5,10,a;b;c`,
      ',',
    ],
  ])('finds %s, which a final newline would hide', (_, sheet, delimiter) => {
    const lines = sheet.split('|');
    const text = `${lines.join('\n')}\n`;
    expect(Papa.parse(text).meta.delimiter).not.toBe(delimiter);
    expect(rowsOf(text)).toEqual(lines.map((line) => line.split(delimiter)));
    expect(Object.keys(readKnights(rowsOf(text)))).toEqual(['Kay', 'Bors']);
  });

  it('takes a delimiter that Papa Parse cannot find', () => {
    const text = `Spring tourney${'\n'.repeat(10)}${semicolons}`;
    expect(issuesFrom(readKnights, rowsOf(text))).toEqual(['knights missing']);
    expect(Object.keys(readKnights(rowsOf(text, { delimiter: ';' })))).toEqual(['Kay', 'Bors']);
  });

  it('keeps apart two heroes that mixed line ends would join', () => {
    const text = 'name,health,category,score,notes\r\nBo,200,A\nCy,900,A\n';
    expect(parseHeroes(Papa.parse(text).data)).toHaveLength(1);
    expect(parseHeroes(rowsOf(text))).toMatchObject([hero('Bo', 200, 'A'), hero('Cy', 900, 'A')]);
  });

  describe('on a file in a code page', () => {
    const text = 'name,health,category\r\nRenée,900,Élite\r\n';
    const bytes = Buffer.from(text, 'latin1');

    it('throws rather than garble it', () => {
      expect(() => csvRows(bytes)).toThrow(/not valid for encoding utf-8/);
    });

    it.each([
      ['the page is named', () => csvRows(bytes, { encoding: 'windows-1252' })],
      ['it is saved as UTF-8', () => rowsOf(`\ufeff${text}`)],
    ])('lets Renée meet her villain once %s', (_, read) => {
      const villain = { name: 'Boros', health: 1, category: 'Élite' };
      expect(resolveFight(parseHeroes(read()), villain).hero).toEqual(
        hero('Renée', 900, 'Élite', 1),
      );
    });
  });

  describe('on quotes', () => {
    const withTeam = (team) => `${HEADER},Team\nKay,30,80,10,${team}\nBors,20,70,5,\nTor,25,75,5,`;

    it.each(['"Demon" Cyborg', '"Demon'])('stops at %s, which would swallow two rows', (team) => {
      expect(Object.keys(parseRoster(Papa.parse(withTeam(team)).data))).toEqual(['Kay']);
      expect(() => rowsOf(withTeam(team))).toThrow(/^Row 2: .*quote/i);
    });

    it('counts blank rows, and a cell of two lines as one row', () => {
      expect(() => rowsOf(`"Spring\ntourney"\n\n${withTeam('"Demon')}`)).toThrow(/^Row 4: /);
    });

    it('reads those that are written properly', () => {
      const roster = readKnights(rowsOf(withTeam('"""Demon"" Cyborg"')));
      expect(Object.keys(roster)).toEqual(['Kay', 'Bors', 'Tor']);
    });

    it.each([
      ['Ash, 900, "A"', '"A"'],
      ['Ash,900,"A"', 'A'],
    ])('reads %s as the category %s', (row, category) => {
      const heroes = parseHeroes(rowsOf(`name,health,category\n${row}`));
      expect(heroes).toEqual([hero('Ash', 900, category)]);
    });
  });
});

describe('the recipe for mistakes by row', async () => {
  const listMistakes = await recipe('listMistakes');

  it('lists all the mistakes of a CSV file, counting its title, blank and skipped rows', () => {
    const rows = ['Kay,30,80,10', 'Red Total', 'Bors,20,12O,5', 'Tor,x,y,5', 'Kay,1,1,1'];
    const text = ['Spring tourney', '', HEADER, ...rows, 'Bo,1,1,1,1'].join('\r\n');
    expect(listMistakes(errorFrom(readKnights, rowsOf(text)))).toEqual([
      'Row 6: hp must be a number; got "12O"',
      'Row 7: power must be a number; got "x"',
      'Row 7: hp must be a number; got "y"',
      expect.stringMatching(/^Row 8: name must be unique/),
      expect.stringMatching(/^Row 9: this row has cells beyond the header/),
    ]);
  });

  // The title is in B2, the header in row 3, and row 5 is empty.
  it('numbers the rows of a workbook that starts with an empty one', async () => {
    expect(listMistakes(errorFrom(readKnights, await workbook('typos', 'Knights')))).toEqual([
      'Row 6: hp must be a number; got "12O"',
      'Row 7: weapon is blank, but required',
    ]);
  });

  it.each([
    ['in the first row', 'name,health,category,Health', /^Row 1: health is given twice/],
    ['with no row', 'Hero,HP|King,3', /^heroes must have a header/],
  ])('lists a mistake %s', (_, text, line) => {
    const error = errorFrom(parseHeroes, tableOf(text));
    expect(listMistakes(error)).toEqual([expect.stringMatching(line)]);
  });
});
