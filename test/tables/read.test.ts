import { describe, expect, it } from "vitest";
import { findTable } from "../../src/tables/find";
import { readTables } from "../../src/tables/read";
import { grid, note, summary } from "./vault";

const keyed = (title: string, ...keys: string[]) =>
  grid(`${title} | Foe`, ...keys.map((key) => `${key} | x`));
const diceOf = (text: string) => findTable(note(text), null).dice.notation;
const PLAIN = grid("d4 | Foe", "1-2 | Rat", "3-4 | Bat");
const READ = "d4: 1..2 Rat, 3..4 Bat";

describe("the die", () => {
  it.each([
    ["d6", "d6"],
    ["dice: 1d20", "1d20"],
    ["`dice: 1d20\\|nodice`", "1d20"],
    ["**2D6**", "2d6"],
    ["D%", "d%"],
    ["Percentile", "d100"],
    ["d12 + d8", "d12+d8"],
    ["Roll (d10) &nbsp;", "d10"],
    ["[[Dice|d8]] roll", "d8"],
    ["1W20", "1d20"],
    ["d6+1", "d6+1"],
  ])("is read from the header %s", (title, dice) => {
    expect(diceOf(keyed(title, "2-3", "4-5"))).toBe(dice);
  });

  it.each([
    ["1d6 + CHA", { name: "CHA", sign: 1 }],
    ["Level + d6", { name: "Level", sign: 1 }],
    ["d6 − Fear", { name: "Fear", sign: -1 }],
    ["2d6 +/- mod", { name: "mod", sign: 1 }],
    ["d6 + [Grit]", { name: "Grit", sign: 1 }],
    ["d6 (+Grit)", { name: "Grit", sign: 1 }],
    ["d6 + d4", null],
  ])("may have a named modifier: %s", (title, modifier) => {
    expect(findTable(note(keyed(title, "≤0", "1-9")), null).modifier).toEqual(modifier);
  });

  it("may be only in a heading, a title or a sentence", () => {
    const table = keyed("Roll", "2-9", "10-20");
    for (const above of ["## Foes (d12+d8)", "**d12+d8 - Foes**", "Roll d12+d8 each night."]) {
      expect(findTable(note(`${above}\n\n${table}`), null)).toMatchObject({
        dice: { notation: "d12+d8" },
        modifier: null,
      });
    }
  });

  it("is not taken from a sentence about something else", () => {
    expect(diceOf(`Each bite does 2d6.\n\n${keyed("Roll", "1-6", "7-12")}`)).toBe("d12");
  });

  it.each([
    [["1-3", "4-8"], "d8"],
    [["2-6", "7", "8-12"], "2d6"],
    [["2-6", "7-9", "10+"], "2d6"],
    [["3-9", "10-18"], "3d6"],
    [["01-50", "51-00"], "d100"],
    [["1-90", "91+"], "d100"],
    [["11-26", "31-66"], "d66"],
    [["111-366", "411-666"], "d666"],
    [["11-44", "51-88"], "d88"],
    [["1-20", "21-44"], "d044"],
    [["1-99", "0"], "d100"],
    [["1-30", "31-66"], "d066"],
    [["-2", "-1", "0"], "d3-3"],
  ])("is inferred from the keys %j", (keys, dice) => {
    expect(diceOf(keyed("Roll", ...keys))).toBe(dice);
  });

  it("may be two dice read as tens and units", () => {
    expect(summary(keyed("1d6;1d6", "1;1-2", "1;3-6", "2-3;1-6"))).toBe(
      "d66: 11..12 x, 13..16 x, 21..26&31..36 x",
    );
    expect(summary(keyed("d4;d12", "2;10-12"))).toBe("d4x100+d12: 210..212 x");
    expect(summary(keyed("d66", "1,1", "6-2"))).toBe("d66: 11 x, 62 x");
    expect(diceOf(keyed("2d6", "11-36", "41-66"))).toBe("d66");
    const rows = ["1 | 1-3 | a", " | 4-6 | b", "2-6 | 1-3 | c", " | 4-6 | d", " | 4-6 | e"];
    expect(summary(grid("d6 | d6 | Foe", ...rows))).toMatch(/^d66: 11..13 a, 14..16 b, 21..23&/);
  });

  it("gives rows with no keys equal chances", () => {
    expect(summary(grid("2d6 Foes", "Rat", "1d4 bats", "10 ants"))).toBe("d3: 1 Rat, 2 1d4 bats, 3 10 ants");
    expect(summary(grid("Price | Ware", "5 | Rope", "50 | Mule"))).toBe("d2: 1 5/Rope, 2 50/Mule");
    expect(summary(grid("d6 | Foe", " | Rat", " | Bat"))).toBe("d2: 1 Rat, 2 Bat");
  });
});

