/** The items under each name, in the order in which they came. */
export function groupBy<T, Name>(
  items: readonly T[],
  nameOf: (item: T) => Name,
): Map<Name, [T, ...T[]]> {
  const groups = new Map<Name, [T, ...T[]]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}
