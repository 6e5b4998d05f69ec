import type { LineEdit } from "./fence";
import { kindOfLine, parseFence } from "./parse";

const SIDE_AFTER: Record<string, "ours" | "theirs"> = { "<": "ours", "|": "theirs", "=": "theirs" };

/**
 * Turns damage into comments. A stray line, or a sync conflict in the header, costs no action. Anything
 * else sets the rest of the log aside, since its actions may have been played on another state.
 */
export function setAside(body: readonly string[], bad: number): LineEdit[] {
  const kinds = body.map(kindOfLine);
  let side: "ours" | "theirs" | null = null;
  let logInConflict = false;
  const clutter = kinds.map((kind, line) => {
    if (kind === "conflict") side = SIDE_AFTER[body[line]?.trim()[0] ?? ""] ?? null;
    logInConflict ||= side !== null && kind === "action";
    return kind === "conflict" || kind === "stray" || side === "theirs";
  });
  const logIsSound =
    kinds[bad] !== "action" && !logInConflict && !parseFence(body.filter((_, line) => !clutter[line])).fault;
  return body.flatMap((text, line): LineEdit[] => {
    const goes = clutter[line] === true || (kinds[line] === "action" && !logIsSound);
    return line >= bad && goes && kinds[line] !== "silent"
      ? [{ kind: "replace", line, text: `# ${text}` }]
      : [];
  });
}
