import { expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero } from '../heroes/cast.js';
import { objectsOf, tableOf } from '../tables.js';

// Their power has a sum of 50 and a mean of 25.
const TWO = '§|Kay,30,80,10|Bors,20,70,5';
const knightsIn = (text, options) => Object.keys(parseRoster(tableOf(text), options));

it.each([
  ['Total above Average', `${TWO}|Total,50,150,15|Average,25,75,7.5`],
  ['a mark after the word', `${TWO}|Total:,50,150,15`],
  ['a count after the word', `${TWO}|Total (2),50,150,15`],
  ['Sum, with the sum', `${TWO}|Sum,50,150,15`],
  ['Avg and Mean, with the mean', `${TWO}|Avg.,25,75,7.5| MEAN ,25,75,7.5`],
  ['a mean that is 0.5 out, either way', `${TWO}|Average,25.5,75,8|Average,24.5,75,8`],
  ['totals, whatever they hold', `${TWO}| TOTALS ,1,1,1|Grand total,,lots`],
  ['totals in any position', '§|Total,1,1,1|Kay,30,80,10|Subtotal,1,1,1|Bors,20,70,5'],
  ['a label beside a blank name', 'No,Team,§|1,,Kay,30,80,10|2,,Bors,20,70,5|3,Sum,,50,150,15'],
  ['totals above blank rows', `${TWO}|Total,50,150,15||`],
  ['a mean below a note', '§,|Kay,30,80,10|,,,,to do|Bors,20,70,5|Mean,25,75,7.5'],
  [
    'totals that fill two rival columns',
    '§,Armour,Armour Protection|Kay,30,80,10,Mail,5|Bors,20,70,5,Plate,9|Total,50,150,15,0,14',
  ],
])('skips %s', (_, text) => {
  expect(knightsIn(text)).toEqual(['Kay', 'Bors']);
});

it.each([
  ['Average with a power of his own', `${TWO}|Average,40,90,10`, ['Kay', 'Bors', 'Average']],
  ['Mean, more than 0.5 from the mean', `${TWO}|Mean,25.6,90,10`, ['Kay', 'Bors', 'Mean']],
  ['Sum, with nobody above', '§|Sum,0,90,10', ['Sum']],
  ['any other name with the sum', `${TWO}|Max,50,150,15`, ['Kay', 'Bors', 'Max']],
  ['a name that only begins so', `${TWO}|Total Eclipse,50,1,1`, ['Kay', 'Bors', 'Total Eclipse']],
  ['a name that only ends so', `${TWO}|Sir Mean,25,1,1`, ['Kay', 'Bors', 'Sir Mean']],
  ['a name that goes on in another script', '§|Total騎士,1,1,1', ['Total騎士']],
])('keeps the knight %s', (_, text, names) => {
  expect(knightsIn(text)).toEqual(names);
});

const HEADER = 'name,health,category';

it.each([
  ['Total with a category is a hero', `${HEADER}|Total,500,S`, ['Total']],
  ['Total as a sponsor is no label', `Sponsor,${HEADER}|Total,King,500,S`, ['King']],
  ['Total as a category is no label', `${HEADER}|Ash,1,Total`, ['Ash']],
  ['Total with no category is skipped', `${HEADER}|Total,7|King,500,S`, ['King']],
  ['Total with a category and the sum is skipped', `${HEADER}|King,500,S|Total,500,S`, ['King']],
  ['Total with no name is skipped', 'category,name,health|S,King,500|Total,,7', ['King']],
  ['Average with the mean is skipped', `${HEADER}|A,1,S|B,3,S|Average,2,`, ['A', 'B']],
  ['a hero called Total counts in the sum', `${HEADER}|Total,1,S|B,3,S|Sum,4,`, ['Total', 'B']],
])('among heroes, %s', (_, text, names) => {
  expect(parseHeroes(tableOf(text)).map(({ name }) => name)).toEqual(names);
});

it('compares the numbers as they are read', () => {
  const table = frozen([HEADER.split(','), [7, 1500, 'S'], [8, '1.500', 'S'], ['Sum', '3.000']]);
  expect(parseHeroes(table, { decimal: ',' })).toEqual([hero('7', 1500), hero('8', 1500)]);
});

it.each([
  ['a number with two readings is no evidence', `${TWO}|Mean,25.000,75,8`, 'knights[3].power'],
  ['a mistake below a summary keeps its place', `${TWO}|Total|Tor,1,x,1`, 'knights[4].hp'],
])('%s', (_, text, path) => {
  expect(issuesFrom(parseRoster, tableOf(text))).toEqual([`${path} invalid`]);
});

it('takes Total as a name in a list of objects', () => {
  const roster = parseRoster(objectsOf(`${TWO}|Total,50,150,15`));
  expect(Object.keys(roster)).toEqual(['Kay', 'Bors', 'Total']);
});
