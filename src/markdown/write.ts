import { lazy } from "../dice/lazy";
import { LINK } from "./links";
import { tidy } from "./spacing";

const LINKS_AND_ADDRESSES = new RegExp(String.raw`(${LINK}|https?://[^\s<>\x60*]*[\w/])`);

/** Text that must show as typed, such as a hero's name. */
export function literal(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|#~=$%^&]/g, "\\$&")
    .replace(/:(?=:)/g, ":\\");
}

/** A player's sentence: its links work, and the rest shows as typed. */
export function withLinks(text: string): string {
  const pieces = text.split(LINKS_AND_ADDRESSES);
  // An embed would bring a whole note into the sentence.
  return pieces
    .map((piece, at) =>
      at % 2 ? contained(piece) : literal(piece).replace(/!$/, at < pieces.length - 1 ? "\\!" : "!"),
    )
    .join("");
}

/** At the head of a line, "1. ", "- " or "# " would start something other than a paragraph. */
export function atLineStart(markdown: string): string {
  return markdown.replace(
    /^(\d+)([.)](?: |$))|^(?:[-+*](?: |$)|#{1,6} |[>|]|```|~~~|\[[^\]]*\]:|\[.\] )/,
    (mark, digits?: string, stop?: string) => (digits ? `${digits}\\${stop}` : `\\${mark}`),
  );
}

/** Emphasis inside emphasis would not close where it should. */
export function bold(markdown: string): string {
  return /[*_]/.test(markdown) ? markdown : `**${markdown}**`;
}

const REACHES_OUT = new RegExp(
  String.raw`\\.|<br\s*/?>|\[\[[^[\]]*\]\]|(\x60{1,9})([^\x60]+)\1(?!\x60)|\x60+|%%|\$\$|<(?=[a-z!/?])|\\$`,
  "gi",
);

/**
 * A table's Markdown: its links, emphasis and code stay, but nothing in it can reach past its own words, or be
 * run by another plugin. Templater and Dataview read the note's source, so their marks are parted there.
 */
export function contained(markdown: string): string {
  const escaped = oneLine(markdown).replace(REACHES_OUT, (found, marks?: string, code?: string): string => {
    if (marks && code) {
      const isQuery = /^\s*\$?=/.test(code);
      return isQuery || /%%|\$\$|<[a-z!/?]|\\$/i.test(code) ? literal(found) : found;
    }
    if (found.startsWith("[[")) return /%%|\$\$|[<`]|\\\]/.test(found) ? literal(found) : found;
    return /^(?:\\.|<br)/i.test(found) ? found : found.replace(/./g, "\\$&");
  });
  return escaped.replace(/<(?=%)|:(?=:)/g, "$&\\");
}

function oneLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, " ");
}

export function callout(type: string, title: string, lines: readonly string[], folded?: "folded"): string {
  return [`[!${type}]${folded ? "-" : ""} ${title}`, ...lines]
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");
}

const WIDE = lazy(() => /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]|\p{Emoji_Presentation}/gu);

function widthOf(text: string): number {
  return [...text.replace(WIDE(), "..").replace(/[\u0300-\u036f]/g, "")].length;
}

/** The cells must have been made `literal`. The columns line up, as Prettier would make them. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const [head = [], ...body] = [header, ...rows].map((cells) => cells.map(tidy));
  const widths = header.map((_, at) => Math.max(3, ...[head, ...body].map((row) => widthOf(row[at] ?? ""))));
  const padded = (cell: string, at: number): string => cell + " ".repeat((widths[at] ?? 0) - widthOf(cell));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map(padded).join(" | ")} |`)
    .join("\n");
}
