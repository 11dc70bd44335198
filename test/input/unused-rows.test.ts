// The unused rows of a template, in which something was filled down.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { adviceIn, errorFrom, issuesFrom, listIn } from '../errors.js';
import { kay } from '../knights/cast.js';
import { ALL_SHAPES, parserOf, tableOf, workbookOf } from '../tables.js';

const HEROES = 'No.,Name,Health,Category,Score,Paid|1,Ash,300,S,2,TRUE';
const KNIGHTS = 'Key,§,Armour,Potion,Potion HP|k,Kay,30,80,10,5,,';

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const read = (text, options) => parserOf(text)(toRows(text), options);

  it.each([
    ['a row number, a 0 and an unticked box', HEROES, '3,,,,0,FALSE'],
    ['a 0 in each column', HEROES, '3, ,0.0,0,-0,0'],
    ['words that are not read', HEROES, ',,,,,to do'],
    ['a key', KNIGHTS, 'k2,,,,,,,'],
    ['noughts and dashes for kit', KNIGHTS, '2,,0,0,0,-,none,0'],
    ['a 0 that is not read', '§,Shield|Kay,30,80,10,', ',,,,0'],
  ])('a row with no name and %s is blank', (_, above, row) => {
    expect(read(`${above}|${row}|${row}`)).toEqual(read(above));
    expect(read(`${above}|${row}`, { rows: 'keep' })).toEqual(read(above));
  });

  it.each([
    ['a health and a category', 'Name,Health,Category|Ash,300,S', ',50,S', 'heroes'],
    ['a category', HEROES, '3,,0,S,0,FALSE', 'heroes'],
    ['a score', HEROES, '3,,,,1,FALSE', 'heroes'],
    ['armour', KNIGHTS, '2,,0,0,0,5,,', 'knights'],
    ['a potion’s name', KNIGHTS, '2,,0,0,0,,Luck,0', 'knights'],
  ])('a row with no name and %s is an error', (_, above, row, made) => {
    const [issue] = issuesFrom(parserOf(above), toRows(`${above}|${row}`));
    expect(issue).toBe(`${made}[${first + 1}].name missing`);
  });

  describe('what is not read', () => {
    it.each([
      ['a number', '§,Shield|Kay,30,80,10,', ',,,,15', {}, 'Shield'],
      [
        'a number, with no key listed',
        '§,Shield|Kay,30,80,10,',
        ',,,,15',
        { extraKeys: [] },
        'Shield',
      ],
      [
        'a number, with each row kept',
        '§,Shield|Kay,30,80,10,',
        ',,,,15',
        { rows: 'keep' },
        'Shield',
      ],
      ['a number beside a name of 0', '§,Shield|Kay,30,80,10,', '0,0,0,0,15', {}, 'Shield'],
      [
        'words that are not listed',
        '§,Notes|Kay,30,80,10,',
        ',,,,to do',
        { extraKeys: [] },
        'Notes',
      ],
      ['a hero’s wins', 'Name,Health,Category,Wins|Ash,300,S,', ',,,2', {}, 'Wins'],
    ])('is one issue if it is %s, and one paste settles it', (_, above, row, options, key) => {
      const text = `${above}|${row}|${row}`;
      const { issues, message } = errorFrom(parserOf(text), toRows(text), options);
      const path = expect.stringContaining(`[${first + 1}].${key}`);
      expect(issues).toMatchObject([{ path, code: 'unknown-key' }]);
      expect(read(text, { ...options, extraKeys: listIn(message) })).toEqual(read(above));
    });

    it.each([undefined, [], ['Protection'], 'keep'])(
      'is an error under Protection, with %j',
      (extraKeys) => {
        const rows = toRows('§,Protection|Kay,30,80,10,|,,,,15');
        expect(issuesFrom(parseRoster, rows, { extraKeys })).toEqual([
          `knights[${first + 1}].Protection unknown-key`,
        ]);
      },
    );

    it('is in the list that a fighter above is offered', () => {
      const { message } = errorFrom(parseRoster, toRows('§,Age,Notes|Kay,30,80,10,20,|,,,,,to do'));
      expect(listIn(message)).toEqual(['Age', 'Notes']);
    });

    it('is no issue in a row that is skipped, which still ends no section', () => {
      const red = 'Kay,30,80,10,|Total,30,80,10,';
      const text = `§,Shield|${red}|Tor,60,80,5,|,,,,15|Ector,40,70,5,|Sum,100,150,10,`;
      expect(Object.keys(read(text, { rows: { 15: 'skip' } }))).toEqual(['Kay', 'Tor', 'Ector']);
    });
  });

  describe('a whole line in a cell before the name', () => {
    const NUMBERED = 'No.,Name,Health,Category|1,Ash,300,S';
    /** The rows of `text`, with `line` in place of its `@`. */
    const withLine = (text, line) =>
      toRows(text).map((row) => {
        const key = Object.keys(row).find((one) => row[one] === '@');
        return key === undefined ? row : Object.assign(structuredClone(row), { [key]: line });
      });

    it.each([
      ['semicolons', `${NUMBERED}|@,,,`, '2;Bo;200;A'],
      ['commas', `${NUMBERED}|@,,,`, '2,Bo,200,A'],
      ['tabs', `${NUMBERED}|@,,,`, '2\tBo\t200\tA'],
      ['mixed separators', `${NUMBERED}|@,,,`, '2;Bo,200\tA'],
      ['a comma in its name', `${NUMBERED}|@,,,`, '2;Bo, Jr;200,5;A'],
      ['a quoted comma', `${NUMBERED}|@,,,`, '2,"Bo, Jr",200,A'],
      ['quotes around each value', `${NUMBERED}|@,,,`, '2;"Bo";"200";"A"'],
      ['a quoted number', `${NUMBERED}|@,,,`, '2,Bo,"1,200",A'],
      ['a typo', `${NUMBERED}|@,,,`, '2;Bo;2OO;A'],
      ['no category', `${NUMBERED}|@,,,`, '2;Bo;200;'],
      ['full-width digits', `${NUMBERED}|@,,,`, '２;Bo;２００;A'],
      ['Team above it', 'Team,§|Red,Kay,30,80,10|@,,,,', 'Blue,"Bors, the Younger",40,90,20'],
      ['a blank before it', 'No.,Team,§|1,Red,Kay,30,80,10|,@,,,,', 'Blue;Bors;40;90;20'],
      ['a row number before it', 'No.,Team,§|1,Red,Kay,30,80,10|2,@,,,,', 'Blue,Bors,20,70,5'],
      ['words before it', 'Team,No.,Name,Health,Category|Red,1,Ash,300,S|Blue,@,,,', '2;Bo;200;A'],
      ['a label for a name', `${NUMBERED}|@,,,`, '2;Mean;200;1'],
      ['a template’s FALSE', `${HEROES}|@,,,,0,FALSE`, '2;Bo;200;A'],
      ['a template’s noughts', `${NUMBERED}|@,0,0,0`, '2;Bo;200;A'],
      ['Key above it', 'Key,§|k,Kay,30,80,10|@,,,,', 'b;Bors;20;70;5'],
      ['a blank header', ',§|0,Kay,30,80,10|@,,,,', '1;Bors;20;70;5'],
    ])('with %s is an error that names the cause', (_, text, line) => {
      const error = errorFrom(parserOf(text), withLine(text, line));
      const path = expect.stringContaining(`[${first + 1}].name`);
      expect(error.issues).toMatchObject([{ path, code: 'missing' }]);
      const shown = line.replaceAll('\t', '\\t');
      expect(error.message).toContain(`a whole line may be in one cell: "${shown}"`);
    });

    it.each([
      ['a note', NUMBERED, '@,,,', 'Printed, Dec 30, 2026, by Ann'],
      ['a sum of money', NUMBERED, '@,,,', '$1,000,000,000'],
      ['a note beside noughts', NUMBERED, '@,0,0,0', '3;;0;'],
      ['a note with tabs', NUMBERED, '@,,,', 'Page\t1\tof\t2'],
      ['on each page', NUMBERED, '@,,,|@,,,', 'Printed, Dec 30, 2026, by Ann'],
      [
        'beside a row number',
        'No.,Team,Name,Health,Category|1,Red,Ash,300,S',
        '2,@,,,',
        'Out: 1, 2, 3, 4',
      ],
      ['the only row', 'No.,Name,Health,Category', '@,,,', 'Printed, Dec 30, 2026, by Ann'],
    ])('is skipped as its advice says, if it was %s', (_, above, row, note) => {
      const rows = withLine(`${above}|${row}`, note);
      const entry = adviceIn(errorFrom(parseHeroes, rows), 'skip');
      expect(entry).toEqual({ [note.replaceAll('\t', ' ')]: 'skip' });
      expect(parseHeroes(rows, { rows: entry })).toEqual(read(above));
    });

    it('ends no section once it is skipped', () => {
      const red = 'No.,§|1,Kay,30,80,10|,Total,30,80,10';
      const text = `${red}|2,Tor,60,80,5|@,,,,|3,Ector,40,70,5|,Club,100,150,10`;
      const note = 'Out: 1, 2, 3, 4, 5';
      expect(issuesFrom(parseRoster, withLine(text, note), { rows: { [note]: 'skip' } })).toEqual([
        `knights[${first + 5}] invalid`,
      ]);
    });

    it('is an error with each row kept', () => {
      const rows = withLine(`${NUMBERED}|@,,,`, '2;Bo;200;A');
      expect(issuesFrom(parseHeroes, rows, { rows: 'keep' })).toEqual([
        `heroes[${first + 1}].name missing`,
      ]);
    });

    it.each([
      ['too few parts', NUMBERED, '@,,,', 'Exported Dec 30, 2026, 10:15 AM'],
      ['a million', NUMBERED, '@,,,', '$1,000,000'],
      ['a hero with no row number', NUMBERED, '@,,,', 'Bo;200;A'],
      ['too few parts for a knight', 'No.,§|1,Kay,30,80,10', '@,,,,', '$1,000,000,000'],
      ['no digit', NUMBERED, '@,,,', 'Bring gloves, water, tape, and a friend'],
      ['a note after the name', 'Name,Notes,Health,Category|Ash,,300,S', ',@,,', '2;Bo;200;A'],
    ])('is not seen in %s', (_, above, row, note) => {
      expect(parserOf(above)(withLine(`${above}|${row}`, note))).toEqual(read(above));
    });
  });

  describe('a name of 0', () => {
    const namesIn = (...args) => Object.values(read(...args)).map(({ name }) => name);

    it.each([
      ['noughts', '§|Kay,30,80,10', '0,0,0,0'],
      ['blanks', '§|Kay,30,80,10', '0,,,'],
      ['noughts with decimals', '§|Kay,30,80,10', '0.00,0.00,0.00,0.00'],
      ['a key', KNIGHTS, 'k2,0,0,0,0,0,0,0'],
      ['a category of 0', HEROES, '2,0,0,0,0,FALSE'],
    ])('is blank beside %s', (_, above, row) => {
      expect(read(`${above}|${row}|${row}`)).toEqual(read(above));
    });

    it.each([
      ['a stat', '§|0,0,1,0'],
      ['a category', 'Name,Health,Category|0,0,S'],
      ['each row kept', '§|0,0,0,0', { rows: 'keep' }],
      ['an entry for its name', '§|0,0,0,0', { rows: { 0: 'keep' } }],
      ['an entry for its team', '§,Team|0,0,0,0,red|0,0,0,0,blue', { rows: { red: 'keep' } }],
    ])('fights with %s', (_, text, options) => {
      expect(namesIn(text, options)).toEqual(['0']);
    });
  });

  describe('a summary that counts rows of noughts', () => {
    const TWO = '§|Kay,30,80,10|Bors,30,70,5';

    it.each([
      ['the minima', `${TWO}|0,0,0,0`, 'Min,0,0,0'],
      ['the means', `${TWO}|0,0,0,0`, 'Typical,20,50,5'],
      ['the minima, below a blank name', `${TWO}|,0,0,0`, 'Min,0,0,0'],
      ['the means, below a blank name', `${TWO}|,0,0,0`, 'Typical,20,50,5'],
      ['a summary word', '§|Kay,30,80,10|0,0,0,0', 'Average,15,40,5'],
      ['the maxima', '§|Kay,30,80,-1|Bors,20,70,-5|0,0,0,0', 'Max,30,80,0'],
      [
        'noughts all around',
        '§|0,0,0,0|Kay,30,80,10|,0,0,0|Bors,30,70,5|0,0,0,0',
        'Typical,12,30,3',
      ],
      ['a blank row too', `${TWO}|,,,|0,0,0,0|0,,,`, 'Typical,20,50,5'],
      ['a blank among the noughts', `${TWO}|0,0,0,`, 'Typical,20,50,5'],
      ['a total between', `${TWO}|0,0,0,0|Total,60,150,15`, 'Typical,20,50,5'],
      [
        'the means of a section',
        `${TWO}|0,0,0,0|Total,60,150,15|0,0,0,0|Tor,40,60,8`,
        'Typical,20,30,4',
      ],
      ['no fighter above', '§|0,0,0,0|0,0,0,0', 'Typical,0,0,0'],
    ])('is in doubt with %s, until it is skipped or kept', (_, above, row) => {
      const text = `${above}|${row}`;
      const error = errorFrom(parseRoster, toRows(text));
      const path = `knights[${first + above.split('|').length - 1}]`;
      expect(error.issues).toMatchObject([{ path, code: 'invalid' }]);
      expect(read(text, { rows: adviceIn(error, 'skip') })).toEqual(read(above));
      expect(read(text, { rows: adviceIn(error, 'keep') })).toHaveProperty(row.split(',')[0]);
    });

    it('is in doubt though the noughts are skipped', () => {
      const rows = toRows(`${TWO}|0,0,0,0|Min,0,0,0`);
      expect(issuesFrom(parseRoster, rows, { rows: { 0: 'skip' } })).toEqual([
        `knights[${first + 3}] invalid`,
      ]);
    });

    it.each([
      ['a total is skipped', `${TWO}|0,0,0,0|Total,60,150,15`, []],
      ['an average without them is skipped', `${TWO}|0,0,0,0|Average,30,75,7.5`, []],
      ['they end no section', `${TWO}|Total,60,150,15|0,0,0,0|Average,30,75,7.5`, []],
      ['a blank row counts for nothing', `${TWO}|,,,|Tor,20,50,5`, ['Tor']],
      ['nor do noughts below', `${TWO}|Tor,20,50,5|0,0,0,0`, ['Tor']],
      ['other figures fight', `${TWO}|0,0,0,0|Min,20,50,6`, ['Min']],
    ])('%s', (_, text, others) => {
      expect(Object.keys(read(text))).toEqual(['Kay', 'Bors', ...others]);
    });
  });

  it('a total adds up across unused rows', () => {
    const text = '#,§|1,Kay,30,80,10|2,,0,0,0|3,Bors,20,70,5|4,,0,0,0|,Average,25,75,7.5';
    expect(Object.keys(read(text))).toEqual(['Kay', 'Bors']);
  });
});

