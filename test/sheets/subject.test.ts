import { expect, test } from "vitest";
import { luckyDie } from "../../src/dice/luck";
import { fence, hero, props, sheet } from "./notes";

const die = luckyDie({ seed: "strangers" });
const any = (list) => list[die(list.length) - 1];

const OWN = { hp: "34", ac: "17", attack: "+6", damage: "1d10+3", save: "12" };
const READ = { hp: 34, ac: 17, attack: 6, damage: "1d10+3", save: 12 };
const THEIRS = { hp: "9", "max hp": "19", ac: "11", attack: "+1", damage: "1d4", save: "15", xp: "2000" };
const NAMES = ["Mule", "Old Bess", "Oda's squire", "Pferd", "Next level", "Wolf form", "Zxqv"];
const SENTENCES = [
  "I needed a 17 to hit, so the +1 mattered; the ogre dealt 2d8+4.",
  "Attack +1 was all that the charm gave me.",
  "HP 3 after the fight, and no potion left.",
  "We met a troll in the long dark hall; AC 15, HD 6.",
  "3 HP, and I was nearly dead.",
  "Damage 2d8 from one blow nearly killed me.",
];

const lines = (numbers, write) => Object.entries(numbers).map(([label, value]) => write(label, value));
const plain = (numbers, lead = "") => lines(numbers, (label, value) => `${lead}${label}: ${value}`);
/** Hit points, and some of the rest. */
const some = (numbers) =>
  Object.fromEntries(Object.entries(numbers).filter((_, at) => at === 0 || die(2) === 1));

const IN_TEXT = [
  (own) => plain(own).join("\n"),
  (own) => lines(own, (label, value) => `- ${label}:: ${value}`).join("\n"),
  (own) => lines(own, (label, value) => `**${label}** ${value}`).join(", "),
  (own) => fence(...plain(own)),
  (own) =>
    ["| Stat | Value |", "|--|--|", ...lines(own, (label, value) => `| ${label} | ${value} |`)].join("\n"),
];
const STRANGERS = [
  (name, theirs) => [`## ${name}`, any(IN_TEXT)(theirs)],
  (name, theirs) => [`## ${name}`, "### Stats", any(IN_TEXT)(theirs)],
  (name, theirs) => [`**${name}**`, ...plain(theirs)],
  (name, theirs) => [`> [!note] ${name}`, ...plain(theirs, "> ")],
  (name, theirs) => [`- ${name}`, ...plain(theirs, "  - ")],
  (name, theirs) => [`${name}: ${plain(theirs).join(", ")}`],
  (name, theirs) => [fence(`name: ${name}`, ...plain(theirs))],
  () => [any(SENTENCES)],
];

test("another creature's key or heading, or a line of a diary, never adds or changes a number", () => {
  for (let made = 0; made < 600; made++) {
    const [own, name, theirs] = [some(OWN), any(NAMES), some(THEIRS)];
    const inProperties = die(3) === 1;
    const keys = die(2) === 1 ? [`${name}:`, ...plain(theirs, "  ")] : [`${name} hp: 9`];
    const stranger = any(STRANGERS)(any(NAMES), theirs).join("\n");
    const body = inProperties ? [stranger] : [`## Combat\n${any(IN_TEXT)(own)}`, stranger];
    const text = [
      props(...keys, ...(inProperties ? plain(own) : [])) + "# Oda",
      ...(die(2) === 1 ? body : body.reverse()),
    ].join("\n\n");
    const expected = Object.fromEntries(Object.keys(own).map((field) => [field, READ[field]]));
    expect([text, sheet(text).numbers, hero(text).numbers]).toEqual([text, expected, expected]);
  }
});

test.each([
  "# A dwarf of the hills\nHP: 34\n",
  "## A dwarf of the hills\nHP: 34\n",
  "# Party\n## Oda\nHP: 34\n## Bob\nHP: 5\n",
  "Some lore.\n\n## Oda's combat stats\nHP: 34\n",
  "Some lore.\n\n> [!infobox]\n> # `=this.file.name`\n> HP: 34\n",
  "Henchman: Bob\nHP: 5\n\nHP: 34\n",
  "<!--\nHP: 5\n-->\nHP: 34\n",
  "HP: 34\n\n| Name | HP |\n|--|--|\n| Mule | 9 |\n",
  props("character:", "  vitals:", "    hp: 34"),
  props("monster:", "  hp: 34"),
])("the subject is found in %j", (text) => {
  expect(sheet(text)).toEqual({ numbers: { hp: 34 }, warnings: [] });
});

test("a creature beside the subject is not even asked about", () => {
  expect(hero(props("hp: 34", "goat:", "  hp: 5", "  attack: 1", "familiar:", "  ac: 11")).doubts).toEqual(
    {},
  );
});
