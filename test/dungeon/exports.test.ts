import { expect, test } from "vitest";
import { printBoard } from "../../src/box/print";
import { rankKeys } from "../../src/box/ranks";
import { BOX } from "../../src/box/rulebook";
import { unattended } from "../../src/dice/procedure";
import { seededDie } from "../../src/dice/seeded";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { generateDungeon } from "../../src/dungeon/generate";
import { printMap } from "../../src/dungeon/map/print";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { playable, readGame } from "../../src/save/replay";
import { run } from "../run";

const sizeOf = (svg: string) => /viewBox="[^"]*"/.exec(svg)?.[0];

/** The page, and for each level its place on it and its stairs. The legend's stairs are another path. */
function layoutOf(svg: string) {
  const levels = svg.split(/(?=<g transform="translate\([^)]*\)"><path class="varto-border")/).slice(1);
  return [
    sizeOf(svg),
    ...levels.map((level) => [level.split(">")[0], /"varto-steps" d="([^"]+)"/.exec(level)?.[1]]),
  ];
}

test("a player's map can be laid over the GM's, before play and during it", async () => {
  for (let seed = 0; seed < 60; seed++) {
    const { body } = await generateDungeon({ seed: `over ${seed}`, rooms: 30, levels: 3 }, unattended);
    const { state } = playable(
      readGame(DUNGEON, ["hero: Hild, hp 9000, ac 10, attack +30, damage 90", ...body]),
    );
    for (let turn = 0; turn < seed && !state.ended; turn++)
      run(playDungeon(state, carefulAction(state)), unattended(seededDie(`${seed} ${turn}`)));
    const gm = layoutOf(printMap(state, "Barrow", "gm"));
    expect(gm.flat().filter(Boolean)).toHaveLength(7);
    expect(layoutOf(printMap(state, "Barrow", "player", false))).toEqual(gm);
  }
});

test("a board is one size for the GM and a player, with room for the GM's notes", () => {
  const { state } = playable(readGame(BOX, ["seed: amber-fox-41"]));
  const sizes = [
    printBoard(state, "", "gm", run(rankKeys(), unattended(seededDie("key")))),
    printBoard(state, "", "player", []),
  ].map(sizeOf);
  expect(sizes).toEqual(Array(2).fill('viewBox="-64 -64 640 800"'));
});
