import { expect, test } from "vitest";
import { isEnglish } from "../../src/english/language";
import { every, finds, nounOf, some, someOfEach } from "../../src/english/nouns";

const forms = (name, more = {}) => [1, 3].map((count) => some({ noun: nounOf({ name, ...more }), count }));

test.each([
  ["Wolf", "a wolf", "three wolves"],
  ["Ogre", "an ogre", "three ogres"],
  ["Silver-hilted sword", "a silver-hilted sword", "three silver-hilted swords"],
  ["Unicorn", "a unicorn", "three unicorns"],
  ["Umber hulk", "an umber hulk", "three umber hulks"],
  ["Hourglass", "an hourglass", "three hourglasses"],
  ["One-eyed thief", "a one-eyed thief", "three one-eyed thieves"],
  ["Harpy", "a harpy", "three harpies"],
  ["Yetis", "yetis", "three yetis"],
  ["Will-o'-the-wisp", "a will-o'-the-wisp", "three will-o'-the-wisps"],
  ["Knight errant", "a knight errant", "three knights errant"],
  ["GOBLIN", "a GOBLIN", "three GOBLINS"],
  ["Lich", "a lich", "three liches"],
  ["Lizardman", "a lizardman", "three lizardmen"],
  ["Goblin shaman", "a goblin shaman", "three goblin shamans"],
  ["Giant mouse", "a giant mouse", "three giant mice"],
  ["Cyclops", "a cyclops", "three cyclopes"],
  ["Violet fungus", "a violet fungus", "three violet fungi"],
  ["Praying mantis", "a praying mantis", "three praying mantises"],
  ["Black pudding", "a black pudding", "three black puddings"],
  ["Dire sheep", "a dire sheep", "three dire sheep"],
  ["Lizard folk", "one of the lizard folk", "three lizard folk"],
  ["Goblins", "goblins", "three goblins"],
  ["Man-at-arms", "a man-at-arms", "three men-at-arms"],
  ["Swarm of bats", "a swarm of bats", "three swarms of bats"],
  ["Crown of a forgotten queen", "the crown of a forgotten queen", "three crowns of a forgotten queen"],
  ["A dead explorer's pack", "a dead explorer's pack", "three dead explorers' packs"],
  ["A shrine's offerings", "a shrine's offerings", "three shrines' offerings"],
  ["Death Dealer", "a Death Dealer", "three Death Dealers"],
  ["**Orc**", "an orc", "three orcs"],
  ["The Pale King", "the Pale King", "the Pale King (three of them)"],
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
  "A goblin sleeps",
  "Orc and wolf",
  "Something is breathing.",
  "Nothing",
])("the grammar of %s cannot be known, so it stays as it is written", (name) => {
  expect(forms(name)).toEqual([name, `${name} (three of them)`]);
});

test("a table can give a plural, turn the grammar off, or be in another language", () => {
  expect(forms("Cherub", { plural: "Cherubim" })).toEqual(["a cherub", "three cherubim"]);
  expect(forms("[[Wolf]]", { plural: "[[Wolf|wolves]]" })).toEqual(["[[Wolf]]", "three [[Wolf|wolves]]"]);
  expect(forms("Grishnak", { plural: "None" })).toEqual(["Grishnak", "Grishnak (three of them)"]);
  expect(forms("Loup", { language: "other", plural: "Loups" })).toEqual(["Loup", "Loup (three of them)"]);
  expect(["Loup Il dort dans la paille", "Wolf It sleeps in the café"].map(isEnglish)).toEqual([false, true]);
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
