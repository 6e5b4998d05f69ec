// Feeds the checker. This is the only file of it that calls the wording.
import { BOX } from "../../src/box/rulebook";
import type { BoxEvent } from "../../src/box/state";
import { boxStory } from "../../src/box/text/story";
import type { DungeonEvent } from "../../src/dungeon/events";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { playable, readGame } from "../../src/save/replay";
import { boxHeader, boxPlayer, dungeonHeader, dungeonPlayer } from "./games";
import { replayBox } from "./read-box";
import { replay } from "./replay";

const dungeonOf = (body: string[]) => playable(readGame(DUNGEON, body));

export async function playedDungeon(number: number) {
  const header = await dungeonHeader(number);
  const [{ state }, play] = [dungeonOf(header), dungeonPlayer(number)];
  const [actions, story, full] = [[] as DungeonEvent[][], [] as string[], [] as string[]];
  for (let events = play(state); events; events = play(state)) {
    actions.push(events);
    story.push(storyEntry(state));
    full.push(fullEntry(state));
  }
  return { game: replay(dungeonOf(header).state, actions), story, full };
}

/** For a case that the seeded games are too unlikely to meet. */
export function writtenDungeon(header: string[], log: string[]) {
  const after = (length: number) =>
    dungeonOf([...header, ...log.slice(0, length).map((line, at) => `${at + 1}. ${line}`)]);
  const states = log.map((_, at) => after(at + 1).state);
  const game = replay(after(0).state, after(log.length).actions);
  return { game, story: states.map(storyEntry), full: states.map(fullEntry) };
}

export function playedBox(number: number) {
  const fresh = () => playable(readGame(BOX, boxHeader(number))).state;
  const [box, play, actions] = [fresh(), boxPlayer(number), [] as BoxEvent[][]];
  for (let events = play(box); events; events = play(box)) actions.push(events);
  return { board: replayBox(fresh(), actions), story: boxStory(box) };
}
