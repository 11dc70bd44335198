import {
  fieldsWithoutStrays,
  onlyFields,
  type FieldIssues,
  type StrayKeys,
} from '../../input/check/fields.js';
import { issue, mustBe, optional, type Issues } from '../../input/check/issues.js';
import { isObject, isRecord, type Fields } from '../../input/values.js';
import type {
  Chance,
  GivenRiverOptions,
  PuntsIO,
  PuntsOptions,
  RandomRiverOptions,
} from '../types.js';
import { riverIssues, sizeIssues } from './game.js';
import { mustBeUnquoted } from './unquoted.js';

const STRAY_ON_IO: StrayKeys = new Map([
  ['onturn', 'did you mean "onTurn"?'],
  ['on_turn', 'did you mean "onTurn"?'],
]);

export function chanceIssues(chance: unknown): Issues<Chance> {
  if (!isRecord(chance)) return mustBeUnquoted('an object', chance);
  return onlyFields<Chance>(chance, chanceFields(chance));
}

export function puntsOptionsIssues(options: unknown): Issues<PuntsOptions> {
  if (!isRecord(options)) return mustBeUnquoted('an object', options);
  if (options.river === undefined) {
    return onlyFields<RandomRiverOptions>(options, {
      river: [],
      size: optional(options.size, sizeIssues),
      ...chanceFields(options),
    });
  }
  return onlyFields<GivenRiverOptions>(options, {
    river: riverIssues(options.river),
    size: rivalIssues(options.size, 'river'),
    seed: rivalIssues(options.seed, 'river'),
    random: rivalIssues(options.random, 'river'),
  });
}

export function ioIssues(io: unknown): Issues<PuntsIO> {
  if (!isObject(io)) return mustBe('an object', io);
  return fieldsWithoutStrays<PuntsIO>(io, STRAY_ON_IO, {
    ask: functionIssues(io.ask),
    say: functionIssues(io.say),
    onTurn: optional(io.onTurn, functionIssues),
  });
}

function chanceFields({ seed, random }: Fields): FieldIssues<Chance> {
  return {
    seed: optional(seed, seedIssues),
    random: seed === undefined ? optional(random, functionIssues) : rivalIssues(random, 'seed'),
  };
}

function seedIssues(seed: unknown): Issues<number | string> {
  if (typeof seed === 'string' || Number.isFinite(seed)) return [];
  return mustBe('a finite number or a string', seed);
}

function rivalIssues(value: unknown, rival: string): Issues<undefined> {
  return value === undefined ? [] : issue('invalid', `cannot be combined with ${rival}`);
}

/** What a callback returns is checked when it is called. */
function functionIssues(value: unknown): Issues<() => never> {
  return typeof value === 'function' ? [] : mustBe('a function', value);
}
