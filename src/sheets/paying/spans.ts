// Where a property's value may stand in a note's text. Only the YAML parser can say which place is right.
import { frontmatterOf } from "../../markdown/outline";
import { type Line, type TextEdit, endingNear } from "../../markdown/text";

export interface Span {
  /** The line that the key is on. */
  line: Line;
  /** Just after its colon. */
  from: number;
  /** From there to the end of the last line of its value. */
  value: string;
  /** The lines below the key that hold its value. */
  below: Line[];
}

const MOST_LINES = 2000;
const ITEM = /^\s*-(?: |$)/;

function depthOf({ text }: Line): number {
  return text.search(/\S/);
}

function isSilent({ text }: Line): boolean {
  return !/^\s*[^\s#]/.test(text);
}

function withoutSilentEnd(lines: readonly Line[]): Line[] {
  return lines.slice(0, lines.map(isSilent).lastIndexOf(false) + 1);
}

export function* spansOf(text: string, key: string): Generator<Span> {
  const lines = frontmatterOf(text).slice(1, -1).slice(0, MOST_LINES);
  const escaped = key.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const label = new RegExp(String.raw`(?:^|[\s{,])(["']?)${escaped}\1[ \t]*:`, "g");
  for (const [at, line] of lines.entries())
    for (const { index, 0: written } of line.text.matchAll(label)) {
      const rest = lines.slice(at + 1);
      const next = rest.findIndex(
        (other) =>
          !isSilent(other) &&
          depthOf(other) <= depthOf(line) &&
          !ITEM.test(other.text) &&
          !/^\s*\]/.test(other.text),
      );
      const below = withoutSilentEnd(next < 0 ? rest : rest.slice(0, next));
      const from = line.start + index + written.length;
      yield { line, from, below, value: text.slice(from, (below.at(-1) ?? line).end) };
    }
}

/** The lines of each item, in a list that has a line for each. */
export function itemsIn({ below }: Span): Line[][] {
  const first = below.find(({ text }) => ITEM.test(text));
  const items: Line[][] = [];
  for (const line of below)
    if (first && ITEM.test(line.text) && depthOf(line) === depthOf(first)) items.push([line]);
    else items.at(-1)?.push(line);
  return items.map(withoutSilentEnd);
}

/** What a new line of that list starts with. */
export function leadIn(span: Span): string {
  return /^\s*- +/.exec(itemsIn(span)[0]?.[0]?.text ?? "")?.[0] ?? `${" ".repeat(depthOf(span.line) + 2)}- `;
}

/** Null if one of them has a comment, which is the player's. */
export function removalOf(lines: readonly Line[]): TextEdit | null {
  const [first, last] = [lines[0], lines.at(-1)];
  const hasComment = lines.some(({ text }) => /(?:^|\s)#/.test(text.replace(/"(?:[^"\\]|\\.)*"/g, "")));
  return first && last && !hasComment ? { from: first.start, to: last.next, insert: "" } : null;
}

/** Adds a property after the others, and the two rules if there are none. */
export function additionOf(text: string, lines: readonly string[]): TextEdit {
  const all = frontmatterOf(text);
  const [ending, last] = [endingNear(text, all[0]?.next ?? 0), all.at(-1)];
  const indent = /^ */.exec(all.slice(1, -1).find((line) => !isSilent(line))?.text ?? "")?.[0] ?? "";
  const from = last?.start ?? Number(text.startsWith("\uFEFF"));
  const added = last ? lines.map((line) => indent + line) : ["---", ...lines, "---"];
  return { from, to: from, insert: added.map((line) => line + ending).join("") };
}

/** Two rules with nothing between them. */
export function withoutEmptyRules(text: string): string {
  const [first, last, more] = frontmatterOf(text);
  return first && last && !more ? text.slice(0, first.start) + text.slice(last.next) : text;
}
