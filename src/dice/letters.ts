// German, Nordic and Slavic books have their own letters for a die: 2W6, 2T6, k6, 1к8 and 1д8.
import { lazy } from "./lazy";
import { narrowed } from "./narrow";

export const OTHER_LETTERS = "wtkкд";

/** Among words, these letters are a die only before the sides of a real one, since "K9" and "T34" are names. */
const OTHER_DIE_LETTER = String.raw`[${OTHER_LETTERS}](?=(?:[23468]|1[02]|[23]0|66|100)(?!\d))`;

/** The `d` of `2d6`, in any language. For a pattern that ignores case. */
export const DIE_LETTER = `(?:d|${OTHER_DIE_LETTER})`;

const IN_WORDS = lazy(() => new RegExp(String.raw`(^|[^\p{L}])${OTHER_DIE_LETTER}`, "giu"));
/** The `k` of `4d6k3` keeps dice. */
const AFTER_SIDES = new RegExp(String.raw`${DIE_LETTER}\d+$`, "i");

/** The same words, with every die written with a `d`, and nothing in full width. */
export function withLetterD(written: string): string {
  const text = narrowed(written);
  return text.replace(IN_WORDS(), (found, lead: string, at: number) =>
    AFTER_SIDES.test(text.slice(Math.max(0, at - 8), at) + lead) ? found : `${lead}d`,
  );
}
