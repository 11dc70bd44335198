// Columns with no `extraKeys`: a number that was meant to count must count, or be refused.
import { describe, expect, it } from 'vitest';
import { fight, parseHeroes, parseRoster, parseVillain, prepareKnight } from '../../src/index.js';
import { errorFrom, expectIssue, issuesFrom, listIn } from '../errors.js';
import { frozen } from '../frozen.js';
import { hero, villain } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { SHAPES, tableOf, workbookOf } from '../tables.js';

const H = 'Name,Health,Category';
const protectionOf = (rows, options) => prepareKnight(parseRoster(rows, options).Kay).protection;
const keysNamedIn = ({ issues }) => issues.map(({ path }) => path.replace(/^\w+\[\d+\]\./, ''));

describe.each(SHAPES)('in %s', (_, toRows, first) => {
  const knights = (columns, kays, borss = kays) =>
    toRows(`§,${columns}|Kay,30,80,10,${kays}|Bors,20,70,5,${borss}`);
  const heroes = (columns, cells) => toRows(`${H},${columns}|Ash,300,S,${cells}|Bo,1,S,${cells}`);

  describe('a knight’s column that is not read', () => {
    it.each([
      ['Helmet', '25'],
      ['Defence', '-2.5'],
      ['AC', '+1 000'],
      ['Amr', '25%'],
      ['guard', '1e2'],
      ['shields', '2'],
      ['防御', '２５'],
      ['Armour Value', '15'],
      ['Potion HP (+/-)', '15'],
      ['Idle', '1'],
      ['Squid', '1'],
      ['GRID', '1'],
      ['ID Bonus', '1'],
    ])('is one issue if %s holds %s, and either remedy settles it', (key, cell) => {
      const rows = knights(key, cell);
      expect(issuesFrom(parseRoster, rows)).toEqual([`knights[${first}].${key} unknown-key`]);
      expect(errorFrom(parseRoster, rows).message).toMatch(/option columns.*extraKeys/);
      const extraKeys = listIn(errorFrom(parseRoster, rows).message);
      expect(extraKeys).toEqual([key]);
      expect(parseRoster(rows, { extraKeys }).Kay[key]).toBe(cell);
      expect(protectionOf(knights(key, 25), { columns: { [key]: 'Armour' } })).toBe(25);
    });

    it.each([
      ['Team', 'red'],
      ['Notes', 'won 3 duels'],
      ['Joined', '2026-12-25'],
      ['Joined', '25.12.2026'],
      ['Helmet', '0'],
      ['Helmet', '0.0'],
      ['Helmet', '-'],
      ['ID', '7'],
      ['#', '7'],
      ['No.', '7'],
      [' rank', '7'],
      ['Index', '7'],
      ['user_id', '7'],
      ['Player ID', '7'],
      ['discordId', '7'],
      ['playerID ', '7'],
    ])('is kept if %s holds %s', (key, cell) => {
      expect(parseRoster(knights(key, cell)).Kay[key]).toBe(cell);
    });

    it.each([
      [
        'a row number and a team',
        'No.,Team,Helmet',
        '1,red,25',
        '2,red,5',
        ['No.', 'Team', 'Helmet'],
      ],
      ['words above it', 'Team,Helmet', 'red,0', ',5', ['Team', 'Helmet']],
      ['words below it', 'Helmet,Notes,Spare', '25,,', '5,late,', ['Helmet', 'Notes']],
      ['zeros', 'Age,Helmet', '0,25', '0,5', ['Age', 'Helmet']],
      ['itself in another letter case', 'Helmet,HELMET', '25,5', '1,1', ['Helmet']],
    ])('is the only issue beside %s, and gives the whole list', (_, columns, kays, borss, keys) => {
      const rows = knights(columns, kays, borss);
      const error = errorFrom(parseRoster, rows);
      expect(keysNamedIn(error)).toEqual(['Helmet']);
      expect(listIn(error.message)).toEqual(keys);
      expect(Object.keys(parseRoster(rows, { extraKeys: keys }))).toEqual(['Kay', 'Bors']);
    });

    it.each([
      [undefined, ['Helmet']],
      [[], ['No.', 'Team', 'Helmet']],
      [['Helmet'], ['No.', 'Team']],
    ])('under No., Team and Helmet, with the list %j, is an issue for %j', (extraKeys, keys) => {
      const rows = toRows('No.,§,Team,Helmet|1,Kay,30,80,10,red,25');
      expect(keysNamedIn(errorFrom(parseRoster, rows, { extraKeys }))).toEqual(keys);
    });

    it('is reported where it first holds a number', () => {
      expect(issuesFrom(parseRoster, knights('Helmet,Boots', '0,5', '5,5'))).toEqual([
        `knights[${first}].Boots unknown-key`,
        `knights[${first + 1}].Helmet unknown-key`,
      ]);
    });

    it.each([undefined, { extraKeys: [] }])('is not sent to Armour 1, with %j', (options) => {
      const { message } = errorFrom(parseRoster, knights('Armour 1,Total Armour', '5,5'), options);
      expect(message).toMatch(/would be ignored; if it counts, rename it .*extraKeys/);
      expect(message).not.toContain('Armour 1');
    });

    it('is offered no name if it holds words', () => {
      const rows = knights('Helmet,Email', '5,kay@example.com');
      expect(errorFrom(parseRoster, rows, { extraKeys: [] }).issues[1].problem).toBe(
        'would be ignored; if it counts, rename it in the option columns; if not, list it in the option extraKeys',
      );
    });

    it.each([
      ['Protection', 'Armour', 5],
      ['Potions', 'Potion Protection', 5],
    ])('is one issue if the game refuses %s, whose remedy is columns', (key, name, protection) => {
      const rows = knights(key, 5);
      expect(issuesFrom(parseRoster, rows)).toEqual([`knights[${first}].${key} unknown-key`]);
      expect(errorFrom(parseRoster, rows).message).not.toContain('extraKeys');
      expect(protectionOf(rows, { columns: { [key]: name } })).toBe(protection);
      expect(protectionOf(knights(key, ''))).toBe(0);
    });
  });

  describe('a hero’s column that is not read', () => {
    it.each([
      ...['Points', 'Wins', 'Scores', 'Score_1', 'W', 'Total', 'Punkte', 'scroe', '得点'],
      ...['Level', 'Hit Points', 'Category_1', 'Nr.', 'Row'],
    ])('is one issue if %s holds a number, and the advice names Score', (key) => {
      const rows = heroes(key, 3);
      expect(issuesFrom(parseHeroes, rows)).toEqual([`heroes[${first}].${key} unknown-key`]);
      expect(errorFrom(parseHeroes, rows).message).toMatch(/columns, to "Score"; .*extraKeys/);
      expect(parseHeroes(rows, { columns: { [key]: 'Score' } })[0].score).toBe(3);
      expect(parseHeroes(rows, { extraKeys: [key] })[0].score).toBe(0);
    });

    it.each([
      ...['#', 'No.', 'Rank', 'Index', 'ID', 'score_id', 'Player ID', 'discordId'].map((key) => [
        key,
        '3',
      ]),
      ['Health_1', '0'],
      ['Health.1', '0'],
      ['Wins', 'many'],
      ['Wins', '0'],
      ['Wins,Score', '3,'],
      ['Level,Score', '3,0'],
      ['Category_1,Score', '3,'],
    ])('is kept if %s holds %s', (columns, cells) => {
      const [ash] = parseHeroes(heroes(columns, cells));
      expect(ash).toEqual({ ...hero('Ash', 300), [columns.split(',')[0]]: cells.split(',')[0] });
    });

    it('is the only issue beside an ID and a team, and gives the whole list', () => {
      const rows = heroes('ID,Team,Wins', '9,red,3');
      const error = errorFrom(parseHeroes, rows);
      expect(keysNamedIn(error)).toEqual(['Wins']);
      expect(parseHeroes(rows, { extraKeys: listIn(error.message) })).toHaveLength(2);
    });

    it('asks about each of P, W and L, until one is the Score', () => {
      const rows = toRows(`${H},P,W,L|Genos,3000,S,5,3,2`);
      expect(keysNamedIn(errorFrom(parseHeroes, rows))).toEqual(['P', 'W', 'L']);
      expect(fight(parseHeroes(rows, { columns: { W: 'Score' } }), villain(1))).toBe(
        'Genos defeated the villain and now has a score of 4',
      );
    });
  });

  describe('a number under a repeated header, as Papa Parse or pandas names it,', () => {
    it.each([
      ['Health_1', '5', {}, 'health'],
      ['Health.1', '5', {}, 'health'],
      ['Score,Score_1', ',5', {}, 'score'],
      ['Punkte,Punkte.1', '1,5', { Punkte: 'Score' }, 'score'],
      ['Punkte,Punkte_1', '1,5', { Punkte: 'Score' }, 'score'],
    ])('is an issue in %s', (keys, cells, columns, stat) => {
      const key = keys.split(',').at(-1);
      const error = errorFrom(parseHeroes, heroes(keys, cells), { columns });
      expectIssue(error, `heroes[${first}].${key}`, 'unknown-key');
      expect(error.message).toMatch(new RegExp(`only one column for ${stat}; .*extraKeys`));
      expect(parseHeroes(heroes(keys, cells), { columns, extraKeys: [key] })[0][key]).toBe('5');
    });
  });

  describe.each([undefined, { extraKeys: [] }])('a plain Armour, with %j,', (options) => {
    it.each([
      ['Armour 1,Armour 2,Armour', '10,15,25'],
      ['Armour 1,Armour 2,Armour', ',15,15'],
      ['Armor,armour[0][protection]', '10,10'],
      ['Armour Protection,Armour 1 Protection', '10,10'],
    ])('is a duplicate among %s over %s', (columns, cells) => {
      const error = errorFrom(parseRoster, knights(columns, cells), options);
      expectIssue(error, 'knights[0].armour[0].protection', 'duplicate');
      expect(error.message).toContain('delete the first if it is their sum');
    });

    it.each([
      ['Armour,Armour 2', '10,15', 25],
      ['Armour,Armour 1', '10,', 10],
      ['Armour,Armour 1', '-,15', 15],
    ])('is a piece among %s over %s', (columns, cells, protection) => {
      expect(protectionOf(knights(columns, cells), options)).toBe(protection);
    });
  });

  describe('the option columns', () => {
    it('renames before anything is read, in any letter case', () => {
      const columns = frozen({
        ' NOMBRE': 'Name',
        Helmet: 'Armour 1',
        Shield: 'Armour 2',
        Wins: 'Score',
        Equipo: 'Team',
      });
      const rows = toRows('Nombre,Power,HP,Weapon Power,helmet ,Shield,Equipo|Kay,1,10,2,5,6,red');
      expect(parseRoster(rows, { columns, extraKeys: ['Team'] })).toStrictEqual({
        Kay: { ...kay, armour: [{ protection: 5 }, { protection: 6 }], Team: 'red' },
      });
      expect(parseHeroes(toRows('Nombre,Health,Category,Wins|Ash,3,S,2'), { columns })).toEqual([
        hero('Ash', 3, 'S', 2),
      ]);
    });

    it('swaps two names', () => {
      const columns = { Power: 'HP', HP: 'Power' };
      expect(parseRoster(toRows('§|Kay,10,1,2'), { columns })).toEqual({ Kay: kay });
    });

    it('lets a summary add up under the new names', () => {
      const rows = toRows('Held,Leben,Category|Ash,3,S|Bo,1,S|Total,4,');
      expect(parseHeroes(rows, { columns: { Held: 'Name', Leben: 'Health' } })).toHaveLength(2);
    });

    it.each([
      ['a piece', 'A,B', '5,6', { A: 'Armour 1', B: 'Armour 1' }, 'armour[0].protection', 'A', 'B'],
      [
        'one that is blank',
        'A,B',
        '5,',
        { A: 'Armour', B: 'Armour' },
        'armour[0].protection',
        'A',
        'B',
      ],
      ['a stat', 'Life', '5', { Life: 'HP' }, 'hp', 'HP', 'Life'],
    ])('finds a duplicate if two columns are given %s', (_, keys, cells, columns, path, a, b) => {
      const error = errorFrom(parseRoster, knights(keys, cells), { columns });
      expectIssue(error, `knights[0].${path}`, 'duplicate');
      expect(error.message).toContain(`as "${a}" and "${b}"`);
    });

    it('keeps two own columns that are given one name', () => {
      const { Kay } = parseRoster(knights('A,B', 'x,y'), { columns: { A: 'Notes', B: 'Notes' } });
      expect(Kay).toMatchObject({ Notes: 'x', Notes_1: 'y' });
    });
  });

  it.each([undefined, { extraKeys: [''] }])(
    'a blank first header numbers the rows, with %j',
    (options) => {
      expect(protectionOf(toRows(',§|1,Kay,30,80,10|2,Bors,20,70,5'), options)).toBe(0);
    },
  );
});

