import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero } from '../heroes/cast.js';
import { objectsOf, tableOf } from '../tables.js';

// Their power and hp have the sums 50 and 150, and the means 25 and 75.
const TWO = '§|Kay,30,80,10|Bors,20,70,5';
const TEAMS = 'Team,§|red,Kay,30,80,10|blue,Bors,20,70,5';
// A second section, with the sums 100 and 150. All four have the sums 150 and 300.
const TWO_MORE = 'Tor,60,80,5|Ector,40,70,5';
const knightsIn = (text) => Object.keys(parseRoster(tableOf(text)));

describe('among knights', () => {
  it.each([
    ['a mark after the word', `${TWO}|Total:,1,1,1`],
    ['a count after the word', `${TWO}|Total (2),1,1,1`],
    ['totals, whatever they hold', `${TWO}| TOTALS ,1,1,1|Grand total,,lots`],
    ['totals in any position', '§|Total,1,1,1|Kay,30,80,10|Subtotal,1,1,1|Bors,20,70,5'],
    ['a label padded past the length of a name', `${TWO}|Total${' '.repeat(1000)},1,1,1`],
    ['totals above blank rows', `${TWO}|Total,50,150,15||`],
    ['a count for a name', `${TEAMS}|Total,2,50,150,15`],
    ['a dash for a name', `${TEAMS}|Total,-,50,150,15`],
    ['a count and no figures', `${TEAMS}|Total,2,,,`],
    ['a number with a letter for a name', `${TEAMS}|Total,2E+00,,,`],
    ['Total after a blank cell', 'No,Team,§|1,,Kay,30,80,10|2,,Bors,20,70,5| ,Total,,1,1,1'],
    ['Total after a dash', 'No,Team,§|1,,Kay,30,80,10|2,,Bors,20,70,5|-,Total,,1,1,1'],
    ['Total after a blank name', '§,Team|Kay,30,80,10|Bors,20,70,5|,1,1,1,Total'],
    [
      'totals that fill two rival columns',
      '§,Armour,Armour Protection|Kay,30,80,10,Mail,5|Bors,20,70,5,Plate,9|Total,50,150,15,0,14',
    ],
  ])('rule 1 skips %s', (_, text) => {
    expect(knightsIn(text)).toEqual(['Kay', 'Bors']);
  });

  it.each([
    ['Average below Total', `${TWO}|Total,50,150,15|Average,25,75,7.5`],
    ['Sum, with the sums', `${TWO}|Sum,50,150,15`],
    ['Avg and Mean, with the means', `${TWO}|Avg.,25,75,7.5| MEAN ,25,75,7.5`],
    ['means that are 0.5 out, either way', `${TWO}|Average,25.5,74.5,8|Average,24.5,75.5,8`],
    ['a label beside a blank name', 'No,Team,§|1,,Kay,30,80,10|2,,Bors,20,70,5|3,Sum,,50,150,15'],
    ['a label beside a count', `${TEAMS}|Mean,2,25,75,7.5`],
    ['a mean below a note', '§,|Kay,30,80,10|,,,,to do|Bors,20,70,5|Mean,25,75,7.5'],
    ['a power alone', `${TWO}|Average,25`],
    ['an hp alone', `${TWO}|Average,,75`],
    ['a power beside a dash', `${TWO}|Average,25,-,-`],
    ['a power beside n/a', `${TWO}|Sum,50,n/a,n/a`],
    ['a power beside an hp with two readings', `${TWO}|Average,25,75.000,7.5`],
    [
      'Sum under a header with spaces',
      'Team, Name, Power, HP, Weapon Power|red, Kay, 30, 80, 10|red, Bors, 20, 70, 5|, Sum, 50, 150, 15',
    ],
  ])('rule 2 skips %s', (_, text) => {
    expect(knightsIn(text)).toEqual(['Kay', 'Bors']);
  });

  it.each([
    ['Club total', `${TWO}|Club total,50,150,15`],
    ['words after Total', `${TWO}|Total (2 knights),50,150,15`],
    ['a word that ends in totals', `${TWO}|Red subtotals,50,150,15`],
    ['names that pandas ran together', `${TEAMS}|Total,KayBors,50,150,15`],
    [
      'the same, though a team is called Total',
      'Team,§|Total,Kay,30,80,10|blue,Bors,20,70,5|Total,KayBors,50,150,15',
    ],
    ['any words for a name', `${TEAMS}|Club total,All,50,150,15`],
    ['a name after another text', `${TEAMS}|red,Club total,50,150,15`],
  ])('rule 3 skips %s', (_, text) => {
    expect(knightsIn(text)).toEqual(['Kay', 'Bors']);
  });

  it.each([
    ['means', `${TWO}|Average,25,75,7|${TWO_MORE}|Average,50,75,5`],
    ['sums', `${TWO}|Red total,50,150,15|${TWO_MORE}|Blue total,100,150,10`],
    ['two summaries', `${TWO}|Total|${TWO_MORE}|Sum,100,150,10|Mean,50,75,5`],
    ['summaries around a note', `§,|${TWO.slice(2)}|Total|${TWO_MORE}|Total|,,,,x|Mean,50,75,5`],
    ['the means of all after them', `${TWO}|Total|${TWO_MORE}|Total|Mean,37.5,75,6`],
    ['the sums of all after them', `${TWO}|Total|${TWO_MORE}|Total|Club total,150,300,25`],
  ])('reads two sections with %s', (_, text) => {
    expect(knightsIn(text)).toEqual(['Kay', 'Bors', 'Tor', 'Ector']);
  });

  it.each([
    ['Average with a power of his own', `${TWO}|Average,40,75,10`, 'Average'],
    ['Mean with an hp of his own', '§|Kay,30,80,10|Mean,30,200,99', 'Mean'],
    ['Mean, more than 0.5 from the mean', `${TWO}|Mean,25.6,75,10`, 'Mean'],
    ['Mean with one sum and one mean', `${TWO}|Mean,50,75,10`, 'Mean'],
    ['Mean with the means of an earlier section', `${TWO}|Total|${TWO_MORE}|Mean,25,75,5`, 'Mean'],
    ['Sum, with nobody above', '§|Sum,0,0,10', 'Sum'],
    ['any other name with the sums', `${TWO}|Max,50,150,15`, 'Max'],
    ['a name that only begins with Total', `${TWO}|Total Eclipse,50,1,1`, 'Total Eclipse'],
    ['a name that only ends in Total', `${TWO}|Sir Total,1,1,1`, 'Sir Total'],
    ['a name that only begins with Mean', `${TEAMS}|Total,Mean Joe,25,75,1`, 'Mean Joe'],
    ['a name that only ends in Mean', `${TWO}|Sir Mean,25,75,1`, 'Sir Mean'],
    ['a name that goes on in another script', `${TWO}|Total騎士,50,150,1`, 'Total騎士'],
    ['a word that goes on after total', `${TWO}|Totally Kay,50,150,15`, 'Totally Kay'],
    [
      'Sir Total, the equal of the one knight above',
      '§|Kay,30,80,10|Sir Total,30,80,10',
      'Sir Total',
    ],
    ['Sir Total with the means', `${TWO}|Sir Total,25,75,10`, 'Sir Total'],
    ['a knight in the team Total', `${TEAMS}|Total,Tor,50,80,5`, 'Tor'],
    ['a knight in the team Mean, with the means', `${TEAMS}|Mean,Tor,25,75,5`, 'Tor'],
    [
      'a knight with the sums, in a team that is known',
      'Team,§|Total War,Kay,30,80,10|blue,Bors,20,70,5|Total War,Tor,50,150,15',
      'Tor',
    ],
    ['101, whose speed is Average', '§,Speed|Kay,30,80,10,Fast|101,30,80,10,Average', '101'],
  ])('keeps %s', (_, text, name) => {
    expect(knightsIn(text)).toContain(name);
  });

  it.each([
    ['a power with two readings is no evidence', `${TWO}|Mean,25.000,75,8`, 'knights[3].power'],
    ['a mistake in Sir Total’s hp is reported', `${TWO}|Sir Total,50,15O,8`, 'knights[3].hp'],
    ['a mistake below a summary keeps its place', `${TWO}|Total|Tor,1,x,1`, 'knights[4].hp'],
  ])('%s', (_, text, path) => {
    expect(issuesFrom(parseRoster, tableOf(text))).toEqual([`${path} invalid`]);
  });

  it.each([
    ['no figures are no evidence', `${TWO}|Mean,,,8`, ['[3].power', '[3].hp']],
    ['a blank hp above is the only mistake', '§|Kay,30,80,10|Bors,20,,5|Sum,50,80', ['[2].hp']],
  ])('%s', (_, text, paths) => {
    expect(issuesFrom(parseRoster, tableOf(text))).toEqual(
      paths.map((path) => `knights${path} missing`),
    );
  });

  it.each([
    ['figures of its own', '1,1,1'],
    ['the sums', '50,150,15'],
  ])('refuses Total and ten million marks as a name, with %s', (_, figures) => {
    const table = tableOf(`${TWO}|Total${'€'.repeat(10_000_000)},${figures}`);
    expect(issuesFrom(parseRoster, table)).toEqual(['knights[3].name too-large']);
  });

  it('takes Total as a name in a list of objects', () => {
    const roster = parseRoster(objectsOf(`${TWO}|Total,50,150,15`));
    expect(Object.keys(roster)).toEqual(['Kay', 'Bors', 'Total']);
  });
});

