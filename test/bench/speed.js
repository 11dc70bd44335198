// Times the built package beside `plain.js`, in one process. The method is in docs/performance.md.
import { deepStrictEqual } from 'node:assert';
import { cpus } from 'node:os';
import {
  battle,
  endGame,
  fight,
  KNIGHTS,
  mobiliseThePunters,
  parseHeroes,
  parseRoster,
  startPunts,
  takePuntsTurn,
} from 'pocket-battles';
import { bundleSize } from '../built/bundle.js';
import { plainBattle, plainFight, plainPunts } from './plain.js';

const SAMPLES = 21;
const SAMPLE_MS = 40;

const villain = { name: 'Hero Killer', health: 1e7, category: 'S' };
const losers = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `Hero ${index}`,
    health: 100 + (index % 7),
    category: 'S',
    score: index % 3,
  }));
const [four, thousand, tenThousand] = [4, 1000, 10_000].map(losers);

// Unfrozen copies, made before the clock starts and used in rotation.
const rosters = Array.from({ length: 64 }, () => JSON.parse(JSON.stringify(KNIGHTS)));
const roster = (call) => rosters[call % rosters.length];

const river = mobiliseThePunters(32, { seed: 'bench' });
const aim = (turn) => (turn * 7) % 32;
function puntsGame(cells) {
  let game = startPunts({ river: cells });
  while (!endGame(game.river)) game = takePuntsTurn(game, aim(game.turnCount));
  return game.points;
}
const [short, long] = [1000, 10_000].map((size) => startPunts({ size, seed: 'bench' }));

const table = (header, count, row) => [header, ...Array.from({ length: count }, (_, i) => row(i))];
const [heroRows, moreHeroRows] = [1000, 10_000].map((count) =>
  table(['Name', 'Health', 'Category'], count, (index) => [`Hero ${index}`, '3 000', 'S']),
);
const [knightRows, moreKnightRows] = [1000, 10_000].map((count) =>
  table(['Name', 'Power', 'HP', 'Weapon Power', 'Armour 1'], count, (index) => [
    `Sir ${index}`,
    '30',
    '80',
    '10',
    '5',
  ]),
);

const [pieces, morePieces] = [100, 1000].map((count) => {
  const armour = Array.from({ length: count }, (_, index) => `Armour ${index}`);
  const cells = Array(count + 3).fill('5');
  return table(['Name', 'Power', 'HP', 'Weapon Power', ...armour], 10, (index) => [
    `Sir ${index}`,
    ...cells,
  ]);
});
const [blankRows, moreBlankRows] = [50_000, 500_000].map((count) =>
  table(knightRows[0], count, () => Array(8).fill('')),
);

const [gaps, moreGaps] = [1000, 10_000].map((count) => {
  const header = [...knightRows[0], 'x'.repeat(10 * count), ...Array(count).fill(''), 'Notes'];
  const cells = ['30', '80', '10', '5', ...Array(count + 2).fill('0')];
  return table(header, 10, (index) => [`Sir ${index}`, ...cells]);
});
const [subtotals, moreSubtotals] = [1000, 10_000].map((count) =>
  table([...knightRows[0], 'Team'], count, (index) => [
    index % 2 ? 'Subtotal' : `Sir ${index}`,
    ...['30', '80', '10', '5', 'red'],
  ]),
);
const [scores, moreScores] = [3200, 32_000].map((count) => {
  const repeats = Array.from({ length: count }, (_, index) => `Score_${index}`);
  return table([...heroRows[0], ...repeats], 1, () => [...heroRows[1], ...repeats.map(() => '1')]);
});
/** Without a `Score` column, each of those is an error. */
function errorOf(rows) {
  try {
    parseHeroes(rows);
  } catch (error) {
    return error;
  }
  throw new Error('The rows were accepted');
}
const LISTED = { extraKeys: ['Team'] };

const AGAINST_PLAIN = [
  ['fight, 4 heroes', () => fight(four, villain), () => plainFight(four, villain)],
  ['fight, 1,000 heroes', () => fight(thousand, villain), () => plainFight(thousand, villain)],
  ['battle, standard roster', (call) => battle(roster(call)), (call) => plainBattle(roster(call))],
  ['punts, 32-cell game', () => puntsGame(river), () => plainPunts(river, aim)],
];
const AGAINST_A_TENTH = [
  [
    'fight, 10,000 : 1,000 heroes',
    () => fight(tenThousand, villain),
    () => fight(thousand, villain),
  ],
  ['a turn, 10,000 : 1,000 cells', () => takePuntsTurn(long, 5), () => takePuntsTurn(short, 5)],
  ['a game, 10,000 : 1,000 cells', () => puntsGame(long.river), () => puntsGame(short.river)],
  [
    'parseHeroes, 10,000 : 1,000 rows',
    () => parseHeroes(moreHeroRows),
    () => parseHeroes(heroRows),
  ],
  [
    'parseRoster, 10,000 : 1,000 rows',
    () => parseRoster(moreKnightRows),
    () => parseRoster(knightRows),
  ],
  ['parseHeroes, 32,000 : 3,200 scores', () => errorOf(moreScores), () => errorOf(scores)],
  ['parseRoster, 1,000 : 100 columns', () => parseRoster(morePieces), () => parseRoster(pieces)],
  [
    'parseRoster, 500,000 : 50,000 blank rows',
    () => parseRoster(moreBlankRows),
    () => parseRoster(blankRows),
  ],
  [
    'parseRoster, 10,000 : 1,000 blank headers',
    () => parseRoster(moreGaps),
    () => parseRoster(gaps),
  ],
  [
    'parseRoster, 10,000 : 1,000 rows, with summaries and extraKeys',
    () => parseRoster(moreSubtotals, LISTED),
    () => parseRoster(subtotals, LISTED),
  ],
];

// Every answer is stored, so that the engine cannot skip the work.
const sink = { answer: undefined };

function nanosecondsPerCall(run, calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) sink.answer = run(call);
  return ((performance.now() - start) * 1e6) / calls;
}

/** How many calls fill a sample. Finding out also warms the code up. */
function callsPerSample(run) {
  let calls = 1;
  while (nanosecondsPerCall(run, calls) * calls < SAMPLE_MS * 1e6) calls *= 2;
  return calls;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function measure([name, ...runs]) {
  const calls = runs.map(callsPerSample);
  const samples = Array.from({ length: SAMPLES }, () =>
    runs.map((run, side) => nanosecondsPerCall(run, calls[side])),
  );
  const ratio = median(samples.map(([ours, theirs]) => ours / theirs));
  return [
    name,
    {
      ns: Math.round(median(samples.map(([ours]) => ours))),
      'baseline ns': Math.round(median(samples.map(([, theirs]) => theirs))),
      ratio: Number(ratio.toFixed(2)),
    },
  ];
}

for (const [, library, plain] of AGAINST_PLAIN) deepStrictEqual(library(0), plain(0));
console.log(`Node ${process.version}, ${cpus()[0].model}`);
console.table(Object.fromEntries([...AGAINST_PLAIN, ...AGAINST_A_TENTH].map(measure)));

const IMPORTS = ['{ fight }', '{ battle }', '{ startPunts, playPunts }', '*'];
console.table(
  Object.fromEntries(IMPORTS.map((names) => [names, { 'gzipped bytes': bundleSize(names) }])),
);
