import { type ChangeDesc, ChangeSet, StateField, type Text } from "@codemirror/state";
import type { Token } from "markdown-it";
import { CALLOUT_HEADER, md } from "./markdown";

/** Lines count from the first of the fence's section, and include both fence lines. */
export interface Fence {
  language: string;
  source: string;
  firstLine: number;
  lastLine: number;
}

/** What a section holds. The same object stands for it for as long as its text is unchanged. */
export interface Block {
  /** A markdown-it token type without its `_open`, or "callout". */
  kind: string;
  text: string;
  fences: Fence[];
}

/** A top-level block, from the start of its first line to the end of its last. */
export interface Section {
  from: number;
  to: number;
  block: Block;
}

/** The sections of a note, and the ranges that the last change made us parse again. */
export interface Outline {
  sections: Section[];
  parsed: { from: number; to: number }[];
}

export function fenceOf(token: Token, sectionLine = 0): Fence {
  const [first = 0, end = 0] = token.map ?? [];
  return {
    language: token.info.trim().split(/\s/)[0] ?? "",
    source: token.content.replace(/\n$/, ""),
    firstLine: first - sectionLine,
    lastLine: end - 1 - sectionLine,
  };
}

export function parseSections(doc: Text, from = 0, to = doc.length): Section[] {
  const text = doc.sliceString(from, to);
  const tokens: Token[] = [];
  md.block.parse(text, md, { startsNote: from === 0 }, tokens);
  const firstLine = doc.lineAt(from).number;
  const sections: Section[] = [];
  let sectionLine = 0;
  tokens.forEach((token, index) => {
    if (token.level === 0 && token.map) {
      sectionLine = token.map[0];
      const start = doc.line(firstLine + sectionLine).from;
      let last = doc.line(firstLine + token.map[1] - 1);
      while (token.type !== "fence" && last.from > start && !last.text.trim())
        last = doc.line(last.number - 1);
      const inline = tokens[index + 2];
      const isCallout =
        token.type === "blockquote_open" && inline?.type === "inline" && CALLOUT_HEADER.test(inline.content);
      const kind = isCallout ? "callout" : token.type.replace(/_open$/, "");
      const block = { kind, text: text.slice(start - from, last.to - from), fences: [] };
      sections.push({ from: start, to: last.to, block });
    }
    if (token.type === "fence") sections.at(-1)?.block.fences.push(fenceOf(token, sectionLine));
  });
  return sections;
}

/** The index of the first section that ends at or after `position`. */
export function sectionIndexAt(sections: Section[], position: number): number {
  let [low, high] = [0, sections.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sections[middle]?.to ?? 0) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** An unclosed fence in a list takes in the blank lines after it, so equal text is not enough. */
const isSameBlock = (a: Block, b: Block) =>
  a.text === b.text && a.kind === b.kind && a.fences.at(-1)?.lastLine === b.fences.at(-1)?.lastLine;

/**
 * Parses from the section before the change until a new section starts where an old one did. Markdown
 * carries no state from one top-level block to the next, so everything after that is as it was.
 */
function updateRange(old: Section[], doc: Text, changes: ChangeDesc): Outline {
  let [changeFrom, changeTo] = [Infinity, 0];
  changes.iterChangedRanges((from, to) => ([changeFrom, changeTo] = [Math.min(changeFrom, from), to]));
  const shift = changes.newLength - changes.length;
  // Frontmatter is the exception: a closing line anywhere below decides what the first line is.
  const frontmatterInDoubt =
    doc.line(1).text === "---" && !(old[0]?.block.kind === "frontmatter" && changeFrom > old[0].to);
  const first = frontmatterInDoubt ? 0 : Math.max(0, sectionIndexAt(old, changeFrom) - 1);
  const from = first === 0 ? 0 : (old[first]?.from ?? 0);
  const untouched = sectionIndexAt(old, changeTo) + 1;

  for (let reach = frontmatterInDoubt ? old.length : 0; ; reach = reach * 4 + 1) {
    const rest = untouched + reach;
    const anchor = old[rest];
    const fresh = parseSections(doc, from, anchor ? anchor.to + shift : doc.length);
    if (anchor && fresh.pop()?.from !== anchor.from + shift) continue;

    const known = new Map(old.slice(first, rest).map(({ from, block }) => [changes.mapPos(from, 1), block]));
    for (const section of fresh) {
      const block = known.get(section.from);
      if (block && isSameBlock(block, section.block)) section.block = block;
    }
    const tail = old
      .slice(rest)
      .map(({ from, to, block }) => ({ from: from + shift, to: to + shift, block }));
    const to = anchor ? anchor.from + shift - 1 : doc.length;
    return { sections: old.slice(0, first).concat(fresh, tail), parsed: [{ from, to }] };
  }
}

/** Takes each changed range by itself, so that the prose between two of them is not parsed again. */
export function updateSections(old: Section[], before: Text, changes: ChangeSet): Outline {
  const outline: Outline = { sections: old, parsed: [] };
  let doc = before;
  changes.iterChanges((oldFrom, oldTo, from, _to, insert) => {
    const change = ChangeSet.of({ from, to: from + oldTo - oldFrom, insert }, doc.length);
    doc = change.apply(doc);
    const { sections, parsed } = updateRange(outline.sections, doc, change);
    const moved = outline.parsed.map((range) => ({
      from: change.mapPos(range.from),
      to: change.mapPos(range.to, 1),
    }));
    Object.assign(outline, { sections, parsed: [...moved, ...parsed] });
  });
  return outline;
}

export const outlineField = StateField.define<Outline>({
  create: ({ doc }) => ({ sections: parseSections(doc), parsed: [] }),
  update: (outline, { docChanged, startState, changes }) =>
    docChanged ? updateSections(outline.sections, startState.doc, changes) : outline,
});

/** The range that `#Heading` or `#^id` names. */
export function resolveSubpath(sections: Section[], subpath: string): { from: number; to: number } | null {
  const name = (subpath.split("#").at(-1) ?? "").trim().toLowerCase();
  if (name.startsWith("^")) {
    const index = sections.findIndex(({ block }) => block.text.trimEnd().toLowerCase().endsWith(name));
    const standsAlone = sections[index]?.block.text.trim().length === name.length;
    return sections[standsAlone ? index - 1 : index] ?? null;
  }
  const levelOf = ({ block }: Section) =>
    block.kind === "heading" ? block.text.trim().search(/[^#]/) || 1 : 7;
  const titleOf = ({ block }: Section) =>
    block.text
      .replace(/^\s*#*|\n.*/g, "")
      .trim()
      .toLowerCase();
  const start = sections.findIndex((section) => levelOf(section) < 7 && titleOf(section) === name);
  const heading = sections[start];
  if (!heading) return null;
  const next = sections.findIndex((section, index) => index > start && levelOf(section) <= levelOf(heading));
  return { from: heading.from, to: sections.at(next < 0 ? -1 : next - 1)?.to ?? heading.to };
}
