/** An object that has `fields` as getters on its prototype, and `own` as its own keys. */
export function withGetters(fields, own = {}) {
  const prototype = {};
  for (const key in fields) Object.defineProperty(prototype, key, { get: () => fields[key] });
  return Object.create(prototype, Object.getOwnPropertyDescriptors(own));
}
