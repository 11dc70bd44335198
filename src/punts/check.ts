import { at, fault, mustBe, type Finding } from '../input/fault.js';
import { strayKeyFault, unknownKeyFault, type StrayKeys } from '../input/keys.js';
import { integerFault, MAX_SAFE, safeIntegerFault, type Range } from '../input/numbers.js';
import { isList, isObject, isRecord, type Fields } from '../input/values.js';

const MAX_CELLS = 1_000_000;
const COUNT: Range = { expected: 'a whole number, 0 or more', min: 0, max: MAX_SAFE };
const SIZE: Range = { expected: 'a whole number, 0 or more', min: 0, max: MAX_CELLS };

const CHANCE_KEYS = ['seed', 'random'];
const RANDOM_RIVER_KEYS = ['size', 'seed', 'random'];
const START_KEYS = ['river', 'size', 'seed', 'random'];
const IO_KEYS = ['ask', 'say', 'onTurn'];
const STRAY_ON_IO: StrayKeys = new Map([
  ['onturn', 'did you mean "onTurn"?'],
  ['on_turn', 'did you mean "onTurn"?'],
]);

export function riverFault(river: unknown): Finding {
  if (!isList(river)) return mustBe('a list', river);
  if (river.length > MAX_CELLS) {
    return mustBe(`at most ${MAX_CELLS} cells long`, river.length, 'too-large');
  }
  const index = river.findIndex((cell) => cell !== 0 && cell !== 1);
  return index < 0 ? undefined : at(index, mustBe('0 or 1', river[index]));
}

export function countFault(count: unknown): Finding {
  return integerFault(count, COUNT);
}

export function sizeFault(size: unknown): Finding {
  return integerFault(size, SIZE);
}

export function chanceFault(chance: unknown): Finding {
  if (!isRecord(chance)) return mustBe('an object', chance);
  return unknownKeyFault(chance, CHANCE_KEYS) ?? sourceFault(chance);
}

export function puntsOptionsFault(options: unknown): Finding {
  if (!isRecord(options)) return mustBe('an object', options);
  return (
    unknownKeyFault(options, START_KEYS) ??
    (options.river === undefined ? randomRiverFault(options) : givenRiverFault(options))
  );
}

function randomRiverFault(options: Fields): Finding {
  const { size = 0 } = options; // Only lets an absent size pass; `startPunts` has the default.
  return at('size', sizeFault(size)) ?? sourceFault(options);
}

function givenRiverFault(options: Fields): Finding {
  const rival = RANDOM_RIVER_KEYS.find((key) => options[key] !== undefined);
  if (rival) return at(rival, fault('invalid', 'cannot be combined with river'));
  return at('river', riverFault(options.river));
}

function sourceFault({ seed, random }: Fields): Finding {
  if (seed === undefined) return at('random', optionalFunctionFault(random));
  if (random !== undefined) return at('random', fault('invalid', 'cannot be combined with seed'));
  if (typeof seed === 'string' || Number.isFinite(seed)) return undefined;
  return at('seed', mustBe('a finite number or a string', seed));
}

export function gameFault(game: unknown): Finding {
  if (!isObject(game)) return mustBe('an object', game);
  if (game.version !== 1) return at('version', mustBe('1', game.version));
  return (
    at('river', riverFault(game.river)) ??
    at('points', countFault(game.points)) ??
    at('escapedCount', countFault(game.escapedCount)) ??
    at('turnCount', countFault(game.turnCount)) ??
    at('lastTurn', lastTurnFault(game.lastTurn))
  );
}

function lastTurnFault(turn: unknown): Finding {
  if (turn === null) return undefined;
  if (!isObject(turn)) return mustBe('an object or null', turn);
  return (
    at('coordinate', safeIntegerFault(turn.coordinate)) ??
    at('hit', booleanFault(turn.hit)) ??
    at('escaped', booleanFault(turn.escaped))
  );
}

export function ioFault(io: unknown): Finding {
  if (!isObject(io)) return mustBe('an object', io);
  return (
    at('ask', functionFault(io.ask)) ??
    at('say', functionFault(io.say)) ??
    at('onTurn', optionalFunctionFault(io.onTurn)) ??
    strayKeyFault(io, IO_KEYS, STRAY_ON_IO)
  );
}

function booleanFault(value: unknown): Finding {
  return typeof value === 'boolean' ? undefined : mustBe('true or false', value);
}

function functionFault(value: unknown): Finding {
  return typeof value === 'function' ? undefined : mustBe('a function', value);
}

function optionalFunctionFault(value: unknown): Finding {
  return value === undefined ? undefined : functionFault(value);
}
