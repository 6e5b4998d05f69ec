import { expect, test } from "vitest";
import { parse } from "yaml";
import { statedIn } from "../../src/sheets/entries";
import { heroIn } from "../../src/sheets/hero-note";
import { readStatBlock } from "../../src/sheets/stat-block";

const block = (text, heading?) => readStatBlock(statedIn(text, parse, heading));
const props = (...lines) => ["---", ...lines, "---", ""].join("\n");
const fence = (...lines) => ["```statblock", ...lines, "```", ""].join("\n");

function numbers(text, heading?) {
  const { name, flaws, ...found } = block(text, heading);
  const values = Object.entries(found).flatMap(([field, one]) => (one ? [[field, one.value]] : []));
  return { ...(name && { name }), ...(flaws.length > 0 && { flaws }), ...Object.fromEntries(values) };
}

const SHAPES = {
  "properties, however they are spelt": [
    props("HP: 9/14", "Armor Class: 15", 'to_hit: "+3"', "Damage: 1d8", "tags: [pc]"),
    { hp: 14, ac: 15, attack: 3, damage: "1d8" },
  ],
  "nested properties": [
    props("name: Quill", "Base_AC: 12", "health:", "  current: 3", "  max: 9"),
    { name: "Quill", hp: 9, ac: 12 },
  ],
  "a maximum beside the present value": [
    props("hp: 4", "max-hp: 31", "stats:", "  ac: 18", "pet:", "  damage: 1d2"),
    { hp: 31, ac: 18 },
  ],
  "a gloss": [props('hp: "19 (3d10+3)"', "ac: 16 (scale)"), { hp: 19, ac: 16 }],
  "both armour classes": [props("hp: 5", "ac: 6 [13]", "thac0: 18 [+1]"), { hp: 5, ac: 13, attack: 1 }],
  "descending beside THAC0": [props("hp: 30", "ac: 8", "THAC0: 15"), { hp: 30, ac: 11, attack: 4 }],
  "an armour class too low to be ascending": [props("ac: 2"), { ac: 17 }],
  "a low ascending armour class": [
    props("ac: 8", "cr: 1/4", "hd: 3d8+9"),
    { ac: 8, xp: 50, hitDice: "3d8+9" },
  ],
  "armour that only lessens damage": [props("hp: 4", "armor: 1"), { hp: 4 }],
  "the first attack of a line": [
    props('atk: "2 claw +3 (1d4+2) or 1 bite +5 (2d6)"'),
    { attack: 3, damage: "1d4+2" },
  ],
  "a magic weapon": [props('attack: "+1 axe +6 (1d8+4)"'), { attack: 6, damage: "1d8+4" }],
  "a number of attacks": [props("attacks: 3", "damage: 2-8/1-4"), { damage: "2d4" }],
  "attacks as a list of fields": [
    props("attacks:", "  - name: Sling", "    bonus: 4", "    damage: 1d4+1"),
    { attack: 4, damage: "1d4+1" },
  ],
  "hit dice alone": [props("hd: 3+1*", "ac: 14"), { hitDice: "3d8+1", ac: 14, xp: 145 }],
  "a statblock fence": [
    props("tags: [beast]") +
      fence(
        "name: Mire hound",
        "ac: 13",
        "hp: 26",
        "hit_dice: 4d8 + 8",
        'cr: "2"',
        "actions:",
        "  - name: Multiattack",
        "    desc: It bites twice.",
        "  - name: Bite",
        '    desc: "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage."',
      ),
    { name: "Mire hound", ac: 13, hp: 26, hitDice: "4d8+8", xp: 450, attack: 5, damage: "1d8+3" },
  ],
  "an action's fields, beside words in another language": [
    fence(
      "actions:",
      "  - {name: Heulen, desc: Alle zittern., attack_bonus: 0}",
      '  - {name: Biss, desc: "+5 zum Treffen, 7 (1W8 + 3)", attack_bonus: 5, damage_dice: 1d8, damage_bonus: 3}',
    ),
    { attack: 5, damage: "1d8+3" },
  ],
  "an action's fields alone": [
    fence("actions:", "  - {name: Sting, attack_bonus: 0, damage_dice: 1d4 + 2d6, damage_bonus: -1}"),
    { attack: 0, damage: "1d4-1" },
  ],
  "an action's words, where its fields differ or make no attack": [
    fence(
      "actions:",
      "  - {name: Breath, desc: All must save., attack_bonus: 0, damage_dice: 9d6}",
      '  - {name: Claw, desc: "+6 to hit. Hit: 9 (2d4 + 4)", attack_bonus: 3, damage_dice: 1d4}',
    ),
    { attack: 6, damage: "2d4+4" },
  ],
  "hit points ahead of their label": ["6 HP, 1 Armor, 11 STR\n", { hp: 6 }],
  "a price in hit points, beside the real ones": ["- 2 HP, once a day\n\nHP:: 9\n", { hp: 9 }],
  "actions as pairs": [
    fence(
      "hp: 1",
      "actions:",
      '  - [Peck, "*Melee Attack Roll:* +2, reach 5 ft. *Hit:* 1 Piercing damage."]',
    ),
    { hp: 1, attack: 2, damage: "1" },
  ],
  "a layout of named lines": [
    fence(
      "armorclass:",
      '  - {name: AC, desc: "17; __Fort__ +8"}',
      "health:",
      '  - {name: HP, desc: "45; __Immunities__ fire"}',
      "attacks:",
      '  - {name: "", desc: ""}',
      '  - {name: Melee, desc: "jaws +9 (agile), __Damage__ 1d10+4 piercing"}',
    ),
    { ac: 17, hp: 45, attack: 9, damage: "1d10+4" },
  ],
  "inline fields": [
    "# Fen\n\nHP:: 11/16\n- AC:: 14\nShe swings [damage:: 1d10] at (attack:: +4).\n",
    { hp: 16, ac: 14, attack: 4, damage: "1d10" },
  ],
  "bold labels": [
    "> - **Armor Class** 12 (hide)\n> - **Hit Points:** 33 (6d8 + 6)\n> - **Challenge** 1 (1,200 XP)\n>\n> ***Tusk.*** *Melee Weapon Attack:* +4 to hit, one target. *Hit:* 9 (2d6 + 2) damage.\n",
    { ac: 12, hp: 33, xp: 1200, attack: 4, damage: "2d6+2" },
  ],
  "bold labels on one line": [
    "**AC** 13, **HP** 9, **ATK** 1 spear +2 (1d6), **MV** near\n",
    { ac: 13, hp: 9, attack: 2, damage: "1d6" },
  ],
  "a one-line block": [
    "AC 5 [14], HD 2+1 (10hp), Att 1 × maul (1d10), THAC0 17 [+2], XP 25\n",
    { ac: 14, hitDice: "2d8+1", hp: 10, damage: "1d10", attack: 2, xp: 25 },
  ],
  "a one-line block that names its weapon": [
    "Mud imp: Init +1; Atk bite -1 melee (1d3); AC 12; hp 3\n",
    { attack: -1, damage: "1d3", ac: 12, hp: 3 },
  ],
  "a challenge with a backslash": [props("cr: 1\\4"), { xp: 50 }],
  "an Admonition block, with Dice Roller's formulas": [
    [
      "```ad-statblock",
      "title: Fen crab",
      "- **Armor Class** 14 (shell)",
      "- **Hit Points** `dice: 3d8 + 3|text(16)` (3d8 + 3)",
      "- **Challenge** 1/2",
      "## Actions",
      "***Pincer.*** *Melee Weapon Attack:* `dice: d20+3` (+3 to hit). *Hit:* `dice: 1d6 + 1|avg` (`1d6 + 1`)",
      "```",
      "",
    ].join("\n"),
    { ac: 14, hp: 16, hitDice: "3d8+3", xp: 100, attack: 3, damage: "1d6+1" },
  ],
  "a table of labels": [
    "| Stat | Value |\n|---|---|\n| Armour class | 15 |\n| Hit points | 12 |\n",
    { ac: 15, hp: 12 },
  ],
  "a table of one row": [
    "| HP | AC | Damage |\n|---|---|---|\n| 7 | 11 | 1d4 |\n",
    { hp: 7, ac: 11, damage: "1d4" },
  ],
  "broken properties, beside good text": [
    props("hp: [3") + "AC:: 12\n",
    { ac: 12, flaws: ["its properties are not valid YAML"] },
  ],
  "prose with no numbers": ["Damage: to the east wing, mostly. The attack came at 9.\n", {}],
};

