import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { arrange } from "../../src/box/arrange";
import { RANKS, ROOMS, canFinish, emptyBoard, fileOf, rankOf, routes } from "../../src/box/board";
import { BOX } from "../../src/box/rulebook";
import { rollContents, rollDoors, rollExits, stockBoard } from "../../src/box/stock";
import { redrawMap, writeMap } from "../../src/box/text-map";
import { luckyDie } from "../../src/dice/luck";
import { seededDie } from "../../src/dice/seeded";
import { editBody } from "../../src/save/fence";
import { readGame } from "../../src/save/replay";

const exits = (room, heading, dice) =>
  rollExits(room, heading, luckyDie({ dice }))
    .map(({ to }) => to)
    .sort();

test.each([
  [1, ["D3"]],
  [2, ["D5"]],
  [3, ["E4"]],
  [4, ["D3", "D5"]],
  [5, ["D3", "E4"]],
  [6, ["D5", "E4"]],
])("a door roll of %i in D4, entered from the south, leads to %j", (face, rooms) => {
  expect(exits("D4", "north", [face])).toEqual(rooms);
});

test("left and right are relative to the entrance", () => {
  expect([1, 2, 3].map((face) => exits("D4", "west", [face])[0])).toEqual(["C4", "E4", "D3"]);
});

test("an exit off the board is ignored, and if none is left the die is rolled again", () => {
  expect(exits("D1", "north", [4])).toEqual(["D2"]);
  expect(exits("D1", "north", [1, 1, 3])).toEqual(["E1"]);
});

test("a d8 places a monster, a trap and a potion, and a taken room, Start or Finish is rolled again", () => {
  const board = emptyBoard();
  const middle = RANKS.slice(1, -1).flatMap(() => [1, 2, 3]);
  rollContents(board, luckyDie({ dice: [1, 4, 4, 2, 2, 4, 8, ...middle, 8, 7, 6, 5] }));
  expect(["A1", "A4", "A2", "A8", "H8", "H7", "H6", "H5"].map((room) => board[room]?.holds)).toEqual([
    null,
    "monster",
    "trap",
    "potion",
    null,
    "monster",
    "trap",
    "potion",
  ]);
});

test("on 10,000 seeds every board keeps the rules, and the averages match the rulings", () => {
  let [doors, entrances] = [0, 0];
  const flaws: string[] = [];
  for (let seed = 0; seed < 10_000; seed++) {
    const board = stockBoard(`seed-${seed}`);
    const check = (holds, rule) => holds || flaws.push(`seed-${seed}: ${rule}`);
    for (const rank of RANKS) {
      const held = ROOMS.flatMap((room) => (room.startsWith(rank) && board[room]?.holds) || []);
      check(held.sort().join() === "monster,potion,trap", `rank ${rank}`);
    }
    for (const [room, { doors: others }] of Object.entries(board)) {
      const sound = (other) =>
        board[other]?.doors.includes(room) &&
        Math.abs(rankOf(room) - rankOf(other)) + Math.abs(fileOf(room) - fileOf(other)) === 1;
      check(others.every(sound), `doors of ${room}`);
      doors += others.length / 2;
    }
    check(board.A1?.doors.join() === "A2,B1" && !board.A1.holds && !board.H8?.holds, "Start and Finish");
    check(routes(board, "A1", () => true).size === 64, "reach");
    if (seed < 2000) entrances += rollDoors(emptyBoard(), seededDie(`seed-${seed}`));
  }
  expect(flaws).toEqual([]);
  expect(doors / 10_000).toBeCloseTo(92, 0);
  expect(entrances / 2000).toBeCloseTo(6.6, 0);
});

test("what a seed stocks is frozen for version 1", () => {
  const boards = Array.from({ length: 200 }, (_, seed) => writeMap(stockBoard(`${seed}`)).join("\n"));
  expect(createHash("sha256").update(boards.join()).digest("hex")).toBe(
    "dd976995108b90b025139eabb16d41fcca165a7cbca0397a5b9ce616846f9b28",
  );
  expect(stockBoard("1")).not.toEqual(stockBoard("11"));
});

describe("a map drawn in text", () => {
  const read = (lines) =>
    readGame(
      BOX,
      lines.map((line) => `map: ${line}`),
    );
  const board = stockBoard("drawn");
  const lines = writeMap(board);

  test("reads back as the board that it was written from", () => {
    for (let seed = 0; seed < 100; seed++)
      expect(read(writeMap(stockBoard(`${seed}`))).state?.board).toEqual(stockBoard(`${seed}`));
  });

  test("may be narrower, in lower case, without labels, and with non-breaking spaces", () => {
    const narrow = lines.map((line) =>
      line
        .slice(0, 41)
        .replace(/(.)(.)(..)(.)/g, "$1$3")
        .toLowerCase()
        .replaceAll(" ", "\u00a0"),
    );
    expect(read(narrow).state?.board).toEqual(board);
  });

  test.each([
    [lines.slice(1), 15, "has 16"],
    [lines.map((line, index) => (index === 3 ? `|X${line.slice(2)}` : line)), 3, "G1 holds"],
    [lines.map((line, index) => (index === 4 ? `+${line}` : line)), 4, "do not line up"],
    [
      lines.map((line, index) => (index === 0 ? line.replace("----", "    ") : line)),
      0,
      "a door of H1 leads off the board",
    ],
    [lines.map((line) => line.replace(" S ", " M ")), 15, "A1 must stay empty"],
  ])("names the line of a slip (%#)", (drawn, line, cause) => {
    expect(read(drawn).fault).toMatchObject({ line, cause: expect.stringContaining(cause) });
  });

  test("keeps its ruler and remarks when it is redrawn", () => {
    const typed = (drawn) => [
      "1 2 3 4 5 6 7 8",
      ...drawn.map((line, index) => (index === 1 ? `${line} <- the ogre's den` : line)),
    ];
    const [game, other] = [read(typed(lines)), stockBoard("other")];
    expect(editBody(game.body, redrawMap(game.parsed, other))).toEqual(read(typed(writeMap(other))).body);
  });

  test("a GM can move things and doors, and may cut Finish off", () => {
    const box = read(lines).state as NonNullable<ReturnType<typeof read>["state"]>;
    const monster = ROOMS.find((room) => board[room]?.holds === "monster") ?? "";
    const moved = arrange(box, { change: "swap", one: monster, other: "D4" });
    expect([moved.D4?.holds, moved[monster]?.holds]).toEqual(["monster", board.D4?.holds]);
    expect(() => arrange(box, { change: "swap", one: monster, other: "H8" })).toThrow("stay empty");
    for (const other of ["A2", "B1"]) box.board = arrange(box, { change: "door", one: "A1", other });
    expect([canFinish(board), canFinish(box.board)]).toEqual([true, false]);
  });
});
