// What a parser returned can be stored as JSON, and read again.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  InputError,
  parseHeroes,
  parseRoster,
  parseVillain,
  resolveFight,
} from '../../src/index.js';
import { issuesFrom } from '../errors.js';

const KEEP = { rows: 'keep', extraKeys: 'keep' };

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(' ', '\n', '\u00ad', 'e', '\u0301'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  ),
  minLength: 1,
});
const name = fc.oneof(text, fc.constantFrom('Total', 'Mean', 'Max', '0', 7, '__proto__'));
const stat = fc.oneof(fc.nat(3), fc.constantFrom('12,5', '3 000', ' +7', '468.8750'));
const blankOr = (arbitrary) => fc.oneof(arbitrary, fc.constantFrom('', null));
const own = fc.dictionary(
  fc.oneof(text, fc.constantFrom('wins', 'owner', 'Helmet', 'Health_1', 'hp.1', 'Key', '#', '')),
  fc.oneof(stat, text, fc.constantFrom('50cent', 'Oak (15)', true, null, { level: [1] })),
  { maxKeys: 3 },
);
const withOwn = (fields, requiredKeys) =>
  fc.tuple(own, fc.record(fields, { requiredKeys })).map(([keys, rest]) => ({ ...keys, ...rest }));

const HERO = withOwn({ Name: name, HEALTH: stat, category: name, Score: blankOr(fc.nat()) }, [
  'Name',
  'HEALTH',
  'category',
]);
const STATS = { Name: name, Power: stat, HP: stat };
const FLAT = withOwn(
  {
    ...STATS,
    'Weapon Power': stat,
    Weapon: blankOr(name),
    'Armour 2': blankOr(stat),
    'Potion HP': blankOr(stat),
  },
  ['Name', 'Power', 'HP', 'Weapon Power'],
);
const NESTED = withOwn(
  {
    ...STATS,
    weapon: withOwn({ Power: stat }),
    armor: blankOr(fc.array(fc.record({ protection: blankOr(stat) }), { maxLength: 2 })),
    potion: blankOr(fc.record({ name, effect: fc.record({ hp: blankOr(stat) }) })),
  },
  ['Name', 'Power', 'HP', 'weapon'],
);

const listOf = (fighter) => fc.array(fighter, { minLength: 1, maxLength: 4 });
const tableOf = (fighter) =>
  listOf(fighter).map((objects) => {
    const header = objects.flatMap(Object.keys).filter((key, at, all) => all.indexOf(key) === at);
    const rows = objects.map((object) =>
      header.map((key) => new Map(Object.entries(object)).get(key)),
    );
    return [[...header, 'Age', 'Age'], ...rows.map((row) => [...row, 20, 21])];
  });

it.each([
  ['a villain', parseVillain, HERO],
  ['a list of heroes', parseHeroes, listOf(HERO)],
  ['a table of heroes', parseHeroes, tableOf(HERO)],
  ['a list of knights', parseRoster, listOf(fc.oneof(FLAT, NESTED))],
  ['a table of knights', parseRoster, tableOf(FLAT)],
  ['knights by key', parseRoster, fc.dictionary(text, NESTED, { minKeys: 1, maxKeys: 3 })],
])('%s reads back equal, with both options at "keep"', (_, parse, written) => {
  const property = fc.property(written, (value) => {
    let read;
    try {
      read = parse(value, KEEP);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    fc.pre(read !== undefined);
    expect(parse(JSON.parse(JSON.stringify(read)), KEEP)).toEqual(read);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('a villain reads back after a fight, unless beaten', () => {
  const health = fc.double({ min: Number.MIN_VALUE, max: 1e12, noNaN: true });
  const property = fc.property(fc.array(health), health, (healths, villainHealth) => {
    const heroes = healths.map((one) => ({ name: 'Ash', health: one, category: 'S', score: 0 }));
    const result = resolveFight(heroes, { name: 'Boros', health: villainHealth, category: 'S' });
    const saved = JSON.parse(JSON.stringify(result.villain));
    if (result.winner === 'villain') expect(parseVillain(saved, KEEP)).toEqual(result.villain);
    else expect(issuesFrom(parseVillain, saved, KEEP)).toEqual(['villain.health invalid']);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
