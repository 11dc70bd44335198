import fc from 'fast-check';
import { endGame, startPunts, takePuntsTurn } from '../../src/index.js';

// A fixed seed, so that a run never fails by luck.
fc.configureGlobal({ seed: 1, numRuns: 200 });

const name = fc.string({ minLength: 1, unit: 'grapheme' });
const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const stat = fc.oneof(fc.integer({ min: -20, max: 100 }), tenths(-20, 100));
const record = (model, requiredKeys?) => fc.record(model, { requiredKeys, noNullPrototype: true });

const category = fc.constantFrom('S', 'A');
export const villain = record({ name, health: tenths(0.1, 300), category });
export const heroes = fc.array(
  record({ name, health: tenths(0, 150), category, score: fc.integer() }),
);

export const stats = record({ hp: stat, power: stat, protection: stat });
export const armour = fc.array(record({ part: name, protection: stat }, ['protection']), {
  maxLength: 3,
});
export const weapon = record({ name, power: stat }, ['power']);
export const potion = record({ effect: record({ hp: stat, power: stat, protection: stat }, []) });
export const knight = record({ name, hp: stat, power: stat, weapon, armour, potion }, [
  'name',
  'hp',
  'power',
  'weapon',
]);
export const roster = fc.dictionary(fc.string(), knight, { maxKeys: 5 });
export const rules = record(
  { maxRounds: fc.integer({ min: 1, max: 50 }), minDamage: tenths(0, 5) },
  [],
);

export const river = fc.array(fc.constantFrom(0, 1), { maxLength: 40, size: 'max' });
export const coordinate = fc.integer({ min: -2, max: 42 });

/** Every state of one game, from its start to its end. */
export const history = fc
  .tuple(river, fc.array(coordinate, { minLength: 41 }))
  .map(([start, throws]) => {
    const states = [startPunts({ river: start })];
    for (const aim of throws) {
      if (!endGame(states.at(-1).river)) states.push(takePuntsTurn(states.at(-1), aim));
    }
    return states;
  });

export const game = fc.tuple(history, fc.nat()).map(([states, n]) => states[n % states.length]);
