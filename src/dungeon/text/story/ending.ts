// How an expedition or its quest ends, for the party that is in it.
import { whoIn } from "../../../english/lists";
import { called, nounOf } from "../../../english/nouns";
import {
  groupBy,
  inWords,
  listed,
  listedNames,
  lowerArticle,
  pluralInWords,
  present,
} from "../../../english/words";
import { atLineStart, callout, literal, withLinks } from "../../../markdown/write";
import { asSentence, doing, joined } from "../../../party/clauses";
import { endingOf } from "../../ending";
import { has } from "../../events";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { endingTitle } from "../journal";
import { fateOfGoal, itemNames, leftBehind } from "../labels";
import { atPlace } from "../places";
import { haulOf } from "./contents";

/** Turns within which the quest's ending still speaks for the whole expedition. */
const JUST_WON = 3;

function sentences(clauses: readonly string[], { party }: Dungeon): string {
  return clauses.map((clause) => asSentence(clause, party.heroes)).join(" ");
}

/** It serves for a dungeon that is finished, too. */
export function tellEnding(dungeon: Dungeon): string {
  const ending = endingOf(dungeon);
  const { alive, rooms, xp } = ending;
  const dead = whoIn(ending.dead);
  const [haul, left] = [haulOf([ending], itemNames(dungeon, ending.items)), leftBehind(ending)];
  const record = listed(present(`mapped ${pluralInWords(rooms, "room")}`, xp > 0 && `won ${xp} XP`));
  const leaving = alive.length > 0 ? doing(alive, "climbs", "climb") : "the party climbs";
  const clauses =
    dungeon.ended === "perished"
      ? [
          dead.length > 0 ? doing(dead, "is dead", "are dead") : "nobody is left to go on",
          `the party ${record}`,
          haul && `the dark keeps ${haul}`,
        ]
      : [
          dungeon.ended && `${leaving} out${haul && ` with ${haul}`}`,
          `the party has ${record}${haul && !dungeon.ended ? `, and carries ${haul}` : ""}`,
          left && `that leaves ${left}`,
          dead.length > 0 && `${listedNames(dead)} will not come home`,
        ];
  return sentences(present(...clauses), dungeon);
}

function tellQuest(dungeon: Dungeon): string {
  const { quest, title, story } = dungeon;
  const { foesBeaten, avoided, boss, diedOutside } = story.feats;
  const ending = endingOf(dungeon);
  const { alive, dead, rooms, levels } = ending;
  const bossName = boss && called(nounOf(boss.event), "the", "the goal's keeper");
  const haul = haulOf([ending], itemNames(dungeon, ending.items));
  const feats = present(
    rooms > 0 && `mapped ${pluralInWords(rooms, "room")}${levels > 1 ? ` on ${inWords(levels)} levels` : ""}`,
    foesBeaten > 1 && `beat ${inWords(foesBeaten)} foes`,
    avoided.length > 0 && `avoided ${pluralInWords(avoided.length, "fight")}`,
  );
  const deaths = groupBy(dead, ({ who, place }) => (diedOutside.has(who) ? "outside" : atPlace(place))).map(
    ([where, fallen]) => `${listedNames(whoIn(fallen))} ${where}`,
  );
  const clauses = present(
    `the party came to ${lowerArticle(literal(title)) || "the dungeon"} with one task: ${withLinks(quest?.goal ?? "")}`,
    feats.length > 0 && `it ${listed(feats)}`,
    bossName &&
      (boss.killer
        ? `${literal(boss.killer)} struck the blow that finished ${bossName}`
        : `at the last, the party overcame ${bossName}`),
    fateOfGoal(dungeon),
    deaths.length > 0 &&
      `the price was ${dead.length > 1 ? `${inWords(dead.length)} lives` : "a life"}: ${joined(deaths)}`,
    `${alive.length > 0 ? doing(alive, "is", "are") : "the party is"} left standing, with ${present(`${ending.xp} XP won`, haul && `${haul} to carry home`).join(", and ")}`,
  );
  return sentences(clauses, dungeon);
}

/** For an action that wins the quest, leaves the dungeon or loses the party. */
export function endingText(dungeon: Dungeon, { events, turn }: Summary): string {
  const { wonOnTurn = -Infinity } = dungeon.story.feats;
  if (has(events, "win")) return tellQuest(dungeon);
  return dungeon.ended === "left" && turn - wonOnTurn <= JUST_WON
    ? "The party climbs back into daylight, with its quest done."
    : tellEnding(dungeon);
}

export function endingCallout(dungeon: Dungeon, summary: Summary): string {
  return callout("varto", endingTitle(dungeon), [atLineStart(endingText(dungeon, summary))]);
}
