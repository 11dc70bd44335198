// A second header that moves a column is an error, and one that moves none can be skipped.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { skipAsAdvised } from '../advised.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { ALL_SHAPES, objectsOf, parserOf, tableOf } from '../tables.js';

const KAY = '§|Kay,30,80,10';
const SWAPPED = 'Name,HP,Power,Weapon Power';
const TWO_TABLES = `${KAY}|${SWAPPED}|Bors,70,20,5`;
const ARMOURED = '§,Armour|Kay,30,80,10,15';
const ASH = 'Name,Health,Category,Score|Ash,300,S,1';
const ADVICE = 'give both tables the same columns, or pass each table on its own';

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const read = (text, options) => parserOf(text)(toRows(text), options);
  const errorIn = (text, options) => errorFrom(parserOf(text), toRows(text), options);
  /** The one issue, for the nth row below the first header, from 0. */
  const issueAt = (n, place) => ({
    path: expect.stringMatching(new RegExp(`^\\w+\\[${first + n}\\]$`)),
    code: 'invalid',
    problem: `is a second header, with ${place}; ${ADVICE}`,
  });

  it.each([
    ['no option', undefined],
    ['the header skipped', { Name: 'skip' }],
    ['the header kept', { Name: 'keep' }],
    ['the fighter kept', { Name: 'skip', Bors: 'keep' }],
    ['the first table skipped', { Name: 'skip', Kay: 'skip' }],
    ['each row kept', 'keep'],
  ])('two swapped stats are an error with %s', (_, rows) => {
    const error = errorIn(TWO_TABLES, { rows });
    expect(error.issues).toEqual([issueAt(1, '"HP" under "Power"')]);
    expect(error.message).not.toContain('skip');
  });

  it('either advice gives the right figures', () => {
    const bors = { name: 'Bors', power: 20, hp: 70, weapon: { power: 5 } };
    expect(read(`${SWAPPED}|Bors,70,20,5`).Bors).toEqual(bors);
    const mended = `${KAY}|Name,Power,HP,Weapon Power|Bors,20,70,5`;
    expect(skipAsAdvised(toRows(mended)).skipped).toEqual(['Name']);
    expect(read(mended, { rows: { Name: 'skip' } }).Bors).toEqual(bors);
  });

  it.each([
    [ARMOURED, 'Name,Power,HP,Weapon Power,Age|Bors,20,70,5,40', '"Age" under "Armour"'],
    [ARMOURED, 'Name,Power,HP,Armour|Bors,20,70,5', '"Armour" under "Weapon Power"'],
    ['§,Notes|Kay,30,80,10,', 'Name,Power,HP,,Armour|Bors,20,70,5,9', '"Armour" under "Notes"'],
    [KAY, 'Blue,hp,POWER|Bors,70,20,5', '"hp" under "Power"'],
    [KAY, 'Name,Strength,HP|Bors,20,70,5', '"Strength" under "Power"'],
    [ASH, 'Name,Score,Category,Health|Bo,2,S,100', '"Score" under "Health"'],
    [ASH, 'Category,Health,Name|S,100,Bo', '"Category" under "Name"'],
  ])('below %s, %s is an error, though it is skipped', (above, below, place) => {
    const rows = { Name: 'skip', Blue: 'skip' };
    expect(errorIn(`${above}|${below}`, { rows }).issues).toEqual([issueAt(1, place)]);
  });

  it.each([
    ['a blank row', ',,,', {}],
    ['a skipped knight', 'Al,1,1,1', { Al: 'skip' }],
    ['a row in doubt', 'Median,1,1,1', {}],
  ])('the fighter may follow after %s', (_, between, rows) => {
    const text = `${KAY}|${SWAPPED}|${between}|Bors,70,20,5`;
    expect(errorIn(text, { rows }).issues).toEqual([issueAt(1, '"HP" under "Power"')]);
  });

  it('the header to blame is the last one above the fighter', () => {
    const text = `${KAY}|${SWAPPED}|Name,Power,Weapon Power,HP|Bors,20,5,70`;
    expect(errorIn(text).issues).toEqual([issueAt(2, '"Weapon Power" under "HP"')]);
  });

  it('it comes alone, so that the message offers no skip for a row above', () => {
    const text = `${KAY}|Juniors,,,|${SWAPPED}|Bors,70,2O,5`;
    expect(errorIn(text).issues).toEqual([issueAt(2, '"HP" under "Power"')]);
  });

  it('another word for the same stat is read, once columns renames it', () => {
    const options = { columns: { Strength: 'Power' }, rows: { Name: 'skip' } };
    const text = `${KAY}|Name,Strength,HP,Weapon Power|Bors,20,70,5`;
    expect(read(text, options)).toEqual(read(`${KAY}|Bors,20,70,5`));
  });

  it('its cells are renamed by columns', () => {
    const columns = { Nom: 'Name', '⚔': 'Power', Vie: 'HP', Arme: 'Weapon Power' };
    const options = { columns, rows: { Nom: 'skip' } };
    expect(errorIn(`${KAY}|Nom,Vie,⚔,Arme|Bors,70,20,5`, options).issues).toEqual([
      issueAt(1, '"Vie" under "Power"'),
    ]);
    expect(read(`${KAY}|Nom,⚔,Vie,Arme|Bors,20,70,5`, options)).toEqual(
      read(`${KAY}|Bors,20,70,5`),
    );
  });

  it.each([
    ['the same header again', 'Name,Power,HP,Weapon Power,Armour'],
    ['the same in other spellings', 'Name, POWER,hp,weapon.power,Armor Protection'],
    ['a team in place of Name', 'Blue team,Power,HP,Weapon Power,Armour'],
    ['one that lacks the last kit column', 'Name,Power,HP,Weapon Power,'],
    ['a heading with only one header', 'Blue team,HP,,,'],
    ['a table whose rows are all skipped', `${SWAPPED}|Boss,9,9,9,|Blue team,Power,HP,,`],
  ])('%s is read, once skipped', (_, between) => {
    const rows = { Name: 'skip', 'Blue team': 'skip', Boss: 'skip' };
    expect(read(`${ARMOURED}|${between}|Bors,20,70,5,`, { rows })).toEqual(
      read(`${ARMOURED}|Bors,20,70,5,`),
    );
  });

  it.each([
    ['nothing', ''],
    ['skipped rows', '|Boss,9,9,9'],
    ['a total that is skipped unasked', '|Total,,,'],
  ])('a header that differs can be skipped above %s', (_, below) => {
    expect(skipAsAdvised(toRows(`${KAY}|${SWAPPED}${below}`), { Boss: 'skip' })).toEqual({
      skipped: ['Name'],
      knights: ['Kay'],
    });
  });

  it.each([
    ['a knight whose words are headers', 'Tor,1,1,1,Power,HP', ['Kay', 'Tor', 'Bors']],
    ['a legend beside the table', ',,,,Weapon,Power', ['Kay', 'Bors']],
  ])('%s is no header', (_, row, names) => {
    expect(Object.keys(read(`§,Class,Notes|Kay,30,80,10,,|${row}|Bors,20,70,5,,`))).toEqual(names);
  });
});

