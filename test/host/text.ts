export interface Patch {
  from: number;
  to: number;
  insert: string;
}

/** The one smallest replacement that turns `before` into `after`. */
export function diff(before: string, after: string): Patch {
  const shared = Math.min(before.length, after.length);
  let from = 0;
  while (from < shared && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  let tail = 0;
  while (
    tail < shared - from &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  ) {
    tail++;
  }
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

const BOM = "\uFEFF";

export function toEditorText(disk: string): string {
  return (disk.startsWith(BOM) ? disk.slice(1) : disk).replace(/\r\n?/g, "\n");
}

/** Gives an editor's text the line endings and byte order mark that the file has on disk. */
export function toDiskText(text: string, disk: string): string {
  return (disk.startsWith(BOM) ? BOM : "") + (disk.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
