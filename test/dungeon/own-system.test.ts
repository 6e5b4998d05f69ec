// Under the player's own system, Varto rolls the dungeon and keeps count.
import { describe, expect, test } from "vitest";
import { parseDice } from "../../src/dice/notation";
import { legalActions, legalEndings, legalEnds } from "../../src/dungeon/legal";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { living } from "../../src/party/party";
import { playable, readGame } from "../../src/save/replay";
import { inTheOpen, twoDice, withDice } from "../play";
import { note, vault } from "../tables/vault";

const ROOM =
  "explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
const ORC = `${ROOM}; beast Orc, hp 4, damage 1d6; meet Orc, hp 4, damage 1d6`;
const OWN = ["system: own", "hero: Ann, hp 9", "hero: Rob, hp 9"];

function game(lines: string[], header = OWN, notes = {}) {
  const log = lines.map((line, at) => `${at + 1}. ${line}`);
  const { state } = playable(readGame(DUNGEON, ["version: 3", "seed: a", ...header, ...log]));
  const warnings = [];
  const answerer = {
    note: (link, from) => vault(notes).note(link, from),
    warn: (warning) => warnings.push(warning),
  };
  const act = (action, dice = [], choices = [], more = {}) =>
    withDice(playDungeon(state, action), dice, choices, { ...answerer, ...more });
  const explore = (...rest) => act({ type: "explore", end: legalEnds(state)[0] }, ...rest);
  return { dungeon: state, act, explore, warnings, story: () => inTheOpen(storyEntry(state)) };
}
const card = (who: string, use) => ({ type: "card", who, ...use });
const keywords = (events) => events.map(({ is }) => is);

describe("a card", () => {
  test("logs the healing that there was room for, and never goes below 0", () => {
    const { act } = game([ORC]);
    expect(act(card("Ann", { damage: parseDice("20") }))).toMatchObject([{ is: "hurt", by: 20, hp: 0 }]);
    expect(act(card("Ann", { healing: parseDice("20") }))).toMatchObject([{ is: "mend", by: 9, hp: 9 }]);
  });

  test("kills nobody and ends no fight by itself, and writes nothing in the journal", () => {
    const { dungeon, act, story } = game([ORC]);
    for (const who of ["Ann", "Rob", "Orc"]) act(card(who, { damage: parseDice("9") }));
    expect([living(dungeon.party.heroes).length, legalActions(dungeon), story()]).toEqual([
      2,
      ["end", "add"],
      "",
    ]);
  });

  test("is refused while Varto runs the fight", () => {
    const { act } = game([ORC], OWN.slice(1));
    expect(() => act(card("Ann", { damage: parseDice("1") }))).toThrow("Varto is running this");
  });
});

test.each([
  ["won", "The party beats the orc. Ann is left on 6 hp (dazed). It *was* close."],
  ["parted", "The party parts from the orc in peace. Ann is left on 6 hp (dazed). It *was* close."],
  ["fled", "The party flees from the orc, to the entrance. Ann is left on 6 hp (dazed). It *was* close."],
])("a fight that is %s is told once, with the player's words", (how, words) => {
  const { act, story } = game([ORC, "hurt Ann, by 5, hp 4", "mend Ann, by 2, hp 6", "mark Ann, as dazed"]);
  act({ type: "end", how, text: "It *was* close" });
  expect(story().replaceAll("\\", "")).toBe(words);
});

test("under Varto's rules, a hero who is left on no hit points dies before the rest flee", () => {
  const { act, story } = game([ORC, "takeover", "hurt Ann, by 9, hp 0"], OWN.slice(1));
  act({ type: "end", how: "fled" });
  expect(story()).toBe("Ann dies. The party flees from the orc, to the entrance.");
});

test("under Varto's rules, a party with nobody standing can only have lost", () => {
  const { dungeon } = game([ORC, "takeover", "hurt Ann, by 9, hp 0", "hurt Rob, by 9, hp 0"], OWN.slice(1));
  expect(legalEndings(dungeon)).toEqual(["lost"]);
});

test("nobody flees or parts from foes that are all down, since they would be beaten unsaid", () => {
  expect(legalEndings(game([ORC, "hurt Orc, by 4, hp 0"]).dungeon)).toEqual(["won", "lost"]);
});

describe("a locked and trapped door", () => {
  const DICE = [...twoDice(12), 1];
  const atDoor = (choice: string, header = OWN) => {
    const played = game([], header);
    const asked = [];
    const decide = (question) => (asked.push(question), { choice });
    return { ...played, asked, events: played.explore(DICE, [], { decide }) };
  };

  test.each([
    ["through", true, false],
    ["sprung", false, true],
    ["leave", false, false],
  ])("is one question, and after %s no hero is harmed by Varto", (choice, isIn, isSprung) => {
    const { dungeon, asked, events } = atDoor(choice);
    expect(asked.map(({ title }) => title)).toEqual(["The door is locked and trapped"]);
    expect([keywords(events).includes("room"), keywords(events).includes("spring")]).toEqual([
      isIn,
      isSprung,
    ]);
    expect(dungeon.party.heroes.map(({ hp }) => hp)).toEqual([9, 9]);
  });

  test("offers the printed disarming roll only to a hero with a MODX", () => {
    const offers = (header) => atDoor("leave", header).asked[0].options.some(({ id }) => id === "disarm");
    expect([offers(OWN), offers([...OWN, "hero: Pim, hp 4, modx 15"])]).toEqual([false, true]);
  });
});

describe("a rules note's counters", () => {
  const start = (list: string, header = OWN) =>
    game([], [...header, "rules: [[Rules]]"], { Rules: `## Counters\n${list}` });
  const EMPTY_ROOM = [...twoDice(10), 6];

  test.each([[OWN], [OWN.slice(1)]])("run down by the room, and say when they are out: %j", (header) => {
    const { dungeon, explore, story } = start("- Torch: 1, each room\n- Doom: 0/6", header);
    explore(EMPTY_ROOM);
    expect(dungeon.party.counters.map(({ now }) => now)).toEqual([0, 0]);
    expect(story()).toContain("**Torch:** none left.");
  });

  test("are not guessed at", () => {
    const { dungeon, explore, warnings } = start("- Torch: a few");
    explore(EMPTY_ROOM);
    expect([dungeon.party.counters, String(warnings)]).toEqual([
      [],
      expect.stringContaining("a counter is written as"),
    ]);
  });
});

test.each([
  ["| d1 | Beast | HP |\n|-|-|-|\n| 1 | Imp | 3 |", { hp: 3 }],
  ["- Imp", {}],
  ["- [[Imp]]", { hp: 4, damage: "d6" }],
  ["- Bestiary/", { hp: 6 }],
])("a beast of %j has only the numbers that it is given", (beasts, numbers) => {
  const notes = { Rules: `## Beasts\n${beasts}`, Imp: "4 HP, 8 STR, spear (d6)", Voice: "---\nhp: 6\n---\n" };
  const { dungeon, act, warnings } = game([ROOM], [...OWN, "rules: [[Rules]]"], notes);
  act({ type: "add", what: "beast" }, [], [], {
    ...vault(notes),
    notesIn: (path) => note("- [[Voice]]", path),
  });
  expect([dungeon.here.foes[0].given, warnings]).toEqual([numbers, []]);
});
