// Text that is read from left to right, so that no part of it can be passed over.
import { MASK, masked } from "./english";

/** What the reader objects to. Any other error is a fault in the checker. */
export class Complaint extends Error {}

export function insist(isTrue: unknown, complaint: string): asserts isTrue {
  if (!isTrue) throw new Complaint(complaint);
}

/** In any order. */
export function insistSame(what: string, told: readonly unknown[], truth: readonly unknown[]) {
  if (told.length === truth.length && told.every((one, at) => one === truth[at])) return;
  const [said, was] = [told, truth].map((list) => list.map(String).sort().join(", ") || "none");
  insist(said === was, `${what}: told ${said}, but it was ${was}`);
}

export function insistEqual(what: string, told: unknown, truth: unknown) {
  insistSame(what, [told], [truth]);
}

const compiled = new WeakMap<TemplateStringsArray, RegExp>();

/** Each is compiled once, so its `parts` must be constants. */
export function pattern(strings: TemplateStringsArray, ...parts: string[]): RegExp {
  let known = compiled.get(strings);
  if (!known) compiled.set(strings, (known = new RegExp(`^(?:${String.raw(strings, ...parts)})`, "id")));
  return known;
}

export class Words {
  private seen = { rest: "", masked: "" };

  constructor(public rest: string) {}

  /** The groups come by position and by name, with `text` for all of it. */
  peek(start: RegExp) {
    const { rest } = this;
    const hasNames = start.source.includes(MASK);
    if (hasNames && this.seen.rest !== rest) this.seen = { rest, masked: masked(rest) };
    const spans = start.exec(hasNames ? this.seen.masked : rest)?.indices;
    if (!spans) return null;
    const textOf = (span?: number[]) => (span && rest.slice(...span)) as string;
    const [text = "", ...groups] = spans.map(textOf);
    return { text, groups, named: (name: string) => textOf(spans.groups?.[name]) };
  }

  match(start: RegExp): string[] | null {
    const found = this.peek(start);
    if (found) this.rest = this.rest.slice(found.text.length);
    return found && found.groups;
  }

  /** Reads on if the text goes on like this, and gives the groups. */
  take(strings: TemplateStringsArray, ...parts: string[]) {
    return this.match(pattern(strings, ...parts));
  }

  need(strings: TemplateStringsArray, ...parts: string[]): string[] {
    return this.take(strings, ...parts) ?? this.giveUp();
  }

  takeText(text: string): boolean {
    const isNext = this.rest.slice(0, text.length).toLowerCase() === text.toLowerCase();
    if (isNext) this.rest = this.rest.slice(text.length);
    return isNext;
  }

  endSentence() {
    if (!this.take`\.(?: |$)`) this.giveUp();
  }

  /** Two sentences may be run together. */
  endClause() {
    if (!this.takeText("; ")) this.endSentence();
  }

  end() {
    if (this.rest) this.giveUp();
  }

  giveUp(): never {
    throw new Complaint(this.rest ? `not understood: “${this.rest}”` : "not understood: it stops short");
  }
}
