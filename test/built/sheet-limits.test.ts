// What docs/sheets.md says that the readers and the parser do, and fail to do.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, prepareKnight, resolveFight } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { workbook } from './workbook.js';

const protections = (roster) => Object.values(roster).map((one) => prepareKnight(one).protection);

describe('the limits of a workbook', () => {
  const read = async (name, sheet) => parseRoster(await workbook(name, sheet));

  // Kay's two pieces are #N/A and #REF!. One cell of 25 is merged over both pieces of Bors and Tor.
  it('a failed formula is a blank, and a merged cell counts once', async () => {
    expect(protections(await read('gaps'))).toEqual([0, 25, 0]);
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

describe('the limits of the parser', () => {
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

  it('of two Notes columns, each row keeps the first filled cell', () => {
    const table = tableOf('§,Notes,Notes|Kay,30,80,10,lame,late|Bors,20,70,5,,late');
    const { Kay, Bors } = parseRoster(table, { extraKeys: ['Notes'] });
    expect([Kay.Notes, Bors.Notes]).toEqual(['lame', 'late']);
  });

  it.each([
    ['in another letter case', 'c', 'C'],
    ['with an invisible mark', 'S\u200b', 'S'],
    ['with its accent stored apart', 'E\u0301lite', '\u00c9lite'],
  ])('a category %s never meets the villain’s, until it is retyped', (_, pasted, category) => {
    const boutsOf = (typed) => {
      const heroes = parseHeroes(tableOf(`name,health,category|Ash,900,${typed}`));
      return resolveFight(heroes, { name: 'Boros', health: 1, category }).bouts;
    };
    expect(boutsOf(pasted)).toEqual([]);
    expect(boutsOf(category)).toHaveLength(1);
  });

  it.each([
    ['Max', '30,80'],
    ['All', '50,150'],
    ['Overall', '50,150'],
    ['Team average', '25,75'],
    ['Red subtotal', '50,140'],
    ['KayBors', '50,150'],
  ])('%s,%s is a knight', (name, figures) => {
    const roster = parseRoster(tableOf(`§|Kay,30,80,10|Bors,20,70,5|${name},${figures},15`));
    expect(Object.keys(roster)).toEqual(['Kay', 'Bors', name]);
  });

  it.each([
    ['Blue Total', ['Tor', 'Red Total', 'Kay', 'Bors', 'Blue Total']],
    ['Subtotal', ['Tor', 'Red Total', 'Kay', 'Bors']],
  ])('below a subtotal that fights, a correct %s leaves %j', (label, names) => {
    const text = `§|Tor,25,80,5|Red Total,25,80,5|Kay,30,80,10|Bors,20,70,5|${label},50,150,15`;
    expect(Object.keys(parseRoster(tableOf(text)))).toEqual(names);
  });

  it.each(['Protection', 'Potions'])('a blank %s is an error only without extraKeys', (key) => {
    const table = tableOf(`§,${key}|Kay,1,10,2,`);
    expect(issuesFrom(parseRoster, table)).toEqual([`knights[1].${key} unknown-key`]);
    expect(parseRoster(table, { extraKeys: [] })).toEqual({ Kay: kay });
    expect(parseRoster(table, { extraKeys: [key] })).toEqual({ Kay: kay });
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
