// The recipes for a CSV file and its mistakes, run as printed on input that is easy to get wrong.
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { exampleWith, recipe } from './examples.js';
import { workbook } from './workbook.js';

const HEADER = 'Name,Power,HP,Weapon Power';
const TWO = 'Kay,30,80,10|Bors,20,70,20';

const csvRows = await recipe('csvRows');
const textRows = await recipe('textRows');
const READERS = [
  ['Papa Parse', csvRows],
  ['csv-parse', textRows],
];
const rowsOf = (text, options) => csvRows(Buffer.from(text), options);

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
    expect(parseRoster(rowsOf(text))).toEqual(parseRoster(tableOf(`§|${TWO}`)));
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
    expect(Object.keys(parseRoster(rowsOf(text)))).toEqual(['Kay', 'Bors']);
  });

  it.each(READERS)('reads an uploaded file, with %s', async (_, rowsIn) => {
    const file = new File([commas], 'knights.csv');
    const rows = rowsIn(new Uint8Array(await file.arrayBuffer()));
    expect(parseRoster(rows)).toEqual(parseRoster(tableOf(`§|${TWO}`)));
  });

  it('takes a delimiter that Papa Parse cannot find', () => {
    const text = `Spring tourney${'\n'.repeat(10)}${semicolons}`;
    expect(issuesFrom(parseRoster, rowsOf(text))).toEqual(['knights missing']);
    expect(Object.keys(parseRoster(rowsOf(text, { delimiter: ';' })))).toEqual(['Kay', 'Bors']);
  });

  describe('with csv-parse, reads a byte-order mark before a quoted title', () => {
    const bytes = Buffer.from(`\ufeff"Tourney, spring"\n${commas}`);

    it('in Node', () => {
      expect(Object.keys(parseRoster(textRows(bytes)))).toEqual(['Kay', 'Bors']);
    });

    it('where there is no Buffer, as in a browser', () => {
      const rowsFrom = (from) => {
        const code = exampleWith('textRows').replace('csv-parse/sync', from);
        const stdin = {
          contents: `${code} rows = textRows(bytes)`,
          loader: 'ts',
          resolveDir: ROOT,
        };
        const [bundle] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
        return runInNewContext(`${bundle.text}; rows`, { bytes, TextDecoder, rows: null });
      };
      const rows = rowsFrom('csv-parse/browser/esm/sync');
      expect(Object.keys(parseRoster(rows))).toEqual(['Kay', 'Bors']);
      expect(() => rowsFrom('csv-parse/sync')).toThrow('Buffer is not defined');
    });
  });

  it('keeps apart two heroes that mixed line ends would join', () => {
    const text = 'name,health,category,score,notes\r\nBo,200,A\nCy,900,A\n';
    expect(parseHeroes(Papa.parse(text).data)).toHaveLength(1);
    expect(parseHeroes(rowsOf(text))).toMatchObject([hero('Bo', 200, 'A'), hero('Cy', 900, 'A')]);
  });

  it.each([
    ['CRLF, then LF', '\r\n', '\n'],
    ['LF, then CRLF', '\n', '\r\n'],
    ['LF, then CR', '\n', '\r'],
    ['CR, then CRLF', '\r', '\r\n'],
  ])('with csv-parse, keeps rows apart that end in %s', (_, first, then) => {
    const text = `Name,Health,Category,Team,Notes${first}Ash,300,S${then}Bo,200,S${then}`;
    const rows = textRows(Buffer.from(text));
    expect(rows).toHaveLength(3);
    expect(parseHeroes(rows)).toMatchObject([hero('Ash', 300), hero('Bo', 200)]);
  });

  it('with csv-parse, takes a delimiter', () => {
    const bytes = Buffer.from(semicolons);
    expect(issuesFrom(parseRoster, textRows(bytes))).toEqual(['knights missing']);
    expect(Object.keys(parseRoster(textRows(bytes, { delimiter: ';' })))).toEqual(['Kay', 'Bors']);
  });

  describe.each(READERS)('with %s, on a file in a code page', (_, rowsIn) => {
    const text = 'name,health,category\r\nRenée,900,Élite\r\n';
    const bytes = Buffer.from(text, 'latin1');

    it('throws rather than garble it', () => {
      expect(() => rowsIn(bytes)).toThrow(/not valid for encoding utf-8/);
    });

    it.each([
      ['the page is named', () => rowsIn(bytes, { encoding: 'windows-1252' })],
      ['it is saved as UTF-8', () => rowsIn(Buffer.from(`\ufeff${text}`))],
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
      const roster = parseRoster(rowsOf(withTeam('"""Demon"" Cyborg"')));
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
    const rows = ['Kay,30,80,10', 'Total', 'Bors,20,12O,5', 'Tor,x,y,5', 'Kay,1,1,1'];
    const text = ['Spring tourney', '', HEADER, ...rows, 'Bo,1,1,1,1'].join('\r\n');
    expect(listMistakes(errorFrom(parseRoster, rowsOf(text)))).toEqual([
      'Row 6: hp must be a number; got "12O"',
      'Row 7: power must be a number; got "x"',
      'Row 7: hp must be a number; got "y"',
      expect.stringMatching(/^Row 8: name must be unique/),
      expect.stringMatching(/^Row 9: this row has cells beyond the header/),
    ]);
  });

  it.each(READERS)('counts blank rows at the top, from %s', (_, rowsIn) => {
    const text = `\n\n${HEADER}\n\nBors,20,12O,5\n`;
    const rows = rowsIn(Buffer.from(text));
    expect(listMistakes(errorFrom(parseRoster, rows))).toEqual([
      'Row 5: hp must be a number; got "12O"',
    ]);
  });

  it('lists Helmet, and neither the row numbers nor the team beside it', () => {
    const error = errorFrom(parseRoster, tableOf('No.,§,Team,Helmet|1,Kay,30,80,10,Red,5'));
    expect(listMistakes(error)).toEqual([expect.stringMatching(/^Row 2: Helmet would be ignored/)]);
  });

  // The title is in B2, the header in row 3, and row 5 is empty.
  it('numbers the rows of a workbook that starts with an empty one', async () => {
    expect(listMistakes(errorFrom(parseRoster, await workbook('typos', 'Knights')))).toEqual([
      'Row 6: hp must be a number; got "12O"',
      'Row 7: weapon is blank, but required; write 0 for no weapon, under "Weapon Power"; mend it, or if nothing in the row should count, pass rows: { "Tor": "skip" }',
    ]);
  });

  it.each([
    ['in the first row', 'name,health,category,Health|A,1,S,1', /^Row 1: health is given twice/],
    ['with no row', 'Hero,HP|King,3', /^heroes must have a header/],
  ])('lists a mistake %s', (_, text, line) => {
    const error = errorFrom(parseHeroes, tableOf(text));
    expect(listMistakes(error)).toEqual([expect.stringMatching(line)]);
  });
});
