import type { LineEdit } from "./fence";
import { type Sheet, clean } from "./parse";

export function appendAction(body: readonly string[], sheet: Sheet, events: string): LineEdit[] {
  let end = body.length;
  while (end > 0 && clean(body[end - 1] ?? "") === "") end--;
  const action = (line: number): LineEdit => ({
    kind: "insert",
    line,
    text: `${sheet.actions.length + 1}. ${events}`,
  });
  if (sheet.actions.length > 0) return [action(end)];
  return end < body.length ? [action(end + 1)] : [{ kind: "insert", line: end, text: "" }, action(end)];
}

export function dropLastAction(sheet: Sheet): LineEdit[] {
  return sheet.actions.slice(-1).map(({ line }) => ({ kind: "remove", line }));
}
