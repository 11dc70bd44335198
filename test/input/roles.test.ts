// Which rows fight, which are skipped, and which are in doubt.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { adviceIn, errorFrom, issuesFrom } from '../errors.js';
import { frozen } from '../frozen.js';
import { ALL_SHAPES, objectsOf, parserOf, tableOf, workbookOf } from '../tables.js';

// Their figures have the sums 50, 150 and 15, and the means 25, 75 and 7.5.
const TWO = '§|Kay,30,80,10|Bors,20,70,5';
const TEAMS = 'Team,§|red,Kay,30,80,10|blue,Bors,20,70,5';
// A second section, with the sums 100, 150 and 10. All four have 150, 300 and 25.
const TWO_MORE = 'Tor,60,80,5|Ector,40,70,5';
const THREE = `${TWO}|Tor,20,70,5`;
const ALIKE = '§|Kay,30,80,10|Bors,30,80,10';
const H = 'Name,Health,Category';
const ASH_BO = `${H}|Ash,300,S|Bo,100,S`;

const argumentOf = (text) => (text.includes('§') ? 'knights' : 'heroes');

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const namesIn = (text, options) =>
    Object.values(parserOf(text)(toRows(text), frozen(options))).map(({ name }) => name);
  const issuesIn = (text, options) => issuesFrom(parserOf(text), toRows(text), options);
  /** The path of the nth row below the header, from 0. */
  const pathOf = (text, n) => `${argumentOf(text)}[${first + n}]`;

  it.each([
    ['the sums', TWO, 'Total,50,150,15'],
    ['the means', TWO, 'Average,25,75,7.5'],
    ['one figure', TWO, 'Total,,150,'],
    ['no figure, as when a script wrote the formulas', TWO, 'Total,,,'],
    ['dashes for figures', TWO, 'Average,25,-,n/a'],
    ['sums and means side by side', TWO, 'Total,50,150,7.5'],
    ['a mean that is rounded', TWO, 'Avg.,25,75,8'],
    ['means that are rounded to decimals', THREE, 'Mean,23.33,73.3,6.6667'],
    ['sums that doubles miss', '§|Kay,0.1,1,1|Bors,0.2,1,1', 'Sum,0.3,2,2'],
    ['marks around the word', TWO, '** TOTALS (2):,50,150,15'],
    ['a padded word', TWO, `Total${' '.repeat(1000)},50,150,15`],
    ['other totals', TWO, 'Sub-total,50,150,15|Grand total,50,150,15'],
    ['the figures of one knight', '§|Kay,30,80,10', 'Subtotal,30,80,10'],
    ['a count for a name', TEAMS, 'Total,2,50,150,15'],
    ['a number with a letter for a name', TEAMS, 'Total,2E+00,50,150,15'],
    ['its label after a blank name', '§,Team|Kay,30,80,10,red', ',30,80,10,Total'],
    ['a name after a team', TEAMS, 'red,Red total,50,150,15'],
    ['more words', TWO, 'Club total,50,150,15'],
    ['words after Total', TWO, 'Total (2 knights),50,150,15'],
    ['sums under columns that are not read', '§,Age|Kay,30,80,10,0', 'Total,30,80,10,5'],
    ['a hero’s sum', ASH_BO, 'Total,400,'],
    ['a hero’s sum and a category', ASH_BO, 'Total,400,S'],
    ['more words and no category', ASH_BO, 'Club total,400,'],
    ['more words and a dash for a category', ASH_BO, 'Club total,400,-'],
    ['no health', ASH_BO, 'Total,,'],
    ['a plain total’s marks, and a category', ASH_BO, 'Total:,400,S|Grand total (2),400,S'],
    ['a hero’s mean and no category', ASH_BO, 'Mean,200,'],
    ['no name, as in Excel’s subtotals', ASH_BO, ',400,S Total|,400,Grand Total'],
    ['the sums of knights who are alike', ALIKE, 'Sum,60,160,20'],
  ])('a summary with %s is skipped', (_, above, rows) => {
    expect(namesIn(`${above}|${rows}`)).toEqual(namesIn(above));
  });

  it.each([
    ['means', `${TWO}|Average,25,75,7.5|${TWO_MORE}|Average,50,75,5`],
    ['sums', `${TWO}|Red total,50,150,15|${TWO_MORE}|Blue total,100,150,10`],
    ['two summaries each', `${TWO}|Total,,,|${TWO_MORE}|Sum,100,150,10|Mean,50,75,5`],
    ['the means of all', `${TWO}|Total,,,|${TWO_MORE}|Total,,,|Mean,37.5,75,6.25`],
    ['the sums of all', `${TWO}|Total,,,|${TWO_MORE}|Total,,,|Club total,150,300,25`],
  ])('two sections with %s are read', (_, text) => {
    expect(namesIn(text)).toEqual(['Kay', 'Bors', 'Tor', 'Ector']);
  });

  it.each([
    ['a summary word that does not add up', TWO, 'Average,25,99,5'],
    ['a summary word and a number', TWO, 'Total99,9,9,9'],
    ['a mean that is off in its last place', TWO, 'Mean,25.4,75,7.5'],
    ['the means of an earlier section', `${TWO}|Total,,,|${TWO_MORE}`, 'Mean,25,75,7.5'],
    ['a name that ends in total', TWO, 'Red total,9,9,9'],
    ['a name that ends in average', TWO, 'Team averages:,9,9,9'],
    ['a total that holds the means', TWO, 'Sir Total,25,75,7.5'],
    ['a total of one knight', '§|Kay,30,80,10', 'Red total,30,80,10'],
    ['a total of heroes with a category', ASH_BO, 'S total,400,S'],
    ['a hero called Total', ASH_BO, 'Total,500,S'],
    ['a hero who adds up', ASH_BO, 'Total Chaos,400,S'],
    ['a hero who adds up, in a category of stars', ASH_BO, 'Total Chaos,400,★'],
    ['a summary word in a name that adds up', TWO, 'Mordred the Mean,25,75,8'],
    ['a summary word, and the sums of power and hp', TWO, 'Total Red,50,150,10'],
    ['a subtotal as LibreOffice calls it', '§|Kay,30,80,10', 'Red Result,30,80,10'],
    ['a summary word before a name that adds up', TEAMS, 'Total War,Tor,25,75,8'],
    ['names that pandas ran together', TEAMS, 'Total,KayBors,50,150,15'],
    ['the exact sums', TWO, 'Club,50,150,15'],
    ['the exact means', TWO, 'Typical,25,75,7.5'],
    ['means that are exact to their decimals', THREE, 'Typical,23.33,73.33,6.67'],
    ['the exact sums of a section', `${TWO}|Total,,,|${TWO_MORE}`, '青組,100,150,10'],
    ['the exact sums, and a number for a name', TWO, '101,50,150,15'],
    ['the maxima', TWO, 'Max,30,80,10'],
    ['the minima', TWO, 'MIN,20,70,5'],
    ['Excel’s Grand Count', TWO, 'Grand Count,2,2,2'],
    ['Excel’s Grand Max', TWO, 'Grand Max,30,80,10'],
    ['Excel’s Grand Min', TWO, 'Grand Min,20,70,5'],
    ['a Grand Count of heroes', ASH_BO, 'Grand Count,2,S'],
    ['a total of one category', ASH_BO, 'Total A,30,A'],
    ['a median', ASH_BO, 'Median,200,S'],
    ['a stale average', TWO, 'Average (all),26,76,8'],
    ['a summary word last', TWO, 'Mordred the Mean,9,9,9'],
    ['a summary word first', TWO, 'Sum Red,9,9,9'],
    ['total run into a word', TWO, 'Teamtotal,9,9,9'],
    ...['Results', 'Highest HP', 'lowest', 'Standard Deviation', 'Std Dev', 'Std. dev.', 'StDev']
      .concat('Count', 'Maximum', 'MINIMUM:', 'Grand Maximum', 'Grandtotal Red')
      .map((label) => [`the label ${label}`, TWO, `${label},9,9,9`]),
    ['a word that is never skipped, and the means', TWO, 'Median,25,75,7.5'],
    ['a plain total before its name', TEAMS, 'Total,Red,41,130,13'],
    ['a counted subtotal before its name', TEAMS, 'Subtotal (2):,Red,41,130,13'],
    ['a hero called Mean who has the mean', ASH_BO, 'Mean,200,S'],
    ['a hero called Sum who has the sum', ASH_BO, 'Sum,400,S'],
    ['a hero called Total99 who has the sum', ASH_BO, 'Total99,400,S'],
    ['a hero called Total who has the mean', ASH_BO, 'Total,200,S'],
    ['a hero called Mean, where none is a category', `${H}|Ash,3,none|Bo,1,none`, 'Mean,2,none'],
    ['a knight called Mean who is a copy', ALIKE, 'Mean,30,80,10'],
    ['a knight called Sum41 who is a copy', ALIKE, 'Sum41,30,80,10'],
    ['a knight called Total who is a copy', ALIKE, 'Total,30,80,10'],
    [
      'a total with the sums, who is a copy',
      `${TWO}|Total,,,|Cy,10,30,2|Di,10,40,3`,
      'Sir Total,20,70,5',
    ],
  ])('a row with %s is in doubt, and either advice settles it', (_, above, row) => {
    const text = `${above}|${row}`;
    expect(issuesIn(text)).toEqual([`${pathOf(text, above.split('|').length - 1)} invalid`]);
    const error = errorFrom(parserOf(text), toRows(text));
    expect(namesIn(text, { rows: adviceIn(error, 'skip') })).toEqual(namesIn(above));
    expect(namesIn(text, { rows: adviceIn(error, 'keep') }).sort()).toEqual(
      [...namesIn(above), row.split(',')[above === TEAMS ? 1 : 0]].sort(),
    );
  });

  it.each([
    ['a figure that cannot be read', `${TWO}|Total,50,15O,15`],
    ['a figure with two readings', `${TWO}|Mean,25.000,75,7.5`],
    ['a total that has no figure', `${TWO}|Sir Total,,,`],
    ['a hero called Mean who has no health', `${ASH_BO}|Mean,,S`],
    ['the sum and no category', `${ASH_BO}|Club,400,`],
    ['the sum and no name', `${ASH_BO}|,400,S`],
    ['some of the sums and no name', `${TWO}|,50,150,`],
    [
      'a total before a name that repeats its ID',
      'ID,Team,§|1,a,Kay,3,8,1|2,b,Bors,2,7,5|3,Total,3,9,9,9',
    ],
  ])('a row with %s is in doubt', (_, text) => {
    expect(issuesIn(text)).toEqual([`${pathOf(text, 2)} invalid`]);
  });

  it.each([
    ['Max and Count Dracula', `${TWO}|Max,25,90,5|Count Dracula,9,9,9|Maximum Ride,8,8,8`],
    ['Grand Max and the Grand Count of Ys', `${TWO}|Grand Max,25,90,5|Grand Count of Ys,2,2,2`],
    ['a hero with the sum', `${H}|Ash,100,S|Bo,200,S|Cy,300,S`],
    ['a first hero with the sum', `${H}|Cy,300,S|Ash,100,S|Bo,200,S`],
    ['a hero with the maximum', `${ASH_BO}|Max,300,S`],
    ['Max with the minima', `${TWO}|Max,20,70,5`],
    ['Max below one knight', '§|Kay,30,80,10|Max,30,80,10'],
    ['copies, who are each other’s mean', '§|A,30,80,10|B,30,80,10|C,30,80,10'],
    ['a knight near the means', `${TWO}|Tor,25,75,8`],
    ['a knight with two of the sums', `${TWO}|Tor,50,150,14`],
    ['names that only hold the letters', `${TWO}|Possum,25,75,8|Totally Kay,25,75,8`],
    [
      'names that start with the letters',
      `${TWO}|Summer,50,1,1|Totally Rad,40,90,5|Total騎士,1,1,1`,
    ],
    ['teams that are no plain total', `${TEAMS}|Total War,Tor,50,80,5|Total99,Al,1,1,1`],
    ['a team called Total after the name', '§,Team|Kay,30,80,10,Total|Bors,20,70,5,Total'],
    ['101, whose speed is Average', '§,Speed|Kay,30,80,10,Fast|101,30,80,10,Average'],
    ['heroes whose category is Total', `${H}|Ash,1,Total|7,1,Total`],
    ['one row alone', '§|Total,9,9,9'],
    ['one hero alone', `${H}|Sir Total,9,S`],
    ['noughts alone, under no plain total', '§|Total99,0,0,0'],
    ['a total alone, with two noughts', '§|Total,0,1,0'],
  ])('%s: all fight', (_, text) => {
    expect(namesIn(text)).toHaveLength(text.split('|').length - 1);
  });

  it.each([
    ['not the sum', `${ASH_BO}|Cy,200,`, 2],
    ['the sum of one', `${H}|Ash,300,S|Cy,300,`, 1],
  ])('a hero with %s lacks only a category', (_, text, row) => {
    expect(issuesIn(text)).toEqual([`${pathOf(text, row)}.category missing`]);
  });

  it('each line for a team is in doubt below mixed teams, and their total is not', () => {
    const mixed = '§|Kay,30,80,10|Tor,60,80,5|Bors,20,70,5|Ector,40,70,5';
    const text = `${mixed}|Total Red,50,150,15|Total Blue,100,150,10|Total,150,300,25`;
    expect(issuesIn(text)).toEqual([4, 5].map((row) => `${pathOf(text, row)} invalid`));
    const rows = { 'Total Red': 'skip', 'Total Blue': 'skip' };
    expect(namesIn(text, { rows })).toEqual(['Kay', 'Tor', 'Bors', 'Ector']);
  });

  it.each([
    ['players who start alike', `${ALIKE}|Mean,30,80,10|Sum41,30,80,10|Total,120,320,40`],
    ['heroes', `${ASH_BO}|Total,400,S|Mean,200,S|Sir Total,5,S`],
    ['a total of noughts', '§|Total,0,0,0'],
  ])('rows: "keep" lets %s fight, and no blank row', (_, text) => {
    const names = text
      .split('|')
      .slice(1)
      .map((row) => row.split(',')[0]);
    expect(namesIn(`${text}|,,`, { rows: 'keep' })).toEqual(names);
  });

  it.each([
    ['is a summary', `${TWO}|Club,50,150,15|${TWO_MORE}|Subtotal,100,150,10|Total,150,300,25`],
    ['is a knight', `${TWO}|Total99,9,9,9|Tor,1,1,1|Total,60,160,25|Average,15,40,6.25`],
    ['has the name of a knight below', `${TWO}|Max,30,80,10|Max,25,90,5`],
  ])('a row in doubt causes no error below it, if it %s', (_, text) => {
    expect(issuesIn(text)).toEqual([`${pathOf(text, 2)} invalid`]);
  });

  it('lists rows in doubt among the other mistakes, in row order', () => {
    const text = `${TWO}|Total99,9,9,9|Red total,8,8,8|Tor,x,1,1|Red average,7,7,7`;
    const places = [pathOf(text, 2), pathOf(text, 3), `${pathOf(text, 4)}.power`, pathOf(text, 5)];
    expect(issuesIn(text)).toEqual(places.map((place) => `${place} invalid`));
  });

  it.each([
    ['a typo', '§|Kay,30,80,10|Bors,20,7O,5|Red total,50,150,15|Total,50,150,15', 'hp invalid'],
    ['a blank', '§|Kay,30,80,10|Bors,20,,5|Average,25,80,7.5', 'hp missing'],
  ])('reports %s, and not the summary that it spoils', (_, text, issue) => {
    expect(issuesIn(text)).toEqual([`${pathOf(text, 1)}.${issue}`]);
  });

  describe('the option rows', () => {
    it.each([
      ['a villain', `${TWO}|Villain,99,99,9`, { Villain: 'skip' }, ['Kay', 'Bors']],
      ['a footnote', `${TWO}|* injured`, { '* injured': 'skip' }, ['Kay', 'Bors']],
      ['a line with no letter', `${TWO}|-----`, { '-----': 'skip' }, ['Kay', 'Bors']],
      ['a repeated header', `${TWO}|Name,Power,HP`, { Name: 'skip' }, ['Kay', 'Bors']],
      ['a cell in any column', TEAMS, { red: 'skip' }, ['Bors']],
      ['a row alone', '§|Kay,30,80,10', { Kay: 'skip' }, []],
      ['spaces in the cell', `${TWO}| A\u00a0 b\n,1,1,1`, { 'A b': 'skip' }, ['Kay', 'Bors']],
      ['spaces in the entry', `${TWO}|A b,1,1,1`, { 'A\u202fb ': 'skip' }, ['Kay', 'Bors']],
      ['no part of a cell', TWO, { Bor: 'skip' }, ['Kay', 'Bors']],
      ['no other letter case', TWO, { KAY: 'skip' }, ['Kay', 'Bors']],
      ['no blank', '§,Notes|Kay,30,80,10,', { ' ': 'skip' }, ['Kay']],
      ['keep over skip', TEAMS, { red: 'skip', Kay: 'keep', blue: 'skip' }, ['Kay']],
      ['a summary to keep', `${TWO}|Sum,50,150,15`, { Sum: 'keep' }, ['Kay', 'Bors', 'Sum']],
    ])('takes %s', (_, text, rows, names) => {
      expect(namesIn(text, { rows })).toEqual(names);
    });

    it.each([
      ['keeps', `${TWO}|Sir Total,9,9,9|Total,59,159,24`, { 'Sir Total': 'keep' }, 3],
      ['skips', `${TWO}|Club,50,150,15|${TWO_MORE}|Sum,100,150,10`, { Club: 'skip' }, 4],
    ])('lets a later summary add up below a row that it %s', (_, text, rows, count) => {
      expect(namesIn(text, { rows })).toHaveLength(count);
    });
  });

  describe('the advice', () => {
    const problemIn = (text) => errorFrom(parserOf(text), toRows(text)).issues[0].problem;
    const RENAME_TO_SKIP = 'if it does, give it a name of its own, to skip in the option rows;';
    const LONG = 'very '.repeat(20);

    it('spells out both entries', () => {
      expect(problemIn(`${TWO}| Sir  "Total",9,9,9`)).toBe(
        'may sum up other rows; if it does, pass rows: { "Sir \\"Total\\"": "skip" }; if it is a fighter, pass rows: { "Sir \\"Total\\"": "keep" }',
      );
    });

    it.each([
      ['a team', 'Team,§|red,Kay,30,80,10|red,Bors,20,70,5|red,,50,150,15'],
      ['a knight below', `${TWO}|Max,30,80,10|Max,25,90,5`],
    ])('has no entry that would skip %s too', (_, text) => {
      expect(problemIn(text)).toContain(RENAME_TO_SKIP);
    });

    it('lets two subtotals share an entry', () => {
      const red = 'Red,Kay,30,80,10|Red,Bors,20,70,5|Club,Red,50,150,15';
      const text = `Team,§|${red}|Blue,Tor,60,80,5|Blue,Ector,40,70,5|Club,Blue,100,150,10`;
      const rows = adviceIn(errorFrom(parseRoster, toRows(text)), 'skip');
      expect(rows).toEqual({ Club: 'skip' });
      expect(namesIn(text, { rows })).toEqual(['Kay', 'Bors', 'Tor', 'Ector']);
    });

    it('has no entry for a row with no name that would skip a hero in doubt too', () => {
      const text = `${H},Team|Ash,300,S,|Bo,100,S,|,400,,Blue|Sir Total,170,A,Blue`;
      expect(problemIn(text)).toContain(RENAME_TO_SKIP);
    });

    it('takes no note after the name for an entry', () => {
      const text = '§,Notes|Kay,30,80,10,|Bors,20,70,5,|Max,30,80,10,late|Max,25,90,5,';
      expect(problemIn(text)).toContain(RENAME_TO_SKIP);
    });

    it.each([
      ['0', 'give it a name of its own'],
      ['', 'pass rows: { "red": "keep" }'],
    ])('keeps no unused row of the team that is called %j', (name, advice) => {
      const text = `Team,§|red,Kay,30,80,10|red,Bors,20,70,5|red,,50,150,15|red,${name},0,0,0`;
      expect(problemIn(text)).toContain(`if it is a fighter, ${advice}`);
    });

    it('has no entry that would keep a total on top too', () => {
      const text = 'Team,§|both,Club,50,150,15|,Kay,30,80,10|,Bors,20,70,5|both,,100,300,30';
      expect(errorFrom(parseRoster, toRows(text)).issues[1].problem).toContain('a name of its own');
    });

    it('has no entry that would keep a summary too', () => {
      expect(problemIn(`${ASH_BO}|Total,500,S|Total,900,S`)).toContain('give it a name of its own');
    });

    it('has no entry that would keep another row in doubt too', () => {
      const text = `${H}|Ash,300,S|Mean,100,S|Mean,200,S`;
      expect(problemIn(text)).toContain('give it a name of its own');
      const rows = { Mean: 'skip', 'Mean Joe': 'keep' };
      expect(namesIn(text.replace('Mean', 'Mean Joe'), { rows })).toEqual(['Ash', 'Mean Joe']);
    });

    it('says what a row that cannot fight still lacks', () => {
      expect(problemIn(`${ASH_BO}|Club,400,`)).toBe(
        'may sum up other rows; if it does, pass rows: { "Club": "skip" }; if it is a fighter, pass rows: { "Club": "keep" }, and fill in its category',
      );
    });

    it.each([
      ['too long to show', `${TEAMS}|Total,${LONG}long,50,150,15`],
      ['not one line', `${TEAMS}|Total,A\u0085B,50,150,15`],
    ])('takes another cell if the name is %s', (_, text) => {
      expect(problemIn(text)).toContain('{ "Total": "skip" }');
    });
  });
});

