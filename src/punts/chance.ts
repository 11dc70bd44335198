// People store seeds, so the stream that a seed gives must never change.

import { check, mustReturn, type Issues } from '../input/check/issues.js';
import type { Chance } from './types.js';

/** The generator that `chance` asks for. `path` is where `chance` came from, for errors. */
export function generatorFor({ seed, random = Math.random }: Chance, path: string): () => number {
  if (seed !== undefined) return mulberry32(fnv1a(String(seed)));
  return () => {
    const draw: unknown = random();
    check(`${path}.random`, draw, drawIssues);
    return draw;
  };
}

function drawIssues(draw: unknown): Issues<number> {
  if (typeof draw === 'number' && draw >= 0 && draw < 1) return [];
  return mustReturn('a number in [0, 1)', draw);
}

/** The 32-bit FNV-1a hash, taking a UTF-16 code unit at a time in place of a byte. */
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** Tommy Ettinger's Mulberry32 generator: a 32-bit counter, scrambled. */
function mulberry32(seed: number): () => number {
  let counter = seed;
  return () => {
    counter = (counter + 0x6d2b79f5) | 0;
    const once = Math.imul(counter ^ (counter >>> 15), counter | 1);
    const twice = once ^ (once + Math.imul(once ^ (once >>> 7), once | 61));
    return ((twice ^ (twice >>> 14)) >>> 0) / 2 ** 32;
  };
}
