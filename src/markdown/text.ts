export interface Line {
  text: string;
  /** Offsets in the note: `end` is before the line ending, and `next` after it. */
  start: number;
  end: number;
  next: number;
}

export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/** Where `mark` next stands, or else the text's end. */
export function indexOrEnd(text: string, mark: string, from: number): number {
  const index = text.indexOf(mark, from);
  return index < 0 ? text.length : index;
}

/** A byte order mark belongs to no line, so that no edit can move it. */
export function* linesFrom(text: string, offset = 0): Generator<Line> {
  let start = offset === 0 && text.startsWith("\uFEFF") ? 1 : offset;
  // Two searches for one character are many times faster on a log's long lines than one pattern.
  let feed = -1;
  let carriage = -1;
  for (;;) {
    if (feed < start) feed = indexOrEnd(text, "\n", start);
    if (carriage < start) carriage = indexOrEnd(text, "\r", start);
    const end = Math.min(feed, carriage);
    const next = Math.min(text.length, end + (feed === carriage + 1 ? 2 : 1));
    yield { text: text.slice(start, end), start, end, next };
    if (end === text.length) return;
    start = next;
  }
}

export function splitLines(text: string): Line[] {
  return [...linesFrom(text)];
}

/** The line ending in use just before `offset`, or else the note's first. */
export function endingNear(text: string, offset: number): string {
  const before = text.lastIndexOf("\n", offset - 1);
  if (before >= 0) return text[before - 1] === "\r" ? "\r\n" : "\n";
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

export function isBlank(text: string): boolean {
  return /^[ \t]*$/.test(text);
}

/** Edits at one offset go in in the order given. */
export function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  return [...edits].sort((a, b) => a.from - b.from || a.to - b.to);
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, insert } of inOrder(edits)) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

/** The edit that makes `after` of the `before` that stands at `offset`. */
export function smallestEdit(offset: number, before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    from: offset + head,
    to: offset + before.length - tail,
    insert: after.slice(head, after.length - tail),
  };
}
