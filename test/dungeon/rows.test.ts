import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { likelyAnswer } from "../../src/dungeon/rules/ask";
import { readOutcome } from "../../src/party/effects";
import { occupancyWords, readOccupancy } from "../../src/dungeon/rules/phrases/occupancy";
import { REACTION } from "../../src/dungeon/rules/phrases/reaction";
import { EXITS, PASSAGE, ROOM_SIZE, TRAP_CHECK } from "../../src/dungeon/rules/phrases/steps";
import { TRAP, readTrap } from "../../src/dungeon/rules/phrases/trap";
import { type Vocabulary, readRow } from "../../src/dungeon/rules/reading";
import { rowsOf } from "../../src/tables/game-row";
import { readTables } from "../../src/tables/read";
import type { Table } from "../../src/tables/table";
import { grid } from "../tables/vault";

const OCCUPANCY = occupancyWords(["Shrines"]) as Vocabulary<unknown>;
const reading = (words, row) => (words === OCCUPANCY ? readOccupancy(words, row) : readRow(words, row));

/** The meaning and its description; or, after a question mark, what an open row's question highlights. */
function told(words, row: string, read = reading(words, row)) {
  if (read.is === "open") return `? ${likelyAnswer(words, row) ?? ""}`.trim();
  return [words.say(read.meaning), read.words].filter(Boolean).join(" | ");
}

const ROWS: [Vocabulary<never>, Record<string, string>][] = [
  [
    PASSAGE,
    {
      "Passage Turns Left": "turns left",
      "Passage continues straight ahead for 30 feet": "straight for 3 squares",
      "Straight 1d4 squares": "straight for 1d4 squares",
      "Straight 1W4 squares": "straight for 1d4 squares",
      "Straight on, on hands and knees": "straight | on hands and knees",
      "Passage ends in a **Locked Door**": "locked door",
      "Straight (30 ft)": "straight for 3 squares",
      "Door. It isn't locked.": "? unlocked door",
      Hatch: "unlocked door",
      "Locked door: a bronze gate": "locked door | a bronze gate",
      "A ladder to a loft (straight)": "straight | A ladder to a loft",
      "Right, past bones left by a troll": "? turns right",
      "Turns left under an arch": "? turns left",
      "Door (not locked)": "? unlocked door",
      "Padlocked door": "? locked door",
      "An iron door on the left, barred": "? locked door",
      "Left or right": "?",
      Geradeaus: "?",
    },
  ],
  [
    TRAP_CHECK,
    {
      "Door is Trapped": "trap",
      "Trap! A wire glints": "trap | A wire glints",
      "Not trapped": "no trap",
      Safe: "no trap",
      "—": "no trap",
      "Pit trap with no save": "? trap",
      "Looks safe but is trapped": "? trap",
      "There is no sign of a trap": "? no trap",
      Creaks: "?",
    },
  ],
  [
    ROOM_SIZE,
    {
      "2d4 + 2 squares": "2d4+2 squares",
      "Small (4 squares)": "4 squares | Small",
      "4-9": "1d6+3 squares",
      "20' x 30'": "6 squares",
      "30 ft square": "9 squares",
      "Roll 3d6 for the squares.": "3d6 squares",
      "400 square feet": "4 squares",
      "20 x 30": "?",
      "12, with 2 pillars": "? 12 squares",
      Huge: "?",
    },
  ],
  [
    EXITS,
    {
      "3 Exit Doors": "3 exits",
      "No exits": "0 exits",
      "One exit": "1 exit",
      "Dead end": "0 exits",
      "1d4-1": "1d4-1 exits",
    },
  ],
  [
    OCCUPANCY,
    {
      "Room is Empty": "empty",
      "Roll once from Beast Table and once from Treasure Table": "a beast and treasure",
      "Roll Twice From This Table": "roll twice",
      "Roll twice on the Treasure table": "2 treasures",
      "Monster guarding treasure": "a beast and treasure",
      "Six beasts": "6 beasts",
      "1d3 beasts, and roll again": "1d3 beasts and roll again",
      "Two beasts from [[#Undead]]": "2 beasts from [[#Undead]]",
      "[[#Shrines]]": "roll on [[#Shrines]]",
      "Roll twice on the Shrines table": "roll 2 times on [[#Shrines]]",
      "Monster (3-in-6 treasure)": "a beast, 3-in-6 treasure",
      Trap: "a trap",
      "A cold hearth, and treasure": "treasure | A cold hearth",
      "Empty, but for floating hymnals": "empty | Empty, but for floating hymnals",
      "Nothing but treasure (treasure)": "treasure | Nothing but treasure",
      "Monster, no treasure": "? a beast",
      "Empty, but for a monster's skull": "? empty",
      "Goblin lair (2-in-6 treasure)": "? only these words, 2-in-6 treasure",
      "A fountain": "? only these words",
    },
  ],
  [
    REACTION,
    {
      Attack: "attack",
      "Toll: they want boots": "toll | they want boots",
      Friendly: "? help",
      "No attack; it leaves": "?",
    },
  ],
] as never;

