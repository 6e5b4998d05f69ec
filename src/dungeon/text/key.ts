import { capital, listed } from "../../markdown/words";
import type { DungeonEvent } from "../events";
import type { Generated } from "../generate";
import { doorstep } from "../map/exits";
import { type DungeonMap, type Exit, type Room, roomOf } from "../map/map";
import { MARKDOWN, roomName, tellBeast, tellTreasure } from "./events";
import { tell } from "./record";

/** Null for an exit that was sealed. */
function describeExit(map: DungeonMap, exit: Exit): string | null {
  const passage = map.placeAt(doorstep(exit));
  if (passage?.kind !== "passage") return null;
  const met = passage.door?.room ?? (passage.loop && map.placeAt(doorstep(passage.loop)));
  const destination = met
    ? (met.kind === "room" ? "" : "the passage from ") + roomName(roomOf(met).number)
    : "a dead end";
  return `${exit.secret ? "secret " : ""}${exit.facing} to ${destination}`;
}

function keyRoom(map: DungeonMap, room: Room, events: readonly DungeonEvent[]): string[] {
  const from = room.door?.passage.from.room.number ?? 0;
  const door = room.door?.lock === "locked" ? "a locked door" : "a door";
  const exits = room.exits.flatMap((exit) => describeExit(map, exit) ?? []);
  if (exits.length < room.exits.length) exits.push(`${room.exits.length - exits.length} sealed`);
  const trap = tell(events, MARKDOWN).find(({ topic }) => topic === "sprung");
  const details = [
    ...(trap ? [`**Trap on the door:** ${trap.text}`] : []),
    ...room.unmetBeasts.map((beast) => `**Beast:** ${tellBeast(beast, MARKDOWN, false)}`),
    ...room.treasures.map((treasure) => `**Treasure:** ${tellTreasure(treasure, MARKDOWN, false)}`),
  ];

  const ways = exits.length > 0 ? `Exits: ${listed(exits)}.` : "No exits.";
  const summary = `${room.size} squares, behind ${door} from ${roomName(from)}. ${ways}${details.length > 0 ? "" : " Empty."}`;
  return [`- **${capital(roomName(room.number))}.** ${summary}`, ...details.map((line) => `  - ${line}`)];
}

/** The keyed room list of a generated dungeon, as a Markdown list. */
export function roomKey({ dungeon: { map }, actions }: Generated): string {
  const lines = actions.flatMap((events) => {
    const number = events.find((event) => event.is === "room")?.number;
    return number ? keyRoom(map, map.room(number), events) : [];
  });
  return lines.join("\n");
}