it('a table of unused rows and their total has no fighters', () => {
  expect(parseRoster(workbookOf('#,§|1,,,,0|2,,,,0|,Total,0,0,0'))).toEqual({});
});

it.each([
  ['leaves a lone row alone', '§|Sir Total,9,9,9|0,0,0,0', ['Sir Total']],
  ['leaves a lone row below it alone', '§|0,0,0,0|Sir Total,9,9,9', ['Sir Total']],
  ['is not counted above the header', '0,0,0,0|§|Kay,30,80,10|Tor,15,40,5', ['Kay', 'Tor']],
  ['is passed over above the header', '0,0,0,0|§|Kay,30,80,10', ['Kay']],
])('a row of noughts %s', (_, text, names) => {
  expect(Object.keys(parseRoster(tableOf(text)))).toEqual(names);
});

it.each([
  ['a blank name', { Name: '' }],
  ['a name of 0', { Name: 0 }],
  ['a name of 0 and a score of 0', { Name: 0, Score: 0 }],
])('an object that omits its blank cells, with %s, is unused unless it has a line', (_, cells) => {
  const ash = { 'No.': 1, Name: 'Ash', Health: 300, Category: 'S', Score: 2 };
  const rows = (first) => [{ 'No.': first, ...cells }, ash];
  expect(parseHeroes(rows('Exported Dec 30, 2026, 10:15 AM'))).toEqual(parseHeroes([ash]));
  for (const list of [rows('2;Bo;200;A'), rows('2;Bo;200;A').slice(0, 1)]) {
    expect(issuesFrom(parseHeroes, list)).toEqual(['heroes[0].name missing']);
  }
});

