import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { PLAIN_HERO } from "../../src/party/hero";
import { readHero, rewriteHero, writeHero } from "../../src/party/hero-line";
import { readEvents, writeEvents } from "../../src/save/events";
import { editBody } from "../../src/save/fence";
import { linesWithKey } from "../../src/save/header";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { CLEAN, read } from "./games";

test("a log is read without dice, tables or rules", () => {
  const { state, fault } = read(CLEAN);
  expect(fault).toBeNull();
  expect(state).toMatchObject({
    at: "B2",
    path: ["A1", "A2", "B2"],
    hero: { hp: 12, max: 14 },
    party: { xp: 10 },
  });
});

describe("a fence as people type it is the same game", () => {
  const hero = (line) => CLEAN.replace(/hero: .*/, line);
  test.each(
    Object.entries({
      "no version": CLEAN.replace("version: 1\n", ""),
      "carriage returns": CLEAN.replaceAll("\n", "\r\n"),
      "a byte order mark": `\uFEFF${CLEAN}`,
      tabs: CLEAN.replaceAll(" ", "\t"),
      "non-breaking spaces": CLEAN.replaceAll(" ", "\u00a0"),
      "indentation, trailing spaces and blank lines": CLEAN.replaceAll("\n", "  \n\n   "),
      "a spaced, capital key": CLEAN.replace("seed:", "Seed :"),
      "a quoted seed": CLEAN.replace("amber-fox-41", '"amber-fox-41"'),
      "a curly-quoted seed": CLEAN.replace("amber-fox-41", "“amber-fox-41”"),
      "a single-quoted version": CLEAN.replace("version: 1", "version: '1'"),
      "Unicode minus signs": CLEAN.replaceAll("-", "−"),
      "a decomposed name": CLEAN.replace("Zoë", "Zoë".normalize("NFD")),
      "hero fields in another order and case": hero(
        "HERO: Zoë, Traps 30 %, SAVE: 13, damage 1D6 - 1, AC=15, attack -2, 14 hp",
      ),
      "a hero's name last": hero("hero: hp 14, ac 15, attack -2, damage 1d6-1, traps 30, Zoë"),
      "a hero line in quotes": hero('hero: "Zoë, hp 14, ac 15, attack -2, damage 1d6-1, traps 30%"'),
      "a curly-quoted name": CLEAN.replace("Zoë", "“Zoë”"),
      "comments, unknown keys and unknown fields": `# mine\nmood: grim\n${CLEAN.replace("enter A2", "enter A2, torch lit")}`,
      "zero-width spaces": CLEAN.replaceAll(", ", ", \u200b"),
      "single-quoted hero values": hero("hero: 'Zoë', hp 14, ac 15, attack -2, traps 30%, damage '1d6-1'"),
      "a view that is not known": `view: fog\n${CLEAN}`,
      "no dice in brackets": CLEAN.replace(/ \([^)]*\)/g, ""),
      "lower-case rooms and capital keywords": CLEAN.replace("enter A2", "Enter a2"),
    }),
  )("with %s", (_, text) => {
    expect(read(text).fault).toBeNull();
    expect(read(text).state).toEqual(read(CLEAN).state);
  });
});

describe("a fence that cannot be read names the line and the cause", () => {
  test.each([
    [`${CLEAN}\n5. enter C2`, 7, "action 4 is missing", "log"],
    [`${CLEAN}\n3. enter C2`, 7, "action 3 is there twice", "log"],
    [`${CLEAN}\n4. enter C2; enter Z9`, 7, "room must be a room from A1 to H8, not “Z9”", "log"],
    [`${CLEAN}\n4. wound Nobody, by 1, hp 1`, 7, "nobody here is called “Nobody”", "log"],
    [`${CLEAN}\n4. wound Zoë, by 1`, 7, "“wound” lacks its hp", "log"],
    [`${CLEAN}\n4. enter C2 (1d6`, 7, "a round bracket is never closed", "log"],
    [`${CLEAN}\nWhat a fight`, 7, "is not a “key: value” line", "log"],
    [`${CLEAN}\n<<<<<<< HEAD\n4. enter C2\n=======\n4. enter B3\n>>>>>>> phone`, 7, "sync conflict", "log"],
    [`${CLEAN}\n4. enter C2, enter C3`, 7, "between two events", "log"],
    [`${CLEAN}\nMy diary.\n\`\`\`varto\nseed: b`, 7, "should end here", "header"],
    [`${CLEAN.replace("version: 1\n", "")}\n@new thing\nversion: 4`, 7, "this game is version 4", "later"],
    [`${CLEAN}\n4. teleport C2`, 7, "does not know the event “teleport”", "later"],
    [CLEAN.replace("version: 1", "version: 4"), 0, "this game is version 4", "later"],
  ])("%#: and shows the game up to it", (text, line, cause, kind) => {
    expect(read(text).fault).toEqual({ line, cause: expect.stringContaining(cause), kind });
    expect(read(text).state).toEqual(read(CLEAN).state);
  });

  test.each([
    ["seed: a\nhero: Wren, hp lots", 1, "hp must be a whole number from 1 to 9,999, not “lots”"],
    ...["Wren hp 14 ac 15", "Wren (hp 14)", "Wren: HP 14, AC 15", "Wren，hp 14", "Wren | hp 14"].map(
      (hero): [string, number, string] => [`seed: a\nhero: ${hero}`, 1, "put commas"],
    ),
    ["seed: a\nhero: Wren, hp 1,200", 1, "has no name before it"],
    ["seed: a\nhero: Wren, damage 2d6+", 1, "damage must be dice"],
    ["seed: a\nseed: b", 1, "given twice"],
    ["seed: a\nhero: A\nhero: B", 2, "at most 1"],
    ["1. enter A2", 0, "no “seed”"],
  ])("in the settings: %j", (text, line, cause) => {
    expect(read(text)).toMatchObject({
      state: null,
      fault: { line, cause: expect.stringContaining(cause), kind: "header" },
    });
  });
});