const SAVINGS = {
  plain: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte order mark": (text) => `\uFEFF${text}`,
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
};

test.each(Object.entries(SHAPES))("reads %s", (_, [text, expected]) => {
  for (const [way, save] of Object.entries(SAVINGS))
    expect([way, numbers(save(text))]).toEqual([way, expected]);
});

test("a heading picks one beast out of a note of several", () => {
  const text = `# Rats\n## Small\n${fence("hp: 2")}## Large\n${fence("hp: 9")}AC:: 12\n## King\nHP:: 40\n`;
  expect(numbers(text, "Large")).toEqual({ hp: 9, ac: 12 });
  expect(numbers(text, "Queen")).toEqual({ flaws: ["it has no heading “Queen”"] });
});

test("a hero has only the numbers that were found, each with its source", () => {
  expect(heroIn("Oda", block(props("hd: 2", "ac: 3")))).toEqual({
    name: "Oda",
    numbers: { hp: 9, ac: 16 },
    sources: { hp: "hd: 2, on average", ac: "ac: 3, taken as descending" },
  });
  expect(heroIn("Shopping", block(props("eggs: 6"))).failure).toContain("“Shopping” has no hit points");
  expect(heroIn("Gone", null).failure).toBe("The note “Gone” cannot be found.");
});
