// Every documented example of the three Python exercises: one table for each.
import { expect, it } from 'vitest';
import {
  battle,
  describePunts,
  endGame,
  exchangeBlows,
  fight,
  KNIGHTS,
  mobiliseThePunters,
  moveDownRiver,
  playPunts,
  prepareKnight,
  startPunts,
  takePuntsTurn,
  throwTomato,
} from '../src/index.js';

/** Genos takes Hero Killer from 4000 down to 2500, and then it is up to King. */
const fightWithKing = (health) =>
  fight(
    [
      { name: 'Genos', health: 3000, category: 'S', score: 0 },
      { name: 'Blizzard of Hell', health: 1000, category: 'B', score: 0 },
      { name: 'Saitama', health: 9001, category: 'C', score: 0 },
      { name: 'King', health, category: 'S', score: 1 },
    ],
    { name: 'Hero Killer', health: 4000, category: 'S' },
  );

it.each([
  ['King wins with 3750', 3750, 'King defeated the villain and now has a score of 2'],
  ['King loses with 2000', 2000, 'Hero Killer prevailed with 1500.0HP left'],
  ['a tie goes to the hero', 2500, 'King defeated the villain and now has a score of 2'],
  ['health is rounded to one decimal', 2000.68, 'Hero Killer prevailed with 1499.7HP left'],
])('heroes and villains: %s', (_, kingsHealth, sentence) => {
  expect(fightWithKing(kingsHealth)).toBe(sentence);
});

const red = {
  name: 'Red Knight',
  power: 40,
  hp: 70,
  armour: [{ part: 'breastplate', protection: 25 }],
  weapon: { name: 'Sword', power: 45 },
  potion: { name: 'Blessing', effect: { hp: 10, power: 5 } },
};
const x = { hp: 100, power: 70, protection: 35 }; // The X Knight, who is given as prepared.
const helmet = { part: 'helmet', protection: 10 };
const boots = { part: 'boots', protection: 5 };
const redAgainst = (other) => exchangeBlows(prepareKnight(red), other);

it.each([
  ['no armour is protection 0', () => prepareKnight({ ...red, armour: [] }).protection, 0],
  [
    'a helmet and boots add up',
    () => prepareKnight({ ...red, armour: [helmet, boots] }).protection,
    15,
  ],
  ['the Red Knight prepares', () => prepareKnight(red), { hp: 80, power: 90, protection: 25 }],
  [
    'the Red Knight meets the X Knight',
    () =>
      exchangeBlows({ hp: 80, power: 90, protection: 25 }, { hp: 100, power: 70, protection: 35 }),
    { first: { damage: 45, hp: 35 }, second: { damage: 55, hp: 45 } },
  ],
  ['a knight who ends at 0 has 0', () => redAgainst({ ...x, hp: 55 }).second.hp, 0],
  ['a knight who ends below 0 has 0', () => redAgainst({ ...x, hp: 1 }).second.hp, 0],
  // These figures come from the exercise's repository, not from its description.
  [
    'the standard battle',
    () => battle(KNIGHTS),
    { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 },
  ],
])('knights of Camelot: %s', (_, run, expected) => {
  expect(run()).toStrictEqual(expected);
});

const HIT = 'You knocked a punter into the river!';
const MISS = 'You missed!';
const turnAt = (coordinate) => takePuntsTurn(startPunts({ river: [1, 1, 0] }), coordinate);

async function linesOfAGame(river, answer) {
  const lines = [];
  await playPunts(startPunts({ river }), { ask: () => answer, say: (line) => lines.push(line) });
  return lines;
}

it.each([
  ['a river has the given size', () => mobiliseThePunters(10).length, 10],
  [
    'it is filled with 0 and 1',
    () => new Set(mobiliseThePunters(32, { seed: 1 })),
    new Set([0, 1]),
  ],
  ['a move brings in a 0, and the last cell leaves', () => moveDownRiver([1, 0, 1]), [0, 1, 0]],
  [
    'a punter is removed for a point',
    () => throwTomato(1, [1, 1], 2),
    { hit: true, points: 3, river: [1, 0] },
  ],
  // This follows the notebook's description against its code, whose range check shuts cell 0 out.
  [
    'cell 0 is in the river',
    () => throwTomato(0, [1, 1], 2),
    { hit: true, points: 3, river: [0, 1] },
  ],
  ['water is a miss', () => throwTomato(1, [1, 0], 2), { hit: false, points: 2, river: [1, 0] }],
  [
    'outside the river is a miss',
    () => throwTomato(2, [1, 1], 2),
    { hit: false, points: 2, river: [1, 1] },
  ],
  ['a hit has its line', () => describePunts(turnAt(0)), HIT],
  ['a miss has its line', () => describePunts(turnAt(2)), MISS],
  ['the game ends when the cells sum to 0', () => endGame([0, 0]), true],
  ['and not before', () => endGame([0, 1]), false],
  ['the loop has 32 cells', () => startPunts().river.length, 32],
  ['a turn is a throw and then a move', () => turnAt(0).river, [0, 0, 1]],
  [
    'the loop opens with the punters and ends with the points',
    () => linesOfAGame([...Array(16).fill(0), ...Array(16).fill(1)], '31'),
    [
      'There are 16 punters! Try to hit them all before they punt away!',
      ...Array(16).fill(HIT),
      'Game Over! You have 16 points!',
    ],
  ],
])('Battlepunts: %s', async (_, run, expected) => {
  expect(await run()).toStrictEqual(expected);
});
