import { linksIn } from "./links";
import { plainText } from "./plain";
import { sentence } from "./words";

const MOST_SPOKEN = 30;

/** Text that must show as typed, such as a hero's name. */
export function literal(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|#~=$%^&]/g, "\\$&");
}

/** A player's sentence: its links work, and the rest shows as typed. */
export function withLinks(text: string): string {
  let [written, done] = ["", 0];
  for (const { start, source, embed } of linksIn(text)) {
    written += literal(text.slice(done, start)) + (embed ? "\\" : "") + contained(source);
    done = start + source.length;
  }
  return written + literal(text.slice(done));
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

/** A table's Markdown: its links and emphasis stay, but nothing in it can reach past its own line. */
export function contained(markdown: string): string {
  return oneLine(markdown).replace(/\\.|<br\s*\/?>|%%|\$\$|<(?=[a-z!/?])|\\$/gi, (found) =>
    /^(?:\\.|<br)/i.test(found) ? found : found.replace(/./g, "\\$&"),
  );
}

/** A result as a screen reader should say it. A game's block speaks for itself, and folded dice are left out. */
export function spoken(markdown: string): string {
  if (markdown.startsWith("```")) return "The game is in the note.";
  const lines = markdown
    .replace(/^> > .*$/gm, "")
    .split("\n", MOST_SPOKEN)
    .map((line) => plainText(line.replace(/^[> ]*(?:\[!.*?\]|-) /, "")));
  return lines
    .filter((line) => /\p{L}|\d/u.test(line))
    .map(sentence)
    .join(" ");
}

function oneLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, " ");
}

export function callout(type: string, title: string, lines: readonly string[], folded?: "folded"): string {
  return [`[!${type}]${folded ? "-" : ""} ${title}`, ...lines]
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");
}

/** The cells must have been made `literal`. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
