// People store seeds, so the stream that a seed gives must never change.

import { mustReturn, refuse } from '../input/fault.js';
import type { Chance } from './types.js';

/** The generator that `chance` asks for. `path` is where `chance` came from, for errors. */
export function generatorFor({ seed, random = Math.random }: Chance, path: string): () => number {
  if (seed !== undefined) return mulberry32(fnv1a(String(seed)));
  return () => {
    const value: unknown = random();
    if (typeof value === 'number' && value >= 0 && value < 1) return value;
    return refuse(`${path}.random`, mustReturn('a number in [0, 1)', value));
  };
}

/** The 32-bit FNV-1a hash, taking a UTF-16 code unit at a time in place of a byte. */
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const unit of text.split('')) hash = Math.imul(hash ^ unit.charCodeAt(0), 0x01000193);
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
