// Two devices have played on from one save.
import { describe, expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { editBody } from "../../src/save/fence";
import { readFork } from "../../src/save/fork";
import { undoAction } from "../../src/save/record";
import { planRepair } from "../../src/save/repair";
import { playable, readGame } from "../../src/save/replay";
import { exploredFence } from "../play";
import { GAMES, forked, headerOf, logOf } from "./forks";
import { CLEAN } from "./games";

const inTurn = (one: string[], other: string[]) =>
  Array.from({ length: 99 }, (_, at) => [one[at], other[at]].flatMap((line) => line ?? [])).flat();

const MERGES = {
  git: (one, other) => ["<<<<<<< HEAD", ...one, "||||||| base", "=======", ...other, ">>>>>>> phone"],
  blocks: (one, other) => [...one, ...other],
  interleaved: inTurn,
  "one block inside the other": (one, other) => [...one.slice(0, 1), ...other, ...one.slice(1)],
};

/** Each side's version line is there, whether or not they differ. */
function merged({ save, bodies, one, other }, merge): string[] {
  const [first = [], second = []] = bodies.map(headerOf);
  return [second[0], ...first, "", ...logOf(save), ...merge(one, other)];
}

const keptLogs = (rules, body: string[]) =>
  readFork(rules, body)?.sides.map(({ edits }) => logOf(editBody(body, edits)));

describe.each(Object.entries(GAMES))("the %s", (_, game) => {
  const rules = game.rules as typeof DUNGEON;

  test("never doubts what was really played", async () => {
    const doubted: unknown[] = [];
    let events = 0;
    for (let number = 0; number < 60; number++) {
      const read = async () => playable(readGame(rules, await game.header(number))).state;
      const [played, state, play] = [await read(), await read(), game.player(number)];
      for (let action = play(played as never); action; action = play(played as never)) {
        for (const [at, event] of (action as never[]).entries()) {
          if (!rules.couldFollow(state, event, at === 0)) doubted.push([number, event]);
          rules.apply(state, event);
          events++;
        }
        rules.endAction(state, action as never[]);
      }
    }
    expect([doubted.slice(0, 9), events > 2000]).toEqual([[], true]);
  });

  test.each(Object.entries(MERGES))(
    "merged as %s gives each side its own lines, or no sides",
    async (way, merge) => {
      let [forks, offered] = [0, 0];
      for (let number = 0; number < 48; number++) {
        const lengths =
          [
            [1, 10],
            [10, 1],
            [3, 5],
            [4, 4],
          ][(number >> 1) % 4] ?? [];
        const played = await forked(game, number, lengths);
        if (!played) continue;
        const body = merged(played, merge);
        expect(readGame(rules, body).fault?.kind).toBe("log");
        const fork = readFork(rules, body);
        forks++;
        if (!fork) continue;
        offered++;
        const logs = played.bodies.map(logOf).sort((a, b) => b.length - a.length);
        const kept = fork.sides.map(({ edits }) => editBody(body, edits));
        expect(kept.map(logOf).sort()).toEqual([...logs].sort());
        expect(logOf(kept[0] ?? []).length).toBe(logs[0]?.length);
        for (let side of kept) {
          expect(side.map((line) => line.replace(/^# /, ""))).toEqual(body);
          while (logOf(side).length > logOf(played.save).length)
            side = editBody(side, undoAction(rules, playable(readGame(rules, side))));
          expect([logOf(side), readGame(rules, side).fault]).toEqual([logOf(played.save), null]);
        }
      }
      expect(forks).toBeGreaterThan(30);
      expect(offered / forks).toBeGreaterThanOrEqual(way === "git" ? 1 : 0.5);
    },
  );
});

describe("with no markers", () => {
  const start = CLEAN.split("\n").slice(0, 5);
  const [goblin = "", blows = ""] = CLEAN.split("\n").slice(5);
  const ends = (...lines: string[]) => keptLogs(BOX, [...start, ...lines])?.map((log) => log.slice(1));

  test("a line goes with the only side that it could follow, wherever it stands", () => {
    const sides = [[goblin, blows], ["2. enter A1"]];
    expect(ends("2. enter A1", goblin, blows)).toEqual(sides);
    expect(ends(goblin, "2. enter A1", blows)).toEqual(sides);
    expect(ends(goblin, blows, "2. enter A1")).toEqual(sides);
  });

  test("a line that could follow either side is given to neither", () => {
    const lines = [goblin, "2. enter A1", "3. counter Torch, now 3"];
    expect(ends(...lines)).toBeUndefined();
    expect(planRepair(BOX, [...start, ...lines])).toMatchObject({ setAside: 2, actions: 4 });
  });

  test.each([
    ["three sides", [goblin, "2. enter A1", "2. counter Torch, now 3"]],
    ["a side that is damaged", [goblin, "2. enter Z9"]],
    ["a missing action", [goblin, "2. enter A1", "4. enter A2"]],
    ["one side that only played further", [goblin, goblin, blows]],
  ])("there is no choice of sides for %s", (_, lines) => {
    expect(ends(...lines)).toBeUndefined();
  });

  test("a side gets back the version that the merge wrote over", () => {
    const body = [...start, goblin, blows, "2. counter Torch, now 3, version 1 to 3"];
    expect(readFork(BOX, body)?.sides.map(({ edits }) => editBody(body, edits)[0])).toEqual([
      "version: 1",
      "version: 3",
    ]);
  });

  test("a hero's line that both first moves wrote is kept once", () => {
    const body = [...start.slice(0, 3), start[2] ?? "", "", "1. enter A2", "", "1. enter B1; find potion"];
    expect(keptLogs(BOX, body)).toEqual([["1. enter A2"], ["1. enter B1; find potion"]]);
  });

  test("the name of a room that only the other side found is set aside with it, and both links stay", () => {
    const [seed = "", ...log] = exploredFence("old-cistern-18", 1);
    const header = [seed, "next: [[Two]]", "next: [[Two 1]]", "room 1: The pump"];
    const body = [...header, ...log, "1. counter Torch, now 3"];
    expect(readFork(DUNGEON, body)?.sides.map(({ edits }) => headerOf(editBody(body, edits)))).toEqual([
      header,
      header.slice(0, 3),
    ]);
  });
});

test("each side of git's conflicts keeps its own header, and the lines between them", () => {
  const conflict = (ours, theirs) => ["<<<<<<< HEAD", ours, "=======", theirs, ">>>>>>> phone"];
  const body = [
    "seed: amber-fox-41",
    ...conflict("hero: Zoë", "hero: Wren"),
    ...conflict("1. enter A2", "1. enter B1; find potion"),
    "2. enter A1",
  ];
  const live = (lines: string[]) => lines.filter((line) => !line.startsWith("#")).slice(1);
  expect(readFork(BOX, body)?.sides.map(({ edits }) => live(editBody(body, edits)))).toEqual([
    ["hero: Zoë", "1. enter A2", "2. enter A1"],
    ["hero: Wren", "1. enter B1; find potion", "2. enter A1"],
  ]);
});

describe("a quest that was picked in town", () => {
  const ARRIVAL =
    "1. arrive 2, gold 0, potions 0, xp 0, shared 0, danger 0, size 1; join Ash, hp 9, ac 12, attack +1, damage 1d6";
  const CRYPT = ["quest: Find the skull", "rules: Crypt"];
  const CAVES = ["quest: Find the miners", "rules: Caves"];
  const picks = (quest: string, rules: string) =>
    `2. town, quest ${quest}, rules ${rules}, was Find the skull, under Crypt`;
  const [STAYS, GOES] = ["2. town, quest Find the skull", picks("Find the miners", "Caves")];
  const MORE = "3. counter Torch, now 3";
  const fence = (header: string[], log: string[]) => [
    "version: 3",
    "seed: a",
    ...header,
    "",
    ARRIVAL,
    ...log,
  ];
  const markers = (ours: string[], theirs: string[]) => [
    "<<<<<<< HEAD",
    ...ours,
    "=======",
    ...theirs,
    ">>>>>>> phone",
  ];

  /** Every line must still be there, if only as a comment. */
  function questAfter(body: string[], edits) {
    const repaired = editBody(body, edits);
    expect(repaired.map((line) => line.replace(/^# /, ""))).toEqual(expect.arrayContaining(body));
    const { quest, rules } = playable(readGame(DUNGEON, repaired)).state;
    return [quest?.goal, rules];
  }
  const questsOf = (body: string[]) =>
    readFork(DUNGEON, body)?.sides.map(({ edits }) => questAfter(body, edits));

  test("stays with the side that picked it", () => {
    expect(questsOf(fence(CAVES, markers([STAYS, MORE], [GOES])))).toEqual([
      ["Find the skull", "Crypt"],
      ["Find the miners", "Caves"],
    ]);
  });

  test.each([
    ["both quests", ["quest: Find the bell", ...CAVES]],
    ["one quest", CAVES],
    ["the two run together", ["quest: Find the minersbell", "rules: Caves"]],
  ])("is each side's own, where the header has %s", (_, header) => {
    expect(questsOf(fence(header, [picks("Find the bell", "Classic"), GOES]))).toEqual([
      ["Find the bell", ""],
      ["Find the miners", "Caves"],
    ]);
  });

  test("goes back to what it was when that visit is set aside as damage", () => {
    const body = fence(CAVES, ["2. explore, at nowhere", GOES.replace("2.", "3.")]);
    expect(questAfter(body, planRepair(DUNGEON, body).edits)).toEqual(["Find the skull", "Crypt"]);
  });

  test("is left as the player typed it when no such visit is set aside", () => {
    const body = fence(CRYPT, [GOES, GOES, "3. explore, at nowhere"]);
    expect(questAfter(body, planRepair(DUNGEON, body).edits)).toEqual(["Find the skull", "Crypt"]);
  });
});
