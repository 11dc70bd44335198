// A player may be shown an error, so none may give away the river.
import { expect, it } from 'vitest';
import {
  describePunts,
  endGame,
  parsePuntsGame,
  playPunts,
  renderRiver,
  startPunts,
  takePuntsTurn,
} from '../../src/index.js';
import { errorFrom } from '../errors.js';

const game = startPunts({ seed: 'cam' });
const save = JSON.stringify(game);
const digits = game.river.join('');
const SAVE = 'text of 145 characters';
const RIVER = 'text of 32 characters';

it.each([
  ['a save cut short', parsePuntsGame, save.slice(0, -1), 'text of 144 characters'],
  ['a save encoded twice', parsePuntsGame, JSON.stringify(save), SAVE],
  ['a save as a key', parsePuntsGame, { [save]: '' }, 'an object with a save as a key'],
  ['a save as a game', takePuntsTurn, save, SAVE],
  ['a save to describe', describePunts, save, SAVE],
  ['a save as options', startPunts, save, SAVE],
  ['a river as digits', endGame, digits, RIVER],
  ['a river as a picture', startPunts, { river: renderRiver(game.river) }, RIVER],
  ['a river as a number', endGame, Number(digits), 'a number of 10 or more'],
  ['a river as a bigint', endGame, BigInt(digits), 'a number of 10 or more'],
  ['a river in one cell', endGame, [digits], RIVER],
  ['cells as text', parsePuntsGame, { ...game, river: [...digits] }, '"0"'],
  [
    'punters as true',
    parsePuntsGame,
    { ...game, river: game.river.map((cell) => cell && true) },
    'true',
  ],
  ...['version', 'river', 'points', 'escapedCount', 'turnCount', 'lastTurn'].map((key) => [
    `digits under ${key}`,
    parsePuntsGame,
    { ...game, [key]: digits },
    RIVER,
  ]),
])('the error for %s says only what came', (_, fn, value, got) => {
  const { issues } = errorFrom(fn, value);
  expect(issues.map(({ problem }) => problem.split('; got ')[1])).toEqual([got]);
});

it('so does the rejection of playPunts', async () => {
  await expect(playPunts(save, {})).rejects.toThrow(`game must be an object; got ${SAVE}`);
});
