// Takes an entry apart, and reads a journal entry by entry.
import { isEndingTitle } from "./read-ending";
import { Reader, type Tally, addTo } from "./reader";
import type { Game } from "./replay";
import { Complaint, insist } from "./words";

export function calloutIn(block: string) {
  const [first = "", ...lines] = block.split("\n");
  const title = /^> \[!varto(?:-box)?\] (.+)$/.exec(first)?.[1];
  if (!title) return undefined;
  for (const line of lines) insist(/^>(?: |$)/.test(line), `not understood: “${line}”`);
  // A line of quote marks alone only parts two blocks.
  return { title, lines: lines.filter((line) => /[^> ]/.test(line)).map((line) => line.slice(2)) };
}

/** An entry is a room or a line, and then perhaps an ending. */
export function partsOf(entry: string) {
  const blocks = entry ? entry.split("\n\n") : [];
  const last = calloutIn(blocks.at(-1) ?? "");
  const ending = last && isEndingTitle(last.title) ? last : undefined;
  const [first = "", more] = ending ? blocks.slice(0, -1) : blocks;
  insist(more === undefined, `not understood: “${more}”`);
  const room = calloutIn(first);
  return { room, line: room ? "" : first, ending };
}

export const sentencesIn = (text: string) => text.match(/(?<!\] \d+)\.\**(?= |$)/gm)?.length ?? 0;

/** There is an entry for each action, which may be empty. A complaint says which entry it is about. */
export function readEntries(
  game: Game,
  entries: string[],
  tally: Tally,
  read: (reader: Reader, entry: string) => void,
) {
  const reader = new Reader(game, tally);
  for (const [at, entry] of entries.entries()) {
    reader.begin(game.turns[at]!);
    try {
      read(reader, entry);
    } catch (error) {
      if (error instanceof Complaint) error.message += `\nin turn ${at + 1}:\n${entry}`;
      throw error;
    }
    if (entry) addTo(tally, "entries");
    addTo(tally, "sentences", sentencesIn(entry.replace(/^> >.*/gm, "")));
  }
}
