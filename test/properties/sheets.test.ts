// Random sheets with summaries and odd names: nobody is lost, and no summary fights.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { withHoles } from '../tables.js';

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
const BY_LABEL = [
  ['Total', sum, 1],
  ['Subtotal:', sum, 1],
  ['Club total', sum, 1],
  ['Red Sum', sum, 1],
  ['Average', mean, 1],
  ['Team average', mean, 1],
  ['Grand total', stale, 1],
  ['Old total', stale, 1],
  ['Summe', sum, 1],
  ['合計', stale, 1],
  ['Moyenne', mean, 1],
];
const BY_FIGURES = [
  ['Club', sum, 2],
  ['全員', sum, 2],
  ['Typical', mean, 2],
  ['MAX', (column) => Math.max(...column), 2],
];

const TEAMS = ['Red', 'Blue'];
const TEAM_LINES = [
  [(team) => `Total ${team}`, sum],
  [(team) => `Average (${team})`, mean],
];

const KNIGHTS = {
  parse: parseRoster,
  header: ['Name', 'Power', 'HP', 'Weapon Power'],
  figures: fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 3, maxLength: 3 }),
  starter: [30, 80, 10],
  summaries: [...BY_LABEL, ...BY_FIGURES],
};
const HEROES = {
  parse: parseHeroes,
  header: ['Name', 'Health', 'Category'],
  figures: fc.tuple(fc.integer({ min: 1, max: 999 })),
  starter: [100],
  summaries: BY_LABEL,
};

function sheetsOf({ figures, starter, summaries }, names) {
  const summary = fc.tuple(fc.constantFrom(...summaries), fc.boolean());
  const fighter = fc.record({
    name: fc.constantFrom(...names),
    team: fc.constantFrom(...TEAMS),
    figures: fc.oneof(figures, fc.constant(starter)),
    below: fc.oneof(fc.constant([]), fc.array(summary, { maxLength: 2 })),
  });
  return fc.record({
    fighters: fc.uniqueArray(fighter, {
      selector: ({ name }) => name,
      minLength: 2,
      maxLength: 12,
    }),
    teamLines: fc.subarray(TEAM_LINES, { maxLength: 1 }),
  });
}

const resultsOf = (formula, group) =>
  group[0].figures.map((_, stat) => formula(group.map(({ figures }) => figures[stat])));

/** Each fighter's row, and the summaries below it: of all above, or of those since the last one. */
function rowsOf(fighters) {
  const rows = [];
  let sectionStart = 0;
  let section = [];
  for (const [index, fighter] of fighters.entries()) {
    const { name, figures, below } = fighter;
    const above = fighters.slice(0, index);
    rows.push({ fighter, above, section, cells: [name, ...figures, 'S'] });
    section = fighters.slice(sectionStart, index + 1);
    const count = rows.length;
    for (const [[label, formula, fewest], isOfAll] of below) {
      const group = isOfAll ? [...above, fighter] : section;
      if (group.length < fewest) continue;
      const results = resultsOf(formula, group);
      // Only its label could tell a mean from a copy of a knight, and this label is unknown.
      if (fewest > 1 && fighters.some((one) => `${one.figures}` === `${results}`)) continue;
      rows.push({ cells: [label, ...results, isOfAll ? '' : 'S'] });
    }
    if (rows.length > count) sectionStart = index + 1;
  }
  return rows;
}

/** A line for each team, below them all. The teams are mixed, so it adds up no run of rows. */
function teamRowsOf(fighters, [labelOf, formula]) {
  return TEAMS.flatMap((team) => {
    const members = fighters.filter((one) => one.team === team);
    if (members.length === 0) return [];
    return { cells: [labelOf(team), ...resultsOf(formula, members), 'S'] };
  });
}

/** A knight called Mean who adds up, and is no copy, is a summary to anyone who reads the sheet. */
function looksLikeSummary({ fighter, above, section }) {
  if (!['Mean', 'Total99'].includes(fighter?.name) || above.length === 0) return false;
  if (above.some(({ figures }) => `${figures}` === `${fighter.figures}`)) return false;
  return [above, section].some((group) =>
    fighter.figures.every((figure, stat) =>
      [sum, mean].some((formula) => Math.abs(resultsOf(formula, group)[stat] - figure) <= 0.5),
    ),
  );
}

const asObjects = ([header, ...table]) =>
  table.map((row) => Object.fromEntries(header.map((key, column) => [key, row[column]])));

it.each([
  ['a table of knights', KNIGHTS, (table) => table, 1],
  ['a table of knights with holes', KNIGHTS, (table) => table.map(withHoles), 1],
  ['a list of knights', KNIGHTS, asObjects, 0],
  ['a table of heroes', HEROES, (table) => table, 1],
  ['a table of heroes with holes', HEROES, (table) => table.map(withHoles), 1],
  ['a list of heroes', HEROES, asObjects, 0],
])('%s gives exactly its fighters, or an error that rows settles', (_, game, toSheet, first) => {
  const seen = { read: 0, settled: 0 };
  const casts = [PLAIN_NAMES, [...PLAIN_NAMES, ...ODD_NAMES]].map((names) => sheetsOf(game, names));
  const property = fc.property(fc.oneof(...casts), ({ fighters, teamLines }) => {
    const rows = [...rowsOf(fighters), ...teamLines.flatMap((line) => teamRowsOf(fighters, line))];
    fc.pre(game === HEROES || !rows.some(looksLikeSummary));
    const table = rows.map(({ cells }) => cells.slice(0, game.header.length).map(String));
    const sheet = toSheet([game.header, ...table]);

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
          const index = Number(/\d+/.exec(path)) - first;
          answers[table[index][0]] = rows[index].fighter ? 'keep' : 'skip';
        }
        expect(errors).toBeLessThan(4);
      }
    }
    seen[errors === 1 ? 'read' : 'settled']++;
    const names = Object.values(read).map(({ name }) => name);
    expect(names.sort()).toEqual(fighters.map(({ name }) => name).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(Math.min(seen.read, seen.settled)).toBeGreaterThan(100);
});
