// Random sheets with summaries and odd names: nobody is lost, and no summary fights.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';

const PLAIN_NAMES = ['Kay', 'Bors', 'Tor', 'Ector', 'Gareth', 'Pellam', 'Lionel', 'Safir', 'Lucan'];
const ODD_NAMES = [
  'Total99',
  'Sir Total',
  'Total Chaos',
  'Max',
  'Min',
  'Mean',
  'Dim Sum',
  'Mordred the Mean',
  'Joe Average',
  '101',
];

const sum = (column) => column.reduce((total, figure) => total + figure, 0);
const mean = (column) => Number((sum(column) / column.length).toFixed(2));
const stale = (column) => sum(column) + 7;

/** A label, its formula, and the fewest fighters above it at which a parser can tell. */
const IN_ENGLISH = [
  ['Total', sum, 1],
  ['Subtotal:', sum, 1],
  ['Club total', sum, 1],
  ['Red Sum', sum, 1],
  ['Average', mean, 1],
  ['Team average', mean, 1],
  ['Grand total', stale, 1],
  ['Old total', stale, 1],
];
const BY_FIGURES = [
  ['Summe', sum, 2],
  ['合計', sum, 2],
  ['Moyenne', mean, 2],
  ['MAXIMUM', (column) => Math.max(...column), 2],
];

const KNIGHTS = {
  parse: parseRoster,
  header: ['Name', 'Power', 'HP', 'Weapon Power'],
  figures: fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 3, maxLength: 3 }),
  summaries: [...IN_ENGLISH, ...BY_FIGURES],
};
const HEROES = {
  parse: parseHeroes,
  header: ['Name', 'Health', 'Category'],
  figures: fc.tuple(fc.integer({ min: 1, max: 999 })),
  summaries: IN_ENGLISH,
};

function sheetsOf({ figures, summaries }) {
  const summary = fc.tuple(fc.constantFrom(...summaries), fc.boolean());
  const fighter = fc.record({
    name: fc.constantFrom(...PLAIN_NAMES, ...ODD_NAMES),
    figures,
    below: fc.oneof(fc.constant([]), fc.array(summary, { maxLength: 2 })),
  });
  return fc.uniqueArray(fighter, { selector: ({ name }) => name, minLength: 2, maxLength: 12 });
}

/** Each fighter's row, and the summaries below it: of all above, or of those since the last one. */
function rowsOf(fighters) {
  const rows = [];
  let sectionStart = 0;
  for (const [index, { name, figures, below }] of fighters.entries()) {
    rows.push({ isFighter: true, cells: [name, ...figures, 'S'] });
    const count = rows.length;
    for (const [[label, formula, fewest], isOfAll] of below) {
      const group = fighters.slice(isOfAll ? 0 : sectionStart, index + 1);
      if (group.length < fewest) continue;
      const results = figures.map((_, stat) => formula(group.map((one) => one.figures[stat])));
      // Only its label could tell a mean from a copy of a knight, and the parser knows English alone.
      if (fewest > 1 && fighters.some((one) => `${one.figures}` === `${results}`)) continue;
      rows.push({ isFighter: false, cells: [label, ...results, isOfAll ? '' : 'S'] });
    }
    if (rows.length > count) sectionStart = index + 1;
  }
  return rows;
}

/** A fighter called Mean who has the means is a summary to anyone who reads the sheet. */
const looksLikeSummary = (fighters) =>
  fighters.some(({ name, figures }, index) => {
    const groups = fighters.slice(0, index).map((_, start) => fighters.slice(start, index));
    const fits = (group) => (figure, stat) =>
      [sum, mean].some((of) => Math.abs(of(group.map((one) => one.figures[stat])) - figure) < 1);
    return ['Mean', 'Total99'].includes(name) && groups.some((group) => figures.every(fits(group)));
  });

it.each([
  ['a table of knights', KNIGHTS, false],
  ['a list of knights', KNIGHTS, true],
  ['a table of heroes', HEROES, false],
  ['a list of heroes', HEROES, true],
])('%s gives exactly its fighters, or an error that rows settles', (_, game, asObjects) => {
  const seen = { read: 0, settled: 0 };
  const property = fc.property(sheetsOf(game), (fighters) => {
    fc.pre(!looksLikeSummary(fighters));
    const rows = rowsOf(fighters);
    const table = rows.map(({ cells }) => cells.slice(0, game.header.length).map(String));
    const toObject = (row) => Object.fromEntries(game.header.map((key, i) => [key, row[i]]));
    const sheet = asObjects ? table.map(toObject) : [game.header, ...table];

    // The caller knows what each row in doubt is. A row's answer can bring up a doubt below it.
    const answers = {};
    let read, errors;
    for (errors = 0; !read; errors++) {
      try {
        read = game.parse(sheet, { rows: answers });
      } catch (error) {
        expect(error.message).toContain('may sum up other rows');
        for (const { path } of error.issues.filter(({ problem }) =>
          problem.startsWith('may sum'),
        )) {
          const index = Number(/\d+/.exec(path)) - (asObjects ? 0 : 1);
          answers[table[index][0]] = rows[index].isFighter ? 'keep' : 'skip';
        }
        expect(errors).toBeLessThan(4);
      }
    }
    seen[errors === 1 ? 'read' : 'settled']++;
    const names = Object.values(read).map(({ name }) => name);
    expect(names.sort()).toEqual(fighters.map(({ name }) => name).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(Math.min(seen.read, seen.settled)).toBeGreaterThan(100);
});
