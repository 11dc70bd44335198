// The manual's recipes, run as printed on input that is easy to get wrong, and its stated limits.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, prepareKnight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { findExamples, runExample } from './examples.js';

/** The function of that name, from the example that declares it. */
async function recipe(name) {
  const { code } = findExamples().find((example) => example.code.includes(`function ${name}(`));
  const kept = [];
  await runExample(`${code}\nkept.push(${name});`, '', { kept });
  return kept[0];
}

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

  it('refuses a column that would have no effect', () => {
    expect(issuesFrom(readCsv, `${HEADER},Helmet,Team\nKay,30,80,10,15,red`)).toEqual([
      'knights[1].Helmet unknown-key',
    ]);
  });
});

describe('the workbook recipe', async () => {
  const readWorkbook = await recipe('readWorkbook');
  const read = (name) => readWorkbook(`${ROOT}test/built/workbooks/${name}.xlsx`);

  it('refuses the columns that would have no effect', async () => {
    const paths = ['Helmet', 'Breastplate', 'Boots'].map((key) => ({ path: `knights[1].${key}` }));
    await expect(read('helmets')).rejects.toMatchObject({ issues: paths });
  });

  // Kay's two pieces are #N/A and #REF!. One cell of 25 is merged over both pieces of Bors and Tor.
  it('sees a failed formula as a blank, and a merged cell once', async () => {
    expect(protections(await read('gaps'))).toEqual([0, 25, 0]);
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

  it('the line that cuts rows leaves a table that can be read', () => {
    const { code } = findExamples().find((example) => example.code.includes('rows.filter('));
    const cut = new Function('rows', `return ${/^rows\.filter.*;/m.exec(code)[0]}`);
    const rows = tableOf('§|Kay,30,80,10|Maximus,20,70,5|Max,30,80,10|* injured');
    expect(errorFrom(parseRoster, rows).path).toBe('knights[4].power');
    expect(Object.keys(parseRoster(cut(rows)))).toEqual(['Kay', 'Maximus']);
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
