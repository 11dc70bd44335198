// A row with mistakes that may be a heading or a note is told how to skip it.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { adviceIn, errorFrom } from '../errors.js';
import { kay } from '../knights/cast.js';
import { ALL_SHAPES, objectsOf, parserOf, tableOf } from '../tables.js';

const TWO = '§|Kay,30,80,10|Bors,20,70,5';
const ASH_BO = 'Name,Health,Category|Ash,300,S|Bo,100,S';
const ADVICE = '; mend it, or if nothing in the row should count, ';

const advisedIn = ({ issues }) => issues.filter(({ problem }) => problem.includes(ADVICE));

/** As SheetJS gives them, with no key for a blank cell. */
const withoutBlanks = (text) =>
  objectsOf(text).map((row) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell)));

const SPARSE = ['objects without blanks', withoutBlanks, 0];

describe.each([...ALL_SHAPES, SPARSE])('in %s', (_, toRows, first) => {
  const read = (text, options) => parserOf(text)(toRows(text), options);
  const errorIn = (text, options) => errorFrom(parserOf(text), toRows(text), options);

  it.each([
    [TWO, 'Juniors,,,', 'power', 'missing'],
    [TWO, 'Club,50,150,', 'weapon', 'missing'],
    [TWO, 'Tor,-,-,-', 'power', 'invalid'],
    [TWO, 'Name,Power,HP,Weapon Power', 'power', 'invalid'],
    [ASH_BO, 'Juniors,,', 'health', 'missing'],
    [ASH_BO, 'Reserves,2,', 'category', 'missing'],
    [ASH_BO, 'Cy,unknown,S', 'health', 'invalid'],
  ])('below %s, the first issue of %s gives the entry that skips it', (above, row, field, code) => {
    const error = errorIn(`${above}|${row}`);
    expect(error.path).toMatch(new RegExp(`^\\w+\\[${first + 2}\\]\\.${field}$`));
    expect(error.code).toBe(code);
    expect(advisedIn(error)).toEqual([error.issues[0]]);
    expect(read(`${above}|${row}`, { rows: adviceIn(error, 'skip') })).toEqual(read(above));
  });

  it.each([
    ['a merged category', 'Name,Health,Category|Ash,300,S|Bo,100,', 'Bo'],
    [
      'armour on a line of its own',
      '§,Armour Part,Armour|Kay,30,80,10,helm,5|,,,,plate,45',
      'plate',
    ],
  ])('%s is told to mend first, and what skipping costs', (_, text, cell) => {
    expect(errorIn(text).issues[0].problem).toContain(`${ADVICE}pass rows: { "${cell}": "skip" }`);
  });

  it.each([
    ['its name', '§|Max,,,|Kay,30,80,10|Bors,20,70,5|Max,30,80,10', 'Max'],
    [
      'a cell, if it has no name',
      '§,Team|Red,,,,|Kay,30,80,10,|Bors,20,70,5,|,50,150,15,Red',
      'Red',
    ],
  ])('a heading shares an entry with a row in doubt by %s', (_, text, cell) => {
    expect(adviceIn(errorIn(text), 'skip')).toEqual({ [cell]: 'skip' });
  });

  it('two headings with one name share an entry', () => {
    const text = '§|Juniors,,,|Kay,30,80,10|Juniors,,,|Bors,20,70,5';
    expect(read(text, { rows: adviceIn(errorIn(text), 'skip') })).toEqual(read(TWO));
  });

  it.each([
    ['a team', '§,Team|Red,,,,|Kay,30,80,10,Red'],
    ['a hero in doubt', 'Name,Health,Category,Team|Blue,,,|Ash,300,S,Red|Sir Total,170,A,Blue'],
    [
      'a knight in doubt below 100 issues',
      `§,Team|Red,,,,|${'Al,x,1,1,|'.repeat(100)}Median,9,9,9,Red`,
    ],
    ['a knight with a typo', '§|Tor,-,-,-|Tor,3O,80,10'],
    ['a hero who lacks a health', 'Name,Health,Category|,50,S|Bo,,S'],
    ['a knight below 100 issues', `§,Team|Red,,,,|${'Al,x,1,1,|'.repeat(100)}Kay,30,80,10,Red`],
  ])('no entry is given that would skip %s too', (_, text) => {
    expect(errorIn(text).issues[0].problem).toContain(
      `${ADVICE}give it a name of its own, to skip`,
    );
  });

  it.each([
    ['a lone row', '§|Tor,-,-,-'],
    ['a lone row above blank ones', '§|Tor,-,-,-|,,,'],
    ['a lone row above unused ones', '§,Shield|Tor,-,-,-,|0,0,0,0,|0,,,,15'],
    ['an unused row', '§,Shield|Kay,30,80,10,|Bors,20,70,5,|0,,,,15'],
    ['a row under rows: "keep"', `${TWO}|Juniors,,,`, { rows: 'keep' }],
    ['a row that is kept', `${TWO}|Juniors,,,`, { rows: { Juniors: 'keep' } }],
    ['a typo among numbers', `${TWO}|Tor,3O,80,10`],
    ['a blank that is not a required column', '§,Potion,Potion HP|Kay,3,8,1,Luck,|Al,1,1,1,,'],
    ['a sheet with no Weapon Power', 'Name,Power,HP|Kay,30,80|Bors,20,70'],
  ])('%s gets no such advice', (_, text, options) => {
    expect(advisedIn(errorIn(text, options))).toEqual([]);
  });
});

it.each([
  ['a row that is no object', parseRoster, [kay, 7]],
  ['objects with other keys', parseHeroes, objectsOf('Held,Leben|Ash,300|Bo,100')],
])('%s gets no such advice', (_, parse, rows) => {
  expect(advisedIn(errorFrom(parse, rows))).toEqual([]);
});

it('an object with only a key that is not read is told how to skip it', () => {
  const rows = [kay, { Note: 'Juniors' }];
  const entry = adviceIn(errorFrom(parseRoster, rows), 'skip');
  expect(entry).toEqual({ Juniors: 'skip' });
  expect(parseRoster(rows, { rows: entry })).toEqual({ Kay: kay });
});

it('a row below the header is alone, though a fighter is above it', () => {
  const error = errorFrom(parseRoster, tableOf('Kay,30,80,10|§|Tor,-,-,-'));
  expect(error.issues.at(-1).path).toBe('knights[2].weapon');
  expect(advisedIn(error)).toEqual([]);
});

it('a footnote that runs past the header is told how to skip it', () => {
  const table = tableOf(`${TWO}|Out: Al, Cy, Di, Ed, Flo`);
  const rows = adviceIn(errorFrom(parseRoster, table), 'skip');
  expect(Object.keys(parseRoster(table, { rows }))).toEqual(['Kay', 'Bors']);
});

it('a mistake in the header does not get the advice of the first row', () => {
  const error = errorFrom(parseRoster, tableOf('§,Power|Juniors,,,,|Kay,30,80,10,30'));
  expect(error.path).toBe('knights[0].power');
  expect(advisedIn(error).map(({ path }) => path)).toEqual(['knights[1].hp']);
});
