// The value for `extraKeys` that an error offers, and `extraKeys: 'keep'`.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster, parseVillain } from '../../src/index.js';
import { errorFrom, issuesFrom, listIn } from '../errors.js';
import { hero, villain } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';
import { parserOf, SHAPES, tableOf } from '../tables.js';

const KEEP = { extraKeys: 'keep' };
const offersIn = ({ issues }) => issues.filter(({ problem }) => problem.includes('if none counts'));

describe.each(SHAPES)('in %s', (_, toRows, first) => {
  it.each([
    [
      'words, and a column that is filled further down',
      'Attack,Element,Notes,Spare|Kay,30,80,10,5,fire,,|Bors,20,70,5,4,ice,late,',
      {},
      ['Attack', 'Element', 'Notes'],
    ],
    [
      'the keys that are listed already',
      'Team,Age,Notes_1|Kay,30,80,10,red,20,late',
      { extraKeys: ['TEAM', 'Notes', 'Gone'] },
      ['TEAM', 'Notes', 'Gone', 'Age'],
    ],
    ['a new name', 'Alter|Kay,30,80,10,20', { columns: { Alter: 'Age' } }, ['Age']],
    ['a row number', '#,Age|Kay,30,80,10,1,20', {}, ['#', 'Age']],
    ['one spelling of two', 'Age,AGE|Kay,30,80,10,20,21', {}, ['Age']],
    ['a wrapped header with quotes', 'Age\n"y"|Kay,30,80,10,20', {}, ['Age "y"']],
    ['no key of a skipped row', 'Age,Notes|Kay,30,80,10,20,|Total,30,80,10,,ok', {}, ['Age']],
  ])('the first issue ends in a list with %s, which settles all', (_, text, options, keys) => {
    const rows = toRows(`§,${text}`);
    const error = errorFrom(parseRoster, rows, options);
    expect(offersIn(error)).toEqual([error.issues[0]]);
    const extraKeys = listIn(error.message);
    expect(extraKeys).toEqual(keys);
    expect(parseRoster(rows, { ...options, extraKeys })).toHaveProperty('Kay');
  });

  it.each([
    ['below 100 issues', `${'Al,x,1,1,1,|'.repeat(100)}Bors,20,70,5,1,late`],
    ['in a row in doubt', 'Sir Total,9,9,9,1,late'],
  ])('the list has a column that is filled only %s', (_, below) => {
    const { message } = errorFrom(parseRoster, toRows(`§,Age,Notes|Kay,30,80,10,20,|${below}`));
    expect(listIn(message)).toEqual(['Age', 'Notes']);
  });

  it.each([
    ['another number', '§,Age,Shield|Kay,30,80,10,20,15', {}, '"Shield"'],
    [
      'each of them, and no words',
      '§,Age,Shield,Notes,Boots|Kay,30,80,10,20,15,late,Oak (5)',
      {},
      '"Shield", "Boots"',
    ],
    ['one further down', '§,Age,Shield|Kay,30,80,10,20,|Bors,20,70,5,30,15', {}, '"Shield"'],
    ['one below words', '§,Age,Shield|Kay,30,80,10,20,none|Bors,20,70,5,30,15', {}, '"Shield"'],
    ['one in an unused row', '§,Age,Shield|Kay,30,80,10,20,|,,,,,15', {}, '"Shield"'],
    [
      'one below 100 issues',
      `§,Age,Shield|Kay,30,80,10,20,|${'Al,x,1,1,,|'.repeat(100)}Bors,20,70,5,,15`,
      {},
      '"Shield"',
    ],
    ['one after words', '§,Notes,Shield|Kay,30,80,10,late,15', { extraKeys: [] }, '"Shield"'],
    [
      'a repeated stat',
      'Name,Health,Category,Score,Score_1,Level,Health_1|Ash,3,S,0,1,9,5',
      {},
      '"Health_1"',
    ],
    ['nothing that is listed', '§,Age,Shield|Kay,30,80,10,20,15', { extraKeys: ['shield'] }],
    ['no row number or 0', '§,Age,#,user_id,Shield|Kay,30,80,10,20,1,7,0', {}],
    ['nothing of a skipped row', '§,Age,Shield|Kay,30,80,10,20,|Total,30,80,10,20,15', {}],
    ['not the same column again', '§,Age,AGE|Kay,30,80,10,20,21', {}],
  ])('before the list, the message names %s', (_, text, options, others) => {
    const { message } = errorFrom(parserOf(text), toRows(text), options);
    expect(message).toContain('; if none counts, pass extraKeys: [');
    expect(/; numbers are also under (.*); if none counts/.exec(message)?.[1]).toBe(others);
  });

  it.each([
    [100, '"c99", "c100"; if none'],
    [102, '"c99", "c100" and 2 more; if none'],
  ])('of %i other columns with numbers, the first hundred are named', (count, end) => {
    const keys = Array.from({ length: count + 1 }, (_, index) => `c${index}`);
    const rows = toRows(`§,${keys}|Kay,30,80,10,${keys.map(() => 5)}`);
    expect(errorFrom(parseRoster, rows).message).toContain(end);
  });

  it('the list leaves out Protection, and goes on the first key that can be listed', () => {
    const offers = offersIn(errorFrom(parseRoster, toRows('§,Protection,Age|Kay,30,80,10,5,20')));
    expect(offers.map(({ path, problem }) => [path, listIn(problem)])).toEqual([
      [`knights[${first}].Age`, ['Age']],
    ]);
  });

  it.each([
    ['1,000 characters', 'x'.repeat(996), ['x'.repeat(996)]],
    ['more', 'x'.repeat(997), 'keep'],
    ['a character that would break the line', 'a\u0085b', 'keep'],
  ])('a list of %s is offered whole, or as "keep"', (_, key, offered) => {
    const rows = toRows(`§,${key}|Kay,30,80,10,5`);
    const extraKeys = listIn(errorFrom(parseRoster, rows).message);
    expect(extraKeys).toEqual(offered);
    expect(parseRoster(rows, { extraKeys }).Kay[key]).toBe('5');
  });

  it('"keep" is as if each key were listed', () => {
    const knights = toRows('§,Helmet,HP_1,owner|Kay,1,10,2,25,7,50cent');
    expect(parseRoster(knights, KEEP)).toStrictEqual({
      Kay: { ...kay, Helmet: '25', HP_1: '7', owner: '50cent' },
    });
    expect(parseHeroes(toRows('Name,Health,Category,wins|Ash,3,S,1'), KEEP)).toStrictEqual([
      { ...hero('Ash', 3), wins: '1' },
    ]);
  });

  it.each(['Protection', 'Potions', 'Armour Power'])('with "keep", %s is still an error', (key) => {
    expect(errorFrom(parseRoster, toRows(`§,${key}|Kay,30,80,10,5`), KEEP).code).toBe(
      'unknown-key',
    );
  });
});

