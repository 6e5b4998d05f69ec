// Sorts the lines of a fence that two devices have played on from one save.
import { kindOfLine, splitAction } from "./parse";
import { conflictParts } from "./repair";

/** The lines that each side has to itself, in order. */
export type Sides = [number[], number[]];

const MOST_READINGS = 8;

interface Version {
  line: number;
  events: string;
}

/** What the fence has for each number, from the first that it has in two versions. */
export function disputedActions(body: readonly string[]): { shared: number; versions: Version[][] } | null {
  const parts = conflictParts(body);
  const byNumber = new Map<number, Version[]>();
  body.forEach((text, line) => {
    const action = parts[line] !== "base" && splitAction(text);
    if (action) byNumber.set(action.number, [...(byNumber.get(action.number) ?? []), { ...action, line }]);
  });
  const all = Array.from(byNumber.keys(), (_, at) => byNumber.get(at + 1) ?? []);
  const shared = all.findIndex((versions) => versions.some(({ events }) => events !== versions[0]?.events));
  return shared < 0 || all.some(({ length }) => length === 0)
    ? null
    : { shared, versions: all.slice(shared) };
}

/** Git says which side each line is on. Null if there are no markers. */
export function markedSides(body: readonly string[]): Sides | null {
  const parts = conflictParts(body);
  const linesIn = (part: string): number[] =>
    body.flatMap((text, line) =>
      parts[line] === part && /action|header/.test(kindOfLine(text)) ? line : [],
    );
  return parts.some(Boolean) ? [linesIn("ours"), linesIn("theirs")] : null;
}

/**
 * Sync leaves no markers. Even an unbroken run of numbers may hold both sides' lines, but each side's are in
 * order, and the rest is for `isPlayable` to tell. Null unless exactly one reading is left.
 */
export function unmarkedSides(
  versions: readonly Version[][],
  isPlayable: (side: readonly number[]) => boolean,
): Sides | null {
  const length = versions.filter((both) => both.length === 2).length;
  if (versions.some((both, at) => both.length !== (at < length ? 2 : 1))) return null;
  const lines = versions.map((both) => both.map(({ line }) => line));
  const events = new Map(versions.flat().map((version) => [version.line, version.events]));
  const wordsOf = ([side]: Sides): string => side.map((line) => events.get(line)).join("\n");
  const [first = [], ...steps] = lines.slice(0, length).map((both) => [both.slice(0, 1), both.slice(1)]);
  // Once one side has ended, all that is left is the other's.
  if (length < lines.length) steps.push([lines.slice(length).flat(), []]);

  let readings: Sides[] = [[first[0] ?? [], first[1] ?? []]];
  for (const [here = [], there = []] of steps) {
    const inOrder = readings
      .flatMap(([one, other]): Sides[] => [
        [one.concat(here), other.concat(there)],
        [one.concat(there), other.concat(here)],
      ])
      .filter((sides) => sides.every((side) => side.every((line, at) => line > (side[at - 1] ?? -1))));
    // Both sides may have made the same move.
    readings = [...new Map(inOrder.map((sides) => [`${sides[0].at(-1)} ${wordsOf(sides)}`, sides])).values()];
    if (readings.length > 1) readings = readings.filter((sides) => sides.every(isPlayable));
    if (readings.length > MOST_READINGS) return null;
  }
  return new Set(readings.map(wordsOf)).size === 1 ? (readings[0] ?? null) : null;
}
