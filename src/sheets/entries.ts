// Gathers the labelled places of a note, wherever its writer keeps such things.
import { narrowed } from "../dice/narrow";
import { linksIn } from "../markdown/links";
import { frontmatterOf, outline } from "../markdown/outline";
import type { Fence } from "../markdown/scanner";
import { readHeadings } from "../tables/blocks";
import { loose } from "../tables/cells";
import { type BodyLine, type ScopedLine, readBody } from "./places/body";
import { type Entry, type Scope, shownText } from "./places/entry";
import { entriesInKeys, textAt } from "./places/keys";
import { squashed } from "./places/labels";
import { type Owned, sortByOwner } from "./places/subject";
import { type ParseYaml, type YamlNode, isRecord, readYaml } from "./places/yaml";

export { type ParseYaml, isRecord, squashed };

export interface Stated extends Owned {
  /** The creatures or notes that it builds on. */
  bases: string[];
  /** The names of their actions that it does without. */
  dropped: string[];
  /** Why a part of the note could not be read. */
  flaws: string[];
  /** Its properties and its own stat blocks, and its body, for numbers that have no label of Varto's. */
  keys: YamlNode[];
  lines: ScopedLine[];
}

export interface Subject {
  /** The note's name. */
  title?: string;
  /** Only what stands under it is read, for a note that holds several beasts. */
  heading?: string | null;
}

const LONGEST_NOTE = 1_000_000;
const LONGEST_YAML = 100_000;
const MOST_LINES = 10_000;
const MOST_BLOCKS = 50;
/** Fantasy Statblocks' own, and those of the D&D UI Toolkit. */
const YAML_BLOCK = /^(?:statblock|healthpoints|badges|stats)$/i;
const QUOTE_MARKS = /^(?:[ \t]{0,9}> ?)*/;

/** The lines between a note's first two rules. */
export function propertyLines(text: string): string[] {
  return frontmatterOf(text)
    .slice(1, -1)
    .map((line) => line.text);
}

/** The names that some keys give, alone or in a list. */
function namesAt(nodes: readonly YamlNode[], keys: RegExp): string[] {
  return nodes
    .filter(({ key }) => keys.test(key.toLowerCase()))
    .flatMap((node) => [node, ...node.inner()])
    .flatMap((node) => node.text ?? textAt(node.inner(), /^name$/))
    .map((name) => linksIn(name)[0]?.path ?? shownText(name))
    .filter(Boolean);
}

