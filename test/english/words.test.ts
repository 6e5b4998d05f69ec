import { expect, it } from "vitest";
import { spoken } from "../../src/english/spoken";
import { withoutDice } from "../../src/english/words";

it.each([
  ["7 squares (2d6: 3 + 4).", "7 squares."],
  ["unlocked (2d6 = 10 🎲), and 2 (1d20+2: 13; 1d6+1: 4)", "unlocked, and 2"],
  ["A wand (heals 1d6 hp, cursed).", "A wand (heals 1d6 hp, cursed)."],
  ["north (2)", "north (2)"],
])("a screen reader hears %j as %j", (text, heard) => {
  expect(withoutDice(text)).toBe(heard);
});

it("a callout is spoken without its Markdown", () => {
  expect(spoken("> [!varto] Room: empty\n> - **Size:** 7 [[Square|squares]].\n>")).toBe(
    "Room: empty. Size: 7 squares.",
  );
});
