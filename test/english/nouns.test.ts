import { expect, test } from "vitest";
import { midSentence } from "../../src/english/forms";
import { called, every, finds, nounOf, some, someOfEach } from "../../src/english/nouns";

const forms = (name, more = {}) => [1, 3].map((count) => some({ noun: nounOf({ name, ...more }), count }));

test.each([
  ["Wolf", "a wolf", "three wolves"],
  ["Ogre", "an ogre", "three ogres"],
  ["Silver-hilted sword", "a silver-hilted sword", "three silver-hilted swords"],
  ["Unicorn", "a unicorn", "three unicorns"],
  ["Hourglass", "an hourglass", "three hourglasses"],
  ["One-eyed thief", "a one-eyed thief", "three one-eyed thieves"],
  ["Harpy", "a harpy", "three harpies"],
  ["GOBLIN", "a GOBLIN", "three GOBLINS"],
  ["Lich", "a lich", "three liches"],
  ["Lizardman", "a lizardman", "three lizardmen"],
  ["Goblin shaman", "a goblin shaman", "three goblin shamans"],
  ["Giant mouse", "a giant mouse", "three giant mice"],
  ["Cyclops", "a cyclops", "three cyclopes"],
  ["Violet fungus", "a violet fungus", "three violet fungi"],
  ["Lizard folk", "one of the lizard folk", "three lizard folk"],
  ["Goblins", "goblins", "three goblins"],
  ["Swarm of bats", "a swarm of bats", "three swarms of bats"],
  ["Crown of a forgotten queen", "the crown of a forgotten queen", "three crowns of a forgotten queen"],
  ["A dead explorer's pack", "a dead explorer's pack", "three dead explorers' packs"],
  ["A shrine's offerings", "a shrine's offerings", "three shrines' offerings"],
  ["Death Dealer", "a Death Dealer", "three Death Dealers"],
  ["**Orc**", "an orc", "three orcs"],
  ["The Pale King", "the Pale King", "the Pale King (three of them)"],
  ["Sealing wax", "sealing wax", "sealing wax (three of them)"],
  ["Potion of Healing", "a Potion of Healing", "three Potions of Healing"],
  ["Goblin king", "a goblin king", "three goblin kings"],
  ["An astrolabe", "an astrolabe", "an astrolabe (three of them)"],
  ["A Vetch dagger", "a Vetch dagger", "a Vetch dagger (three of them)"],
  ["Plate armour", "plate armour", "plate armour (three of them)"],
])("%s is “%s” or “%s”", (name, ...expected) => {
  expect(forms(name)).toEqual(expected);
});

test.each([
  "[[Goblin]]",
  "[Goblin](Goblin.md)",
  "Гоблин",
  "ゴブリン",
  "Höhlentroll",
  "Chien de guerre",
  "Un lobo",
  "4 rats",
  "Three rats",
  "Lord Varn",
  "Grishnak the Bold",
  "Vecna's hand",
  "Goblin, sleeping",
  "Goblin sleeping",
  "Goblins playing dice",
  "Orsolin Vetch",
  "Drowned",
  "Newt, Giant",
  "Tallow",
  "Vetch hound",
  "King Rat",
  "Sword of Kas",
  "Giant's ring",
  "Chest of gold explodes",
  "Riesenratte",
  "Ein Troll",
  "Umber hulk",
  "Orc and wolf",
  "Something is breathing.",
  "Nothing",
])("the grammar of %s cannot be known, so it stays as it is written", (name) => {
  expect(forms(name)).toEqual([name, `${name} (three of them)`]);
});

test.each(["A goblin sleeps", "A sword and shield", "A dozen men", "The walls close in", "The Drowned"])(
  "no verb is made to agree with %s, though it has an article",
  (name) => {
    expect(nounOf({ name })).toMatchObject({ one: null, many: null });
  },
);

test.each([
  ["Cherub", "Cherubim", "a cherub", "three cherubim"],
  ["Ankheg", "ankhegs", "an ankheg", "three ankhegs"],
  ["Ratte", "Ratten", "a Ratte", "three Ratten"],
  ["Urchin", "Urchins", "Urchin", "three Urchins"],
  ["Drowned", "Drowned", "Drowned", "three drowned"],
  ["Tallow", "Lumps of tallow", "Tallow", "three lumps of tallow"],
  ["Newt, Giant", "Giant newts", "Newt, Giant", "three giant newts"],
  ["[[Wolf]]", "[[Wolf|wolves]]", "[[Wolf]]", "three [[Wolf|wolves]]"],
  ["Wolf", "None", "Wolf", "Wolf (three of them)"],
])("%s with the plural %s is “%s” or “%s”", (name, plural, ...expected) => {
  expect(forms(name, { plural })).toEqual(expected);
});

test("an older log's word that a table is in another language is honoured", () => {
  expect(forms("Wolf", { language: "other", plural: "Wölfe" })).toEqual(["Wolf", "Wolf (three of them)"]);
});

test.each([
  ["Wolf", "a wolf"],
  ["Grishnak the Bold", "Grishnak the Bold"],
  ["[[wolf]]", "[[wolf]]"],
  ["Drowned", "a foe (Drowned)"],
  ["Newt, Giant", "a foe (Newt, Giant)"],
  ["Tunnel slitherer", "a foe (Tunnel slitherer)"],
])("after a verb, %s is “%s”", (name, words) => {
  expect(called(nounOf({ name }), "one", "a foe")).toBe(words);
});

test("only a known word loses its capital", () => {
  expect(
    ["On hands and knees", "Narrow, and wet", "Vetch was here", "Wasser tropft"].map(midSentence),
  ).toEqual(["on hands and knees", "narrow, and wet", "Vetch was here", "Wasser tropft"]);
});

test("things of one name are counted together", () => {
  const found = ["A pack", "Scattered coins", "A pack", "Scattered coins", "Gold"].map((name) =>
    nounOf({ name }),
  );
  expect(someOfEach(finds(found))).toBe("two packs, two lots of scattered coins and gold");
  expect([1, 2, 13].map((count) => every({ noun: nounOf({ name: "Wolf" }), count }))).toEqual([
    "the wolf",
    "both wolves",
    "all 13 wolves",
  ]);
});
