// Games saved in version 3. The files never change, and every later release must open them as they are.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { readGame } from "../../src/save/replay";

const body = (name) =>
  readFileSync(new URL(`../fixtures/version-3/${name}.md`, import.meta.url), "utf8")
    .split("\n")
    .slice(1, -2);

test("second-party opens whole", () => {
  const { fault, state } = readGame(DUNGEON, body("second-party"));
  expect([fault, state?.map.allRooms.length]).toEqual([null, 4]);
  expect(state?.party.heroes.map(({ name, hp }) => `${name} ${hp}`).join(", ")).toBe(
    "Pim 0, Corvane 0, Hild 0, Berit 22, Lark 18, Dagna 31",
  );
  expect(state?.party.heroes.at(-1)).toMatchObject({ ac: 16, stats: { note: "[[Dagna]]", keep: [] } });
});
