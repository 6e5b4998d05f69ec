import type { LineEdit } from "./fence";
import { type ParsedFence, clean } from "./parse";

export function appendAction(body: readonly string[], parsed: ParsedFence, events: string): LineEdit[] {
  let end = body.length;
  while (end > 0 && clean(body[end - 1] ?? "") === "") end--;
  const action = (line: number): LineEdit => ({
    kind: "insert",
    line,
    text: `${parsed.actions.length + 1}. ${events}`,
  });
  return parsed.actions.length > 0 ? [action(end)] : [{ kind: "insert", line: end, text: "" }, action(end)];
}

export function dropLastAction(parsed: ParsedFence): LineEdit[] {
  return parsed.actions.slice(-1).map(({ line }) => ({ kind: "remove", line }));
}
