import { at, mustBe, type Finding } from './fault.js';

/** An object whose fields have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

const MAX_NAME_LENGTH = 1000;

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Stricter than `isObject`, for objects with no required key (options, rosters), where a `Map` or
 * an unawaited `Promise` would otherwise pass as empty.
 */
export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function nameFault(value: unknown): Finding {
  if (typeof value !== 'string' || value.length === 0) return mustBe('a non-empty string', value);
  return value.length > MAX_NAME_LENGTH ? longNameFault(value) : undefined;
}

/** `length` counts an emoji or a rare Chinese character twice; the limit counts it once. */
function longNameFault(name: string): Finding {
  const [...characters] = name.slice(0, 2 * MAX_NAME_LENGTH + 1); // No need to count further.
  return characters.length > MAX_NAME_LENGTH
    ? mustBe(`at most ${MAX_NAME_LENGTH} characters long`, name, 'too-large')
    : undefined;
}

export function listFault(value: unknown, itemFault: (item: unknown) => Finding): Finding {
  if (!isList(value)) return mustBe('a list', value);
  // By index, because `forEach` and `every` skip the holes in a sparse list.
  for (let index = 0; index < value.length; index++) {
    const finding = itemFault(value[index]);
    if (finding) return at(index, finding);
  }
  return undefined;
}
