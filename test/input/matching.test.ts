// The options find a header or a cell as a person sees it, in a CSV file and a workbook alike.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, parseVillain, prepareKnight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero, villain } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { ALL_SHAPES, tableOf } from '../tables.js';

const namesIn = (parse, rows, options) =>
  Object.values(parse(rows, frozen(options))).map(({ name }) => name);

describe.each(ALL_SHAPES)('in %s', (_, toRows) => {
  describe.each([
    ['is wrapped', 'Body\nArmour', 'Body Armour'],
    ['is wrapped on Windows', 'Body \r\nArmour', 'Body Armour'],
    ['has a doubled space', 'Body  Armour', 'Body Armour'],
    ['has a no-break space', 'Body\u00a0Armour', 'Body Armour'],
    ['stores its accent apart', 'Ru\u0308stung', 'Rüstung'],
    ['has invisible marks', '\u200fRüs\u00adtung\u200b', 'Rüstung'],
  ])('text that %s', (_, odd, plain) => {
    const EITHER_WAY = [
      ['sheet', odd, plain],
      ['option', plain, odd],
    ];

    it.each(EITHER_WAY)('is found as a header, if it is in the %s', (_, header, name) => {
      const rows = toRows(`§,${header}|Kay,30,80,10,15`);
      const { Kay } = parseRoster(rows, { columns: { [name]: 'Armour' } });
      expect(prepareKnight(Kay).protection).toBe(15);
      expect(Number(parseRoster(rows, { extraKeys: [name] }).Kay[header])).toBe(15);
    });

    it.each(EITHER_WAY)('is found as a cell, if it is in the %s', (_, cell, name) => {
      const rows = toRows(`§|Kay,30,80,10|${cell},1,1,1`);
      expect(namesIn(parseRoster, rows, { rows: { [name]: 'skip' } })).toEqual(['Kay']);
    });
  });

  it('reads a header with an invisible mark', () => {
    expect(parseHeroes(toRows('\u200eName,Health,Category,Score\u200b|Ash,3,S,2'))).toEqual([
      hero('Ash', 3, 'S', 2),
    ]);
  });

  it.each([
    ['an ID', 'ID,§|101,Kay,30,80,10|102,Bors,20,70,5', 101, ['Bors']],
    ['an ID, and not a weapon’s power', 'ID,§|5,Kay,30,80,10|6,Bors,20,70,5', 5, ['Bors']],
    ['a name', '§|Kay,30,80,7|7,20,70,5', 7, ['Kay']],
    ['a key', '§,Key|Kay,30,80,10,1|Bors,20,70,1,2', 1, ['Bors']],
    ['a blank header', ',§|0,Kay,30,80,10|1,Bors,20,70,0', 0, ['Bors']],
    ['a weapon’s name', '§,Weapon|Kay,30,80,10,47|Bors,20,70,47,Axe', 47, ['Bors']],
    ['no stat', '§,Armour 1,Potion HP|Kay,5,5,5,5,5|Bors,20,70,1,,', 5, ['Kay', 'Bors']],
    ['words under a stat', '§|Kay,30,80,10|Bors,20,retired,5', 'retired', ['Kay']],
  ])('rows finds a knight by %s', (_, text, entry, names) => {
    expect(namesIn(parseRoster, toRows(text), { rows: { [entry]: 'skip' } })).toEqual(names);
  });

  it('rows finds a hero by a category, and not by a health or a score', () => {
    const rows = toRows('Name,Life,Category,Score|Ash,2,1,2|Bo,1,2,1');
    const options = { columns: { Life: 'Health' }, rows: { 2: 'skip' } };
    expect(namesIn(parseHeroes, rows, options)).toEqual(['Ash']);
  });
});

it.each([
  [true, 'true', ['Bors']],
  [true, 'TRUE', ['Bors']],
  [false, 'false', ['Bors']],
  [false, 'FALSE', ['Bors']],
  ['TRUE', 'true', ['Bors']],
  [101n, '101', ['Bors']],
  [1.5, '1.5', ['Bors']],
  [false, 'true', ['Kay', 'Bors']],
  [null, 'null', ['Kay', 'Bors']],
  [['x'], 'x', ['Kay', 'Bors']],
])('with the cell %o, the entry %s of rows leaves %j', (cell, entry, names) => {
  const table = [...tableOf('§,ID'), ['Kay', 30, 80, 10, cell], ['Bors', 20, 70, 5]];
  expect(namesIn(parseRoster, table, { rows: { [entry]: 'skip' } })).toEqual(names);
});

it('finds the keys of a villain, and of knights by key', () => {
  const { health, ...rest } = villain(5);
  const options = { columns: { 'Hit Points': 'Health' }, extraKeys: ['Max Age'] };
  expect(parseVillain({ ...rest, 'Hit\nPoints': health }, options)).toEqual(villain(5));
  const roster = { kay: { ...kay, 'Max\u00a0Age': 9 } };
  expect(parseRoster(roster, options)).toEqual(roster);
});

it('refuses two entries of columns that look alike', () => {
  const columns = { 'A B': 'Name', 'A  B': 'Health' };
  expect(issuesFrom(parseHeroes, [], { columns })).toEqual(['options.columns.A  B duplicate']);
});

it('reads a header and a cell of a million accents', () => {
  const long = `a${'\u0301\u0323'.repeat(500_000)}`;
  const table = tableOf(`§,${long}|Kay,30,80,10,${long}`);
  expect(namesIn(parseRoster, table, { rows: { a: 'skip' } })).toEqual(['Kay']);
});

it('finds a header and a cell with too many spaces around them to tidy', () => {
  const spaces = ' '.repeat(20_000);
  const table = tableOf(`Name,Health,Category,${spaces}Score|Ash,3,S,2|Summe${spaces},3,S,2`);
  expect(parseHeroes(table, { rows: { Summe: 'skip' } })).toEqual([hero('Ash', 3, 'S', 2)]);
});

it('looks for the word ID at the end of a header’s first 1,000 characters', () => {
  const tableWith = (length) => tableOf(`Name,Health,Category,${'x'.repeat(length)} ID|Ash,3,S,2`);
  expect(parseHeroes(tableWith(997))).toMatchObject([hero('Ash', 3, 'S', 0)]);
  expect(errorFrom(parseHeroes, tableWith(998)).code).toBe('unknown-key');
});
