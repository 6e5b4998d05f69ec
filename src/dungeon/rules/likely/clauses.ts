// Parts an open row into clauses. Nothing in this folder decides what is played: it picks the answer to highlight.
import { withLetterD } from "../../../dice/letters";
import { plainText } from "../../../markdown/plain";
import { LINK_OR_CODE, wholeText } from "../patterns";

export interface Clause {
  /** As a reader sees it, in lower case. */
  plain: string;
  /** It has nothing but a result in it. */
  isBare: boolean;
}

const LONGEST_ROW = 1000;
const BREAK = new RegExp(
  String.raw`${LINK_OR_CODE}|(,(?!\d{3})|[;:()]|\.(?= |$)| [-–—+&] (?![\d]|d\d)| (?:and|then|plus) (?!\d+$))`,
  "gi",
);
/** Words that only join a result to its sentence. */
const GLUE =
  "a|an|the|and|then|with|plus|it|its|their|is|are|has|have|there|here|of|to|in|only|one|room|passage|corridor|tunnel|table|rolls?";

/** `resultWords` is a pattern for each word that a bare clause may have, besides glue. */
export function clausesOf(row: string, resultWords: string): Clause[] {
  const isResultWord = wholeText(`${GLUE}|${resultWords}`);
  const pieces: string[] = [];
  let done = 0;
  for (const { 0: found, 1: gap, index } of row.slice(0, LONGEST_ROW).matchAll(BREAK)) {
    if (gap === undefined) continue;
    pieces.push(row.slice(done, index));
    done = index + found.length;
  }
  return [...pieces, row.slice(done)].flatMap((piece) => {
    const plain = withLetterD(plainText(piece.slice(0, LONGEST_ROW))).toLowerCase();
    const words = plain.match(/[\p{L}\d'’+×%-]+/gu) ?? [];
    return words.length > 0 ? [{ plain, isBare: words.every((word) => isResultWord.test(word)) }] : [];
  });
}
