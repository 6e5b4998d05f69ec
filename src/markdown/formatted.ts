// What goes into a note is put as Prettier and Linter would put it, so that they find nothing to change.
import { LINK } from "./links";
import { gapBetween } from "./spacing";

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
    .split("\n")
    .flatMap((line, at, lines) => [gapBetween(lines[at - 1] ?? "", line) || [], line].flat())
    .join("\n")
    .replace(SPACES, (_, kept?: string) => kept ?? " ")
    .replace(EMPHASIS, (found, before?: string, mark?: string, words?: string) =>
      mark
        ? before + (mark === "*" ? `_${words}_` : mark === "__" ? `**${words}**` : `_**${words}**_`)
        : found,
    );
}
