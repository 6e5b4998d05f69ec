// The headings of a rules note.
import { withLetterD } from "../../dice/letters";
import { keyMatching } from "./patterns";

export const STEPS = ["Passage", "Trap check", "Room size", "Exit doors", "Occupancy"] as const;
export const BEAST_TIERS = ["Lesser beasts", "Greater beasts", "Dread beasts"] as const;
/** A note may use these headings for something else, so a fault under one never stops it from being played. */
const LENIENT_PARTS = ["Fearless", "Quest signs", "Gear", "Talents"] as const;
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
  ...LENIENT_PARTS,
  "Wandering monsters",
  "Every room",
  "Counters",
] as const;

export type Part = (typeof PARTS)[number];
export type StepPart = (typeof STEPS)[number];

export function isLenient(part?: Part): boolean {
  return LENIENT_PARTS.some((one) => one === part);
}

/** A room's hazard or stranger is rolled on the table under such a heading, if there is one. */
export const CONTENTS_TABLES = { hazard: /^\W*hazards?\b/i, stranger: /^\W*(?:strangers?|npcs?)\b/i };

/** What books call a part. These count only if the note has no heading of the part's own name. */
const OTHER_WORDS: Partial<Record<Part, RegExp>> = {
  Passage: /^(?:passages|corridors?|passageways?|tunnels?|hallways?)$/,
  "Room size": /^(?:room )?sizes?$/,
  "Exit doors": /^(?:room |number of )?exits?$/,
  Occupancy: /^(?:room )?(?:contents|occupants)$/,
  Beasts: /^(?:monsters?|creatures|enemies)$/,
  "Door traps": /^traps?$/,
  Treasure: /^(?:treasures|loot)$/,
  Reactions: /^(?:monster )?reactions?$/,
  "Wandering monsters": /^(?:wandering (?:monster|beasts?)|random encounters?)$/,
};

/** Without its case, its numbering, its die or the word "table". */
function bare(heading: string): string {
  return withLetterD(heading.slice(0, 200))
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

export function otherWordFor(heading: string): Part | undefined {
  return keyMatching(OTHER_WORDS, bare(heading));
}

/** Whether `one` becomes `other` by at most `slips` letters added, dropped or changed. */
function isWithin(one: string, other: string, slips: number): boolean {
  if (one === other || slips === 0 || Math.abs(one.length - other.length) > slips) return one === other;
  const same = [...one].findIndex((letter, at) => letter !== other[at]);
  if (same < 0) return true;
  const rest = one.slice(same);
  const otherRest = other.slice(same);
  return (
    isWithin(rest.slice(1), otherRest, slips - 1) ||
    isWithin(rest, otherRest.slice(1), slips - 1) ||
    isWithin(rest.slice(1), otherRest.slice(1), slips - 1)
  );
}

/** The part that a heading is a slip for, such as "Ocupancy", "Passages" or "Room occupancy". */
export function nearlyPart(heading: string): Part | undefined {
  const words = bare(heading);
  return PARTS.find((part) => {
    const name = part.toLowerCase();
    return (
      isWithin(words, name, name.length > 6 ? 2 : 1) ||
      OTHER_WORDS[part]?.test(words) ||
      (part === "Every room" && /^(?:each|all) rooms?$/.test(words)) ||
      [`room ${name}`, `dungeon ${name}`, `door ${name}`].includes(words)
    );
  });
}
