import { namesOf } from "../../english/lists";
import { someOfEach } from "../../english/nouns";
import { labelled, sentence, spaced, withoutDice } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { inDanger } from "../../fight/combat";
import { plainText } from "../../markdown/plain";
import { PLAIN } from "../../markdown/voice";
import { isBadlyHurt, living } from "../../party/party";
import { isInTown } from "../campaign/campaign";
import { type DungeonEvent, aroundTaking, has } from "../events";
import { isAtTrap, isCaged, isFighting, isMeeting, meetingIn } from "../legal";
import { foesIn } from "../nouns";
import { lastPress } from "../only-way";
import type { Dungeon } from "../state";
import type { Summary } from "../summary";
import type { Topic } from "./events";
import { describeRoom, fullName, roomContents } from "./labels";
import { eventsBut, tell } from "./record";
import { tellEnding } from "./story/ending";
import { storyLine } from "./story/entry";
import { tellRoomHaul } from "./story/haul";
import { tellOwnSteps, tellRoom } from "./story/room";
import { mappedTelling } from "./story/telling";
import { tellQuestSeen } from "./story/trail";

/** What bears on the next choice, and has no card to show it. */
export function warningOf(dungeon: Dungeon): string {
  const { here, party, ended } = dungeon;
  const fighting = isFighting(dungeon);
  const failing = living(ended || isOnCards(party) ? [] : party.heroes).filter((hero) =>
    fighting ? inDanger(hero, here.foes) : isBadlyHurt(hero),
  );
  const { toll } = meetingIn(here);
  return spaced(
    labelled(fighting ? "In danger" : "Badly hurt", namesOf(failing)),
    isMeeting(dungeon) && toll !== undefined && `The toll is ${toll} gp.`,
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
  );
}

function situation(dungeon: Dungeon): string {
  const { here } = dungeon;
  const where = isCaged(dungeon) ? "Caged" : isInTown(dungeon) ? "In town" : fullName(dungeon, here);
  const there = isFighting(dungeon)
    ? plainText(someOfEach(foesIn(dungeon, here)))
    : here.kind === "room" && roomContents(dungeon, here);
  return spaced(sentence(there ? `${where}: ${there}` : where), warningOf(dungeon));
}

/** In the Full style. It is for the panel, which shows each foe's numbers already. */
export function tellPlainly(events: readonly DungeonEvent[], leading: readonly Topic[] = []): string[] {
  const rank = (topic: Topic): number => [...leading, topic].indexOf(topic);
  return tell(eventsBut(events, "meet"), PLAIN)
    .sort((a, b) => rank(a.topic) - rank(b.topic))
    .map(({ topic, text }) => (topic ? `${topic}: ${text}` : text));
}

/** Why the party cannot walk to a room that it is not in. */
export function whyOutOfReach(dungeon: Dungeon, room?: number): string {
  if (dungeon.ended) return "The party is out of the dungeon.";
  if (dungeon.campaign?.inBox) return `${dungeon.campaign.inBox} is still in Varto's box.`;
  if (isCaged(dungeon)) return "Nothing gets out of the cage until this fight is won.";
  if (isAtTrap(dungeon)) return "A trap has gone off. Say what came of it first.";
  if (isFighting(dungeon)) return "The party is in a fight. Finish it, or retreat.";
  return room && !dungeon.map.rooms.some(({ number }) => number === room)
    ? "The party has not found the way there yet."
    : "Beasts bar the way there.";
}

/** An action in the journal's own words, or as near as it has any. Nothing is said of what did not happen. */
export function tellLately(dungeon: Dungeon, summary: Summary): string[] {
  const { events } = summary;
  if (summary.isExploring) {
    const room = tellRoom(mappedTelling(dungeon, summary));
    return [
      plainText(
        [room, ...tellOwnSteps(events), ...tellQuestSeen(events), ...tellRoomHaul(dungeon, summary)].join(
          " ",
        ),
      ),
    ];
  }
  if (has(events, "search") && !has(events, "secret", "beast")) return ["The search turns up nothing."];
  const isOnlyWalk = events[0]?.is === "walk" && !has(events, "descend", "ascend", "challenge");
  const line = !isOnlyWalk && plainText(storyLine(dungeon, summary, "screen"));
  if (line) return [line];
  if (has(events, "hurt", "mend", "roll")) return tellPlainly(events);
  const steps = eventsBut(aroundTaking(events).before, "surprise");
  return [...tellPlainly(steps).map(withoutDice), ...tellRoomHaul(dungeon, summary).map(plainText)];
}

/** What a screen reader hears of the last action: what happened, and how things stand. */
export function announceDungeon(dungeon: Dungeon): string {
  const { here, ended } = dungeon;
  const summary = dungeon.story.recent.at(-1);
  if (!summary) return "";
  const [{ events }, happened] = [summary, lastPress(dungeon).flatMap((told) => tellLately(dungeon, told))];
  if (has(events, "win")) happened.push("The quest is done.");
  if (ended) return spaced(...happened, has(events, "leave", "perish") && plainText(tellEnding(dungeon)));
  if (has(events, "room")) return [`${fullName(dungeon, here)}.`, ...happened].join(" ");
  return [
    ...happened,
    here.kind === "room" && has(events, "walk") ? describeRoom(dungeon, here) : situation(dungeon),
  ].join(" ");
}
