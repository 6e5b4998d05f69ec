/** What has come since release 2, by its sign in a fence. Each must turn up in some game. */
export const FEATURES = {
  "the player's own system": /^system: own$/m,
  cards: event("hurt|mend|end"),
  counters: event("counter"),
  joining: event("join"),
  "answers about rules rows": event("mean"),
  hazards: event("hazard"),
  receipts: event("receipt"),
  "talents on hero lines": /^hero: .*, talent /m,
  "a call on a talent or an item": event("call"),
  "a trail": /, trail -?\d/,
  "worn gear": /, wears /,
  "a next expedition": /^next: /m,
  "a campaign": event("arrive"),
  "a tavern's board": /^place: tavern$/m,
} satisfies Record<string, RegExp>;

export type Feature = keyof typeof FEATURES;

function event(keywords: string): RegExp {
  return new RegExp(`(?:^\\d+\\.|;) (?:${keywords}) `, "m");
}

export function featuresIn(body: readonly string[]): Feature[] {
  const text = body.join("\n");
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => FEATURES[feature].test(text));
}