describe('among heroes', () => {
  const HEADER = 'Name,Health,Category';
  // Their health has a sum of 400.
  const AB = `${HEADER}|A,300,S|B,100,S`;
  const SPONSORED = `Sponsor,${HEADER}|Acme,A,300,S|Acme,B,100,S`;
  const heroesIn = (text) => parseHeroes(tableOf(text)).map(({ name }) => name);

  it.each([
    ['Total with no category', `${AB}|Total,7`],
    ['Total with a count and no health', `${AB}|Total,,2`],
    ['Total with a count for a category', `${AB}|Total,300,1`],
    ['Total with no name', 'category,name,health|S,A,300|S,B,100|Total,,7'],
    ['Total with a count for a name', `${SPONSORED}|Total,2,7,S`],
    ['Total with a category and the sum', `${AB}|Total,400,S`],
    ['Average with the mean', `${AB}|Average,200,`],
    ['Club total with no category', `${AB}|Club total,400,`],
    ['Club total with a count for a category', `${AB}|Club total,400,2`],
    ['Club total with a dash for a category', `${AB}|Club total,400,-`],
    ['Club total with a count for a name', `${SPONSORED}|Club total,2,400,S`],
    ['Club total with a dash below numbers', `${HEADER}|A,300,1|B,100,1|Club total,400,-`],
    ['Club total with a blank below numbers', `${HEADER}|A,300,1|B,100,1|Club total,400,`],
    ['Club total with a blank below stars', `${HEADER}|A,300,★|B,100,★|Club total,400,`],
    ['Club total with a count below stars', `${HEADER}|A,300,★|B,100,★|Club total,400,2`],
    ['names that pandas ran together', `${SPONSORED}|Total,AB,400,SS`],
  ])('skips %s', (_, text) => {
    expect(heroesIn(text)).toEqual(['A', 'B']);
  });

  it.each([
    ['all the heroes', 'Acme,C,50,A|Acme,D,20,A|Total,ABCD,470,SSAA'],
    ['each section', 'Total,AB,400,SS|Acme,C,50,A|Acme,D,20,A|Total,CD,70,AA'],
  ])('skips the run-together names of %s', (_, more) => {
    expect(heroesIn(`${SPONSORED}|${more}`)).toEqual(['A', 'B', 'C', 'D']);
  });

  it('refuses a name above a total that cannot be made text', () => {
    const table = [...tableOf(SPONSORED), ['Acme', Symbol(), 0, 'S'], ['Total', 'AB', 400, 'SS']];
    expect(issuesFrom(parseHeroes, table)).toEqual(['heroes[3].name invalid']);
  });

  it.each([
    ['Total with a category', `${HEADER}|Total,500,S`, ['Total']],
    ['a hero whose category is Total', `${HEADER}|Ash,1,Total|7,1,Total`, ['Ash', '7']],
    ['Total, and counts him in the sum', `${HEADER}|Total,1,S|B,3,S|Sum,4,`, ['Total', 'B']],
    ['Total Chaos with the sum', `${AB}|Total Chaos,400,S`, ['A', 'B', 'Total Chaos']],
    ['a hero sponsored by Total', `Sponsor,${HEADER}|Total,King,500,S`, ['King']],
    ['the same, with the sum', `${SPONSORED}|Total,King,400,S`, ['A', 'B', 'King']],
    ['the same, named after one above', `${SPONSORED}|Total,Plan B,400,S`, ['A', 'B', 'Plan B']],
    ['ABBA, who has AB in his name', `${SPONSORED}|Total,ABBA,400,S`, ['A', 'B', 'ABBA']],
    ['Al B, who has A and B apart', `${SPONSORED}|Total,Al B,400,S`, ['A', 'B', 'Al B']],
    ['BAC, who has A and B out of order', `${SPONSORED}|Total,BAC,400,S`, ['A', 'B', 'BAC']],
    ['AB, sponsored by Total War', `${SPONSORED}|Total War,AB,400,S`, ['A', 'B', 'AB']],
    [
      'Total Chaos with the sum, where categories are numbers',
      `${HEADER}|A,300,S|B,100,1|Total Chaos,400,2`,
      ['A', 'B', 'Total Chaos'],
    ],
    [
      'Total Chaos with the sum, where categories are stars',
      `${HEADER}|A,300,★|B,100,★|Total Chaos,400,★★`,
      ['A', 'B', 'Total Chaos'],
    ],
    [
      'a hero in Total War with the sum, where names are numbers',
      `Team,${HEADER}|red,1,300,S|red,2,100,S|Total War,3,400,S`,
      ['1', '2', '3'],
    ],
  ])('keeps %s', (_, text, names) => {
    expect(heroesIn(text)).toEqual(names);
  });

  it.each([
    [
      'an unreadable health is no part of the sum',
      'A,300,S|B,lots,S|C,100,S|Sum,400,',
      'health invalid',
    ],
    [
      'a dash is like a blank category above it',
      'A,300,S|B,100,|Club total,400,-|Sum,800,',
      'category missing',
    ],
  ])('%s', (_, rows, issue) => {
    expect(issuesFrom(parseHeroes, tableOf(`${HEADER}|${rows}`))).toEqual([`heroes[2].${issue}`]);
  });

  it('compares the numbers as they are read', () => {
    const table = frozen([HEADER.split(','), [7, 1500, 'S'], [8, '1.500', 'S'], ['Sum', '3.000']]);
    expect(parseHeroes(table, { decimal: ',' })).toEqual([hero('7', 1500), hero('8', 1500)]);
  });
});
