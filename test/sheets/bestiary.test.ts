import { expect, test } from "vitest";
import { monsterOfRank } from "../../src/box/ranks";
import { rollDice } from "../../src/dice/roll";
import { rollBeast } from "../../src/dungeon/occupancy";
import { rollUnmapped, unmappedCallout } from "../../src/dungeon/unmapped";
import { run } from "../run";
import { grid, note, vault } from "../tables/vault";

const BESTIARY = {
  "Bestiary/Gnasher":
    '```statblock\nac: 13\nhp: 22\ncr: 1/2\nactions:\n  - name: Bite\n    desc: "+4 to hit. Hit: 6 (1d8 + 2)"\n```\n',
  Lurker: "---\nhd: 3\nac: 6\nthac0: 17\n---\n",
  Legend: "Nobody has seen it.\n",
};

function answering(notes) {
  const warnings = [];
  const notesIn = (source) => note(source === "#deep" ? "- [[Lurker]]" : "- [[Bestiary/Gnasher]]", source);
  return {
    ...vault({ ...BESTIARY, ...notes }),
    notesIn,
    warn: (warning) => warnings.push(warning),
    warnings,
  };
}

function meet(beasts, notes = {}) {
  const answerer = answering({ Rules: `## Beasts\n${beasts}`, ...notes });
  const { events, failure } = run(rollUnmapped(rollBeast, { rules: "[[Rules]]" }), answerer);
  if (failure) throw failure;
  return { beast: events[0], story: unmappedCallout("full", events, 0), warnings: answerer.warnings };
}

const GNASHER = {
  name: "[[Bestiary/Gnasher|Gnasher]]",
  hp: "22",
  ac: 13,
  attack: 4,
  damage: "1d8+2",
  xp: 100,
};

test("a row that is only a link takes every number from the note, and the journal links to it", () => {
  const { beast, story, warnings } = meet("- [[Bestiary/Gnasher]]\n");
  expect([beast, warnings]).toMatchObject([GNASHER, []]);
  expect(story).toContain("[[Bestiary/Gnasher|Gnasher]]");
});

const block = (...lines) => ["```statblock", ...lines, "```", ""].join("\n");

test.each([
  block("monster: Bestiary/Gnasher", "hp: 40"),
  block("creature: Bestiary/Gnasher", "hp: 40"),
  block("extends: [Elder]"),
  block("note: [[Elder]]"),
  "---\nextends: Elder\n---\n",
])("a stat block takes what it lacks from the note that it builds on: %j", (Chief) => {
  const { beast, warnings } = meet("- [[Chief]]\n", {
    Chief,
    Elder: block("extends: Bestiary/Gnasher", "hp: 40"),
  });
  expect([beast, warnings]).toMatchObject([{ ...GNASHER, name: "[[Chief]]", hp: "40" }, []]);
});

test.each([
  ["Yeti", {}],
  ["Chief", {}],
  ["Chief", { Chief: block("monster: Elder"), Elder: block("monster: Chief") }],
])("a stat block that builds on %s, and so on no numbers, says so", (name, notes) => {
  expect(meet("- [[Chief]]\n", { Chief: block(`monster: ${name}`), ...notes }).warnings).toEqual([
    `The note “Chief” gives no hit points or armour class, and its stat block builds on “${name}”, which is in no other note, so the fight is yours to settle.`,
  ]);
});

test("a row's damage may be in words, which are kept", () => {
  expect(meet(grid("d1|Beast|HP|AC|Damage", "1|Thug|5|12|by weapon, most often 1W8")).beast).toMatchObject({
    damage: "1d8",
    special: "Damage: by weapon, most often 1W8",
  });
});

test("a row's own numbers come first", () => {
  expect(meet(grid("d1|Beast|HP|Number", "1|[[Bestiary/Gnasher]]|5|3")).beast).toMatchObject({
    ...GNASHER,
    hp: "5",
    number: 3,
  });
  expect(meet(grid("d1|Beast|Stats", "1|Old Tooth|[[Bestiary/Gnasher]]")).beast).toMatchObject({
    name: "[[Bestiary/Gnasher|Old Tooth]]",
    ac: 13,
  });
});

test.each(["Bestiary/\n", "- Bestiary/\n", "`dice: Bestiary/`\n", "- `dice: Bestiary/`\n"])(
  "a folder stands as a beast table: %j",
  (written) => {
    expect(meet(written).beast).toMatchObject(GNASHER);
  },
);

const NO_CREATURES = {
  Legend: BESTIARY.Legend,
  Index: "| Beast | HP | AC |\n|--|--|--|\n| [[Lurker]] | 9 | 13 |\n| [[Gnasher]] | 22 | 13 |\n",
  "Beast template": block("hp: 10", "ac: 10", "damage: 1d6"),
  Blank: "# {{title}}\nHP 1, AC 10, Attack +0\n",
  "All monsters": "# All\n## Newt\nHP 4, AC 12, XP 5\n## Toad\nHP 6, AC 11, XP 5\n",
  Unfilled: block("hp: 0", "ac: 0", "xp: 0"),
  "Templates/Beast": block("hp: 10", "ac: 10", "damage: 1d6"),
  Raft: "# Raft\n**Armor Class** 11\n**Hit Points** 40\n",
  Catapult: "---\ntags: [object/siege]\n---\nAC 15, HP 50, Atk stone +5 (3d10)\n",
};

