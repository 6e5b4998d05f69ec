// Games saved by version 1. The files never change, and every later release must open them as they are.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { release1Entry } from "../../src/dungeon/release-1/entry";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { readGame } from "../../src/save/replay";

const FOLDER = new URL("../fixtures/version-1/", import.meta.url);
const text = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const body = (name) => text(`${name}.md`).split("\n").slice(1, -2);

test.each([
  ["box-won", { outcome: "won", at: "H8", gem: 60, party: { xp: 10 }, path: { length: 19 } }],
  ["box-lost", { outcome: "lost", at: "G8", party: { xp: 45 }, path: { length: 18 } }],
  [
    "box-drawn-mid-fight",
    {
      outcome: null,
      at: "D8",
      forGm: true,
      hero: { name: "Zoë, the `Bold`", hp: 28 },
      board: { H5: { holds: "monster" } },
    },
  ],
])("%s opens whole", (name, state) => {
  expect(readGame(BOX, body(name))).toMatchObject({ fault: null, state });
});

test.each([
  ["dungeon-1", 12, [4, 0, 0, 0], 223, 2115, null],
  ["dungeon-2", 10, [0, 0, 0, 0], 226, 1195, "perished"],
  ["dungeon-3", 2, [0, 0, 0, 0], 0, 90, "perished"],
  ["dungeon-generated", 8, [], 0, 0, null],
])("%s opens whole", (name, rooms, hp, gold, xp, ended) => {
  const party = { gold, xp, heroes: hp.map((left) => ({ hp: left })) };
  expect(readGame(DUNGEON, body(name))).toMatchObject({
    fault: null,
    state: { map: { rooms: { length: rooms } }, here: { number: rooms }, party, ended },
  });
});

test.each([
  ["box", BOX, "enter find spot spring disarm save back win lose"],
  [
    "dungeon",
    DUNGEON,
    `explore step blocked loop door approach check disarm pick force shut open reserve spring harm cage acid drain
    venom room exits exit collapse occupancy beast treasure walk take rest heal watch correct secret seal leave perish
    return stop journal`,
  ],
])("between them, the saved %s games use every keyword of their own game", (game, rules, own) => {
  const keywords = `meet surprise round ambush miss wound drink retreat settle gain ${own}`.split(/\s+/);
  const used = readdirSync(FOLDER)
    .filter((name) => name.startsWith(game))
    .flatMap((name) => readGame(rules as typeof DUNGEON, body(name.replace(".md", ""))).actions.flat());
  expect(new Set(used.map(({ is }) => is))).toEqual(new Set(keywords));
});

const entries = (lines: string[]) =>
  lines
    .flatMap((line, index) => {
      const { state } = readGame(DUNGEON, lines.slice(0, index + 1));
      return (state && /^\d/.test(line) && release1Entry(state)) || [];
    })
    .join("\n\n");

// These logs have no fingerprints, so Undo finds their entries by writing them again.
test.each([
  ["dungeon-1", "396b572046ce368b"],
  ["dungeon-2", "78432130a8275e6f"],
  ["dungeon-3", "b033db37beeeffec"],
])("%s has the journal entries that it always had", (name, hash) => {
  expect(
    createHash("sha256")
      .update(entries(body(name)))
      .digest("hex")
      .slice(0, 16),
  ).toBe(hash);
});

test("an ending lists each item, as it always did", () => {
  expect(entries(["seed: a", "1. gain, item Ring; gain, item Ring; leave"])).toContain(
    "Carrying: Ring and Ring.",
  );
});
