import { plainText } from "../markdown/plain";
import { sentence } from "./words";

const MOST_SPOKEN = 30;

/** A result as a screen reader should say it. A game's block speaks for itself, and what is folded is left out. */
export function spoken(markdown: string): string {
  if (markdown.startsWith("```")) return "The game is in the note.";
  const lines = (/^> \[!\S+\]- .*/.exec(markdown)?.[0].replace("]-", "]") ?? markdown)
    .replace(/^> > .*$/gm, "")
    .split("\n", MOST_SPOKEN)
    .map((line) => plainText(line.replace(/^[> ]*(?:(?:\[!.*?\]|-) )?/, "")));
  return lines
    .filter((line) => /\p{L}|\d/u.test(line))
    .map(sentence)
    .join(" ");
}
