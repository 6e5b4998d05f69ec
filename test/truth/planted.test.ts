// True journals, made false. The checker must object to each, and for the right reason.
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/seeded";
import { FULL } from "../full";
import { HERO, HERO_NAMES, NUMBER_WORDS, ORDINALS } from "./english";
import { CAMPAIGNS, DUNGEONS } from "./games";
import { playedBox, playedDungeons } from "./journals";
import { ARRIVAL, CHALLENGE, GOAL, RECRUIT, WITCHFIRE, buy, room, slay, written } from "./logs";
import { readBox } from "./read-box";
import { readFull } from "./read-full";
import { readStory } from "./read-story";
import { type View, hpIn } from "./replay";
import { Complaint } from "./words";

const ORC_FALLS = `round heroes; ${slay("Orc", "Odo")}; gain, xp 10`;
const BLAST = [room(1, "Orc"), `round heroes; ${WITCHFIRE}; wound Orc, from Odo, by 4, hp 0; gain, xp 10`];
const TRAIL = [
  `${room(1)}; depth nothing, trail 0:-3, facing north, sign "a cobweb, broken once and not yet mended"`,
];
const SHOPPING = [
  ARRIVAL,
  `town; ${buy("Steel sword", 150, "Pim", "+1 attack")}; ${buy("Runed sword", 250, "Pim", "+2 attack")}`,
];
const ALL_DIE = "settle foes; correct Hild, hp 0; correct Pim, hp 0; correct Odo, hp 0; perish";

