import { expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { actionDie, seededDie } from "../../src/dice/seeded";
import { type DungeonEvent, eventsNamed } from "../../src/dungeon/events";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { BUILT_IN_RULES } from "../../src/dungeon/rules/built-in";
import { copyOfRules } from "../../src/dungeon/rules/copy";
import { MissingRules, loadRules } from "../../src/dungeon/rules/load";
import { nearlyPart, partOf } from "../../src/dungeon/rules/parts";
import { type Dungeon, newDungeon } from "../../src/dungeon/state";
import { rollRoom } from "../../src/dungeon/unmapped";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { sample } from "../full";
import { inTheOpen, simpleAction, withDice } from "../play";
import { run } from "../run";
import { grid } from "../tables/vault";
import { flawsOf } from "./flaws";

/** A vault with this as its note "Mine", and these in its tables folder. */
function withRules(text: string, folder: Record<string, string> = {}) {
  const mine = { path: "Mine.md", text };
  return {
    note: (link) => (link === "Mine" || link === "" ? mine : null),
    houseNote: (name) => (folder[name] ? { path: `${name}.md`, text: folder[name] } : null),
  };
}

const load = (text: string) => withDice(loadRules("[[Mine]]"), [], [], withRules(text));

test("a heading's case, numbering and die make no difference, and a slip is noticed", () => {
  expect(
    ["1. PASSAGE (2d6)", "Step 3: Room Size", "IV. Exit doors table", "d12 Treasure", "Smells"].map(partOf),
  ).toEqual(["Passage", "Room size", "Exit doors", "Treasure", undefined]);
  expect(["Ocupancy", "Passages", "Room occupancy", "Monsters", "Exits", "Smells"].map(nearlyPart)).toEqual([
    "Occupancy",
    "Passage",
    "Occupancy",
    "Beasts",
    "Exit doors",
    undefined,
  ]);
});

test.each([
  ["## Passage\n- Left\n- Right", "line 1: this passage can never reach a door"],
  [
    `## Passage\n${grid("d4 | Way", "1-4 | Left", "5 | Door")}`,
    "line 1: this passage can never reach a door",
  ],
  [`## Passage\n${grid("d4 | Way", "1-3 | Door", "four | Left")}`, "line 5: this row is left out"],
  ["## Passage\n2d6", "line 1: this heading needs a table or a list"],
  ["## Occupancy\n- Roll twice\n- A beast, and roll again", "line 1: this table can only roll again"],
  ["## Occupancy\n- Empty\n- [[#Lost]]", "line 3: this row's link leads to no table"],
  ["## Occupancy\n- Empty\n- 99 beasts", "line 3: a row can ask for at most 10"],
  ["## Room size\n\n20d6", "line 3: 20d6 can come to 120, and a room has from 1 to 100 squares"],
  ["## Room size\n1d6-1", "line 2: 1d6-1 can come to 0"],
  ["## Exit doors\n- 2\n- 13", "line 3: 13 can come to 13, and a room has at most 12 exits"],
  ["## Room size\n6\n## Room size\n7", "line 3: “Room size” is in this note twice"],
  [
    `## Beasts\n${grid("Beast | HP | AC | Damage", "Rat | 2 | 12 | 1", "Bat | lots | 12 | 1")}`,
    "line 5: “hit points” must be",
  ],
  ["## Treasure\nNone", "line 1: “Treasure” needs a table"],
  ["Some thoughts.", "line 1: a rules note needs a table under a heading"],
])("bad rules are caught before anything is rolled: %j", (text, message) => {
  const roll = () => expect.unreachable();
  expect(() => withDice(rollRoom("full", "[[Mine]]"), [], [], { ...withRules(text), roll })).toThrow(
    `Mine.md, ${message}`,
  );
});

test("a missing note is never replaced in silence, even by built-in rules of its name", () => {
  expect(() => withDice(rollRoom("full", "[[Crypt]]"), [])).toThrow(MissingRules);
});

test("a part comes from the note, or else the tables folder, or else Classic", () => {
  const folder = { "Room size": "9", "Exit doors": "- 4 exits", Passage: "My thoughts on passages." };
  const warnings: string[] = [];
  const room = (rules) =>
    withDice(rollRoom("full", rules), [], [], {
      ...withRules("## Room size\n1", folder),
      warn: (words) => warnings.push(words),
    });
  expect([room("Mine"), room("Classic")]).toMatchObject([
    { squares: 1, exits: 4 },
    { squares: 9, exits: 4 },
  ]);
  expect(warnings[0]).toMatch(/^Passage\.md, line 1: .* The Classic step is used in its place\.$/);
});

test("a row's own words and the note's own steps reach the journal in both styles", () => {
  const text = `## Passage\n1. Left, under a sagging beam\n2. Door: a curtain of beads\n## Trap check\nNo traps\n## Room size\n- 3 squares, low\n## Exit doors\n0
## Occupancy\n- A cold hearth, and roll on [[#Omens]]\n## Omens\n- A crow\n## Rooms\nNone\n## Features\nNone\n## Every room\n### Smell\n- Wet clay\n### Features\n- 1d2 cracks`;
  const [story, full] = (["story", "full"] as const).map(
    (style) => withDice(rollRoom(style, "Mine"), [1, 2], [], withRules(text)).markdown,
  );
  for (const words of [
    "under a sagging beam",
    "a curtain of beads",
    "low",
    " cold hearth",
    "**Omens:** A crow",
    "**Smell:** Wet clay",
    " cracks",
  ])
    for (const markdown of [inTheOpen(story ?? ""), full]) expect(markdown).toContain(words);
  expect(story).toMatch(/^> \[!varto\] A room\n/);
});

test.each(BUILT_IN_RULES)("a copy of $path plays as it does, with no warning", (note) => {
  for (let seed = 0; seed < 30; seed++) {
    const room = (rules) =>
      run(rollRoom("story", rules), {
        ...unattended(seededDie(`${seed}`)),
        ...withRules(copyOfRules(note)),
        warn: (words) => expect.unreachable(words),
      });
    expect(room("[[Mine]]")).toEqual(room(note.path));
  }
});

test("rules that all but never end are cut short", () => {
  const text = `## Passage\n${grid("d1000000 | Way", "1-999999 | Straight", "1000000 | Door")}\n## Occupancy\n${grid("d1000 | What", "1-999 | 10 beasts, and roll five times", "1000 | Empty")}`;
  const room = withDice(rollRoom("full", "Mine"), [], [], withRules(text));
  expect([room.passage.length, room.beasts.length]).toEqual([300, 202]);
  expect(load(text).largestRoom).toBe(12);
});

function explore(dungeon: Dungeon, seed: string, rooms: number, text: string) {
  const vault = withRules(text);
  const actions: DungeonEvent[][] = [];
  while (dungeon.map.rooms.length < rooms)
    actions.push(
      run(playDungeon(dungeon, simpleAction(dungeon)), {
        ...unattended(actionDie(actions.length + dungeon.map.passages.length, seed)),
        ...vault,
      }),
    );
  return actions.flat();
}

test("1,000 dungeons under generated rules are sound maps, with rooms of just their rolled size", () => {
  for (let seed = 0; seed < sample(1000); seed++) {
    const die = seededDie(`rules ${seed}`);
    const ways = ["Left", "Right", "Straight", `Straight for ${die(6)} squares`, "Locked door"].flatMap(
      (way) => Array(die(4) - 1).fill(`- ${way}`),
    );
    const size = die(2) === 1 ? `${die(5)}d${die(20)}` : `${die(100)}`;
    const text = `## Passage\n${[...ways, "- Door"].join("\n")}\n## Room size\n${size}\n## Exit doors\n1d${die(13)}-1`;
    const dungeon = { ...newDungeon([]), rules: "[[Mine]]" };
    const events = explore(dungeon, `${seed}`, 8, text);
    expect(flawsOf(dungeon.map), text).toEqual([]);
    expect(
      eventsNamed(events, "room").filter(({ words }) => words),
      text,
    ).toEqual([]);
  }
});

test("rules can grow in the middle of a game, and the map stays sound", () => {
  for (let seed = 0; seed < 10; seed++) {
    const dungeon = { ...newDungeon([]), rules: "[[Mine]]" };
    explore(dungeon, `${seed}`, 12, "## Room size\n2");
    explore(dungeon, `${seed}`, 18, "## Room size\n100");
    expect(flawsOf(dungeon.map)).toEqual([]);
  }
});

test.each([
  ["", "version: 1"],
  ["rules: classic", "version: 1"],
  ["rules: Crypt", "version: 2"],
])("with %j, the first action writes %s", (line, version) => {
  const game = playable(readGame(DUNGEON, ["version: 1", "seed: a", line]));
  const events = withDice(playDungeon(game.state, simpleAction(game.state)), []);
  expect(editBody(game.body, recordAction(DUNGEON, game, events))[0]).toBe(version);
});