describe("limits", () => {
  test("a fence over 5 MB is refused, counted in bytes", () => {
    for (const comment of ["x".repeat(5_000_001), "語".repeat(1_700_000)]) {
      expect(read(`seed: a\n# ${comment}`)).toMatchObject({
        state: null,
        fault: { cause: "a game can hold at most 5 MB" },
      });
    }
    expect(read(`seed: a\n# ${"x".repeat(4_900_000)}`).fault).toBeNull();
  });

  test("an absurd coordinate is refused", () => {
    const { fault } = readGame(DUNGEON, ["seed: a", "1. explore, at 0:99999999999, facing north"]);
    expect(fault).toMatchObject({ kind: "limit", cause: expect.stringContaining("at most 10,000 squares") });
  });

  test("a dungeon over 5,000 rooms is refused", () => {
    const room = (n) => {
      const [y, x] = [-2 * Math.min(n, 4000), 2 * Math.max(0, n - 4000)];
      const [facing, step] =
        n < 4000 ? ["north", (by) => `${x}:${y - by}`] : ["east", (by) => `${x + by}:${y}`];
      const exit = `exit, at ${step(2)}, facing ${n + 1 < 4000 ? "north" : "east"}`;
      return `${n + 1}. explore, at ${step(0)}, facing ${facing}; door unlocked, at ${step(1)}, facing ${facing}; room, size 1, squares ${step(2)}; ${exit}`;
    };
    const { fault, state } = readGame(DUNGEON, [
      "seed: a",
      ...Array.from({ length: 5001 }, (_, n) => room(n)),
    ]);
    expect(fault).toEqual({ line: 5001, cause: "a dungeon can have at most 5,000 rooms", kind: "limit" });
    expect(state?.map.rooms).toHaveLength(5000);
  });
});

describe("writing", () => {
  const afterMove = (text) => {
    const game = read(text);
    const edits = recordAction(BOX, playable(game), [{ is: "enter", room: "A2" }]);
    return editBody(game.body, edits).join("\n");
  };

  test("the first action writes in the defaults that it used", () => {
    expect(afterMove("seed: a")).toBe(
      "version: 1\nseed: a\nhero: Brannoc, hp 17, ac 16, attack +2, damage 1d8, save 14\n\n1. enter A2",
    );
    expect(afterMove("seed: a\nhero: Wren, HP 9")).toContain(
      "hero: Wren, HP 9, ac 14, attack +2, damage 1d6, save 13\n",
    );
  });

  test("comments, unknown keys and spacing survive", () => {
    const mine = `# mine\n\nMood :  grim\n${CLEAN}\n# so far`;
    expect(afterMove(`${mine}\n\n`)).toBe(`${mine}\n4. enter A2\n\n`);
  });

  test("editing a hero keeps the player's remarks and fields", () => {
    const line = "Wren (owes Mara 5 gp),HP: 14, str 16, ac 15 (shield), damage (1d6+1)x2, modx 9";
    const [setting] = linesWithKey(read(`hero: ${line}`).parsed, "hero");
    expect(readHero(line).damage).toBe("(1d6+1)x2");
    expect(rewriteHero(setting as never, { ...readHero(line), ac: 16, modx: undefined })).toBe(
      "Wren (owes Mara 5 gp),HP: 14, str 16, ac 16 (shield), damage (1d6+1)x2, attack +2, save 13",
    );
  });

  test("a line that could not be read back is never written", () => {
    expect(() => recordAction(BOX, playable(read(CLEAN)), [{ is: "meet", who: "" }])).toThrow(
      "who must be some text",
    );
  });

  const awkward = [
    "<img src=x onerror=alert(1)>",
    "```",
    "a|b",
    "a, hp 1",
    "]]",
    "a\nb",
    '"',
    "“a”",
    "Save 2",
    "14 hp",
    " a ",
    "(a",
    "=",
    "'a'",
    "hp",
    "a; lose",
  ];
  const names = fc
    .oneof(
      fc.constantFrom(...awkward),
      fc.string({ unit: "binary", minLength: 1 }),
      fc.string({ minLength: 1 }),
    )
    .filter((name) => name.trim() !== "");

  test("any name comes back as it was written, on one line with no backtick", () => {
    const roundTrip = fc.property(names, (typed) => {
      const name = typed.normalize();
      const lines = [
        writeHero({ ...PLAIN_HERO, name }),
        writeEvents(BOX.grammar, [{ is: "miss", who: name, from: name, roll: 1 }]),
      ] as const;
      expect(lines.join()).not.toMatch(/[`\r\n\u2028\u2029]/);
      expect(readHero(lines[0])).toEqual({ ...PLAIN_HERO, name });
      expect(readEvents(BOX.grammar, lines[1])).toMatchObject([{ who: name, from: name }]);
    });
    fc.assert(roundTrip, { seed: 3, numRuns: 5000 });
  });
});