test.each<[fault: string, log: string[], was: RegExp, becomes: string, complaint: string]>([
  [
    "a hero drinks after the sentence in which they die",
    [
      room(1, "Orc"),
      "round foes; wound Pim, from Orc, by 6, hp 3",
      `round heroes; drink Pim, by 2, hp 5; ${slay("Pim", "Orc")}`,
    ],
    /^.*Pim, on 3 hp, [a-z ]+ a potion, then (is \w+ by the orc)\./,
    "Pim $1. Pim, on 3 hp, drinks a potion.",
    "Pim acts, but is dead",
  ],
  [
    "a resumed fight is won in the first round",
    [
      room(1, "Orc"),
      "round heroes; wound Orc, from Hild, by 2, hp 2",
      "retreat; walk 0",
      "walk 1",
      ORC_FALLS,
    ],
    /the orc\./,
    "the orc in the first round.",
    "a fight that was resumed",
  ],
  [
    "the last one flees, and is of another kind",
    [
      room(1, "Kobold", "Orc"),
      `round heroes; ${slay("Kobold", "Odo")}; gain, xp 10; morale flee; gain, xp 5`,
    ],
    /^.*Odo .* the kobold, and the orc \w+/,
    "Odo fells a kobold, and the last one flees",
    "the beasts: told kobold, but it was orc",
  ],
  [
    "backing away names the wrong beasts",
    [room(1, "Kobold"), "talk pass; pass; gain, xp 5", room(2, "Orc"), "back; walk 1"],
    /the orc/,
    "the kobold",
    "the beasts: told kobold, but it was orc",
  ],
  [
    "an ending puts a death in another room",
    [room(1), "correct Pim, hp 0", `${room(2)}; ${GOAL}`, CHALLENGE, "settle heroes; win"],
    /Pim in room 1/,
    "Pim in room 2",
    "where Pim died: told room 2, but it was room 1",
  ],
  [
    "a new party returns",
    [room(1, "Orc"), ALL_DIE, RECRUIT, "return"],
    /^Berit enters the Pit.*/,
    "The party returns to the Pit, rested and healed.",
    "a new party is said to return",
  ],
  [
    "an ending counts an earlier party's dead",
    [room(1, "Orc"), ALL_DIE, RECRUIT, "return", "leave"],
    /$/,
    " Hild will not come home.",
    "this party's dead: told Hild, but it was none",
  ],
  ["a sentence is unknown", [room(1, "Orc"), ORC_FALLS], /^/, "Odo sings. ", "not understood: “Odo sings."],
  [
    "a part of one is",
    [room(1, "Orc"), ORC_FALLS],
    /the orc/,
    "the orc with a spoon",
    "not understood: “ with a spoon",
  ],
  [
    "a line has no place",
    [room(1), room(2), "walk 1", "rest"],
    /^In room 1, the/,
    "The",
    "seems to be in room 2",
  ],
  ["XP is left out", [room(1, "Orc"), ORC_FALLS], / \(10 XP\)/, "", "10 XP are not told"],
  ["a kill is left out", [room(1, "Orc"), ORC_FALLS], /.*/, "", "the kill / Odo / orc of turn 2 is not told"],
  ["a kill is told twice", [room(1, "Orc"), ORC_FALLS], /^.*(?=Odo)/, "Odo fells an orc. ", "but 0 stood"],
  [
    "a death is told too soon",
    [room(1, "Orc", "Kobold"), `${ORC_FALLS}; ${slay("Pim", "Kobold")}`],
    /^.*?(Odo.+?\. \(10 XP\)) (.+?\.)/,
    "$2 $1",
    "is told before the kill",
  ],
  [
    "flavour stands in the open after a surprise",
    [
      `${room(1, "Orc").replace("beast Orc,", 'beast Orc, text "Bored on watch, and glad of the company.",')}; surprise foes`,
    ],
    /(an orc\*\*\.)/,
    "$1 Bored on watch, and glad of the company.",
    "a side was surprised",
  ],
  [
    "a talent has the credit for a later blow",
    [room(1, "Orc"), `round heroes; ${WITCHFIRE}; wound Orc, from Odo, by 1, hp 3; ${ORC_FALLS}`],
    /, then /,
    ", and ",
    "a later blow is told as the feat's",
  ],
  ["a blast at one foe is a sum", BLAST, /4 damage/, "4 damage in all", "whether it reached several"],
  ["it is another talent", BLAST, /Witchfire/, "Dead Eye", "no such call / Odo / Dead Eye"],
  ["what a talent did is left out", BLAST, /, for 4 damage/, "", "the damage dealt"],
  [
    "a fight that a talent opens, on the way back, has no place",
    [
      room(1),
      room(2, "Orc"),
      "retreat; walk 1",
      "walk 2",
      `round heroes; ${WITCHFIRE}; wound Orc, from Odo, by 1, hp 3`,
      ORC_FALLS,
    ],
    /^In room 2, /,
    "",
    "seems to be in room 1",
  ],
  [
    "a resumed fight begins",
    [room(1, "Orc"), "round heroes", "retreat; walk 0", "walk 1", ORC_FALLS],
    /^In room 1, /,
    "Once battle is joined, ",
    "told as a new one",
  ],
  [
    "the trail is at another exit",
    TRAIL,
    /north(?=[^\n]*a cobweb)/,
    "west",
    "the trail is at no exit to the west",
  ],
  ["its sign is left out", TRAIL, /: a cobweb[^.]*/, "", "the sign: told undefined"],
  ["the party arrives with less", [ARRIVAL], / and a healing potion/, "", "potions: told 0"],
  ["it buys something else", SHOPPING, /a steel sword/, "a whetstone", "what the party buys"],
  ["a hero keeps what they gave up", SHOPPING, /gets a/, "gets a steel sword and a", "the gifts"],
  [
    "a hero who gives up has lost",
    [ARRIVAL, "tavern Pim", "prize left, who Pim"],
    /Pim gives up on the box, and/,
    "The box is too much for Pim, who",
    "no such prize / lost",
  ],
  [
    "an ending counts the XP that was carried in",
    [ARRIVAL, room(1, "Orc"), ORC_FALLS, "leave"],
    /10 XP/,
    "310 XP",
    "the XP that this party won",
  ],
])("%s", (_, log, was, becomes, complaint) => {
  const { game, story } = written(...log);
  readStory(game, story);
  const last = story.pop() ?? "";
  expect(last).toMatch(was);
  expect(() => readStory(game, [...story, last.replace(was, becomes)])).toThrow(complaint);
});

