import { type Container, LineReader } from "./containers";
import { htmlBlockEnd } from "./html-block";
import type { Line } from "./text";

/** A line of a fence, without its quote marks and indentation, which end at `content`. */
export interface FenceLine extends Line {
  content: number;
}

export interface Fence {
  language: string;
  /** Its opening backticks or tildes. */
  marks: string;
  /** Line numbers, from 0, of the opening line and of the last line. */
  first: number;
  last: number;
  body: FenceLine[];
  closing: FenceLine | null;
}

/** A run of lines at the note's top level. Only `prose` can be parted between its lines. */
export interface Block {
  kind: "frontmatter" | "prose" | "whole";
  first: number;
  last: number;
  /** A fence or raw HTML that the note's end cut short: it would swallow anything added after it. */
  unclosed?: boolean;
}

type Leaf = { kind: "paragraph" } | { kind: "fence"; fence: Fence } | { kind: "html"; ends: RegExp };

const PARAGRAPH: Leaf = { kind: "paragraph" };
const FENCE_OPENS = /^(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const HEADING = /^#{1,6}(?:[ \t]|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const RULE = /^(?:\*[ \t]*\*[ \t]*\*[* \t]*|-[ \t]*-[ \t]*-[- \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/;
const MAY_OPEN_BLOCK = /^[-+*_=#`~<>\d]/;
const MAX_DEPTH = 100;

/** Reads a note's lines in turn, by CommonMark's rules for blocks, without the cost of parsing its inline text. */
export class BlockScanner {
  readonly fences: Fence[] = [];
  readonly blocks: Block[] = [];
  private readonly containers: Container[] = [];
  private leaf: Leaf | null = null;
  private number = 0;

  read(line: Line, number: number): void {
    const { containers, leaf } = this;
    this.number = number;
    const reader = new LineReader(line.text);
    const broken = containers.findIndex((container) => !reader.continues(container));
    if (broken < 0 && leaf && leaf.kind !== "paragraph") this.readRaw(leaf, reader, line);
    else this.readMarkdown(reader, broken < 0 ? containers.length : broken);
    const block = this.blocks.at(-1);
    if (block && /\S/.test(line.text)) block.last = number;
  }

  /** Nothing is open that a later line could carry on. */
  get atRest(): boolean {
    return this.leaf === null && this.containers.length === 0;
  }

  finish(): void {
    const block = this.blocks.at(-1);
    const { leaf } = this;
    const open = leaf?.kind === "fence" || (leaf?.kind === "html" && !leaf.ends.test(""));
    if (block && open && this.containers.length === 0) {
      block.unclosed = true;
      block.last = this.number;
    }
  }

  private readRaw(leaf: Exclude<Leaf, { kind: "paragraph" }>, reader: LineReader, line: Line): void {
    const { rest } = reader;
    if (leaf.kind === "html") {
      if (leaf.ends.test(rest)) this.leaf = null;
      return;
    }
    const { fence } = leaf;
    const fenceLine = { ...line, text: rest, content: line.start + reader.offset };
    fence.last = this.number;
    if (reader.indent < 4 && rest.startsWith(fence.marks) && /^(?:`+|~+)[ \t]*$/.test(rest)) {
      fence.closing = fenceLine;
      this.leaf = null;
    } else {
      fence.body.push(fenceLine);
    }
  }

  private readMarkdown(reader: LineReader, matched: number): void {
    let depth = matched;
    while (reader.indent < 4 && MAY_OPEN_BLOCK.test(reader.rest) && depth < MAX_DEPTH) {
      const inParagraph = this.leaf === PARAGRAPH && depth === this.containers.length;
      if (this.openLeaf(reader.rest, depth, inParagraph)) return;
      const container = reader.openQuote() ?? reader.openItem(inParagraph);
      if (!container) break;
      this.open(depth, null, container);
      depth = this.containers.length;
    }
    if (reader.blank) {
      this.containers.length = depth;
      this.leaf = null;
    } else if (this.leaf !== PARAGRAPH) {
      this.open(depth, reader.indent < 4 ? PARAGRAPH : null);
    }
  }

  private openLeaf(rest: string, depth: number, inParagraph: boolean): boolean {
    const [, marks, language = ""] = FENCE_OPENS.exec(rest) ?? [];
    const ends = htmlBlockEnd(rest, this.leaf === PARAGRAPH);
    if (marks) {
      const fence: Fence = {
        language,
        marks,
        first: this.number,
        last: this.number,
        body: [],
        closing: null,
      };
      this.fences.push(fence);
      this.open(depth, { kind: "fence", fence });
    } else if (ends) {
      this.open(depth, ends.test(rest) ? null : { kind: "html", ends });
    } else if (inParagraph && UNDERLINE.test(rest)) {
      this.leaf = null;
      const block = this.blocks.at(-1);
      if (block) block.kind = "whole";
    } else if (HEADING.test(rest) || RULE.test(rest)) {
      this.open(depth, null);
    } else {
      return false;
    }
    return true;
  }

  private open(depth: number, leaf: Leaf | null, container?: Container): void {
    const sameList = container?.kind === "item" && this.containers[0]?.kind === "item";
    if (depth === 0 && !sameList) {
      const kind = leaf === PARAGRAPH ? "prose" : "whole";
      this.blocks.push({ kind, first: this.number, last: this.number });
    }
    this.containers.length = depth;
    if (container) this.containers.push(container);
    this.leaf = leaf;
  }
}
