// Cases that the seeded games meet seldom or never.
import { expect, test } from "vitest";
import { ARRIVAL, CAGE, CHALLENGE, GOAL, RECRUIT, door, room, slay, written } from "./logs";
import { readFull } from "./read-full";
import { readStory } from "./read-story";

const BITE = "wound Pim, by 9 (venom), hp 0; venom Pim, rooms 0";
const wipeOut = (foe: string) => `${["Hild", "Pim", "Odo"].map((who) => slay(who, foe)).join("; ")}; perish`;
const PASS = "talk pass; pass; gain, xp 5";

test.each<[string, string[], RegExp]>([
  ["venom kills on a walk", [room(1), room(2), `walk 1; ${BITE}`], /^In room 1, Pim dies of venom\.$/],
  ["venom kills on entering", [`${room(1, "Orc")}; ${BITE}`], /an orc\*\*.*; Pim dies of venom\./i],
  [
    "venom kills on the way to an exit",
    [room(1), room(2), "walk 0", "correct Hild, hp 0", `walk 2; ${BITE}; ${room(3)}`],
    /In room 2, Pim dies of venom\./,
  ],
  [
    "venom kills after a retreat",
    [room(1), room(2, "Orc"), `retreat; walk 1; ${BITE}`],
    /to room 1\. Pim dies of venom\.$/,
  ],
  [
    "one hero dies at the instant of a kill, and another a round later",
    [
      room(1, "Orc", "Kobold"),
      `round both; ${slay("Orc", "Hild")}; ${slay("Pim", "Orc")}; gain, xp 10; round foes; ${slay("Odo", "Kobold")}`,
    ],
    /In the same instant, Pim is \w+ by the orc\. Odo is/,
  ],
  [
    "a caged beast is unhurt when it kills a hero",
    [
      `${door(1)}; ${CAGE}`,
      `round foes; ${slay("Pim", "Death Dealer")}`,
      `round heroes; ${slay("Death Dealer", "Hild")}; gain, xp 10`,
    ],
    /the Death Dealer\. \(10 XP\)$/,
  ],
  [
    "the boss dies with the party, and the next party wins the quest",
    [
      `${room(1)}; ${GOAL}`,
      CHALLENGE,
      `round both; ${slay("The Gaoler", "Hild")}; ${wipeOut("The Gaoler")}`,
      RECRUIT,
      "return",
      "walk 1; win",
    ],
    /Ring the bell\. Berit is left standing/,
  ],
  [
    "a new party turns on beasts that the last one passed",
    [
      room(1, "Orc"),
      PASS,
      room(2, "Kobold"),
      `round foes; ${wipeOut("Kobold")}`,
      RECRUIT,
      "abandon; return",
      "walk 2",
      PASS,
      "walk 1",
      "rouse",
      `round heroes; ${slay("Orc", "Berit")}; gain, xp 5`,
      `${room(3)}; ${GOAL}`,
      CHALLENGE,
      `round heroes; ${slay("The Gaoler", "Berit")}; gain, xp 10; win`,
    ],
    /avoided a fight/,
  ],
  [
    "a hero dies outside",
    [
      `${room(1)}; ${GOAL}`,
      "leave",
      "correct Pim, hp 0",
      "return",
      `walk 1; ${CHALLENGE}`,
      "settle heroes; win",
    ],
    /a life: Pim outside\./,
  ],
  [
    "the last of a new party walks out",
    [room(1, "Orc"), `round foes; ${wipeOut("Orc")}`, RECRUIT, "return", "depart Berit; perish"],
    /> Nobody is left to go on\./,
  ],
  [
    "a rank that is reached on the way to town is told, and the old ones are not",
    [
      `${ARRIVAL.replace("; gain", "; advance Hild, rank 1, hp 6, attack 1; gain")}; advance Pim, rank 1, hp 6, attack 1`,
    ],
    /potion\. Pim advances, and gains 6 hp and \+1 attack\.$/,
  ],
  ["a room has no detail and holds nothing", [`${room(1)}; occupancy empty`], /It is empty\./],
  [
    "a foe flees after a death",
    [
      room(1, "Orc", "Kobold"),
      `round heroes; ${slay("Orc", "Hild")}; ${slay("Pim", "Kobold")}; gain, xp 10; morale flee`,
    ],
    /kobold\. The kobold (?:flees|bolts)\./,
  ],
  [
    "beasts that were met and beasts that were not are beaten with no party",
    [
      room(1, "Orc"),
      PASS,
      "depart Hild; depart Pim; depart Odo",
      "add; beast Kobold, hp 4, ac 10, damage 1d6, xp 10",
      "settle heroes",
    ],
    /beats the orc and the kobold\.$/,
  ],
  ["a recruit is hired", [ARRIVAL, `town; ${RECRUIT}`], /^Berit signs on/],
  [
    "a gem from the box is sold",
    [
      ARRIVAL,
      "tavern Pim",
      'prize won, who Pim; gain, item "Varto\'s gem (70 gp)"',
      'town; sell "Varto\'s gem (70 gp)", gold 70',
    ],
    /sells Varto's gem \(70 gp\) for 70 gp\.$/,
  ],
  [
    "an antidote cures two heroes",
    [
      room(1),
      "gain, item Antidote",
      "call Hild, item Antidote, does cure venom; venom Pim, rooms 0; venom Odo, rooms 0",
    ],
    /an antidote: Pim is cured, and Odo is cured\.$/,
  ],
])("%s", (_, log, words) => {
  const { game, story, full } = written(...log);
  readStory(game, story);
  readFull(game, full);
  expect(story.at(-1)).toMatch(words);
});