describe("keys", () => {
  it.each([
    ["1–3", "1..3"],
    ["1 — 3", "1..3"],
    ["1‑3", "1..3"],
    ["1--3", "1..3"],
    ["1 to 3", "1..3"],
    ["１～３", "1..3"],
    ["01", "1"],
    ["7.", "7"],
    ["00", "100"],
    ["97-0", "97..100"],
    ["91–00", "91..100"],
    ["00-04", "100&1..4"],
    ["01-05%", "1..5"],
    ["13+", "13.."],
    ["2-", "..2"],
    ["≤ 3", "..3"],
    ["&lt;3", "..2"],
    [">=4", "4.."],
    ["\\>4", "5.."],
    ["−2", "-2"],
    ["-3 – -1", "-3..-1"],
    ["-2-0", "-2..0"],
    ["1, 3, 5-6", "1&3&5..6"],
    ["2 or 12", "2&12"],
    ["1 2 3", "1&2&3"],
    ["**4**-**5**", "4..5"],
    ["20 (natural)", "20"],
  ])("reads %s", (key, spans) => {
    expect(summary(keyed("d100", key))).toBe(`d100: ${spans} x`);
  });

  it.each([
    ["10 or less", "91 or more"],
    ["10 ou moins", "91 ou plus"],
    ["weniger als 11", "über 90"],
    ["10以下", "91以上"],
    ["до 10", "91 и выше"],
  ])("reads “%s” and “%s” by their places", (low, high) => {
    expect(summary(keyed("Roll", low, "11-90", high))).toBe("d100: ..10 x, 11..90 x, 91.. x");
  });

  it("reads a d10's 0 as 10", () => {
    expect(summary(keyed("d10", "1-9", "0"))).toBe("d10: 1..9 x, 0&10 x");
  });
});

describe("lists", () => {
  it.each([
    "- 1-2 = Rat\n- 3-4 = Bat",
    "* **1–2:** Rat\n* **3–4**: Bat",
    "- **1-2** Rat\n\n- **3-4** Bat",
    "- 1 - 2 Rat\n- 3 - 4 Bat",
    "- 1-2 - Rat\n- 3-4 - Bat",
    "1-2. Rat\n3-4. Bat",
    "- `1-2` Rat\n- `3-4` Bat",
    "1-2\tRat\n3-4\tBat",
    "1 - 2: Rat\n3 - 4: Bat",
    "- Foes\n  - 1-2: Rat\n  - 3-4: Bat",
    grid("d4 Foes", "1-2: Rat", "3-4: Bat"),
  ])("reads the keys in %j", (text) => {
    expect(summary(text)).toBe(READ);
  });

  it.each([
    ["2. a\n3. b\n4. c\n5. d\n6. e\n7. f\n8. g", "2d4: 2 a, 3 b, 4 c, 5 d, 6 e, 7 f, 8 g"],
    ["1. Rat\n1. Bat", "d2: 1 Rat, 2 Bat"],
    ["1. 2-8 rats\n2) 1d4 bats", "d2: 1 2-8 rats, 2 1d4 bats"],
    ["1. Rat\n2-4. Bat", "d4: 1 Rat, 2..4 Bat"],
    ["1. Rat\n   in a hat\n   - and boots\n2. Bat", "d2: 1 Rat in a hat · and boots, 2 Bat"],
    ["1. Rat\nin a hat\n2. Bat", "d2: 1 Rat in a hat, 2 Bat"],
    ["- 1 sword\n- 2 shields", "d2: 1 1 sword, 2 2 shields"],
    ["- 3 rats\n- 1 bat\n- An owl\n- 2 Elk\n- 3 Cats", "d5: 1 3 rats, 2 1 bat, 3 An owl, 4 2 Elk, 5 3 Cats"],
    ["- 1 bat\n- 2 rats\n- 3 owls\n- 4 cats", "d4: 1 1 bat, 2 2 rats, 3 3 owls, 4 4 cats"],
    ["- 1 Bat\n- 2 Rat\n- 3 Owl\n- 4 Cat", "d4: 1 Bat, 2 Rat, 3 Owl, 4 Cat"],
    ["- 2-8 rats\n- Bat\n- Cat", "d3: 1 2-8 rats, 2 Bat, 3 Cat"],
    ["- 6 or less: No\n- 7-9: Maybe\n- 10+: Yes", "d10: ..6 No, 7..9 Maybe, 10.. Yes"],
  ])("reads %j", (text, read) => {
    expect(summary(text)).toBe(read);
  });

  it("lets a table win over an ordinary list, but not over one made for rolling", () => {
    expect(summary(`## Foes\n1. Roll\n2. Fight\n\n${PLAIN}`, "Foes")).toBe(READ);
    expect(summary(`## Foes (d4)\n- Roll at dusk\n- Run\n\n${PLAIN}`, "Foes (d4)")).toBe(READ);
    expect(summary(`## Foes\n**d2**\n1. Elk\n2. Owl\n\n${PLAIN}`, "Foes")).toBe("d2: 1 Elk, 2 Owl");
  });
});

