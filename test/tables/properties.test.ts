import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DiceError } from "../../src/dice/error";
import { findTable } from "../../src/tables/find";
import { readTables } from "../../src/tables/read";
import { expand, rollOnTable } from "../../src/tables/roll";
import { TableError } from "../../src/tables/table";
import { run } from "../run";
import { grid, note, rollOn, vault } from "./vault";

const PIECES = [
  ...[
    "|",
    " | ",
    "\n",
    "\n",
    "\n| ",
    "\n|-|-|\n",
    "\n- ",
    "\n1. ",
    "\n# ",
    "\n> ",
    "\r\n",
    "  ",
    "\t",
    "```",
  ],
  ...[
    "d6",
    "2d6",
    "d66",
    "d%",
    "1d6;1d6",
    "+ CHA",
    "1",
    "2",
    "1-3",
    "4+",
    "00",
    "-1",
    "≤",
    ",",
    ";",
    "9999999",
  ],
  ...[
    "`",
    "dice: ",
    "[[Wilds]]",
    "[[",
    "]]",
    "[](",
    ")",
    "^id",
    "#",
    "**",
    "_",
    "\\",
    "<",
    "roll twice",
    "Rat",
  ],
];

function rollEverything(text: string) {
  const wilds = note(text);
  const answerer = { ...vault({}), note: () => wilds };
  const procedures = readTables(wilds)
    .slice(0, 5)
    .map((table) => rollOnTable(table));
  for (const procedure of [...procedures, expand(text, wilds.path)]) {
    try {
      run(procedure, answerer);
    } catch (error) {
      if (!(error instanceof TableError || error instanceof DiceError)) throw error;
    }
  }
  return wilds;
}

describe("any note", () => {
  it("is rolled or refused with our own errors, and each table's link leads back to it", () => {
    const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: "max" });
    const property = fc.property(text, (source) => {
      const wilds = rollEverything(source);
      for (const table of readTables(wilds)) {
        if (table.link && !table.refusal) expect(findTable(wilds, table.link)).toBe(table);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });

  it.each(PIECES)("keeps its tables, whatever long run of %j stands between them", (piece) => {
    const long = piece.repeat(5000);
    const mess = `# ${long}x\n${grid(`d6 | ${long}x`, `1-6 | ${long}x`)}\n- ${long}x`;
    const sound = (name) => `## ${name}\n\n${grid("d4 | Find", "1-3 | Rope", `4 | ${name} lamp`)}`;
    const wilds = rollEverything(`${sound("First")}\n${mess}\n\n${sound("Last")}`);
    for (const name of ["First", "Last"])
      expect(run(rollOnTable(findTable(wilds, name), { roll: 4 }), vault({})).text).toBe(`${name} lamp`);
  });
});

describe("a generated table", () => {
  it("gives each roll its row, however it is typed and ordered", () => {
    const style = fc.record({
      widths: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 12 }),
      dash: fc.constantFrom("-", "–", " - ", " — "),
      bold: fc.constantFrom("", "**"),
      quote: fc.constantFrom("", "> ", ">>"),
      ending: fc.constantFrom("\n", "\r\n", "  \n"),
      layout: fc.constantFrom("named", "unnamed", "list"),
      reversed: fc.boolean(),
    });
    const property = fc.property(style, ({ widths, dash, bold, quote, ending, layout, reversed }) => {
      const expected = widths.flatMap((width, row) => Array<string>(width).fill(`Foe${row}`));
      const rows = widths.map((width, row) => {
        const first = expected.indexOf(`Foe${row}`) + 1;
        const key = bold + (width > 1 ? `${first}${dash}${first + width - 1}` : first) + bold;
        return layout === "list" ? `- ${key} = Foe${row}\n` : `${key} | Foe${row}`;
      });
      if (reversed) rows.reverse();
      const title = layout === "named" ? `d${expected.length}` : "Roll";
      const table = layout === "list" ? rows.join("") : grid(`${title} | Foe`, ...rows);
      const text = table.replace(/^(?=.)/gm, quote).replaceAll("\n", ending);
      expect(expected.map((_, face) => rollOn(text, { dice: [face + 1] }).row)).toEqual(expected);
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
});
