import { plainText } from "./plain";
import { sentence } from "./words";

const MOST_SPOKEN = 30;

/** Text that must show as typed, such as a hero's name. */
export function literal(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|#~=$%^&]/g, "\\$&");
}

/** A table's Markdown: its links and emphasis stay, but nothing in it can reach past its own line. */
export function contained(markdown: string): string {
  return oneLine(markdown).replace(/\\.|<br\s*\/?>|%%|\$\$|<(?=[a-z!/?])|\\$/gi, (found) =>
    /^(?:\\.|<br)/i.test(found) ? found : found.replace(/./g, "\\$&"),
  );
}

/** A result as a screen reader should say it. A game's block speaks for itself. */
export function spoken(markdown: string): string {
  if (markdown.startsWith("```")) return "The game is in the note.";
  const lines = markdown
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

export function callout(type: string, title: string, lines: readonly string[]): string {
  return [`[!${type}] ${title}`, ...lines].map((line) => `> ${line}`.trimEnd()).join("\n");
}

/** The cells must have been made `literal`. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
