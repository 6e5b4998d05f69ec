import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { difference } from "../../src/sheets/paying/account";
import { type Order, describeLeft, pay, takeBack } from "../../src/sheets/paying/payment";
import { type Due, receiptsIn } from "../../src/sheets/paying/receipts";

const DUES: Due[] = [
  { kind: "xp", amount: 300 },
  { kind: "gold", amount: 40 },
  { kind: "items", amount: 1, item: "Silver ring" },
];
const BODY = "# Una\n\nShe owes 40 gold to a man who sells rope (1 gp).\n";
const note = (...lines) => ["---", ...lines, "---", BODY].join("\n");
const paying = (text, order: Partial<Order> = {}) =>
  pay(text, { game: "Play/Tuesday", number: "a-1", dues: DUES, ...order }, parse);
const undo = (text, number = "a-1") => takeBack(text, [number], parse);
const propertiesOf = (text) => parse(text.replace(/^\uFEFF/, "").split(/^---\s*$/m)[1]);
const withoutReceipts = (text) => text.replace(/^varto-receipts:\r?\n.*\r?\n/m, "");
const SAVES = [String, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`];

const NOTES = {
  "numbers and a list, with comments": [
    note("# mine", "xp: 0 # so far", "gold:   12", "items:", "  - rope # 50 ft", "# the end", "class: thief"),
    note(
      "# mine",
      "xp: 300 # so far",
      "gold:   52",
      "items:",
      "  - rope # 50 ft",
      "  - Silver ring",
      "# the end",
      "class: thief",
    ),
  ],
  "other names, a quoted number and a list on one line": [
    note('Experience: "100"', "GP: 2.50", "inventory: [rope, 'a, b']"),
    note('Experience: "400"', "GP: 42.50", "inventory: [rope, 'a, b', Silver ring]"),
  ],
  "empty values": [note("xp:", "gp: ~", "items:"), note("xp: 300", "gp: 40", "items:", "  - Silver ring")],
  "an empty list, and nested numbers": [
    note("xp: { current: 1, next: 2000 }", "purse:", "  gp: 5", "items: []"),
    note("xp: { current: 301, next: 2000 }", "purse:", "  gp: 45", "items: [Silver ring]"),
  ],
  "a list that is not indented": [
    note("items:", "- rope", "xp: 1", "gp: 1"),
    note("items:", "- rope", "- Silver ring", "xp: 301", "gp: 41"),
  ],
  "a link with no quotation marks": [
    note("xp: 1", "gp: 1", "items: [[Rope|my rope]]"),
    note("xp: 301", "gp: 41", 'items: ["[[Rope|my rope]]", Silver ring]'),
  ],
  "none of them": [note("hp: 9"), note("hp: 9", "xp: 300", "gold: 40", "items:", "  - Silver ring")],
  "empty rules": [note(), note("xp: 300", "gold: 40", "items:", "  - Silver ring")],
  "no properties at all": ["HP:: 9\n", "---\nxp: 300\ngold: 40\nitems:\n  - Silver ring\n---\nHP:: 9\n"],
};

test.each(Object.entries(NOTES))("pays into %s, and takes it back to the letter", (_, [before, after]) => {
  for (const save of SAVES) {
    const { text, left } = paying(save(before));
    expect([withoutReceipts(text), left]).toEqual([save(after), []]);
    expect(undo(text)).toMatchObject({ text: save(before), left: [] });
  }
});

test("a receipt is one link to the game, whose words say what was paid", () => {
  const { text, changes } = paying(note("xp: 10", "items: [rope]"));
  expect(propertiesOf(text)["varto-receipts"]).toEqual([
    "[[Play/Tuesday|300 XP to xp; 40 gp to gold (new); “Silver ring” to items; no. a-1]]",
  ]);
  expect(changes).toEqual([
    "xp: 10 → 310",
    "gold: no property → 40",
    "items: rope → rope, Silver ring",
    "varto-receipts: a line is added, for this payment",
  ]);
});

test("however the properties are written, every share goes in and Undo gives the note back byte for byte", () => {
  const numbers = [
    "",
    " ",
    " ~",
    " null",
    ' ""',
    " ''",
    " 0",
    " 7  ",
    "  7 # c",
    ' "7"',
    " '7'",
    " 007",
    " +7",
  ];
  const more = [" 7.0", " 7.25", " 1e3", " 0x10", " -3", " # none yet", "\n  7", "\t7"];
  const lists = [
    ...[
      "",
      " ",
      " ~",
      " null",
      ' ""',
      " []",
      " [ ]",
      " [a]",
      " [ a , b ]",
      " [a,b,]",
      " [a] # [c]",
      " [[A]]",
    ],
    ...[' ["[[A]]"]', " [\n  a,\n  b\n]", " [\n  a,\n  ]", " # none", "\n- a", "\n    -   a", "\n  - [[A]]"],
    ...[
      "\n  - a\n\n  # c",
      "\n  - Silver ring",
      "\n  - name: a\n    uses: 2",
      "\n  - |\n    a\n    b",
      " [Silver ring]",
    ],
  ];
  const line = (keys, values) =>
    fc.option(
      fc.tuple(fc.constantFrom(...keys), fc.constantFrom(...values)).map(([key, value]) => `${key}:${value}`),
      { nil: undefined },
    );
  const lines = fc.tuple(
    line(["xp", "XP", '"xp"', "experience "], [...numbers, ...more]),
    line(["gold", "'gp'"], [...numbers, ...more]),
    line(["items", "Inventory"], lists),
    line(["varto-receipts"], ["", " []", " ~", "\n  - mine"]),
    line(["bio"], [" |\n  xp: 5\n  items: [a]", ' "gold: 3"', " 2020-01-02"]),
  );
  fc.assert(
    fc.property(lines, fc.nat(4), fc.constantFrom(...SAVES), (all, turn, save) => {
      const before = save(note(...[...all.slice(turn), ...all.slice(0, turn)].filter(Boolean)));
      const { text, left } = paying(before);
      expect(left).toEqual([]);
      expect(difference(DUES, receiptsIn(text, parse)[0].payments)).toEqual([]);
      expect(undo(text).text).toBe(before);
    }),
    { seed: 25, numRuns: 400 },
  );
});

describe("what is not plainly the hero's own is left for the player", () => {
  test.each([
    [note("xp: 300/900"), "Add 300 XP by hand, since xp is “300/900”, which is not a plain number."],
    [note("gp: 1", "gold: 2"), "Add 40 gp by hand, since the note has both “gp” and “gold”."],
    [note("items: a lamp"), "Add “Silver ring” by hand, since items is “a lamp”, which is not a list."],
    [
      note("next_level:", "  xp: 2000"),
      "Add 300 XP by hand, since Varto cannot tell whether “next_level.xp” is the place for it.",
    ],
    [
      note("bob:", "  gold: 2"),
      "Add 40 gp by hand, since Varto cannot tell whether “bob.gold” is the place for it.",
    ],
    [note("money: 35"), "Add 40 gp by hand, since Varto cannot tell whether “money” is the place for it."],
    [
      note("goldOnHand: 35"),
      "Add 40 gp by hand, since Varto cannot tell whether “goldOnHand” is the place for it.",
    ],
    [
      note("xp: &start 5", "next: *start"),
      "Add 300 XP by hand, since changing it could alter something else in the note.",
    ],
    ...[
      "Gold 35",
      "Gold:: 35",
      "- **Gold:** 35",
      "35 gp",
      "| HP | Gold |",
      "HP 18 Gold 35",
      "Has [gp:: 3]",
      "## Purse",
    ].map((line) => [
      `${line}\n`,
      `Add 40 gp by hand, since the note keeps it in its text, as “${line.replaceAll("*", "")}”.`,
    ]),
  ])("%j", (before, advice) => {
    const { text, left } = paying(before);
    expect(left.map(describeLeft)).toEqual([advice]);
    expect(propertiesOf(text)).toMatchObject(before.startsWith("---") ? propertiesOf(before) : {});
    expect(difference(DUES, receiptsIn(text, parse)[0].payments)).toMatchObject([{ kind: left[0].kind }]);
  });

  test("with properties that cannot be read or take a receipt, nothing is written", () => {
    for (const before of [note("xp: ["), note("xp: 1", "varto-receipts: no")])
      expect(paying(before)).toMatchObject({ text: before, changes: [], left: DUES });
  });
});

test("the property that the player picks is used, and is the usual one from then on", () => {
  const { text } = paying(note("money: 35"), { dues: [DUES[1]], into: { gold: "money" } });
  expect(propertiesOf(paying(text, { number: "a-2", dues: [DUES[1]] }).text)).toMatchObject({ money: 115 });
});

test("what has been spent since is not taken back, and keeps its receipt", () => {
  const { text } = paying(note("xp: 5", "gold: 1", "items: [rope]"));
  const undone = undo(
    text.replace("gold: 41", "gold: 30").replace("xp: 305", "xp: 355").replace("ring]", "ring, lamp]"),
  );
  expect(undone.left).toMatchObject([{ kind: "gold", amount: 40, why: "gold is 30 now" }]);
  expect(propertiesOf(undone.text)).toEqual({
    xp: 55,
    gold: 30,
    items: ["rope", "lamp"],
    "varto-receipts": ["[[Play/Tuesday|40 gp to gold; no. a-1]]"],
  });
});

test("payments are taken back in any order, and after Obsidian has laid the properties out afresh", () => {
  const both = paying(paying(note("hp: 9", "items: [rope]")).text, { number: "b-1" }).text;
  const relaid = note(stringify(propertiesOf(both)).trimEnd().replaceAll("Play/Tuesday", "Renamed"));
  for (const text of [both, relaid]) {
    expect(propertiesOf(undo(text).text)).toMatchObject({
      xp: 300,
      gold: 40,
      items: ["rope", "Silver ring"],
    });
    expect(propertiesOf(undo(undo(text, "b-1").text).text)).toEqual({ hp: 9, items: ["rope"] });
  }
});

test("a receipt that a merge has doubled counts once, and goes whole", () => {
  const before = note("xp: 1");
  const doubled = paying(before).text.replace(/ {2}- "\[\[.*\n/, "$&$&");
  expect([receiptsIn(doubled, parse).length, undo(doubled).text]).toEqual([1, before]);
});

test("any item's name stays text, in either kind of list, and a link stays a link", () => {
  const name = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom(
      "yes",
      "null",
      "12",
      "[[Ring]]",
      "[[Rings#Ash|a ring]]",
      "a: b",
      "a # b",
      "$&",
      "<% x %>",
      "a; no. b-2",
      "“a” to b",
      "40 gp",
    ),
  );
  fc.assert(
    fc.property(name, fc.constantFrom("items: [rope]", "items:\n  - rope"), (item, list) => {
      const dues: Due[] = [{ kind: "items", amount: 1, item }];
      const { text } = paying(note(list), { dues });
      expect(propertiesOf(text).items).toEqual(["rope", item]);
      expect(difference(dues, receiptsIn(text, parse)[0].payments)).toEqual([]);
      expect(undo(text).text).toBe(note(list));
    }),
    { seed: 17, numRuns: 300 },
  );
});