it('the option columns renames the keys of a villain, and of knights by key', () => {
  const columns = { Nombre: 'Name', armuor: 'armour', kay: 'bors' };
  const { name, ...nameless } = villain(5);
  expect(parseVillain({ ...nameless, nombre: name }, { columns })).toEqual(villain(5));
  expect(parseRoster({ kay: { ...kay, armuor: [{ protection: 9 }] } }, { columns })).toEqual({
    kay: { ...kay, armour: [{ protection: 9 }] },
  });
});

describe('a key on a nested knight', () => {
  const loop = { name: 'red' };
  loop.self = loop;
  const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], 9);

  it.each([
    ['misspelt armour', 'armuor', [{ protection: 9 }]],
    ['a kit column', 'Armour 1', 9],
    ['a number as text, nested', 'shield', { value: '9' }],
    ['a bigint', 'shield', 9n],
    ['a number far down', 'shield', deep],
  ])('is refused if it is %s', (_, key, value) => {
    expect(() => parseRoster({ kay: { ...kay, [key]: value } })).toThrow(
      expect.objectContaining({ path: `knights.kay.${key}`, code: 'unknown-key' }),
    );
  });

  it('is refused in a list too', () => {
    expect(issuesFrom(parseRoster, [{ ...kay, armuor: [{ protection: 9 }] }])).toEqual([
      'knights[0].armuor unknown-key',
    ]);
  });

  it.each([
    ['words and zeros', { tags: ['old'], wins: 0 }],
    ['a date', new Date()],
    ['a flag', true],
    ['NaN', NaN],
    ['bytes', Buffer.from('png')],
    ['an object that refers to itself', loop],
  ])('is kept if it holds %s', (_, extra) => {
    expect(parseRoster({ kay: { ...kay, extra } }).kay.extra).toBe(extra);
  });
});

