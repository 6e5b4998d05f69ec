import { someOfEach } from "../../english/nouns";
import { listed, present, sentence, withoutDice } from "../../english/words";
import { inDanger } from "../../fight/combat";
import { type Teller, asSentence, doing, slainIn, tellAmounts, tellKills, withXp } from "../../fight/story";
import { sumUpBlows } from "../../fight/text";
import { plainText } from "../../markdown/plain";
import { PLAIN } from "../../markdown/voice";
import { literal } from "../../markdown/write";
import { isBadlyHurt, living } from "../../party/party";
import { type DungeonEvent, eventsNamed, has } from "../events";
import { isCaged, isFighting, isMeeting, meetingIn } from "../legal";
import type { Dungeon } from "../state";
import { HEADINGS, roomName } from "./events";
import { isExploring } from "./journal";
import { describeRoom, foesIn, fullName, roomContents } from "./labels";
import { tell } from "./record";
import { type Past, mappedTelling, storyLine, tellEnding, tellerOf } from "./story/entry";
import { combatIn, tellSettledCost } from "./story/fight";
import { tellOwnSteps, tellRoom } from "./story/room";

export function situation(dungeon: Dungeon): string {
  const { here, party } = dungeon;
  const fighting = isFighting(dungeon);
  const where = isCaged(dungeon) ? "Caged" : fullName(dungeon, here);
  const there = fighting
    ? plainText(someOfEach(foesIn(dungeon, here)))
    : here.kind === "room" && roomContents(dungeon, here);
  const failing = living(party.heroes).filter((hero) =>
    fighting ? inDanger(hero, here.foes) : isBadlyHurt(hero),
  );
  return [
    sentence(there ? `${where}: ${there}` : where),
    isMeeting(dungeon) && meetingIn(here).toll !== undefined && `The toll is ${meetingIn(here).toll} gp.`,
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
    failing.length > 0 &&
      `${fighting ? "In danger" : "Badly hurt"}: ${listed(failing.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** In the Full style. It is for the panel, which shows each foe's numbers already. */
export function tellPlainly(events: readonly DungeonEvent[]): string[] {
  const shown = events.filter(({ is }) => is !== "meet");
  return tell(shown, PLAIN).map(({ topic, text }) =>
    HEADINGS[topic] ? `${HEADINGS[topic]}: ${text}` : text,
  );
}

/** One action of a fight, from its own events alone: the state may have moved on since. */
function tellRounds(events: readonly DungeonEvent[], teller: Teller): string[] {
  const own = combatIn(events);
  const slain = slainIn(own, teller).map(({ who }) => who);
  const wounds = eventsNamed(own, "wound").filter(
    ({ who }) => !eventsNamed(own, "wound").some((wound) => wound.who === who && wound.hp <= 0),
  );
  const [walk] = eventsNamed(events, "walk");
  const winner = eventsNamed(events, "settle")[0]?.winner;
  const blows = has(events, "settle")
    ? [winner && `the party ${winner === "heroes" ? "wins" : "loses"} the fight`, ...tellSettledCost(events)]
    : [
        tellKills(own, teller, false),
        ...eventsNamed(own, "drink").map(
          ({ who, hp }) => `${literal(who)} drinks a potion, and is on ${hp} hp`,
        ),
        wounds.length > 0 && tellAmounts(wounds, ["takes", "take"], "damage"),
        slain.length > 0 && doing(slain, "is killed", "are killed"),
        eventsNamed(events, "morale")[0]?.result === "flee" && "the rest flee",
        has(events, "miss") && !has(own, "wound") && "every blow misses",
      ];
  const xp = eventsNamed(own, "gain").reduce((sum, gain) => sum + (gain.xp ?? 0), 0);
  const clauses = present(
    ...blows,
    walk && `the party falls back to ${roomName(walk.room)}`,
    has(events, "leave") && "the party leaves the dungeon",
  );
  return present(clauses.map((clause) => asSentence(clause, teller.heroes)).join(" ") + withXp(xp));
}

/** An action in the journal's own words, or as near as it has any. Nothing is said of what did not happen. */
export function tellLately(dungeon: Dungeon, events: readonly DungeonEvent[], past: Past): string[] {
  if (isExploring(events))
    return [plainText([tellRoom(mappedTelling(dungeon, events, past)), ...tellOwnSteps(events)].join(" "))];
  if (has(events, "round", "ambush", "retreat", "settle"))
    return tellRounds(events, tellerOf(dungeon, past)).map(plainText);
  if (has(events, "search") && !has(events, "secret", "beast")) return ["The search turns up nothing."];
  const line =
    (!has(events, "walk") || has(events, "back", "descend", "ascend", "challenge", "wander")) &&
    plainText(storyLine(dungeon, events, past));
  return line ? [line] : tellPlainly(events.filter(({ is }) => is !== "surprise")).map(withoutDice);
}

/** What a screen reader hears of an action: what happened, and how things stand. */
export function announceDungeon(dungeon: Dungeon, events: readonly DungeonEvent[], past: Past): string {
  const { here, ended } = dungeon;
  const story = isExploring(events) ? "" : plainText(storyLine(dungeon, events, past));
  const isRound = has(events, "round", "ambush") && isFighting(dungeon);
  const happened = isRound
    ? present(sumUpBlows(events), story)
    : story
      ? [story]
      : tellLately(dungeon, events, past);
  if (has(events, "win")) happened.push("The quest is done.");
  if (ended) return [...happened, plainText(tellEnding(dungeon))].join(" ");
  if (has(events, "room")) return [`${fullName(dungeon, here)}.`, ...happened].join(" ");
  return [
    ...happened,
    here.kind === "room" && has(events, "walk") ? describeRoom(dungeon, here) : situation(dungeon),
  ].join(" ");
}

/** Why the party cannot walk to a room that it is not in. */
export function whyOutOfReach(dungeon: Dungeon, room?: number): string {
  if (dungeon.ended) return "The party is out of the dungeon.";
  if (isCaged(dungeon)) return "Nothing gets out of the cage until this fight is won.";
  if (isFighting(dungeon)) return "The party is in a fight. Finish it, or retreat.";
  return room && !dungeon.map.rooms.some(({ number }) => number === room)
    ? "The party has not found the way there yet."
    : "Beasts bar the way there.";
}
