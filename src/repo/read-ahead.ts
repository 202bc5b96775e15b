// Starting git costs more than reading a file or a commit, so a reader that keeps asking gets the next items too.

const SINGLE_READS = 4;
const AHEAD_PER_READ = 8;

/** How many items to read along with the wanted one. It grows with the demand so far, which bounds what is read in vain. */
export const countAhead = (asked: number, most: number): number =>
  asked <= SINGLE_READS ? 0 : Math.min(asked * AHEAD_PER_READ, most);

/** The first unread items after the wanted one. At the end of the list, it goes on from the start. */
export function itemsAfter(list: readonly string[], wanted: string, count: number, isRead: (item: string) => boolean) {
  const items = new Set<string>();
  const start = count > 0 ? list.indexOf(wanted) : -1;
  for (let step = 1; start !== -1 && step < list.length && items.size < count; step++) {
    const item = list[(start + step) % list.length] as string;
    if (item !== wanted && !isRead(item)) items.add(item);
  }
  return [...items];
}
