// The spacing that formatters such as Prettier and Linter insist on, and how to read past it.

const QUOTE_MARKS = /^(?:\s*>)*/;

const depthOf = (line: string): number => (QUOTE_MARKS.exec(line)?.[0] ?? "").split(">").length - 1;

export function unquoted(line: string): string {
  return line.replace(QUOTE_MARKS, "").trim();
}

/** A line that holds only quote marks. */
export function isGap(line: string): boolean {
  return /^\s*>[\s>]*$/.test(line);
}

/** With one space after each quote mark and between words, and none at either end. */
export function tidy(line: string): string {
  return "> "
    .repeat(depthOf(line))
    .concat(unquoted(line).replace(/[ \t]{2,}|\t/g, " "))
    .trimEnd();
}

function kindOf(line: string): string {
  const words = unquoted(line);
  return /^(?:-|\d+\.) /.test(words) ? "list" : words.startsWith("|") ? "table" : "prose";
}

/** The line that belongs between two lines of a callout, if they are in different blocks. Otherwise it is empty. */
export function gapBetween(above: string, below: string): string {
  const [one, other] = [depthOf(above), depthOf(below)];
  const isParted = !unquoted(above) || !unquoted(below) || (one === other && kindOf(above) === kindOf(below));
  return isParted ? "" : "> ".repeat(Math.min(one, other)).trimEnd();
}
