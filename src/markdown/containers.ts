import { isBlank } from "./text";

/** A quote, or a list item whose content is indented by `indent` columns. */
export type Container = { kind: "quote" } | { kind: "item"; indent: number; empty: boolean };

const LIST_MARKER = /^(?:[-+*]|(\d{1,9})[.)])(?=[ \t]|$)/;

/** Walks one line past its quote and list prefixes, counting columns as CommonMark does. */
export class LineReader {
  /** Where the next character that is no space or tab stands. */
  offset = 0;
  private column = 0;
  /** The column up to which prefixes have used the line; it can fall inside a tab. */
  private used = 0;

  constructor(private readonly text: string) {
    this.skip(0);
  }

  get indent(): number {
    return this.column - this.used;
  }

  get rest(): string {
    return this.text.slice(this.offset);
  }

  get blank(): boolean {
    return this.offset === this.text.length;
  }

  continues(container: Container): boolean {
    if (container.kind === "quote") return this.openQuote() !== null;
    if (this.blank) return !container.empty;
    if (this.indent < container.indent) return false;
    this.used += container.indent;
    container.empty = false;
    return true;
  }

  openQuote(): Container | null {
    if (this.indent > 3 || this.text[this.offset] !== ">") return null;
    this.skip(1);
    if (this.indent > 0) this.used += 1;
    return { kind: "quote" };
  }

  /** It is asked only where the line is indented too little to be code. */
  openItem(inParagraph: boolean): Container | null {
    const [marker, number = "1"] = LIST_MARKER.exec(this.rest) ?? [];
    if (!marker) return null;
    const empty = isBlank(this.rest.slice(marker.length));
    if (inParagraph && (empty || Number(number) !== 1)) return null;
    const lead = this.indent + marker.length;
    this.skip(marker.length);
    const padding = empty || this.indent > 4 ? 1 : this.indent;
    this.used += Math.min(padding, this.indent);
    return { kind: "item", indent: lead + padding, empty };
  }

  private skip(markerLength: number): void {
    this.offset += markerLength;
    this.column += markerLength;
    this.used = this.column;
    for (; ; this.offset++) {
      const character = this.text[this.offset];
      if (character === " ") this.column += 1;
      else if (character === "\t") this.column += 4 - (this.column % 4);
      else return;
    }
  }
}