describe.each(ROWS)("a row of $step", (words, rows) => {
  test.each(Object.entries(rows))("%s", (row, meaning) => expect(told(words, row)).toBe(meaning));

  test("has answers that read back as themselves", () => {
    const meanings = Object.keys(rows).flatMap((row) => words.offers(row));
    for (const read of Object.keys(rows).map((row) => reading(words, row)))
      if (read.is !== "open") meanings.push(read.meaning as never);
    for (const meaning of meanings)
      expect(words.say(words.phrase(words.say(meaning)) as never)).toBe(words.say(meaning));
  });

  test("is never changed in silence by description, a negation or a number", () => {
    const exact = Object.keys(rows).filter((row) => reading(words, row).is === "exact");
    const adding = fc.constantFrom(
      ..."dusty|under a low beam|no|not|never|without|3|two|1d4|50%|left|locked door|trap|a monster|treasure|attack|safe|4 squares|2 exits".split(
        "|",
      ),
    );
    const holds = fc.property(
      fc.constantFrom(...exact),
      fc.constantFrom("dusty", "by a cold draught"),
      fc.array(adding, { minLength: 1, maxLength: 3 }),
      fc.constantFrom("R, D A", "R: A D", "R. D, A", "R A D", "D A R", "R (D A)", "A D, and R"),
      (row, description, added, shape) => {
        const changed = shape.replace(
          /[RDA]/g,
          (part) => ({ R: row, D: description, A: added.join(" ") })[part] ?? "",
        );
        const [before, after] = [reading(words, row), reading(words, changed)];
        const mayBePlayed = !added.some((word) => /^(?:no|not|never|without|two)$|\d/.test(word));
        const isSame = after.is !== "open" && words.say(after.meaning) === words.say(before.meaning);
        expect(after.is === "open" || (mayBePlayed && isSame), changed).toBe(true);
      },
    );
    fc.assert(holds, { seed: 7, numRuns: 600 });
  });
});

test.each([
  ["- Darts: 1d6 darts, 1d4 each, venom", "1d6 hits of 1d4 to one hero, venom"],
  ["- Blast: 3d6 to everyone", "3d6 to everyone"],
  ["- A bell rings", ""],
  [grid("d1 | Trap | Damage | Who", "1 | Rocks | 1d6 | everyone, a roll each"), "1d6 to each hero"],
  [grid("d1 | Trap | Damage | Who", "1 | Pit | 2-8 | all"), "2d4 to everyone"],
  [grid("d1 | Trap | Damage | Who", "1 | Pit | 4 (save for half) | each"), "? 4 to each hero"],
  ["- Shower of acid: 1d6 damage to everyone", "? 1d6 to everyone, acid"],
  ["- 1d4 Quills: each quill does 1d6 to one hero", "? 1d4 hits of 1d6 to one hero"],
  ["- Crossbow: DC 12 DEX or 1d6 damage", "? 1d6 to one hero"],
  ["- Mist: everyone sleeps for 1d6 turns", "? only these words"],
  ["- Pit, deep: 2d6 falling damage", "? 2d6 to one hero"],
  ["- Gas: DC 15 CON or sleep", "? only these words"],
])("a trap: %j", (text, meaning) => {
  const [trap] = rowsOf(readTables({ path: "Traps.md", text })[0] as Table).map(readTrap);
  expect(told(TRAP, trap?.text ?? "", trap?.reading)).toBe(meaning);
});

test.each([
  ["Sweet (heal 1d6)", "heal 1d6"],
  ["A cutpurse (lose 50 gp)", "lose gold 50"],
  ["Coins (2d6x10 gp)", "gold 2d6x10"],
  ["Clean water (cures poison)", "cure 1"],
  ["A flask (a potion)", "potions 1"],
  ["It flares (1d4 damage to everyone)", "harm all 1d4"],
  ["A ward (no damage for 1 hour)", undefined],
  ["A map (worth 50 gp to a collector)", undefined],
])("the effect of %s", (written, meaning) => {
  const { effect, words } = readOutcome(written);
  expect([effect && `${effect.does} ${effect.amount}`, words === written]).toEqual([meaning, !meaning]);
});
