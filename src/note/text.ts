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

/** A byte order mark belongs to no line, so that no edit can move it. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const ending = /\r\n?|\n/g;
  let start = text.startsWith("\uFEFF") ? 1 : 0;
  for (;;) {
    const match = ending.exec(text);
    const end = match ? match.index : text.length;
    const next = match ? ending.lastIndex : end;
    lines.push({ text: text.slice(start, end), start, end, next });
    if (!match) return lines;
    start = next;
  }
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
