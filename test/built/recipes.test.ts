// The manual's recipes, run as printed on input that is easy to get wrong, and its stated limits.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, prepareKnight, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { findExamples, runExample } from './examples.js';

const exampleWith = (text) => findExamples().find(({ code }) => code.includes(text)).code;

/** The function of that name, from the example that declares it. */
async function recipe(name, code = exampleWith(`function ${name}(`)) {
  const kept = [];
  await runExample(`${code}\nkept.push(${name});`, '', { kept });
  return kept[0];
}
const workbook = (name) => `${ROOT}test/built/workbooks/${name}.xlsx`;

const HEADER = 'Name,Power,HP,Weapon Power';
const protections = (roster) => Object.values(roster).map((one) => prepareKnight(one).protection);

describe('the CSV recipe', async () => {
  const readCsv = await recipe('readCsv');
  const withTeam = (team) => `${HEADER},Team\nKay,30,80,10,${team}\nBors,20,70,5,\nTor,25,75,5,`;

  it.each(['"Demon" Cyborg', '"Demon'])('stops at %s, which would swallow two rows', (team) => {
    expect(Object.keys(parseRoster(Papa.parse(withTeam(team)).data))).toEqual(['Kay']);
    expect(() => readCsv(withTeam(team))).toThrow(/quote.*, at row index 1$/i);
  });

  it('reads quotes that are written properly', () => {
    expect(Object.keys(readCsv(withTeam('"""Demon"" Cyborg"')))).toEqual(['Kay', 'Bors', 'Tor']);
  });

  const TWO = `${HEADER}\nKay,30,80,10\nBors,20,70,5\n`;
  const semicolons = TWO.replaceAll(',', ';');

  it.each([
    ['semicolons', semicolons],
    ['quoted semicolons', semicolons.replace(/[^;\n]+/g, '"$&"')],
    ['semicolons and decimal commas', semicolons.replace(/\d+/g, '$&,0')],
    ['semicolons below a title', `Spring tourney\n${semicolons}`],
    ['tabs', TWO.replaceAll(',', '\t')],
    ['rows with LF added to a CRLF file', TWO.replace('\n', '\r\n')],
    ['rows with CR added to an LF file', TWO.replace(/(?<=\d)\n/g, '\r')],
  ])('reads %s', (_, text) => {
    expect(readCsv(text)).toEqual(parseRoster(tableOf('§|Kay,30,80,10|Bors,20,70,5')));
  });

  it('takes a delimiter that Papa Parse cannot find', () => {
    const text = `Spring tourney${'\n'.repeat(10)}${semicolons}`;
    expect(issuesFrom(readCsv, text)).toEqual(['knights missing']);
    expect(Object.keys(readCsv(text, ';'))).toEqual(['Kay', 'Bors']);
  });

  describe('with parseHeroes in it', async () => {
    const [declaration] = exampleWith('function readCsv(').split(/(?<=^})/m);
    const readHeroes = await recipe('readCsv', declaration.replaceAll('Roster', 'Heroes'));

    it('keeps apart two heroes that mixed line ends would join', () => {
      const text = 'name,health,category,score,notes\r\nBo,200,A\nCy,900,A\n';
      expect(parseHeroes(Papa.parse(text).data)).toHaveLength(1);
      expect(readHeroes(text)).toMatchObject([hero('Bo', 200, 'A'), hero('Cy', 900, 'A')]);
    });

    it.each([
      ['Ash, 900, "A"', '"A"'],
      ['Ash,900,"A"', 'A'],
    ])('reads %s as the category %s', (row, category) => {
      expect(readHeroes(`name,health,category\n${row}`)).toEqual([hero('Ash', 900, category)]);
    });
  });

  it('refuses a column that would have no effect', () => {
    expect(issuesFrom(readCsv, `${HEADER},Helmet,Team\nKay,30,80,10,15,red`)).toEqual([
      'knights[1].Helmet unknown-key',
    ]);
  });
});

