// Feeds the checker. This is the only file of it that calls the wording.
import { BOX } from "../../src/box/rulebook";
import type { BoxEvent } from "../../src/box/state";
import { boxStory } from "../../src/box/text/story";
import type { DungeonEvent } from "../../src/dungeon/events";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { formatted } from "../../src/markdown/formatted";
import { playable, readGame } from "../../src/save/replay";
import { boxHeader, boxPlayer, dungeonHeader, dungeonPlayer, nextFence } from "./games";
import { replayBox } from "./read-box";
import { replay } from "./replay";

const dungeonOf = (body: string[]) => playable(readGame(DUNGEON, body));

function playedExpedition(body: string[], play: ReturnType<typeof dungeonPlayer>) {
  const { state, actions: logged } = dungeonOf(body);
  const actions: DungeonEvent[][] = [...logged];
  // Only an arrival is in the log already.
  const [story, full] = [storyEntry, fullEntry].map((entry) => logged.map(() => entry(state))) as [
    string[],
    string[],
  ];
  for (let events = play(state); events; events = play(state)) {
    actions.push(events);
    story.push(formatted(storyEntry(state)));
    full.push(formatted(fullEntry(state)));
  }
  const fresh = dungeonOf(body.slice(0, body.length - logged.length)).state;
  return { game: replay(fresh, actions), story, full, state };
}

/** A journal for each of the game's expeditions. */
export async function playedDungeons(number: number) {
  const played: ReturnType<typeof playedExpedition>[] = [];
  for (let body: string[] | null = await dungeonHeader(number); body;) {
    const last = playedExpedition(body, dungeonPlayer(number, played.length));
    body = nextFence(number, last.state, played.push(last));
  }
  return played;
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