describe("with one number or hero's name changed", () => {
  const WORDS = [NUMBER_WORDS, ORDINALS];
  const TARGET = new RegExp(`\\d+|\\b(?:${HERO}|both|${WORDS.flat().join("|")})\\b`, "gi");
  const die = seededDie("mutations");
  const oneOf = <Item>(items: Item[]) => items[die(items.length) - 1] as Item;

  /** The smallest changes are the hardest to see: a number is off by one, and a hero is one of the party. */
  function changed(word: string, party: string[]): string {
    const others = (names: string[]) => names.filter((name) => name !== word);
    if (HERO_NAMES.includes(word)) return oneOf(others(others(party).length > 0 ? party : HERO_NAMES));
    if (/\d/.test(word)) return String(Number(word) + (word === "0" ? 1 : oneOf([1, -1])));
    const list = WORDS.find((one) => one.includes(word.toLowerCase()));
    const at = list?.indexOf(word.toLowerCase()) ?? 0;
    return list ? oneOf([list[at - 1], list[at + 1]].flatMap((one) => one ?? [])) : "all three";
  }

  function newTrial() {
    const trial = { tried: 0, stillTrue: 0, missed: [] as string[] };
    const mutate = (text: string, heroes: View["heroes"], read: (text: string) => void, isFolded = false) => {
      const fold = text.indexOf("> > [!varto-dice]");
      const target = oneOf(
        [...text.matchAll(TARGET)].filter(({ index }) => (fold >= 0 && index > fold) === isFolded),
      );
      if (!target) return;
      const [before, after] = [text.slice(0, target.index), text.slice(target.index + target[0].length)];
      const word = changed(
        target[0],
        heroes.map(({ name }) => name),
      );
      trial.tried++;
      try {
        read(before + word + after);
        // "Pim is left on 14 hp" stays true under the name of another hero who is.
        const [hp, own] = [/^ [a-z ,]*(\d+) hp/.exec(after)?.[1], hpIn({ heroes }, word)];
        if (own !== undefined && Number(hp) === own) trial.stillTrue++;
        else trial.missed.push(`${before.slice(-70)}[${target[0]} → ${word}]${after.slice(0, 50)}`);
      } catch (error) {
        if (!(error instanceof Complaint)) throw error;
      }
    };
    const judge = (name: string, least: number) => {
      const { tried, stillTrue, missed } = trial;
      if (FULL)
        process.stdout.write(
          `${name}: ${tried - stillTrue - missed.length} of ${tried} caught, ${stillTrue} still true\n`,
        );
      expect(tried).toBeGreaterThan(least);
      return missed;
    };
    return { mutate, judge };
  }

  test("a dungeon's journal is objected to", { timeout: 600_000 }, async () => {
    const [story, folded, full] = [newTrial(), newTrial(), newTrial()];
    const numbers = [...DUNGEONS.slice(0, FULL ? 120 : 6), ...CAMPAIGNS.slice(0, FULL ? 20 : 2)];
    for (const { game, ...journal } of (await Promise.all(numbers.map(playedDungeons))).flat()) {
      // An objection counts only if there is none to the truth.
      readStory(game, journal.story);
      readFull(game, journal.full);
      // Each trial reads the journal from its start, so only some entries are tried.
      for (const [at, { after }] of game.turns.entries()) {
        const [trial, entries, read] = oneOf([
          [story, journal.story, readStory],
          [story, journal.story, readStory],
          [folded, journal.story, readStory],
          [full, journal.full, readFull],
          [],
          [],
        ] as [typeof story?, string[]?, typeof readStory?][]);
        const readUpTo = (text: string) => read?.(game, [...(entries ?? []).slice(0, at), text]);
        trial?.mutate(entries?.[at] ?? "", after.heroes, readUpTo, trial === folded);
      }
    }
    expect(story.judge("Story", 80)).toEqual([]);
    expect(folded.judge("Folded dice", 10)).toEqual([]);
    expect(full.judge("Full", 40)).toEqual([]);
  });

  test("a board's story is objected to", () => {
    const trial = newTrial();
    for (let number = 0; number < (FULL ? 200 : 20); number++) {
      const { board, story } = playedBox(number);
      readBox(board, story);
      for (let again = 0; again < 10; again++) trial.mutate(story, [], (text) => readBox(board, text));
    }
    expect(trial.judge("Box", 150)).toEqual([]);
  });
});
