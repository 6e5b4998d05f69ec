// What the grammars of a row's phrases share.
import { withLetterD } from "../dice/letters";
import { inWords } from "../english/words";
import { plainText } from "../markdown/plain";
import { plainDashes } from "../save/syntax";
import { AMOUNT } from "./amounts";

/** As a reader sees it, in lower case, with no closing stop. */
export function bare(words: string): string {
  return withLetterD(plainDashes(plainText(words)))
    .toLowerCase()
    .replace(/ ?[.!]+$/, "");
}

/** A number, a range or dice, and nothing else. */
export function amountIn(words: string): string | undefined {
  const spelt = Array.from({ length: 13 }, (_, count) => inWords(count)).indexOf(words);
  return spelt >= 0 ? String(spelt) : /[()]/.test(words) ? undefined : AMOUNT.read(words);
}
