import { insertBlock } from "../markdown/insert";
import { holding, outline } from "../markdown/outline";
import type { Fence, FenceLine } from "../markdown/scanner";
import { type TextEdit, endingNear, smallestEdit } from "../markdown/text";

/** A change to a fence's body. An insertion goes before `line`, which counts from 0. */
export type LineEdit =
  | { kind: "insert"; line: number; text: string }
  | { kind: "replace"; line: number; text: string }
  | { kind: "remove"; line: number };

export const insertLine = (line: number, text: string): LineEdit => ({ kind: "insert", line, text });
export const removeLine = (line: number): LineEdit => ({ kind: "remove", line });

export function bodyOf(fence: Fence): string[] {
  return fence.body.map(({ text }) => text);
}

export function leadingBlanks(body: readonly string[]): number {
  return Math.max(
    0,
    body.findIndex((line) => line.trim() !== ""),
  );
}

/** Whether two bodies differ only in what a renderer may strip: indentation and outer blank lines. */
export function sameBody(one: readonly string[], other: readonly string[]): boolean {
  const [start, otherStart] = [leadingBlanks(one), leadingBlanks(other)];
  // From the end, where two states of one game differ.
  for (let line = Math.max(one.length - start, other.length - otherStart) - 1; line >= 0; line--)
    if ((one[start + line] ?? "").trim() !== (other[otherStart + line] ?? "").trim()) return false;
  return true;
}

/** New lines copy the closing line's quote marks and indentation; the other lines keep their own. */
export function editFence(text: string, fence: Fence, edits: readonly LineEdit[]): TextEdit[] {
  const { closing, prefix } = endOf(text, fence);
  return edits.map((edit) => {
    const line = fence.body[edit.line] ?? closing;
    switch (edit.kind) {
      case "insert":
        return {
          from: line.start,
          to: line.start,
          insert: prefixed(prefix, edit.text) + endingNear(text, line.start),
        };
      case "replace":
        return smallestEdit(line.content, line.text, edit.text);
      case "remove":
        return { from: line.start, to: line.next, insert: "" };
    }
  });
}

/** A new fence straight after this one, inside the same quote or list item. */
export function addFenceAfter(text: string, fence: Fence, body: readonly string[]): TextEdit {
  const { closing, prefix } = endOf(text, fence);
  const ending = endingNear(text, closing.start);
  const lines = ["", ...makeFence(fence.language, body).split("\n")];
  return {
    from: closing.end,
    to: closing.end,
    insert: lines.map((line) => ending + prefixed(prefix, line)).join(""),
  };
}

/** Above whatever holds the fence, such as a callout. */
export function addFenceBefore(
  text: string,
  fence: Fence,
  language: string,
  body: readonly string[],
): TextEdit {
  const { lines, blocks } = outline(text);
  const start = lines[(holding(blocks, fence.first) ?? fence).first]?.start ?? 0;
  const { from, to, insert } = insertBlock(text, start, makeFence(language, body));
  // It needs no room for prose after it.
  return { from, to, insert: insert.trimEnd() + endingNear(text, from).repeat(2) };
}

export function makeFence(language: string, body: readonly string[]): string {
  return ["```" + language, ...body, "```"].join("\n");
}

/** The body as it stands after `edits`. */
export function editBody(body: readonly string[], edits: readonly LineEdit[]): string[] {
  const inserted = new Map<number, string[]>();
  const changed = new Map<number, string[]>();
  for (const edit of edits) {
    if (edit.kind === "insert") inserted.set(edit.line, [...(inserted.get(edit.line) ?? []), edit.text]);
    else changed.set(edit.line, edit.kind === "replace" ? [edit.text] : []);
  }
  // Play edits only the end of a log.
  const first = edits.reduce((least, { line }) => Math.min(least, line), body.length);
  const edited = body.slice(0, first);
  for (let line = first; line <= body.length; line++)
    edited.push(...(inserted.get(line) ?? []), ...(changed.get(line) ?? body.slice(line, line + 1)));
  return edited;
}

function endOf(text: string, { closing }: Fence): { closing: FenceLine; prefix: string } {
  if (!closing) throw new Error("This block has no closing fence.");
  return { closing, prefix: text.slice(closing.start, closing.content) };
}

function prefixed(prefix: string, line: string): string {
  return line ? prefix + line : prefix.trimEnd();
}
