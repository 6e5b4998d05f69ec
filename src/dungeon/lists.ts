/** A copy, with the lowest first. Those that tie keep their order. */
export function sortedBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  return [...items].sort((a, b) => valueOf(a) - valueOf(b));
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}