describe("layout", () => {
  it.each([
    ["a callout", `> [!note] Foes\n${PLAIN.replace(/^\|/gm, "> > |")}`],
    ["a callout that is continued lazily", `> [!note]\n> ${PLAIN}`],
    ["a list item", `- Foes\n${PLAIN.replace(/^\|/gm, "    |")}`],
    ["CRLF and a byte order mark", `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`],
    ["no outer pipes", "d4 | Foe\n--|--\n1-2 | Rat\n3-4 | Bat"],
    ["no line under the header", "| d4 | Foe |\n| 1-2 | Rat |\n| 3-4 | Bat |"],
    ["no header", grid("1-2 | Rat", "3-4 | Bat")],
    ["the header in the body", grid(" | ", "**d4** | **Foe**", "1-2 | Rat", "3-4 | Bat")],
    ["a title over the header", grid("Foes", "Roll | Foe", "1-2 | Rat", "3-4 | Bat")],
    ["blank rows and labels", grid("d4 | Foe", "*Small* | ", "1-2 | Rat", " | ", "*Winged* | ", "3-4 | Bat")],
    ["a blank line", `${grid("d4 | Foe", "1-2 | Rat")}\n| 3-4 | Bat`],
    ["a repeated header", grid("d4 | Foe", "1-2 | Rat", "d4 | Foe", "3-4 | Bat")],
    ["keys side by side", grid("d4 | Foe | | d4 | Foe", "1-2 | Rat | | 3-4 | Bat")],
    ["ranges for titles", grid("1-2 | Foe | 3-4 | Foe", "1-2 | Rat | 3-4 | Bat")],
    ["a title in the body", grid(" | ", "**Foes** | ", "Roll | Foe", "1-2 | Rat", "3-4 | Bat")],
    ["keys on the right", grid("Foe | d4", "Rat | 1-2", "Bat | 3-4")],
    ["keys along the top", grid("d4 | 1-2 | 3-4", "Foe | Rat | Bat")],
    ["keys along the first row of the body", grid(" | | ", "d4 | 1-2 | 3-4", "Foe | Rat | Bat")],
    ["code and frontmatter before it", `---\ntags:\n- a\n---\n~~~\n${keyed("d6", "1-6")}~~~\n${PLAIN}`],
  ])("reads a table with %s", (_, text) => {
    expect(summary(text)).toBe(READ);
    expect(findTable(note(text), null).warnings).toEqual([]);
  });

  it("keeps pipes in links and code, and fills ragged rows", () => {
    const text = grid(
      "d4 | Foe | Lair",
      "1 | [[Rat|Rats]] | `a|b`",
      "2 | [[Bat\\|Bats]]",
      "3 | a | b | c",
      "4 | it`s | o`er",
    );
    expect(summary(text)).toBe("d4: 1 [[Rat|Rats]]/`a|b`, 2 [[Bat\\|Bats]]/, 3 a/b | c, 4 it`s/o`er");
  });

  it("joins a result that runs over two lines", () => {
    expect(summary(grid("d2 | Foe", "1 | Rat", " | king", "2 | Bat\nqueen"))).toBe(
      "d2: 1 Rat king, 2 Bat queen",
    );
  });

  it("turns keys that run sideways, with no titles or folded in two", () => {
    expect(summary(grid("2-6 | 7 | 8-12", "Rat | Bat | Owl"))).toBe("2d6: 2..6 Rat, 7 Bat, 8..12 Owl");
    expect(summary(grid("d4 | 1 | 2", "Foe | Rat | Bat", "d4 | 3 | 4", "Foe | Owl | Elk"))).toBe(
      "d4: 1 Rat, 2 Bat, 3 Owl, 4 Elk",
    );
  });

  it("does not take numeric results for keys", () => {
    const text = grid("d4 | Rank | Number | Foe", "1 | 1 | 1-4 | Rat", "2-4 | 2 | 2-4 | Bat");
    expect(summary(text)).toBe("d4: 1 1/1-4/Rat, 2..4 2/2-4/Bat");
  });

  it("parts tables that are stacked, or side by side with their own dice", () => {
    const stacked = grid("d4 | Foe", "1-2 | Rat", "3-4 | Bat", "**d2** | **Lair**", "1 | Pit", "2 | Den");
    const beside = grid("d4 | Foe | d2 | Lair", "1-2 | Rat | 1 | Pit", "3-4 | Bat | 2 | Den");
    for (const text of [stacked, beside]) {
      expect([summary(text), summary(text, "Lair")]).toEqual([READ, "d2: 1 Pit, 2 Den"]);
    }
    expect(readTables(note(stacked)).map(({ firstLine, lastLine }) => [firstLine, lastLine])).toEqual([
      [0, 3],
      [4, 6],
    ]);
  });
});

