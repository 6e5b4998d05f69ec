// What the table under a heading of the player's own is for.
import { PARTS, type Part, STEPS, nearlyPart } from "../parts";
import type { Vocabulary } from "../reading";

export const UNUSED = "not used";

const USUAL: readonly Part[] = [...STEPS, "Beasts", "Door traps", "Treasure", "Reactions", "Every room"];

/** `isTaken` are the parts that the note has already. */
export function headingWords(isTaken: (part: Part) => boolean): Vocabulary<Part | typeof UNUSED> {
  return {
    step: "Heading",
    phrase: (words) => [...PARTS, UNUSED as typeof UNUSED].find((part) => part === words) ?? null,
    say: String,
    hasWord: () => true,
    likely(title) {
      const near = nearlyPart(title);
      return near && !isTaken(near) ? near : UNUSED;
    },
    offers: () => [...USUAL.filter((part) => !isTaken(part)), UNUSED],
  };
}
