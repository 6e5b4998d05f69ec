import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Question, Stopped, unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { type Advice, carefulAction } from "../../src/dungeon/expedition/careful";
import { generateDungeon } from "../../src/dungeon/generate";
import { type DungeonAction, playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { BUILT_IN_RULES } from "../../src/dungeon/rules/built-in";
import { copyOfRules } from "../../src/dungeon/rules/copy";
import { readRules } from "../../src/dungeon/rules/load";
import { answerAll, questionsIn, reviewRules } from "../../src/dungeon/rules/review";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { rollRoom, rollUnmappedRoom, unmappedCallout } from "../../src/dungeon/unmapped";
import { writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { TableError } from "../../src/tables/table";
import { inTheOpen, withDice } from "../play";
import { run } from "../run";
import { grid } from "../tables/vault";

const vault = (text: string) => ({
  note: (link) => (["Mine", ""].includes(link) ? { path: "Mine.md", text } : null),
});
const book = (name) => readFileSync(new URL(`../fixtures/books/${name}.md`, import.meta.url), "utf8");
const PLAIN = "## Passage\n- Door\n## Trap check\nNone\n## Rooms\nNone\n## Features\nNone\n";

function script(text: string, style: "story" | "full" = "story", dice: number[] = []) {
  const warnings: string[] = [];
  const room = withDice(rollRoom(style, "Mine"), dice, [], {
    ...vault(text),
    warn: (words) => warnings.push(words),
  });
  return { ...room, warnings, story: inTheOpen(room.markdown) };
}

test("a script gets the highlighted meaning or only the words, with a warning, or else an error that quotes the row", () => {
  expect(script(`${PLAIN}## Occupancy\n- Monster mob`)).toMatchObject({
    beasts: { length: 1 },
    warnings: [expect.stringContaining("“Monster mob”")],
  });
  expect(script(`${PLAIN}## Occupancy\n- Kalter Nebel`)).toMatchObject({
    story: expect.stringContaining("\nKalter Nebel."),
    warnings: [expect.stringContaining("“only these words”")],
  });
  expect(() => script("## Passage\n- Eine Tür")).toThrow("Passage: “Eine Tür” is not one of the phrases");
});

test("a row's saves and a beast's other columns reach the player, in both styles", () => {
  const beasts = grid(
    "d1 | Monster | AC | HP | Attack | Special",
    "1 | Imp | 7 [12] | 5 | 1 club +1 (1d4) | DC 12 CON or sickened",
  );
  const text = `${PLAIN}## Occupancy\n- A trap and a monster\n## Beasts\n${beasts}\n## Door traps\n- Crossbow: DC 12 DEX or 1d6 damage`;
  for (const style of ["story", "full"] as const)
    for (const words of [
      "5 hp, AC 12, attack +1, damage 1d4",
      "Special: DC 12 CON or sickened",
      "DC 12 DEX or 1d6 damage",
    ])
      expect(script(text, style).story).toContain(words);
});

test("a chance of treasure is one roll, and gives one treasure", () => {
  const text = `${PLAIN}## Room size\n4\n## Exit doors\n1\n## Occupancy\n- Empty (3-in-6 treasure)`;
  expect([3, 4].map((face) => script(text, "full", [1, 1, face]).treasures.length)).toEqual([1, 0]);
});

test("a numbered title can be named by a row, and a bold one can be a step of every room", () => {
  const text =
    "1. Occupancy\n- Roll on the Omens table\n\n2. Omens\n- A crow\n\n**Every room**\n\n**Smell**\n- Clay\n";
  const { story, warnings } = script(text);
  expect([story, warnings]).toEqual([expect.stringMatching(/Omens:\*\* A crow\. \*\*Smell:\*\* Clay\./), []]);
});

test("a treasure that is only gold is gold", () => {
  expect(script(`${PLAIN}## Occupancy\n- Treasure\n## Treasure\n- 50 gp`).treasures).toEqual([
    "Coins, with 50 gp.",
  ]);
});

test.each([
  ["4 (1d6+1) slashing", "damage 1d6+1, 0 XP"],
  ["1-3/1-3/1-6 + paralysis", "Damage: 1-3/1-3/1-6 + paralysis"],
  ["—", "HP: 5; AC: 12"],
])("a beast whose damage is %s plays, and its notes are in the story", (damage, words) => {
  const beasts = grid(
    "d1 | Monster | HP | AC | Damage | Notes",
    `1 | Imp | 5 | 12 | ${damage} | DC 11 STR or prone`,
  );
  const { story } = script(`${PLAIN}## Occupancy\n- Monster\n## Beasts\n${beasts}`);
  for (const text of [words, "DC 11 STR or prone"]) expect(story).toContain(text);
});

test("with no map, closing a question before any roll writes nothing", () => {
  const decide = ({ text }) => {
    if (text.includes("Gänge")) return { choice: "Passage", value: 0 };
    throw new Stopped("Heading");
  };
  const rolled = withDice(rollUnmappedRoom("story", { rules: "Mine" }), [], [], {
    ...vault(book("Gruft")),
    canAsk: true,
    decide,
  });
  expect(rolled).toEqual({ events: [] });
});

test("every problem is found at once, with its line", () => {
  const text = `## Room size\n20d6\n## Occupancy\n- [[#Lost]]\n## Beasts\n${grid("Beast | HP | AC | Damage", "Rat | lots | 12 | 1", "Bat | 2 | low | 1", "Bestiarry/ | | |")}`;
  const notesIn = () => {
    throw new TableError("No note is in that folder.");
  };
  const { problems } = withDice(readRules("Mine"), [], [], { ...vault(text), notesIn });
  expect(problems.map((problem) => Number(/line (\d+)/.exec(problem)?.[1])).sort((a, b) => a - b)).toEqual([
    2, 4, 8, 9, 10,
  ]);
});

test.each(BUILT_IN_RULES)("a copy of $path has no question, and nothing unused", (note) => {
  const rules = withDice(readRules("Mine"), [], [], vault(copyOfRules(note)));
  const review = withDice(reviewRules(rules), []);
  expect([questionsIn(review), review.unused, review.problems, review.warnings]).toEqual([[], [], [], []]);
});

const GERMAN = {
  Gänge: "Passage",
  Raumgröße: "Room size",
  Rauminhalt: "Occupancy",
  Geradeaus: "straight",
  "Biegung nach links": "turns left",
  "Biegung nach rechts": "turns right",
  "Eine Tür": "unlocked door",
  Leer: "empty",
  Schatz: "treasure",
};

test("a row that is blank is asked about, and its answer can be logged", () => {
  const game = playable(readGame(DUNGEON, ["seed: blank", "rules: [[Mine]]"]));
  const rules = `${PLAIN}## Occupancy\n${grid("d2 | Contents", "1-2 | ", "3 | Empty")}`;
  const answerer = { ...unattended(() => 1), ...vault(rules), canAsk: true };
  const events = run(playDungeon(game.state, carefulAction(game.state) as DungeonAction), answerer);
  const { fault, state } = readGame(DUNGEON, editBody(game.body, recordAction(DUNGEON, game, events)));
  expect([fault, [...(state?.answers.keys() ?? [])]]).toEqual([null, ["Occupancy\n(blank)"]]);
});

/** Picks as a reader of the book would, and keeps what was asked. */
function player(asked: string[]) {
  return ({ title, text, options }: Question) => {
    const row = /“(.*)”/.exec(text)?.[1] ?? "";
    if (title.endsWith("mean?") && options[0].id !== "use") asked.push(`${title} ${row}`);
    const monsters = title.startsWith("Heading") ? "Beasts" : "a beast";
    return { choice: row === "Ungeheuer" ? monsters : (GERMAN[row] ?? options[0].id), value: 12 };
  };
}

test.each([
  ["Tombs", ["Wandering monsters", "Morale: "]],
  ["Torchlight", ["A trap goes off in the room", "Hazards", "DC 12"]],
  ["Pamphlet", ["Empty, but for floating hymnals.", "VERMIN"]],
  ["Ruin", ["Critical damage: ", "Strangers", "Omens"]],
  ["Gruft", ["Grabwicht", "Kalter Nebel steht kniehoch."]],
])("%s plays unedited, asks of no row twice, and reads back from its log", (name, words) => {
  const asked: string[] = [];
  const heroes = READY_PARTY.map((hero) => `hero: ${writeHero({ ...hero, hp: 500 })}`);
  let game = playable(readGame(DUNGEON, ["version: 2", `seed: ${name}`, "rules: [[Mine]]", ...heroes]));
  let journal = "";
  while (game.state.map.rooms.length < 30) {
    const advice = carefulAction(game.state) as Advice;
    const action = advice.type === "end" ? { ...advice, how: "won" as const } : advice;
    const answerer = {
      ...unattended(actionDie(game.actions.length + 1, name)),
      ...vault(book(name)),
      canAsk: true,
      decide: player(asked),
    };
    const events = run(playDungeon(game.state, action), answerer);
    journal += `${inTheOpen(storyEntry(game.state))}\n`;
    game = playable(readGame(DUNGEON, editBody(game.body, recordAction(DUNGEON, game, events)), game));
  }
  expect(asked).toEqual([...new Set(asked)]);
  expect([asked.length > 0, game.body[0]]).toEqual([true, "version: 3"]);
  for (const text of words) expect(journal).toContain(text);
  expect(journal).not.toMatch(/undefined|null|NaN|\.\.|[^\n] {2}/);
});

test("with no map, the note's own callouts remember the answers", () => {
  const asked: string[] = [];
  const answerer = {
    ...vault(`${PLAIN}## Occupancy\n- *Leer* & still`),
    canAsk: true,
    decide: player(asked),
  };
  for (const style of ["story", "full"] as const) {
    const room = (story) =>
      unmappedCallout(
        style,
        withDice(rollUnmappedRoom(style, { rules: "Mine", story }), [], [], answerer).events,
      );
    room(room(""));
  }
  expect(asked).toHaveLength(2);
});

test("a generated dungeon asks first, stocks a room's trap, and springs it on the party", async () => {
  const mine = vault(
    `${PLAIN}## Exit doors\n2\n## Occupancy\n- Eine Falle\n## Door traps\n- Pit: 3 to everyone`,
  );
  const answers = withDice(answerAll("Mine"), [], ["a"], {
    ...mine,
    canAsk: true,
    decide: () => ({ choice: "a trap", value: 0 }),
  });
  const quiet = (die) => ({ ...unattended(die), ...mine, warn: (words) => expect.unreachable(words) });
  const { body } = await generateDungeon({ seed: "a", rooms: 2, rules: "Mine", answers }, quiet);
  const { state } = playable(readGame(DUNGEON, ["hero: Ann, hp 9", ...body]));
  withDice(playDungeon(state, carefulAction(state) as DungeonAction), []);
  expect([body[0], state.party.heroes[0]?.hp]).toEqual(["version: 3", 6]);
  expect(storyEntry(state)).toContain("A trap goes off in the room (**Pit**): Ann takes 3 damage.");
});
