// What the patterns for a row's words share.
import { LINK } from "../../markdown/links";

export const DICE = String.raw`\d*d\d+(?: ?[-+x×] ?\d+)?`;
/** "1 in 6", with a group for each number. */
export const ODDS = String.raw`(\d{1,3})[- ]in[- ](\d{1,3})`;
/** A mark inside one of these parts nothing. It has no groups. */
export const LINK_OR_CODE = `${LINK}|\`[^\`]*\``;

export function wholeText(pattern: string, flags?: string): RegExp {
  return new RegExp(`^(?:${pattern})$`, flags);
}

export function wholeWord(pattern: string, flags?: string): RegExp {
  return new RegExp(`\\b(?:${pattern})\\b`, flags);
}

/** The first key, in the order written, whose pattern `text` has. */
export function keyMatching<Key extends string>(
  patterns: Partial<Record<Key, RegExp>>,
  text: string,
): Key | undefined {
  for (const key in patterns) if (patterns[key]?.test(text)) return key;
  return undefined;
}