describe('the workbook recipe', async () => {
  const readWorkbook = await recipe('readWorkbook');
  const read = (name, sheet) => readWorkbook(workbook(name), sheet);

  it('refuses the columns that would have no effect', async () => {
    const paths = ['Helmet', 'Breastplate', 'Boots'].map((key) => ({ path: `knights[1].${key}` }));
    await expect(read('helmets')).rejects.toMatchObject({ issues: paths });
  });

  // Kay's two pieces are #N/A and #REF!. One cell of 25 is merged over both pieces of Bors and Tor.
  it('sees a failed formula as a blank, and a merged cell once', async () => {
    expect(protections(await read('gaps'))).toEqual([0, 25, 0]);
  });

  it.each([
    ['hidden', 'hidden', ['Dagonet']],
    ['empty', 'typos', []],
  ])('reads a first sheet that is %s', async (_, name, knights) => {
    expect(Object.keys(await read(name))).toEqual(knights);
  });

  // Kay's armour is a formula that was never calculated, Bors's is 25%, and Tor's row is hidden.
  it('reads a sheet by its name, with cells as they are stored', async () => {
    expect(protections(await read('hidden', 'Knights'))).toEqual([0, 0.25, 5]);
  });
});

describe('the recipe for mistakes by row', async () => {
  const listMistakes = await recipe('listMistakes');
  const readCsv = await recipe('readCsv');
  const readWorkbook = await recipe('readWorkbook');

  it('lists all the mistakes of a CSV file, counting its title and blank rows', () => {
    const rows = ['Kay,30,80,10', '', 'Bors,20,12O,5', 'Tor,x,y,5', 'Kay,1,1,1', 'Bo,1,1,1,1'];
    const text = ['Spring tourney', '', HEADER, ...rows].join('\r\n');
    expect(listMistakes(errorFrom(readCsv, text))).toEqual([
      'Row 6: hp must be a number; got "12O"',
      'Row 7: power must be a number; got "x"',
      'Row 7: hp must be a number; got "y"',
      expect.stringMatching(/^Row 8: name must be unique/),
      expect.stringMatching(/^Row 9: this row has cells beyond the header/),
    ]);
  });

  // The title is in B2, the header in row 3, and row 5 is empty.
  it('numbers the rows of a workbook that starts with an empty one', async () => {
    expect(await readWorkbook(workbook('typos'), 'Knights').catch(listMistakes)).toEqual([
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

describe('the form recipe', async () => {
  const readForm = await recipe('readForm');
  function formOf(values) {
    const form = new FormData();
    ['name', 'power', 'hp', 'weapon.power'].forEach((input, i) => form.set(input, values[i]));
    return form;
  }

  it.each([
    ['a blank form', ['', '', '', ''], { problems: [{ text: 'Please fill in the form' }] }],
    ['a filled form', ['Kay', '1', '10', '2'], { knight: kay }],
  ])('answers %s', (_, values, answer) => {
    expect(readForm(formOf(values))).toEqual(answer);
  });
});

describe('the chat recipe', async () => {
  const handle = await recipe('handle');
  const today = new Date('2026-12-25T09:00Z');
  const tomorrow = new Date('2026-12-26T09:00Z');
  const started = handle('play', null, today).save;
  // Always throwing at the last cell finishes any standard game.
  const finished = Array(32)
    .fill('31')
    .reduce((save, message) => handle(message, save, today).save, started);

  it.each(['play', '0'])('answers %j after the end, and keeps the save', (message) => {
    expect(JSON.parse(finished).points).toBe(19);
    expect(handle(message, finished, today)).toEqual({
      reply: "Today's game is over.",
      save: finished,
    });
  });

  it.each([
    ['a finished game', finished],
    ['an unfinished game', started],
  ])('starts the next day’s river after %s', (_, save) => {
    expect(handle('0', save, tomorrow)).toEqual(handle('play', undefined, tomorrow));
  });

  it('asks again after a message that is no throw', () => {
    expect(handle('left a bit', started, today)).toEqual({
      reply: 'Select a coordinate to throw a tomato at: ',
      save: started,
    });
  });

  it.each([
    ['encoded twice', JSON.stringify(started)],
    ['cut short', started.slice(0, -1)],
  ])('refuses a save that was %s', (_, save) => {
    expect(errorFrom(handle, '0', save, today)).toMatchObject({ path: 'game', code: 'invalid' });
  });
});

describe('the limits of sheets', () => {
  it.each([
    ['Armour beside Armour 1 is a piece', tableOf('§,Armour,Armour 1|Kay,30,80,10,15,15'), 30],
    ['Total Armour is not', tableOf('§,Total Armour,Armour 1|Kay,30,80,10,15,15'), 15],
    ['a kit column on knights by key is not read', { kay: { ...kay, 'Armour 1': 15 } }, 0],
  ])('%s', (_, knights, protection) => {
    expect(protections(parseRoster(knights))).toEqual([protection]);
  });

  it('a split number goes unseen where the row has room for it', () => {
    const table = tableOf('name,category,health,score|King,S,3,750');
    expect(parseHeroes(table, { extraKeys: [] })).toEqual([hero('King', 3, 'S', 750)]);
  });

  it('a column with no header escapes extraKeys', () => {
    const table = tableOf('name,,health,category|King,red,3,S');
    expect(parseHeroes(table, { extraKeys: [] })).toEqual([hero('King', 3)]);
  });

  it('a hero in c never meets a villain in C', () => {
    const heroes = parseHeroes(tableOf('name,health,category|Ash,900,c'));
    expect(resolveFight(heroes, { name: 'Boros', health: 1, category: 'C' }).bouts).toEqual([]);
  });

  it.each(['All,50,150', 'Overall,50,150', 'Team average,25,75'])('%s is a knight', (row) => {
    const roster = parseRoster(tableOf(`§|Kay,30,80,10|Bors,20,70,5|${row},15`));
    expect(Object.keys(roster)).toHaveLength(3);
  });

  it.each(['Protection', 'Potions'])('a blank %s is an error only without extraKeys', (key) => {
    const table = tableOf(`§,${key}|Kay,1,10,2,`);
    expect(issuesFrom(parseRoster, table)).toEqual([`knights[1].${key} unknown-key`]);
    expect(parseRoster(table, { extraKeys: [] })).toEqual({ Kay: kay });
  });

  it('the line that blanks rows leaves a table that can be read, with its numbering', () => {
    const [line] = /^rows\.map.*;/m.exec(exampleWith('rows.map('));
    const blank = new Function('rows', `return ${line}`);
    const text = '§|Kay,30,80,10|Maximus,20,70,5|Max,30,80,10|* injured';
    expect(errorFrom(parseRoster, tableOf(text)).path).toBe('knights[4].power');
    expect(Object.keys(parseRoster(blank(tableOf(text))))).toEqual(['Kay', 'Maximus']);
    expect(errorFrom(parseRoster, blank(tableOf(`${text}|Tor,1,x,1`))).path).toBe('knights[5].hp');
  });
});

describe('the manual’s table of summary rows', () => {
  const [table] = /^\| Rule [^]*?\n\n/m.exec(readFileSync(`${ROOT}docs/sheets.md`, 'utf8'));
  const [head, , ...lines] = table.trim().split('\n');
  const rowsIn = (line, column) => line.split('|')[column].match(/(?<=`)\w[^`]*(?=`)/g);

  describe.each([
    ['knights', 2, parseRoster, (rows) => ['§', ...rows.map((row) => `${row},10`)]],
    ['heroes', 3, parseHeroes, (rows) => ['Name,Health,Category', ...rows]],
  ])('for %s', (_, column, parse, withHeader) => {
    const cases = lines.flatMap((line) =>
      rowsIn(line, column).map((row) => [row, line.includes('it fights') ? 3 : 2]),
    );
    it.each(cases)('%s leaves %i fighters', (row, count) => {
      const rows = withHeader([...rowsIn(head, column), row]);
      expect(Object.keys(parse(tableOf(rows.join('|'))))).toHaveLength(count);
    });
  });
});
