// Where a story goes on, in a note in which the player has put no cursor.
import { holding, outline } from "../markdown/outline";
import { isBlank } from "../markdown/text";

/** The session template keeps the evening's story under this heading, and has others after it. */
const TONIGHT = /^(#{1,6}) +Tonight *$/im;
const HEADING = /^(#{1,6}) /;

/** The offset at which the "Tonight" section ends, or else the note. A story is never put above a map. */
export function storyEnd(text: string): number {
  if (!TONIGHT.test(text)) return text.length;
  const { lines, fences } = outline(text);
  const depthAt = (line: number, pattern: RegExp): number =>
    holding(fences, line) ? 0 : (pattern.exec(lines[line]?.text ?? "")?.[1]?.length ?? 0);
  // A note with many evenings in it goes on in its last.
  const first = lines.map((_, line) => depthAt(line, TONIGHT) > 0).lastIndexOf(true);
  const depth = depthAt(first, TONIGHT);
  const next = lines.findIndex((_, line) => line > first && (depthAt(line, HEADING) || Infinity) <= depth);
  if (
    first < 0 ||
    next < 0 ||
    fences.some(({ language, last }) => language === "varto-dungeon" && last > next)
  )
    return text.length;
  let last = next - 1;
  while (isBlank(lines[last]?.text ?? "#")) last--;
  // On the empty line that follows, if there is one, so that a cursor left there has room to write.
  return last + 2 < next ? (lines[last + 2]?.start ?? 0) : (lines[last]?.end ?? 0);
}