describe('a row above the header', () => {
  const SORTED = tableOf('Kay,30,80,10|§|Tor,25,60,5|Bors,20,60,5|Total,75,200,20');

  it.each([
    ['a knight', parseRoster, tableOf('Kay,30,80,10|§|Tor,25,60,5'), 'knights[0]'],
    ['a knight who is in the total', parseRoster, SORTED, 'knights[0]'],
    ['a knight with an ambiguous number', parseRoster, tableOf('Kay,3.000,8,1|§'), 'knights[0]'],
    ['a hero below a title', parseHeroes, tableOf(`Heroes|Ash,300,S|${H}|Zed,1,S`), 'heroes[1]'],
    ['a total', parseRoster, tableOf(`Total,50,150,15|${TWO}`), 'knights[0]'],
  ])('is invalid if it reads as %s', (_, parse, table, path) => {
    expect(issuesFrom(parse, table)).toEqual([`${path} invalid`]);
  });

  it('is skipped as its advice says', () => {
    const table = tableOf('Kay,30,80,10|§|Tor,25,60,5');
    const rows = adviceIn(errorFrom(parseRoster, table), 'skip');
    expect(Object.keys(parseRoster(table, { rows }))).toEqual(['Tor']);
  });

  it('is still a title, or in doubt, with rows: "keep"', () => {
    const options = { rows: 'keep' };
    expect(Object.keys(parseRoster(tableOf(`Tourney|${TWO}`), options))).toEqual(['Kay', 'Bors']);
    expect(errorFrom(parseRoster, SORTED, options).message).toBe(
      'knights[0] is above the header; if it is a fighter, move it below; if not, delete it',
    );
  });

  it('fights if it is kept', () => {
    const roster = parseRoster(SORTED, { rows: { Kay: 'keep' } });
    expect(Object.keys(roster)).toEqual(['Kay', 'Tor', 'Bors']);
  });

  it.each([
    ['words', `Spring tourney,by Ann,for all,to read|${TWO}`],
    ['a year', `Season,2026|${TWO}`],
    ['numbers and no name', `,1,2,3|${TWO}`],
    ['a year and no category', `Season,2026,|${ASH_BO}`],
    ['a date', `Saved,2026-12-29,Ann|${ASH_BO}`],
  ])('is a title if it has %s', (_, text) => {
    expect(Object.keys(parserOf(text)(tableOf(text)))).toHaveLength(2);
  });
});

