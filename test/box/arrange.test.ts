import { expect, test } from "vitest";
import { type Arranged, type Arrangement, arrange, lastReversible, withChange } from "../../src/box/arrange";
import { legalActions, playBox } from "../../src/box/play";
import { BOX } from "../../src/box/rulebook";
import { playable, readGame } from "../../src/save/replay";
import { withDice } from "../play";

const boxAfter = (...log) => playable(readGame(BOX, ["seed: amber-fox-41", ...log])).state;

test("a swap that the hero has seen does not bar the changes before it", () => {
  const box = boxAfter();
  let made: Arranged[] = [];
  const change = (one: Arrangement) => {
    box.board = arrange(box, one);
    made = withChange(made, one, box.board);
  };
  change({ change: "door", one: "G1", other: "H1" });
  change({ change: "swap", one: "E1", other: "E2" });
  change({ change: "swap", one: "C1", other: "B2" });
  change({ change: "swap", one: "B2", other: "B1" });
  box.visited.add("B1");
  const undone: string[] = [];
  for (let last; (last = lastReversible(box, made)); change(last)) undone.push(last.one);
  expect(undone).toEqual(["E1", "G1"]);
});

test("a retreat takes a door that is there, or is not offered", () => {
  const fighting = (...path) => {
    const box = boxAfter(
      `1. ${path.map((room) => `enter ${room}; `).join("")}meet Goblin, hp 4, ac 14, attack -20, damage 1, xp 10`,
    );
    box.board = arrange(box, { change: "door", one: "B1", other: "B2" });
    return box;
  };
  expect(legalActions(fighting("B1", "B2"))).toEqual(["attack", "fight", "settle"]);
  const box = fighting("A2", "A1", "B1", "B2");
  if (!box.board.B2?.doors.includes("A2"))
    box.board = arrange(box, { change: "door", one: "A2", other: "B2" });
  withDice(playBox(box, { type: "retreat" }), [2]);
  expect(box.at).toBe("A2");
});
