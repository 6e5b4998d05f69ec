import { someOfEach } from "../../markdown/nouns";
import { capital, listed, plural, present, sentence } from "../../markdown/words";
import { contained, literal } from "../../markdown/write";
import { living } from "../../party/party";
import { MARKDOWN } from "../../party/text";
import { type DungeonEvent, NO_FEATURE } from "../events";
import { isAtLimit } from "../legal";
import { doorstep } from "../map/exits";
import { type DungeonMap, type Exit, type Room, roomOf } from "../map/map";
import { type Dungeon, levelOf } from "../state";
import { roomName, tellBeast, tellTreasure } from "./events";
import { countFoes, roomNotes } from "./labels";
import { tell } from "./record";
import { tellOwnSteps } from "./story/room";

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

function keyRoom(dungeon: Dungeon, room: Room, events: readonly DungeonEvent[]): string[] {
  const [map, { names }] = [levelOf(dungeon, room), dungeon];
  const from = room.door?.passage.from.room.number ?? 0;
  const door = room.door?.lock === "unlocked" ? "a door" : "a locked door";
  const exits = room.exits.flatMap((exit) => describeExit(map, exit) ?? []);
  const shut = room.exits.length - exits.length;
  if (shut > 0) exits.push(`${shut} ${isAtLimit(dungeon) ? "sealed" : "unexplored"}`);
  const trap = tell(events, MARKDOWN).find(({ topic }) => topic === "sprung");
  const foes = countFoes(dungeon, room, living(room.foes));
  const { name, text, feature, sight } = room.rolled ?? {};
  const details = [
    ...present(
      trap && `**Trap on the door:** ${trap.text}`,
      foes.length > 0 && `**Beast:** ${sentence(someOfEach(foes))}`,
    ),
    ...room.unmetBeasts.map((beast) => `**Beast:** ${tellBeast(beast, MARKDOWN, false)}`),
    ...room.treasures.map((treasure) => `**Treasure:** ${tellTreasure(treasure, MARKDOWN, false)}`),
    ...present(feature && feature !== NO_FEATURE && `**Feature:** ${sentence(contained(sight ?? feature))}`),
    ...tellOwnSteps(events),
  ];

  const called = literal(names.get(room.number) ?? "") || contained(name ?? "");
  const summary = present(
    dungeon.levels.length > 1 && `Level ${room.level}.`,
    called && sentence(called),
    text && sentence(contained(text)),
    `${plural(room.size, "square")}, behind ${door} from ${roomName(from)}.`,
    exits.length > 0 ? `Exits: ${listed(exits)}.` : "No exits.",
    details.length === 0 && "Empty.",
    ...roomNotes(dungeon, room, MARKDOWN),
  );
  return [
    `- **${capital(roomName(room.number))}.** ${summary.join(" ")}`,
    ...details.map((line) => `  - ${line}`),
  ];
}

/** The keyed list of a dungeon's rooms as they now are, as a Markdown list. */
export function roomKey(dungeon: Dungeon, actions: readonly DungeonEvent[][]): string {
  const lines = actions.flatMap((events) => {
    const number = events.find((event) => event.is === "room")?.number;
    return number ? keyRoom(dungeon, dungeon.map.room(number), events) : [];
  });
  return lines.join("\n");
}
