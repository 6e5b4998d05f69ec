// Small readings of a list, for rules and wording alike.

/** A copy, with the lowest first. Those that tie keep their order. */
export function sortedBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  return [...items].sort((a, b) => valueOf(a) - valueOf(b));
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function totalOf<Field extends string>(
  items: readonly Partial<Record<Field, number>>[],
  field: Field,
): number {
  return sum(items, (item) => item[field] ?? 0);
}

export function namesOf(things: readonly { name: string }[]): string[] {
  return things.map(({ name }) => name);
}

/** The name of the fighter that each is about. */
export function whoIn(facts: readonly { who: string }[]): string[] {
  return facts.map(({ who }) => who);
}

/** Keeps the order in which each key first comes. */
export function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Gathers neighbours that are alike, so that the order is kept. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.[0] !== undefined && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