it('a line is seen in an object with no key for the name', () => {
  const rows = [kay, { Team: 'Blue,"Bors, the Younger",40,90,20' }];
  const error = errorFrom(parseRoster, rows);
  expect(error.issues).toMatchObject([{ path: 'knights[1].name', code: 'missing' }]);
  expect(error.message).toContain('may be in one cell');
  expect(parseRoster(rows, { rows: adviceIn(error, 'skip') })).toEqual({ Kay: kay });
});

it('a note after the name is no line, in an object that omits its blank cells', () => {
  expect(parseHeroes([{ Name: '', Notes: 'Printed, Dec 30, 2026, by Ann' }])).toEqual([]);
});

it('a knight’s line is seen where only the weapon is omitted, and a note is none', () => {
  const unused = { Key: 'b;Bors;20;70;5', Name: 0, Power: 0, HP: 0 };
  expect(issuesFrom(parseRoster, [unused])).toEqual(['knights[0].name missing']);
  expect(parseRoster([{ ...unused, Key: 'a,b,c,d,e', weapon: { power: '' } }])).toEqual({});
});

it('nested kit may hold noughts too', () => {
  const kit = {
    weapon: { power: 0 },
    armour: [{ protection: '0' }],
    potion: { effect: { hp: 0 } },
  };
  const unused = { id: 2, name: null, power: 0, hp: 0, ...kit };
  expect(parseRoster([kay, unused])).toEqual({ Kay: kay });
  expect(issuesFrom(parseRoster, [kay, { ...unused, weapon: { power: 1 } }])).toEqual([
    'knights[1].name missing',
  ]);
});

it.each([
  ['an object with none of our keys', [{ Held: 'Ash', Leben: 300 }], 'heroes[0].name missing'],
  ['an object with no key for a name', [{ Held: 'Ash', score: 0 }], 'heroes[0].name missing'],
  ['a hero beyond the header', workbookOf('Name,Health,Category|,,,Ash,3,S'), 'heroes[1] invalid'],
])('%s is not blank', (_, rows, issue) => {
  expect(issuesFrom(parseHeroes, rows)[0]).toBe(issue);
});
