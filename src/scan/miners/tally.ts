import { byCodeUnit } from '../../repo/paths.js';

export function countsOf(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** How often each key occurs, the commonest first, without those that occur fewer than `fewest` times. */
export function tally(keys: Iterable<string>, fewest = 1): Array<[key: string, count: number]> {
  return [...countsOf(keys)]
    .filter((entry) => entry[1] >= fewest)
    .sort((a, b) => b[1] - a[1] || byCodeUnit(a[0], b[0]));
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