describe("finding a table", () => {
  const other = keyed("d6", "1-6");

  it.each([
    ["^foes", `${other}\n${PLAIN}^foes`],
    ["^Foes", `${other}\n${PLAIN}\n^foes\n\n${other}`],
    ["^foes", `${other}\n${PLAIN}| ^foes | |`],
    ["^foes", `${other}\n${PLAIN.trim()} ^foes`],
    ["^foes", `${other}\n- 1-2: Rat\n- 3-4: Bat ^foes`],
    ["night foes", `${other}## **Night:** foes\n${PLAIN}`],
    ["Cafe\u0301", `${other}\nCafé\n===\n${PLAIN}`],
    ["Hills", `${other}# Hills\n## Night\n${PLAIN}`],
    ["Hills#Night", `# Fen\n## Night\n${other}# Hills\n## Night\n${PLAIN}`],
    ["Tier 1-1", `# Tier 11\n${other}# Tier 1-1\n${PLAIN}`],
    ["Foes", `${other}\n**Foes**\n\n${PLAIN}`],
  ])("finds %s", (anchor, text) => {
    expect(summary(text, anchor)).toBe(READ);
  });

  it("says what there is, when it finds nothing", () => {
    expect(() => summary(`# Fen\nMud. ^mud\n# Hills\n${PLAIN}`, "Fen")).toThrow(
      'Wilds.md has no table at "Fen". Try "Hills".',
    );
    expect(() => summary("1999 was wet.\n\n20 years passed.")).toThrow("Wilds.md has no table.");
  });

  it("refuses more than 50,000 rows, and leaves the note's other tables working", () => {
    const text = (rows: number) => `# Long\n${"- x\n".repeat(rows)}# Short\n${PLAIN}`;
    expect(findTable(note(text(50_000)), "Long").dice.notation).toBe("d50000");
    const long = note(text(50_001));
    expect(() => findTable(long, "Long")).toThrow("Wilds.md, line 2: a table is limited to 50,000 rows.");
    expect(findTable(long, "Short").rows).toHaveLength(2);
  });
});
