import { expect, it } from 'vitest';
import {
  describePunts,
  parseCoordinate,
  PUNTS_PROMPT,
  startPunts,
  takePuntsTurn,
} from '../../src/index.js';
import { frozen } from '../frozen.js';

it('has the original prompt', () => {
  expect(PUNTS_PROMPT).toBe('Select a coordinate to throw a tomato at: ');
});

it.each([
  [
    'the start',
    Array(16).fill(1),
    [],
    'There are 16 punters! Try to hit them all before they punt away!',
  ],
  ['one punter', [1], [], 'There are 1 punters! Try to hit them all before they punt away!'],
  ['a hit', [1, 1, 0], [0], 'You knocked a punter into the river!'],
  ['a miss', [1, 1, 0], [2], 'You missed!'],
  [
    'the end',
    [1, 1, 1],
    [2, 2, 2],
    'You knocked a punter into the river!\nGame Over! You have 3 points!',
  ],
  ['one point', [1, 1, 0], [0, 0], 'You missed!\nGame Over! You have 1 points!'],
  [
    'a game that is over at the start',
    [0],
    [],
    'There are 0 punters! Try to hit them all before they punt away!\nGame Over! You have 0 points!',
  ],
])('describePunts tells of %s', (_, river, throws, text) => {
  expect(describePunts(frozen(throws.reduce(takePuntsTurn, startPunts({ river }))))).toBe(text);
});

it.each([
  [' 7\r', 7],
  ['+7', 7],
  ['07', 7],
  ['-1', -1],
  ['-0', 0],
  ['9007199254740991', Number.MAX_SAFE_INTEGER],
  ['9007199254740992', null],
  ['', null],
  [' ', null],
  ['7.5', null],
  ['7.0', null],
  ['1e1', null],
  ['0x7', null],
  ['7a', null],
  ['7 7', null],
  ['+', null],
])('parseCoordinate reads %j as %j', (text, coordinate) => {
  expect(parseCoordinate(text)).toBe(coordinate);
});
