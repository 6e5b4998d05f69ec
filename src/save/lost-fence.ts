// A game that has lost its closing fence runs on over the player's prose, until another block's marks end it.
import { findFences, outline } from "../markdown/outline";
import type { Fence } from "../markdown/scanner";
import { endingNear, type Line, type TextEdit } from "../markdown/text";
import { readsAsEvents } from "./events";
import { bodyOf } from "./fence";
import { FENCE_MARKS, headerIn, kindOfLine, splitAction } from "./parse";
import type { Rulebook } from "./replay";

type Rules = Pick<Rulebook<unknown, unknown>, "hasKey" | "grammar">;

/** How many lines of a body are the game's: as far as its last action, or the last key that it knows. */
function ownLength(body: readonly string[], { hasKey, grammar }: Rules): number {
  let [length, number, pastProse] = [0, 0, false];
  for (const [line, text] of body.entries()) {
    if (FENCE_MARKS.test(text)) break;
    const action = splitAction(text);
    const key = headerIn(text)?.key ?? "";
    // Prose can have numbered lists and labels of its own.
    const isAction =
      action &&
      (pastProse
        ? action.number === number + 1 && readsAsEvents(grammar, action.events)
        : line === length || readsAsEvents(grammar, action.events));
    const isKey = hasKey(key) && (number === 0 ? !pastProse || line === length : line === length);
    if (isAction || isKey) [length, pastProse] = [line + 1, false];
    else pastProse ||= kindOfLine(text) !== "silent" && line > length;
    if (isAction) number = action.number;
  }
  return length;
}

/** If a block's opening marks were taken for this game's end, every bare fence after it is inside out. */
function upsetsLaterFences(text: string, game: Fence): boolean {
  for (const { first, language, closing, body, marks } of findFences(text)) {
    if (first <= game.last) continue;
    if (language) return false;
    if (!closing || body.some((line) => line.text.startsWith(marks))) return true;
  }
  return false;
}

/** The number of lines after which the closing fence belongs, or null if it is where it should be. */
export function lostFenceAfter(text: string, fence: Fence, rules: Rules): number | null {
  const runsOn = !fence.closing || fence.body.some((line) => FENCE_MARKS.test(line.text));
  if (!runsOn && !upsetsLaterFences(text, fence)) return null;
  const body = bodyOf(fence);
  const length = ownLength(body, rules);
  // Comments straight after the log are the game's, and the trouble is then further down the note.
  const rest = body
    .slice(length)
    .join("\n")
    .replace(/^(?:#.*\n?)*/, "");
  return runsOn || rest.trim() ? length : null;
}

/** Git's markers lack a callout's quote marks, so the first one ends the block. Its closing fence is still below. */
function markersAfter(lines: readonly Line[], prefix: string): Line[] {
  const isMarker = ({ text }: Line): boolean => kindOfLine(text) === "conflict";
  const end = lines.findIndex(
    (line) => FENCE_MARKS.test(line.text) || !(isMarker(line) || line.text.startsWith(prefix.trimEnd())),
  );
  const isCut = lines[0] && isMarker(lines[0]) && lines[end]?.text.startsWith(prefix);
  return isCut ? lines.slice(0, end).filter(isMarker) : [];
}

/** Adds the one line, or takes in the markers that cut it off, with the quote marks and indentation of its opening. */
export function closeFence(text: string, fence: Fence, length: number): TextEdit[] {
  const { lines } = outline(text);
  const [opening, last] = [lines[fence.first]?.text ?? "", lines[fence.first + length]?.end ?? text.length];
  const prefix = opening.slice(0, opening.indexOf(fence.marks)).replace(/[^>\s]/g, " ");
  const markers = fence.closing ? [] : markersAfter(lines.slice(fence.last + 1), prefix);
  return markers.length > 0
    ? markers.map(({ start }) => ({ from: start, to: start, insert: prefix }))
    : [{ from: last, to: last, insert: endingNear(text, last) + prefix + fence.marks }];
}
