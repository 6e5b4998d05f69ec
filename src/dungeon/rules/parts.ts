// The headings of a rules note.

export const STEPS = ["Passage", "Trap check", "Room size", "Exit doors", "Occupancy"] as const;
export const BEAST_TIERS = ["Lesser beasts", "Greater beasts", "Dread beasts"] as const;
export const PARTS = [
  ...STEPS,
  "Beasts",
  ...BEAST_TIERS,
  "Door traps",
  "Death Dealer",
  "Treasure",
  "Rooms",
  "Features",
  "Reactions",
  "Speechless",
  "Quests",
  "Bosses",
  "Every room",
] as const;

export type Part = (typeof PARTS)[number];
export type StepPart = (typeof STEPS)[number];

/** What a player might write for a part, and must be told is not read as it. */
const OTHER_WORDS: Partial<Record<Part, RegExp>> = {
  Passage: /^(?:corridors?|passageways?|tunnels?|hallways?)$/,
  "Room size": /^sizes?$/,
  "Exit doors": /^(?:room |number of )?exits?$|^doors$/,
  Occupancy: /^(?:room )?(?:contents|occupants)$/,
  Beasts: /^(?:monsters?|creatures|enemies)$/,
  "Door traps": /^traps?$/,
  "Every room": /^(?:each|all) rooms?$/,
};

/** Without its case, its numbering, its die or the word "table". */
function bare(heading: string): string {
  return heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/\b\d*d(?:\d+|%)(?: ?[-+x×] ?\d+)?/g, " ")
    .replace(/^\W*(?:(?:step|table|part) \w{1,5}\b|[ivx]{1,4}[.):]|[a-z][.)])/, " ")
    .replace(/[^\p{L}]+/gu, " ")
    .replace(/\b(?:the|tables?|roll)\b/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

export function partOf(heading: string): Part | undefined {
  const words = bare(heading);
  return PARTS.find((part) => part.toLowerCase() === words);
}

/** Whether `one` becomes `other` by at most `slips` letters added, dropped or changed. */
function isWithin(one: string, other: string, slips: number): boolean {
  if (one === other || slips === 0 || Math.abs(one.length - other.length) > slips) return one === other;
  const same = [...one].findIndex((letter, at) => letter !== other[at]);
  if (same < 0) return true;
  const [rest, otherRest] = [one.slice(same), other.slice(same)];
  const tries = [
    [rest.slice(1), otherRest],
    [rest, otherRest.slice(1)],
    [rest.slice(1), otherRest.slice(1)],
  ] as const;
  return tries.some(([a, b]) => isWithin(a, b, slips - 1));
}

/** The part that a heading is a slip for, such as "Ocupancy", "Passages" or "Room occupancy". */
export function nearlyPart(heading: string): Part | undefined {
  const words = bare(heading);
  return PARTS.find((part) => {
    const name = part.toLowerCase();
    return (
      isWithin(words, name, name.length > 6 ? 2 : 1) ||
      OTHER_WORDS[part]?.test(words) ||
      [`room ${name}`, `dungeon ${name}`, `door ${name}`].includes(words)
    );
  });
}