function drawn(names, ...faces) {
  const answerer = {
    ...answering({ ...NO_CREATURES, Rules: "## Beasts\nBestiary/\n" }),
    notesIn: () => note(names.map((name) => `- [[${name}]]`).join("\n"), "Bestiary"),
    roll: (dice) => rollDice(dice, (sides) => (sides > 1 ? (faces.shift() ?? 1) : 1)),
  };
  const { events, failure } = run(rollUnmapped(rollBeast, { rules: "[[Rules]]" }), answerer);
  return { ...events[0], failure, warnings: answerer.warnings };
}

test.each(Object.keys(NO_CREATURES))("a folder never yields %s, however the dice fall", (name) => {
  expect(drawn([name, "Lurker"]).name).toBe("[[Lurker]]");
});

test("the log has every roll of a draw, and no roll of a table with one row", () => {
  expect(drawn(["Raft", "Lurker"], 2).dice.name).toBe("Bestiary, d2: 2");
  expect(drawn(["Raft", "Lurker"], 1, 2).dice.name).toBe("Bestiary, d2: 1, passed over, d2: 2");
  expect(drawn(["Raft", "Lurker"]).dice.name).toMatch(/d2: 1, moved on to a later note$/);
  expect(drawn(["Lurker"]).dice.name).toBe("Bestiary, its only note");
});

test("a folder with no creature gives its lore, or else says what is wrong", () => {
  expect(drawn(["Index", "Legend"])).toMatchObject({
    name: "[[Legend]]",
    warnings: [expect.stringContaining("no creature with hit points in “Bestiary”")],
  });
  expect(drawn(["Index", "Raft"]).failure.message).toContain("no creature with hit points in “Bestiary”");
});

test("a creature with no armour class is met, and keeps its numbers in words", () => {
  const { beast, story, warnings } = meet("- [[Warden]]\n", { Warden: "7 HP, 2 Armor, 13 STR, pick (d8)\n" });
  expect(beast).toMatchObject({ name: "[[Warden]]", special: "It has 7 hp, damage d8" });
  expect(story).toContain("It has 7 hp, damage d8. The fight is yours to settle.");
  expect(warnings).toEqual([
    expect.stringMatching(/gives no armour class.*“Armor: 2”, may be armour that lessens/),
  ]);
});

test("a beast takes the likeliest reading of a doubt, with a warning that its row can spare", () => {
  const notes = { Newt: "---\nhp: 9\nac: 3\nattack: bite +1 (1d4)\nxp: 5\n---\n" };
  expect(meet("- [[Newt]]\n", notes)).toMatchObject({
    beast: { ac: 16 },
    warnings: [expect.stringMatching(/Line 3, “ac: 3”.*takes 16/)],
  });
  expect(meet(grid("d1|Beast|AC", "1|[[Newt]]|12"), notes)).toMatchObject({
    beast: { ac: 12 },
    warnings: [],
  });
});

test("a note of several beasts gives its first, and says so", () => {
  const Bears = "# Bears\n## Black\nAC 13, HP 18\n## Cave\nAC 14, HP 31\n";
  expect(meet("- [[Bears]]\n", { Bears })).toMatchObject({
    beast: { hp: "18", ac: 13 },
    warnings: [expect.stringContaining("Its numbers are those under “Black”.")],
  });
});

test("an action that a stat block removes is not taken from its base", () => {
  const Elder = block(
    "hp: 9",
    "ac: 12",
    "actions:",
    "  - {name: Bite, desc: +4 (1d8)}",
    "  - {name: Tail, desc: +2 (1d4)}",
  );
  const Chief = block("extends: Elder", "actions-:", "  - name: Bite", "    desc: +4 (1d8)");
  expect(meet("- [[Chief]]\n", { Chief, Elder }).beast).toMatchObject({ hp: "9", attack: 2, damage: "1d4" });
});

test("a tag does too, and a default is told of", () => {
  const { beast, warnings } = meet("#deep\n");
  expect(beast).toMatchObject({ name: "[[Lurker]]", hp: "3d8", ac: 13, attack: 2, damage: "1d6", xp: 145 });
  expect(warnings).toEqual([expect.stringContaining("the default damage 1d6")]);
});

test("a link to lore, or to no note, leaves the fight to the player", () => {
  for (const name of ["[[Legend]]", "[[Nothing]]"]) expect(meet(`- ${name}\n`).beast).toMatchObject({ name });
  expect(meet("- [[Legend]]\n").story).toContain("yours to settle");
});

test("a box monster takes its numbers from a note, and keeps the link", () => {
  const own = note(grid("Rank|Monster", "1|[[Lurker]]", "2|Rat"), "Box monsters.md");
  expect(run(monsterOfRank(0), { ...answering({}), houseNote: () => own })).toMatchObject({
    name: "Lurker",
    link: "[[Lurker]]",
    numbers: { ac: 13 },
  });
});
