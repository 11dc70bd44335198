// Objects as ORMs, YAML readers and forms make them.
import { describe, expect, it } from 'vitest';
import {
  fight,
  KNIGHTS,
  parseHeroes,
  parsePuntsGame,
  parseRoster,
  parseVillain,
  startPunts,
  takePuntsTurn,
} from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { withGetters } from '../getters.js';
import { hero } from '../heroes/cast.js';
import { kay } from '../knights/cast.js';

const king = hero('King', 3750, 'S', 1);

describe('a getter', () => {
  const { score, ...unscored } = king;

  it.each([
    ['is read for every field', withGetters(king), king],
    ['is read for the score alone', withGetters({ score }, unscored), king],
    ['is read in any letter case', withGetters({ Score: '1' }, unscored), king],
    ['is read from a base class', Object.create(withGetters(king)), king],
    ['gives way to an own key', withGetters({ SCORE: 9 }, king), king],
    ['is left alone if it is no field', withGetters({ rank: 1 }, king), king],
    [
      'that holds nothing is absent',
      withGetters({ score: undefined }, unscored),
      { ...king, score: 0 },
    ],
    [
      'is not confused with a method',
      Object.assign(Object.create({ Score() {} }), unscored),
      { ...king, score: 0 },
    ],
  ])('%s', (_, row, expected) => {
    expect(parseHeroes([row])).toStrictEqual([expected]);
  });

  it('is never called unless it is a field', () => {
    const row = Object.create({
      get team() {
        return expect.unreachable('loaded a relation');
      },
    });
    expect(parseVillain(Object.assign(row, king))).toEqual(king);
  });

  it('is read at every depth of a knight', () => {
    const { armour, weapon, potion, ...rest } = KNIGHTS.mordred;
    const knight = withGetters({
      ...rest,
      armor: armour.map((piece) => withGetters(piece)),
      weapon: withGetters(weapon),
      potion: withGetters({ ...potion, effect: withGetters(potion.effect) }),
    });
    expect(parseRoster({ knight })).toEqual({ knight: KNIGHTS.mordred });
    expect(parseRoster([knight])).toEqual({ Mordred: KNIGHTS.mordred });
  });

  it('is read as a column', () => {
    const row = withGetters({
      key: 'kay',
      name: 'Kay',
      hp: 10,
      power: 1,
      weaponPower: 2,
      armour1: 3,
      armour2: 4,
    });
    expect(parseRoster([row])).toEqual({
      kay: { ...kay, armour: [{ protection: 3 }, { protection: 4 }] },
    });
  });

  it('is renamed by the option columns', () => {
    const row = withGetters({ wins: '1' }, unscored);
    expect(parseHeroes([row], { columns: { Wins: 'Score' } })).toStrictEqual([king]);
  });

  it('is read on an object with a tag of its own', () => {
    const row = withGetters(king);
    Object.getPrototypeOf(row)[Symbol.toStringTag] = 'Model';
    expect(parseHeroes([row])).toStrictEqual([king]);
  });

  it('is read in a save', () => {
    const game = takePuntsTurn(startPunts({ seed: 1 }), 0);
    const stored = withGetters({ ...game, lastTurn: withGetters(game.lastTurn) });
    expect(parsePuntsGame(stored)).toStrictEqual(game);
  });
});

describe('a YAML merge key that was left unmerged', () => {
  it.each([
    [
      'on a whole knight',
      { kay: { ...kay, '<<': { armour: [] } } },
      ['knights.kay.<< unknown-key'],
    ],
    ['in place of what it holds', { kay: { '<<': kay, hp: 5 } }, ['knights.kay.<< unknown-key']],
    [
      'on kit, by what is missing',
      { kay: { ...kay, weapon: { '<<': kay.weapon } } },
      ['knights.kay.weapon.power missing'],
    ],
    [
      'on an effect, once',
      { kay: { ...kay, potion: { effect: { '<<': { hp: 1 } } } } },
      ['knights.kay.potion.effect.<< unknown-key'],
    ],
    ['in a row', [{ ...kay, '<<': [{ potion: {} }] }], ['knights[0].<< unknown-key']],
  ])('is reported %s', (_, value, issues) => {
    expect(issuesFrom(parseRoster, value)).toEqual(issues);
  });

  it('is reported on the roster, as a knight that is not valid', () => {
    expect(errorFrom(parseRoster, { '<<': { kay } }).path).toBe('knights.<<.name');
  });

  it('is reported on a hero', () => {
    expect(issuesFrom(parseHeroes, [{ ...king, '<<': {} }])).toEqual(['heroes[0].<< unknown-key']);
  });
});

it.each([
  [
    'a wrong separator',
    parseHeroes,
    [{ 'Name;Health': 'A;1' }],
    'heroes[0].name',
    'the keys ["Name;Health"]',
  ],
  [
    'a wrong name',
    parseHeroes,
    [{ Name: 'A', HP: 1 }],
    'heroes[0].health',
    'the keys ["Name", "HP"]',
  ],
  [
    'flat columns',
    parseRoster,
    [{ 'Weapon Power': 1 }],
    'knights[0].name',
    'the keys ["Weapon Power"]',
  ],
  ['a Map', parseHeroes, [new Map()], 'heroes[0].name', 'Map'],
  ['a FormData', parseRoster, [new FormData()], 'knights[0].name', 'FormData'],
  ['a Buffer', parseVillain, Buffer.from('{}'), 'villain.name', 'Buffer'],
  ['a Buffer as a save', parsePuntsGame, Buffer.from('{}'), 'game.version', 'Buffer'],
  ['a rule function’s argument', fight, [{ Name: 'A' }], 'heroes[0].name', 'the keys ["Name"]'],
])('a missing key shows the cause: %s', (_, fn, value, path, shown) => {
  const { issues } = errorFrom(() => fn(value));
  expect(issues[0]).toEqual({ path, code: 'missing', problem: `is missing; got ${shown}` });
});
