import { expect, test } from "vitest";
import { nounOf } from "../../src/english/nouns";
import { DOOR_TRAP_COLUMNS } from "../../src/tables/columns";
import { rollGameRow } from "../../src/tables/game-row";
import { withDice } from "../play";
import { meet, room, slay, written } from "../truth/logs";
import { boxWith, dungeonWith } from "./journals";

const readAll = (name: string) =>
  [...dungeonWith(name, 1, "a"), ...dungeonWith(name, 3, "b"), boxWith(name, 1)]
    .join("\n")
    .replaceAll("**", "");

test.each(["Orsolin Vetch", "Tallow", "Drowned", "Newt, Giant", "[[Wolf]]", "Höhlentroll"])(
  "in both games, %s is only ever as it is written",
  (name) => {
    const told = readAll(name).replaceAll(name, "XXX");
    expect(told).toContain("three creatures: XXX");
    expect(told.toLowerCase()).not.toContain(name.toLowerCase());
    expect(
      told.match(/\b(?:an?|the|both|two|three) XXX|XXX(?:\w| (?:is|are|bars?|guards?|flees?)\b)/i)?.[0],
    ).toBeUndefined();
    expect(told).not.toMatch(/null|undefined| {2}| [.,]/);
  },
);

test("a fight calls a foe by a proper name, but not by a catalogue's", () => {
  const killOf = (name: string) =>
    written(
      `${room(1)}; beast "${name}", hp 4, ac 10, damage 1d6, xp 10; ${meet(`"${name}"`)}`,
      `round heroes; ${slay(`"${name}"`, "Hild")}`,
    ).story.at(-1);
  expect(killOf("Orsolin Vetch")).toMatch(/Hild [a-z ]+ Orsolin Vetch in the first round/);
  expect(killOf("Newt, Giant")).toMatch(/Hild [a-z ]+ the foe in the first round/);
});

test("a table's other words have no say in a name's grammar", () => {
  const text = "| d2 | Trap | Damage | Notes |\n|-|-|-|-|\n| 1-2 | Pit trap | 1d6 | DC 12 CON |";
  const rolled = rollGameRow("Door traps", DOOR_TRAP_COLUMNS);
  const row = withDice(rolled, [1], [], { houseNote: (path) => ({ path, text }) });
  expect(nounOf({ name: "Pit trap", ...row.grammar() }).one).toBe("a pit trap");
});
