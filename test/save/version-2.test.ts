// Games saved in version 2. The files never change, and every later release must open them as they are.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOX } from "../../src/box/state";
import { readGame } from "../../src/save/replay";

const body = (name) =>
  readFileSync(new URL(`../fixtures/version-2/${name}.md`, import.meta.url), "utf8")
    .split("\n")
    .slice(1, -2);

test("box-healed opens whole", () => {
  expect(readGame(BOX, body("box-healed"))).toMatchObject({
    fault: null,
    state: { at: "B2", hero: { hp: 12 }, party: { potions: 0, xp: 50, gold: 3 } },
  });
});