it('a header past the end of the first is under a blank one', () => {
  const table = tableOf(`${KAY}|Name,Power,HP,Weapon Power,Armour|Bors,20,70,5,15`);
  expect(errorFrom(parseRoster, table).message).toBe(
    `knights[2] is a second header, with "Armour" under a blank header; ${ADVICE}`,
  );
});

it('a blank cell is no header, though columns names a blank one', () => {
  const table = tableOf(',Health,Category|Ash,300,S|Juniors,,|Bo,100,S');
  const options = { columns: { '': 'Name' }, rows: { Juniors: 'skip' } };
  expect(parseHeroes(table, options).map(({ name }) => name)).toEqual(['Ash', 'Bo']);
});

it('a title above the first header is no header', () => {
  expect(Object.keys(parseRoster(tableOf(`Knights,,Weapon,Armour|${KAY}`)))).toEqual(['Kay']);
});

describe('among objects, where the reader has called a second Power Power_1,', () => {
  const options = { columns: { Power_1: 'Weapon Power' }, rows: { Name: 'skip' } };
  const objectsWith = (second) =>
    objectsOf(`Name,Power,HP,Weapon,Power_1|Kay,30,80,Axe,10|${second}|Bors,20,70,Bow,5`);

  it('the same header again is read, once skipped', () => {
    const objects = objectsWith('Name,Power,HP,Weapon,Power');
    expect(parseRoster(objects, options).Bors.weapon.power).toBe(5);
  });

  it('one that differs is an error', () => {
    expect(issuesFrom(parseRoster, objectsWith('Name,Power,HP,Weapon,Age'), options)).toEqual([
      'knights[1] invalid',
    ]);
  });
});