it.each(['Health_1', 'Health.1'])('a villain’s %s is refused', (key) => {
  expect(issuesFrom(parseVillain, { ...villain(5), [key]: '9' })).toEqual([
    `villain.${key} unknown-key`,
  ]);
});

it('a misspelt score on one hero is refused, though another has a score', () => {
  const bo = { name: 'Bo', health: 1, category: 'S', scroe: 5 };
  expect(issuesFrom(parseHeroes, [hero('Ash', 3), bo])).toEqual(['heroes[1].scroe unknown-key']);
});

describe.each([
  ['a table', tableOf],
  ['a table with holes', workbookOf],
])('in %s, a hero’s number under a blank header', (_, toRows) => {
  const table = toRows('Name,,Health,Category|Ash,9,3,S');

  it.each([undefined, [''], 'keep'])('is invalid with no Score, and extraKeys %j', (extraKeys) => {
    expect(issuesFrom(parseHeroes, table, { extraKeys })).toEqual(['heroes[1] invalid']);
  });

  it('is kept once it is named in columns, and listed', () => {
    const [ash] = parseHeroes(table, { columns: { '': 'Level' }, extraKeys: ['Level'] });
    expect(ash).toMatchObject(hero('Ash', 3, 'S', 0));
    expect(Object.values(ash).map(String)).toContain('9');
  });

  it.each([
    ['beside a Score', 'Name,,Health,Category,Score|Ash,9,3,S,'],
    ['before the first header', ',Name,Health,Category|9,Ash,3,S'],
  ])('is ignored %s', (_, text) => {
    expect(parseHeroes(toRows(text))).toEqual([hero('Ash', 3)]);
  });
});

