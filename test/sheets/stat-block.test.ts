import { expect, test } from "vitest";
import { SAVINGS, fence, props, sheet } from "./notes";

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
  "descending beside morale": [props("ac: 6", "ml: 8"), { ac: 13 }],
  "armour that is an armour class": [props("armour: 15"), { ac: 15 }],
  "another language's dice": [
    props("damage: 1W8+3", "hd: 2k6", "xp: 5"),
    { damage: "1d8+3", hitDice: "2d6", xp: 5 },
  ],
  "a label with the subject's prefix": [
    fence("Monster_CR: 5", "Monster_XP: 1600", "HD: 7d8"),
    { xp: 1600, hitDice: "7d8" },
  ],
  "an attack, and not its base": [
    fence("BAB: 6", "melee: +1 flail +12/+7 (2d6+7/19-20)"),
    { attack: 12, damage: "2d6+7" },
  ],
  "the first attack that has both numbers": [
    props("melee: tongue +4 touch (grab), bite +9 (1d6 plus poison)"),
    { attack: 9, damage: "1d6" },
  ],
  "a block with repeated keys, links and colons": [
    fence(
      "image: ![[g.png]]",
      "senses: [[Darkvision]] 60 ft.",
      "source: Book 3: The Pit",
      "source: Home",
      "hp: 33",
      "hp: 33",
    ),
    { hp: 33 },
  ],
  "a Pathfinder 2 attack": [
    fence(
      "attacks:",
      "  - name: Melee",
      "    desc: jaws (deadly d10)",
      "    bonus: 11",
      "    damage: 2d8+4 piercing",
    ),
    { attack: 11, damage: "2d8+4" },
  ],
  "a 13th Age attack": [
    fence("actions:", '  - {name: "Lash +8 vs. AC (1d3 attacks)", desc: "7 damage"}'),
    { attack: 8, damage: "7" },
  ],
  "a hit's own damage, and not its poison": [
    "***Sting.*** *Melee Weapon Attack:* +2 to hit. *Hit:* 1 piercing damage, and 4 (1d8) poison damage.\n",
    { attack: 2, damage: "1" },
  ],
  "the D&D UI Toolkit's blocks": [
    "```healthpoints\nhealth: 24\n```\n```badges\nitems:\n  - label: AC\n    value: 13\n  - label: AC (warded)\n    value: 15\n```\n",
    { hp: 24, ac: 13 },
  ],
  "bracketed fields, each to its own bracket": [
    "[name:: Oda] is tough [hp:: 14] and wary (save:: 12 (poison)).\n",
    { name: "Oda", hp: 14, save: 12 },
  ],
  "keys after a number or an emoji": [
    "1. AC:: 15\n2. ❤️ HP:: 8\n- [ ] **Attack**:: +1\n",
    { ac: 15, hp: 8, attack: 1 },
  ],
  "a maximum that is named": ["HP: 12 (max 20)\n", { hp: 20 }],
  "an attack, and not the sentences before it": [
    fence(
      "actions:",
      "  - {name: Breath, desc: Each foe takes 24 (7d6) fire damage.}",
      '  - {name: Call, desc: "Calls a wolf (HP 11, bite +4 (2d4))."}',
      '  - {name: Staff, desc: "+2 to hit, 1d6"}',
    ),
    { attack: 2, damage: "1d6" },
  ],
  "plain lines": [
    "HP 18\nAC 14\nAttack +4\nDamage 1d6+2\nGold 35\n",
    { hp: 18, ac: 14, attack: 4, damage: "1d6+2" },
  ],
  "a number that replaces one struck out": ["HP: ~~12~~ 15\n", { hp: 15 }],
  "a table of weapons": [
    "| Weapon | To hit | Damage |\n|--|--|--|\n| Axe | +6 | 1d10+3 |\n| Bow | +4 | 1d8 |\n",
    { attack: 6, damage: "1d10+3" },
  ],
  "weapons under their own headings": [
    "# Oda\n## Weapons\n### Flail\nAttack: +5\nDamage: 1d8\n### Bow\nAttack: +3\nDamage: 1d6\n",
    { attack: 5, damage: "1d8" },
  ],
  "a list of attacks": [
    "## Attacks\nI swung at +2 and he dealt 2d8.\n- **Flail**: +5 to hit, 1d8+3 crushing\n",
    { attack: 5, damage: "1d8+3" },
  ],
  "a stat line with a weapon": ["7 HP, 13 STR, 9 DEX, pick (d8)\n", { hp: 7, damage: "d8" }],
  "a low ascending armour class": [
    props("ac: 8", "cr: 1/4", "hd: 3d8+9"),
    { ac: 8, xp: 50, hitDice: "3d8+9" },
  ],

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
  "hit dice alone": [props("hd: 3+1*", "ac: 14"), { hitDice: "3d8+1", ac: 14, xp: 175 }],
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
  "hit points ahead of their label": ["6 HP, 11 STR\n", { hp: 6 }],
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
    { ac: 14, hp: 16, xp: 100, attack: 3, damage: "1d6+1" },
  ],
  "a table of labels": [
    "| Stat | Value |\n|---|---|\n| Armour class | 15 |\n| Hit points | 12 |\n",
    { ac: 15, hp: 12 },
  ],
  "a table of one row": [
    "| HP | AC | Damage |\n|---|---|---|\n| 7 | 11 | 1d4 |\n",
    { hp: 7, ac: 11, damage: "1d4" },
  ],

  "prose with no numbers": ["Damage: to the east wing, mostly.\nThe attack came at 9.\n", {}],
};

