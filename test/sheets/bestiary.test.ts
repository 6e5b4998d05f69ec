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

test("a folder's note with no numbers is drawn again, five times at most", () => {
  const drawn = (...faces) => {
    const answerer = {
      ...answering({ Rules: "## Beasts\nBestiary/\n" }),
      notesIn: (source) => note("- [[Legend]]\n- [[Lurker]]", source),
      roll: (dice) => rollDice(dice, (sides) => (sides === 2 ? (faces.shift() ?? 2) : 1)),
    };
    return run(rollUnmapped(rollBeast, { rules: "[[Rules]]" }), answerer).events[0].name;
  };
  expect([drawn(1, 1, 1, 1, 2), drawn(1, 1, 1, 1, 1)]).toEqual(["[[Lurker]]", "[[Legend]]"]);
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