it('a villain’s own numbers are kept', () => {
  expect(parseVillain({ ...villain(5), wins: 3 })).toEqual({ ...villain(5), wins: 3 });
});

describe.each([undefined, { extraKeys: ['Notes'] }])('in a table, with %j,', (options) => {
  it.each([
    ['Armour merged down', '§,,Notes|Kay,30,80,10,25,hi', 'Weapon Power'],
    ['Armour merged across', '§,Armour,,,Notes|Kay,30,80,10,15,,10,hi', 'Armour'],
    ['a gap among the stats', 'Name,,Power,HP,Weapon Power|Kay,5,30,80,10', 'Name'],
  ])('a number under a blank header is invalid: %s', (_, text, after) => {
    expect(issuesFrom(parseRoster, tableOf(text), options)).toEqual(['knights[1] invalid']);
    expect(() => parseRoster(tableOf(text), options)).toThrow(`blank header after "${after}"`);
  });

  it.each([
    ['words', '§,Armour,,Notes|Kay,30,80,10,15,rusty,hi'],
    ['a zero', '§,Armour,,Notes|Kay,30,80,10,15,0,hi'],
    ['numbers before the first header', ',,§,Armour|1,2,Kay,30,80,10,15'],
  ])('a blank header over %s is ignored', (_, text) => {
    expect(protectionOf(tableOf(text), options)).toBe(15);
  });

  it.each([
    ['Notes,Notes', 'a,b', { Notes: 'a', Notes_1: 'b' }],
    ['Notes,Notes,Notes', ',b,c', { Notes: '', Notes_1: 'b', Notes_2: 'c' }],
    ['Notes,Notes,Notes_1', 'a,b,c', { Notes: 'a', Notes_2: 'b', Notes_1: 'c' }],
  ])('the own columns %s are all kept', (columns, cells, kept) => {
    const { Kay } = parseRoster(tableOf(`§,${columns}|Kay,1,10,2,${cells}`), options);
    expect(Kay).toStrictEqual({ ...kay, ...kept });
  });

  it.each([
    ['Armour,Armour,Armour Protection', '15,20,'],
    ['Armour 1,Armour 2,Armour', '10,15,25'],
  ])('the columns %s are one mistake, in the header', (columns, cells) => {
    const table = tableOf(`Title|§,${columns}|Kay,30,80,10,${cells}|Bors,20,70,5,${cells}`);
    expect(issuesFrom(parseRoster, table, options)).toEqual([
      'knights[1].armour[0].protection duplicate',
    ]);
  });
});

