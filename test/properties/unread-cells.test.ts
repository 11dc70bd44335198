// With a list in `extraKeys`, a filled cell under a header that is not read or listed is an error.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { errorFrom, listIn } from '../errors.js';
import { ALL_SHAPES } from '../tables.js';

const UNREAD = ['No.', 'Shield', 'Notes', 'Wins', 'Paid'];
const GAMES = [
  [
    'knights',
    parseRoster,
    '§',
    (index) => `Sir ${index},${3 ** index},80,10`,
    [',,,', ',0,0,-', '0,0,0,0'],
  ],
  [
    'heroes',
    parseHeroes,
    'Name,Health,Category',
    (index) => `Hero ${index},300,S`,
    [',,', ',0,', '0,0,0'],
  ],
];

const cell = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('', ' ') },
  fc.constantFrom('15', '0', 'FALSE', 'to do', 'Oak (15)', '-'),
);

it.each(GAMES.flatMap((game) => ALL_SHAPES.map(([shape, toRows]) => [shape, ...game, toRows])))(
  'in %s of %s, in a fighter’s row and an unused one alike',
  (_shape, _game, parse, header, fighterAt, unusedRows, toRows) => {
    const row = fc.record({
      unused: fc.option(fc.constantFrom(...unusedRows), { freq: 2 }),
      cells: fc.tuple(...UNREAD.map(() => cell)),
    });
    let unusedOnly = 0;
    const rowsOf = fc.array(row, { minLength: 1, maxLength: 4 });
    const property = fc.property(rowsOf, fc.subarray(UNREAD), (rows, extraKeys) => {
      const lines = rows.map(({ unused, cells }, at) => `${unused ?? fighterAt(at)},${cells}`);
      const sheet = toRows([`${header},${UNREAD}`, ...lines].join('|'));
      const unlistedIn = (some) =>
        UNREAD.filter(
          (key, at) => !extraKeys.includes(key) && some.some(({ cells }) => cells[at].trim()),
        );
      const fighters = rows.filter(({ unused }) => !unused);
      const unlisted = unlistedIn(rows);
      if (unlisted.length > unlistedIn(fighters).length) unusedOnly++;

      let pasted = extraKeys;
      if (unlisted.length > 0) {
        const { issues, message } = errorFrom(parse, sheet, { extraKeys });
        const found = issues.map(({ path, code }) => `${path.split('].')[1]} ${code}`);
        expect(found.sort()).toEqual(unlisted.map((key) => `${key} unknown-key`).sort());
        pasted = listIn(message);
      }
      expect(Object.keys(parse(sheet, { extraKeys: pasted }))).toHaveLength(fighters.length);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(unusedOnly).toBeGreaterThan(50);
  },
);
