import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { payAll, takeAllBack } from "../../src/sheets/paying/payment";

const SHARES = [
  { who: "Una", xp: 300 },
  { who: "Una", gold: 40 },
  { who: "Una", item: "Silver ring" },
];
const note = (...lines) => ["---", ...lines, "---", "# Una", "", "She owes 40 gold.", ""].join("\n");

function paying(text, shares = SHARES) {
  const payments = payAll(text, shares, parse);
  return {
    text: payments.at(-1).text,
    changes: payments.map(({ change }) => change),
    paid: payments.map(({ paid }) => paid),
  };
}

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
    note('Experience: "100"', "GP: 2.15", "inventory: [rope, 'a, b']"),
    note('Experience: "400"', "GP: 42.15", "inventory: [rope, 'a, b', Silver ring]"),
  ],
  "empty values": [note("xp:", "gp:", "items:"), note("xp: 300", "gp: 40", "items:", "  - Silver ring")],
  "an empty list, and a nested purse": [
    note("xp: 1", "purse:", "  gp: 5", "items: []"),
    note("xp: 301", "purse:", "  gp: 45", "items: [Silver ring]"),
  ],
  "a list that is not indented": [
    note("items:", "- rope", "xp: 1", "gp: 1"),
    note("items:", "- rope", "- Silver ring", "xp: 301", "gp: 41"),
  ],
  "none of them": [note("hp: 9"), note("hp: 9", "xp: 300", "gold: 40", "items:", "  - Silver ring")],
  "no properties at all": ["HP:: 9\n", "---\nxp: 300\ngold: 40\nitems:\n  - Silver ring\n---\nHP:: 9\n"],
};

test.each(Object.entries(NOTES))("pays into %s, and takes it back to the letter", (_, [before, after]) => {
  for (const save of [String, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const { text, paid } = paying(save(before));
    expect(text).toBe(save(after));
    expect(takeAllBack(text, paid, parse)).toEqual({ text: save(before), left: [] });
  }
});

test("what cannot be changed safely is left for the player", () => {
  const text = `${note("xp: 300/900", "items: rope and a lamp")}Gold:: 7\n`;
  expect(paying(text)).toMatchObject({
    text,
    changes: [
      "add 300 to xp by hand, since “300/900” is not a plain number",
      "add 40 to Gold by hand, since the note keeps it in its text",
      "add “Silver ring” to items by hand, since “rope and a lamp” is not a list",
    ],
  });
  const shared = note("xp: &start 5", "next: *start");
  expect(paying(shared, SHARES.slice(0, 1))).toMatchObject({ text: shared, paid: [{ by: "hand" }] });
  expect(paying(note("xp: [")).changes[0]).toContain("not valid YAML");
});

test("only the values that are unchanged are taken back", () => {
  const { text, paid } = paying(note("xp: 5", "gold: 1", "items: [rope]"));
  const spent = text.replace("gold: 41", "gold: 30").replace("Silver ring]", "Silver ring, lamp]");
  expect(takeAllBack(spent, paid, parse)).toEqual({
    text: note("xp: 5", "gold: 30", "items: [rope, lamp]"),
    left: [paid[1]],
  });
});

test("any item's name stays text, in either kind of list", () => {
  const name = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom("yes", "null", "12", "[[Ring]]", "a: b", "a # b", "$&", "<% x %>"),
  );
  fc.assert(
    fc.property(name, fc.constantFrom("items: [rope]", "items:\n  - rope"), (item, list) => {
      const { text, paid } = paying(note(list), [{ who: "Una", item }]);
      expect(parse(text.split("---\n")[1])).toEqual({ items: ["rope", item] });
      expect(takeAllBack(text, paid, parse).text).toBe(note(list));
    }),
    { seed: 17, numRuns: 200 },
  );
});
