export interface Patch {
  from: number;
  to: number;
  insert: string;
}

/** How far `same` holds, up to `limit`. Comparing whole chunks first is many times faster on a long note. */
function sharedLength(limit: number, same: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [4096, 64, 1]) {
    while (length + step <= limit && same(length, length + step)) length += step;
  }
  return length;
}

/** The one smallest replacement that turns `before` into `after`. */
export function diff(before: string, after: string): Patch {
  const shorter = Math.min(before.length, after.length);
  const head = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const tail = sharedLength(
    shorter - head,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

const BOM = "\uFEFF";

export function toEditorText(disk: string): string {
  return (disk.startsWith(BOM) ? disk.slice(1) : disk).replace(/\r\n?/g, "\n");
}

/** Gives an editor's text the line endings and byte order mark that the file has on disk. */
export function toDiskText(text: string, disk: string): string {
  return (disk.startsWith(BOM) ? BOM : "") + (disk.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