it.each([
  ['a label under a blank header', tableOf(`,§|0,Kay,30,80,10|1,Bors,20,70,5|Total,,50,150,15`)],
  ['a note in the margin', tableOf('§,|Kay,30,80,10|,,,,to do|Bors,20,70,5|Mean,25,75,7.5')],
  [
    'nested weapons',
    objectsOf(`${TWO}|Total,50,150,15`).map(({ 'Weapon Power': Power, ...knight }) => ({
      ...knight,
      Weapon: { Power },
    })),
  ],
])('finds a summary in spite of %s', (_, rows) => {
  expect(Object.keys(parseRoster(rows))).toEqual(['Kay', 'Bors']);
});

describe('an empty template', () => {
  it.each(['§|Total,0,0,0', 'Title|§|,,,|,,,|Grand total:,0,0,', `${H}|Total,0,`])(
    '%s has no fighters',
    (text) => {
      expect(Object.keys(parserOf(text)(tableOf(text)))).toEqual([]);
    },
  );

  it('is a table, and not a form', () => {
    expect(Object.keys(parseRoster(objectsOf('§|Total,0,0,0')))).toEqual(['Total']);
  });
});

it('gives advice on a row in doubt that has a hole', () => {
  const table = workbookOf(`${H}|Ash,300,S|Sir Total,5,S`);
  expect(0 in table[2]).toBe(false);
  expect(adviceIn(errorFrom(parseHeroes, table), 'keep')).toEqual({ 'Sir Total': 'keep' });
});

it('compares the numbers as they are read', () => {
  const table = frozen([H.split(','), [7, 1500, 'S'], [8, '1.500', 'S'], ['Sum', '3.000']]);
  expect(parseHeroes(table, { decimal: ',' }).map(({ name }) => name)).toEqual(['7', '8']);
});

it('takes no knight by key for a summary', () => {
  const { Kay, Bors } = parseRoster(tableOf(TWO));
  const Total = { name: 'Total', power: 50, hp: 150, weapon: { power: 15 } };
  expect(parseRoster({ Kay, Bors, Total })).toEqual({ Kay, Bors, Total });
});

it('refuses Total and ten million marks as a name', () => {
  const table = tableOf(`${TWO}|Total${'€'.repeat(10_000_000)},1,1,1`);
  expect(issuesFrom(parseRoster, table)).toEqual(['knights[3].name too-large']);
});

it('lists 100 of a thousand rows in doubt', () => {
  const table = tableOf(`${TWO}${'|Red total,9,9,9'.repeat(1000)}`);
  expect(issuesFrom(parseRoster, table)).toHaveLength(100);
});
