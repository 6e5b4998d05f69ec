// A table's own Markdown may be typed in ways that Prettier would rewrite, and Undo would then not know its entry.
import { LINK } from "./links";

/** A fence, a row of a table, an escape, code and links. */
const KEPT = String.raw`^\x60{3}[^]*?^\x60{3}|^[> ]*\|.*|\\.|\x60[^\x60\n]*\x60|${LINK}`;
const SPACES = new RegExp(String.raw`(${KEPT}|^[> ]+)|[ \t]+`, "gm");
const EMPHASIS = new RegExp(
  String.raw`${KEPT}|(^|[ ("“])(\*|__|\*{3})([^\s*_](?:[^*_\x60\n]*[^\s*_\\])?)\2(?=$|[ .,;:!?)"”])`,
  "gm",
);

/** The same words with the same look, in the marks and spacing that Prettier leaves alone. */
export function formatted(markdown: string): string {
  return markdown
    .replace(SPACES, (_, kept?: string) => kept ?? " ")
    .replace(EMPHASIS, (found, before?: string, mark?: string, words?: string) =>
      mark
        ? before + (mark === "*" ? `_${words}_` : mark === "__" ? `**${words}**` : `_**${words}**_`)
        : found,
    );
}
