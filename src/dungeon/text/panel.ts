import { listed } from "../../markdown/words";
import { inDanger } from "../../party/combat";
import { isBadlyHurt, living } from "../../party/party";
import { sumUpBlows } from "../../party/text";
import type { DungeonEvent } from "../events";
import { isCaged, isFighting } from "../legal";
import type { Dungeon } from "../state";
import { HEADINGS, PLAIN } from "./events";
import { describeRoom, foeNames, placeName, roomContents } from "./labels";
import { tell } from "./record";

export function situation(dungeon: Dungeon): string {
  const { here, party } = dungeon;
  const fighting = isFighting(dungeon);
  const where = isCaged(dungeon) ? "Caged" : placeName(here);
  const there = fighting ? foeNames(living(here.foes), String) : here.kind === "room" && roomContents(here);
  const failing = living(party.heroes).filter((hero) =>
    fighting ? inDanger(hero, here.foes) : isBadlyHurt(hero),
  );
  return [
    there ? `${where}: ${there}.` : `${where}.`,
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
    failing.length > 0 &&
      `${fighting ? "In danger" : "Badly hurt"}: ${listed(failing.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** For the panel, which shows each foe's numbers already. */
export function tellPlainly(events: readonly DungeonEvent[]): string[] {
  const shown = events.filter(({ is }) => is !== "meet");
  return tell(shown, PLAIN).map(({ topic, text }) =>
    HEADINGS[topic] ? `${HEADINGS[topic]}: ${text}` : text,
  );
}

/** What a screen reader hears of an action: its outcome first. */
export function announceDungeon(dungeon: Dungeon, events: readonly DungeonEvent[]): string {
  const { here } = dungeon;
  const arrives = here.kind === "room" && events.some(({ is }) => is === "room" || is === "walk");
  const outcome = [
    sumUpBlows(events),
    arrives ? `${describeRoom(here)}.` : !dungeon.ended && situation(dungeon),
  ];
  return `${outcome.filter(Boolean).join(" ")} In full: ${tellPlainly(events).join(" ")}`;
}

/** Why the party cannot walk to a room that it is not in. */
export function whyOutOfReach(dungeon: Dungeon): string {
  if (dungeon.ended) return "The party is out of the dungeon.";
  if (isCaged(dungeon)) return "Nothing gets out of the cage until this fight is won.";
  return isFighting(dungeon)
    ? "The party is in a fight. Finish it, or retreat."
    : "Beasts bar the way there.";
}
