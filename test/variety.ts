// How much a journal repeats itself, for the tests and for `npm run odds`.
import { unattended } from "../src/dice/procedure";
import { actionDie } from "../src/dice/seeded";
import { type DungeonEvent, eventsNamed, has } from "../src/dungeon/events";
import { storyEntry } from "../src/dungeon/text/story/entry";
import { rollUnmappedRoom, unmappedCallout } from "../src/dungeon/unmapped";
import { inTheOpen, quest } from "./play";
import { run } from "./run";

/** What a reader sees of one room. */
export interface RoomText {
  /** The open part of its callout, with no title. */
  callout: string;
  /** That, and the entries up to the next room. */
  text: string;
  events: DungeonEvent[];
}

/** A title is no sentence, and nor is a table's result under its label, such as "**Underfoot:** wet clay." */
const untitled = (entry: string): string =>
  inTheOpen(entry.replace(/^> \[!varto\].*\n/gm, "")).replace(/\*\*[^*\n]+:\*\* [^.\n]*\. ?/g, "");

/** The rooms of a played quest, in the Story style. */
export function questRooms(seed: string, rules: string): RoomText[] {
  const rooms: RoomText[] = [];
  quest(seed, rules, undefined, (dungeon, actions) => {
    const [text, events] = [untitled(storyEntry(dungeon)), actions.at(-1) ?? []];
    if (has(events, "room")) rooms.push({ callout: text, text: "", events: [] });
    const room = rooms.at(-1);
    if (room) room.text += `${text}\n`;
    room?.events.push(...events);
  });
  return rooms;
}

/** Rooms rolled one after another into a note that has no map. */
export function unmappedRooms(seed: string, rules: string, count: number): RoomText[] {
  let story = "";
  return Array.from({ length: count }, (_, turn) => {
    const { events } = run(
      rollUnmappedRoom("story", { rules, story }),
      unattended(actionDie(turn + 1, seed)),
    );
    const entry = unmappedCallout("story", events, turn);
    story += `${entry}\n`;
    return { callout: untitled(entry), text: untitled(entry), events };
  });
}

/** The first words of each sentence. */
export function openingsIn(text: string, words: number): string[] {
  return text
    .toLowerCase()
    .replace(/\*\*| \(\d+ xp\)|^- /gm, "")
    .split(/[.!?]\s+|\n/)
    .flatMap(
      (sentence) =>
        sentence
          .match(/[^\s,:;.]+/g)
          ?.slice(0, words)
          .join(" ") ?? [],
    );
}

/** Each opening with the share of the texts that have it, the commonest first. */
export function openingShares(texts: readonly string[], words: number): [opening: string, share: number][] {
  const all = texts.flatMap((text) => [...new Set(openingsIn(text, words))]);
  return tally(all).map(([opening, count]) => [opening, count / texts.length]);
}

/** The commonest first. */
export function tally(items: readonly string[]): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** How often each treasure is called by the same words. A row that is only an item goes by that item. */
export function treasureWords(events: readonly DungeonEvent[]): [words: string, count: number][] {
  const treasures = eventsNamed(events, "treasure").filter(
    ({ gold, potions }) => (gold ?? potions) !== undefined,
  );
  return tally(treasures.map(({ name, as }) => as ?? name));
}

/** Each word that describes a passage, such as "short" or "stub of", with the share of the rooms that have it. */
export function passageShares(rooms: readonly RoomText[]): [word: string, share: number][] {
  const words = rooms.flatMap(
    ({ callout }) =>
      /\ba ((?:\w+,? ){0,2}?)(?:passage|corridor|tunnel)/i.exec(callout)?.[1]?.match(/\w+(?: of)?/g) ?? [],
  );
  return tally(words).map(([word, count]) => [word, count / rooms.length]);
}

/** The worst of each measure in one quest or note. */
export function varietyOf(rooms: readonly RoomText[]) {
  const commonest = (part: "text" | "callout", words: number): [string, number] =>
    openingShares(
      rooms.map((room) => room[part]),
      words,
    )[0] ?? ["", 0];
  return {
    threeWords: commonest("text", 3),
    twoWords: commonest("callout", 2),
    treasure: treasureWords(rooms.flatMap(({ events }) => events))[0] ?? ["", 0],
  };
}