test.each(Object.entries(SHAPES))("reads %s, with no warning", (_, [text, expected]) => {
  for (const [way, save] of Object.entries(SAVINGS)) {
    const { numbers, warnings } = sheet(save(text));
    expect([way, numbers]).toEqual([way, expected]);
    expect(warnings.filter((warning) => !warning.includes("no hit points"))).toEqual([]);
  }
});

test.each([
  ["hp", "hp: 9 + 2 per rank"],
  ["hp", "hp: 5 per level"],
  ["hp", "hp: 12 or 15"],
  ["hp", "hp: 12, 15, 9"],
  ["hp", "hp: 13/18/22"],
  ["hp", "hp: 2.5"],
  ["hitDice", "hd: 3 to 5 (13 / 18 / 22hp)"],
  ["hitDice", "hd: 3-5"],
  ["ac", "ac: 10 + Dex"],
  ["ac", "ac: 11 plus shield"],
  ["attack", "attack: +2 + STR"],
  ["attack", "attack: 1 per 2 levels"],
  ["damage", "damage: 1d8 + Str"],
  ["damage", "damage: 1d6 per level"],
  ["damage", "attack: touch +4 (1d6 Strength damage)"],
  ["xp", "xp: 25 / 50"],
  ["xp", "xp: 2.000"],
  ["ac", "ac: +2"],
])("no %s is read from “%s”, and a warning quotes it", (field, line) => {
  const { numbers, warnings } = sheet(props("save: 12", line));
  expect(numbers[field]).toBeUndefined();
  expect(warnings).toContainEqual(expect.stringContaining(`Line 3, “${line}”, cannot be read whole`));
});

test.each([
  [props("hp: 20") + "HP:: 25\n", "hp", 20, "line 2, “hp: 20” and line 4, “HP: 25”"],
  [fence("hp: 8", "ac: 12", "ac: 14"), "ac", 12, "line 3, “ac: 12” and line 4, “ac: 14”"],
  [props("attack: 3") + "**Attack** axe +5 (1d8)\n", "attack", 3, "line 4, “Attack: axe +5 (1d8)”"],
  ["HP: 34/12\n", "hp", 12, "maximum first"],
  ["## Small rat\nHP 2\n## Large rat\nHP 9\n", "hp", 2, "line 4, “HP: 9”, under “Large rat”"],
  [props("ac: 2"), "ac", 17, "could be ascending, descending (which is AC 17)"],
  [props("ac: 7"), "ac", 7, "could be ascending, descending (which is AC 12)"],
  [props("armor: 1"), "ac", undefined, "may be armour that lessens damage"],
  ["**Damage:** 9 points\n**Armor:** 10\n", "ac", undefined, "may be armour that lessens damage"],
  [props("base_ac: 10", "dex: 16"), "ac", undefined, "is a base"],
  [props("ac:", "  base: 12", "  dex: 2"), "ac", undefined, "is a base"],
  [props("hd: 3", "lair_xp: 400"), "xp", 145, "“lair_xp: 400”, may be its XP"],
  [props("bab: 6"), "attack", undefined, "is a base"],
  [props("attack: +1 sword (1d8+1)"), "attack", 1, "only the weapon's own bonus"],
  ["# Oda\n## Werte\nHP: 30\n", "hp", undefined, "under “Werte”, may be another creature's"],
  ["**CA** 6 [13], **DG** 2 (9 PG)\n", "hp", 9, "another language"],
  [props("hp: [3") + "AC:: 12\n", "ac", 12, "its properties are not valid YAML"],
])("a doubt is never silent: %j", (text, field, value, words) => {
  const { numbers, warnings } = sheet(text);
  expect(numbers[field]).toBe(value);
  expect(warnings).toContainEqual(expect.stringContaining(words));
});

test.each([
  ["1/2", 10],
  ["1*", 37],
  ["9", 1075],
  ["10", 1300],
  ["12**", 2075],
  ["25", 9000],
  ["27*", 10_875],
])("%s hit dice are worth %i XP, as in Basic Fantasy", (dice, xp) => {
  for (const text of [
    props(`hd: ${dice}`),
    `**Hit Dice:** ${dice.replaceAll("*", "\\*")}`,
    `AC 14, HD ${dice}, ML 8`,
  ])
    expect([text, sheet(text).numbers.xp]).toEqual([text, xp]);
});

test("a character's hit dice are worth no XP", () => {
  expect(sheet(props("level: 5", "hit dice: 5d10")).numbers).toEqual({ hitDice: "5d10" });
});

test("a heading picks one beast out of a note of several", () => {
  const text = `# Rats\n## Small\n${fence("hp: 2")}## Large\n${fence("hp: 9")}AC:: 12\n## King\nHP:: 40\n`;
  expect(sheet(text, "#Large")).toEqual({ numbers: { hp: 9, ac: 12 }, warnings: [] });
  expect(sheet(text, "#Queen").warnings).toEqual([expect.stringContaining("it has no heading “Queen”")]);
});

test.each([
  ["x".repeat(1_000_001), "longer than a million characters"],
  [fence(`desc: ${"x".repeat(100_001)}`), "longer than 100,000 characters"],
  ["\n".repeat(10_000) + "HP: 3", "only its first 10,000 lines"],
  [fence("hp: [3"), "its stat block on line 1 is not valid YAML"],
  ["", "has no hit points, armour class or attack"],
])("a note that gives nothing says why (%#)", (text, why) => {
  expect(sheet(text)).toEqual({ numbers: {}, warnings: [expect.stringContaining(why)] });
});