it.each([
  ['a villain', parseVillain, { ...villain(5), Health_1: 9, id: 7 }, ['Health_1', 'id']],
  ['heroes', parseHeroes, [hero('Ash', 3), { ...hero('Bo', 1), score_1: 1 }], ['score_1']],
  [
    'knights by key',
    parseRoster,
    { kay: { ...kay, wins: 1 }, bors: { ...kay, owner: '50cent' } },
    ['wins', 'owner'],
  ],
])('the list and "keep" both settle %s', (_, parse, value, keys) => {
  const extraKeys = listIn(errorFrom(parse, value).message);
  expect(extraKeys).toEqual(keys);
  expect([parse(value, { extraKeys }), parse(value, KEEP)]).toEqual([value, value]);
});

it('the list has no key that a reader left over', () => {
  const knights = [{ ...kay, age: 20 }, { '<<': kay }, { ...kay, __parsed_extra: ['x'] }];
  expect(listIn(errorFrom(parseRoster, knights).message)).toEqual(['age']);
});

it('in a table, << is a column like another', () => {
  const table = tableOf('§,<<|Kay,30,80,10,25');
  expect(issuesFrom(parseRoster, table)).toEqual(['knights[1].<< unknown-key']);
  expect(listIn(errorFrom(parseRoster, table).message)).toEqual(['<<']);
});

it('with "keep", a number under a blank header is still an error', () => {
  const table = tableOf('§,,Notes|Kay,30,80,10,25,hi');
  expect(issuesFrom(parseRoster, table, KEEP)).toEqual(['knights[1] invalid']);
});

it('other text for extraKeys is told of both forms', () => {
  expect(errorFrom(parseRoster, [], { extraKeys: 'Team' }).message).toBe(
    'options.extraKeys must be a list, or "keep"; got "Team"',
  );
});
