/** An object whose fields have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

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

/** A key without its letter case, the spaces around it, or a byte-order mark. */
export function tidyKey(key: string): string {
  return key.trim().toLowerCase();
}