/** Code gives nothing, nor do HTML comments and Varto's own callouts. An Admonition block holds Markdown, as a callout does. */
function bodyOf(text: string, blockAt: (fence: Fence) => BodyLine["block"]): BodyLine[] {
  const { lines, fences, blocks } = outline(text);
  const body = lines.map(({ text: whole }, at): BodyLine => {
    const marks = QUOTE_MARKS.exec(whole)?.[0] ?? "";
    return { text: whole.slice(marks.length), depth: marks.split(">").length - 1, line: at + 1 };
  });
  for (const { kind, first, last } of blocks)
    if (kind === "frontmatter" || /^(?:> \[!varto|<!--)/.test(lines[first]?.text ?? ""))
      for (const line of body.slice(first, last + 1)) line.text = "";
  for (const fence of fences) {
    const [opening, ...rest] = body.slice(fence.first, fence.last + 1);
    const isMarkdown = fence.language.startsWith("ad-");
    if (opening) Object.assign(opening, { text: "", block: blockAt(fence) });
    for (const line of rest) {
      const isShown = isMarkdown && !(fence.closing && line === rest.at(-1));
      line.text = isShown ? line.text.replace(/^title:/, "[!note]") : "";
      line.depth += Number(isShown);
    }
  }
  return body;
}

/** What the player has commented out is not their hero's. Its lines stay, empty, so that the others keep their numbers. */
function withoutComments(text: string): string {
  const start = frontmatterOf(text).at(-1)?.next ?? 0;
  return (
    text.slice(0, start) +
    text.slice(start).replace(/%%[^]*?%%/g, (comment) => comment.replace(/[^\r\n]/g, ""))
  );
}

/** The lines under a heading, counted from 0. Null if the note has no such heading. */
function linesUnder(text: string, heading: string): [number, number] | null {
  const headings = readHeadings(text);
  const start = headings.find(({ title }) => loose(title) === loose(heading));
  if (!start) return null;
  const end = headings.find(({ line, level }) => line > start.line && level <= start.level);
  return [start.line, end?.line ?? Infinity];
}

export function statedIn(note: string, parseYaml: ParseYaml, { title = "", heading }: Subject = {}): Stated {
  const unread = (flaw: string): Stated => ({ ...statedIn("", parseYaml), flaws: [flaw] });
  if (note.length > LONGEST_NOTE) return unread("it is longer than a million characters");
  const text = withoutComments(note.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " "));
  const range = heading ? linesUnder(text, heading) : [];
  if (!range) return unread(`it has no heading “${heading}”`);
  const flaws: string[] = [];

  function nodesOf(lines: readonly string[], first: number, what: string): YamlNode[] {
    const isTooLong = lines.join("").length > LONGEST_YAML;
    try {
      if (!isTooLong) return readYaml(lines, first, parseYaml);
      flaws.push(`${what} longer than 100,000 characters`);
    } catch {
      flaws.push(`${what} not valid YAML`);
    }
    return [];
  }

  const blocks: { nodes: YamlNode[]; marker: Entry }[] = [];
  function inBlock({ body, first, language }: Fence, outer: readonly Scope[]): Entry[] {
    if (blocks.length === MOST_BLOCKS) return [];
    // A fence's lines come without their indentation, which YAML needs.
    const lines = body.map(({ start, end }) => text.slice(start, end).replace(QUOTE_MARKS, ""));
    const nodes = nodesOf(lines, first + 2, `its stat block on line ${first + 1} is`);
    const name = textAt(nodes, /^name$/) || textAt(nodes, /^(?:monster|creature)$/);
    const under: Scope[] = [...outer, { title: name, claim: "block" }];
    // The block itself is a place, so that its owner is known even if it gives no number.
    const marker: Entry = {
      label: "type",
      key: "",
      value: language.toLowerCase(),
      line: first + 1,
      place: "statblock",
      under,
    };
    blocks.push({ nodes, marker });
    return [marker, ...entriesInKeys(nodes, "statblock", under)];
  }

  const properties = nodesOf(heading ? [] : propertyLines(text), 2, "its properties are");
  const body = bodyOf(text, (fence) =>
    YAML_BLOCK.test(fence.language) ? (under) => inBlock(fence, under) : undefined,
  );
  const wanted = body.slice(...range);
  if (wanted.length > MOST_LINES) flaws.push("only its first 10,000 lines are read");
  const { entries, scoped } = readBody(wanted.slice(0, MOST_LINES));
  const found = [...entriesInKeys(properties, "properties", []), ...entries];
  for (const entry of found)
    if (entry.label !== "name" && entry.label !== "alias") entry.value = narrowed(entry.value);
  const inOrder = ["properties", "statblock", "text"].flatMap((part) =>
    found.filter(({ place }) => place === part),
  );
  const owned = sortByOwner(inOrder, heading ?? title);
  const own = blocks.flatMap(({ nodes, marker }) => (owned.entries.includes(marker) ? nodes : []));
  return {
    ...owned,
    flaws,
    keys: [...properties, ...own],
    lines: scoped,
    // Outside a stat block, "monster", "creature" and "note" may mean anything.
    bases: [...namesAt(own, /^(?:monster|creature|note|extends)$/), ...namesAt(properties, /^extends$/)],
    dropped: namesAt([...own, ...properties], /^(?:actions|attacks)-$/),
  };
}