it('the second of two own columns does not pass for a numbered piece', () => {
  const table = tableOf('§,Armour %,Armour %|Kay,1,10,2,5,6');
  expect(protectionOf(table, { extraKeys: ['Armour %'] })).toBe(0);
});

describe('a great many columns', () => {
  const table = (count, name, cell) => [
    [...tableOf('§')[0], ...Array.from({ length: count }, (_, index) => name(index))],
    ['Kay', 30, 80, 10, ...Array(count).fill(cell)],
    ['Bors', 20, 70, 5],
  ];

  it.each([
    ['misplaced', (index) => `armour ${index} power`, 1],
    ['unknown', (index) => `armour value ${index}`, 1],
    ['unreadable', (index) => `armour ${index}`, 'x'],
  ])('give an InputError of 100 issues, if 150,000 are %s', (_, name, cell) => {
    expect(issuesFrom(parseRoster, table(150_000, name, cell))).toHaveLength(100);
  });

  it('of words do not stop the reading', () => {
    const roster = parseRoster(table(500, (index) => `note ${index}`, 'x'));
    expect(Object.keys(roster)).toEqual(['Kay', 'Bors']);
  });
});

it.each([
  ['a knight', parseRoster, ['Name', 'Power', 'HP', 'Weapon Power'], ['Kay', 30, 80, 10, 15]],
  ['a hero', parseHeroes, H.split(','), ['Ash', 300, 'S', 15]],
])('a header of ten million marks over %s’s number is refused', (_, parse, header, row) => {
  const error = errorFrom(parse, [[...header, `Wins${'€'.repeat(10_000_000)}`], row]);
  expect(error.code).toBe('unknown-key');
});
