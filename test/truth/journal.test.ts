// Every journal of the seeded games, read as a player would read it and held against the game.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FULL } from "../full";
import { BOARDS, CAMPAIGNS, DUNGEONS } from "./games";
import { playedBox, playedDungeons } from "./journals";
import { readBox } from "./read-box";
import { readFull } from "./read-full";
import { FORMS, readStory } from "./read-story";
import type { Tally } from "./reader";
import { Complaint } from "./words";

const kinds = (list: string) => list.trim().split(/\s*;\s*/);

const STORY_KINDS = [
  ...FORMS.map(([kind]) => kind),
  ...kinds(`
    a change of place; XP; both; all; all of a kind; last of a kind; some of a kind; “the last”; “then”;
    “in the same instant”; a flight after a kill; the round; “without a scratch”; the victor's cost;
    a settled win; a settled loss; settled gold; a settled cost; settled deaths; beasts that go;
    beasts from a feature; “every wound has closed”; a rest cut short; “where the last party was lost”;
    a passage; a passage from the stair; a passage from elsewhere; a passage with no door;
    coming back to a door; coming to an earlier party's door; a plain door; a locked or trapped door;
    a door left shut; a trap; a cage; damage; damage for paper; deaths by a trap or a feature; venom's bites;
    deaths by venom, on the way; deaths by venom, on entering; a room; no exits; one exit; two exits;
    a count of exits; a room's detail; a feature; treasure alone; beasts alone; beasts and treasure; an ambush;
    stealing up; a line of flavour; stairs; the goal; “It is empty”; the rules' own step; numbers for paper;
    a list of numbers; the folded dice; the ending of an expedition; the ending of a lost party;
    the ending of a quest; leaving with the quest done; the blow that finished the boss; a boss overcome;
    where a hero died; a trap that the player runs; the start of a fight; a talent; an item; a feat that heals;
    a feat that wounds; a feat that kills; a free round; the trail; the quest's thing; what becomes of the thing`),
];
const FULL_KINDS = kinds(`
  a room's list; a line; beaten; fled; passing; falling back; taken; met; slain; an ending; the cards`);
const BOX_KINDS = kinds(`
  fells; beats; retreats from; backs away from; disarms; takes damage from; the closest call; potions; a win; a fall;
  parts in peace from; gets past; sets off`);
/** Too rare for the seeded games. `rare.test.ts` has logs for them. */
const WRITTEN = kinds(
  `deaths by venom; deaths by venom, on the way; deaths by venom, on entering; “It is empty”; a flight`,
);

/** Whether the plain run's few games meet these is luck, so only the full run must. */
const SELDOM = kinds(`
  a toll; paying; winning over; turning on beasts; dropping; hiring; a win in the box; a loss in the box;
  giving up in the box; “hangs on”; “barely lives”; “the last”; “in the same instant”; settled gold; a cage;
  damage for paper; a list of numbers; beasts drawn by a search; beasts from a feature;
  coming to an earlier party's door; leaving with the quest done; treasure beside a settled fight's gold;
  deaths by a trap or a feature; venom's bites; giving`);

/** One game's fault must not hide another's. */
function listen(complaints: string[], game: string, read: () => void) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Complaint)) throw error;
    complaints.push(`${game}: ${error.message.replace(/\n> >.*/g, "")}`);
  }
}

function report(name: string, games: number, tally: Tally) {
  const counts = ["entries", "sentences"].map((kind) => `${tally.get(kind)} ${kind}`);
  if (FULL) process.stdout.write(`${name}: ${games} games, ${counts.join(", ")}\n`);
}

test("every dungeon's journal is true, in both styles", { timeout: 1_200_000 }, async () => {
  const [complaints, story, full] = [[] as string[], new Map(), new Map()];
  let games = 0;
  for (const number of [...DUNGEONS, ...CAMPAIGNS])
    for (const [at, journal] of (await playedDungeons(number)).entries()) {
      const name = `dungeon ${number}, expedition ${at + 1}`;
      listen(complaints, `${name}, Story`, () => readStory(journal.game, journal.story, story));
      listen(complaints, `${name}, Full`, () => readFull(journal.game, journal.full, full));
      games++;
    }
  expect(complaints.length, complaints.slice(0, 5).join("\n\n")).toBe(0);
  const excused = FULL ? WRITTEN : [...WRITTEN, ...SELDOM];
  expect(STORY_KINDS.filter((kind) => !story.has(kind) && !excused.includes(kind))).toEqual([]);
  expect(FULL_KINDS.filter((kind) => !full.has(`Full: ${kind}`))).toEqual([]);
  report("Story", games, story);
  report("Full", games, full);
});

test("every board's story is true", () => {
  const [complaints, tally] = [[] as string[], new Map()];
  for (const number of BOARDS) {
    const { board, story } = playedBox(number);
    listen(complaints, `board ${number}`, () => readBox(board, story, tally));
  }
  expect(complaints.length, complaints.slice(0, 5).join("\n\n")).toBe(0);
  expect(BOX_KINDS.filter((kind) => !tally.has(`box: ${kind}`))).toEqual([]);
  report("Box", BOARDS.length, tally);
});

test("the checker takes nothing from the source but the rules' own state", () => {
  const allowed = /^(?:box\/state|dungeon\/(?:apply|events|state|map\/map))$/;
  const own = /^(?:read.*|english|entries|happenings|replay|tables|words)\.ts$/;
  const files = readdirSync(import.meta.dirname).filter((file) => own.test(file));
  expect(files.length).toBeGreaterThan(10);
  for (const file of files) {
    const text = readFileSync(join(import.meta.dirname, file), "utf8");
    for (const [, path = ""] of text.matchAll(/from "([^"]+)";$/gm)) {
      if (path.startsWith("./")) expect(`${path.slice(2)}.ts`, file).toMatch(own);
      else if (!path.startsWith("node:")) expect(path.replace("../../src/", ""), file).toMatch(allowed);
    }
    expect(text, file).not.toMatch(/\.story\b|\{[^{}]*\bstory\b[^{}]*\}: (?:Dungeon|Box)/);
  }
});
