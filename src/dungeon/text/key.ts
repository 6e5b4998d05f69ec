import { someOfEach } from "../../english/nouns";
import { capital, inWords, listed, plural, present, quoted, sentence, spaced } from "../../english/words";
import { MARKDOWN } from "../../markdown/voice";
import { callout, contained, literal, withLinks } from "../../markdown/write";
import { living } from "../../party/party";
import { type DungeonEvent, type EventNamed, NO_FEATURE, eventsNamed } from "../events";
import { exitsOf } from "../legal";
import { doorstep } from "../map/exits";
import { byWall } from "../map/grid";
import { type DungeonMap, type Exit, type Room, roomOf } from "../map/map";
import { keyOfRoom } from "../names";
import { countFoes } from "../nouns";
import { type Dungeon, type Stock, levelOf } from "../state";
import { tellBeast, tellTreasure } from "./events";
import { roomNotes } from "./labels";
import { roomName } from "./places";
import { tell } from "./record";
import { tellOwnSteps } from "./story/room";
import { TRAP_EFFECTS } from "./story/way-in";

/** Null for an exit that is still unexplored. */
function destinationOf(map: DungeonMap, exit: Exit): string | null {
  const passage = map.placeAt(doorstep(exit));
  if (passage?.kind !== "passage") return null;
  const met = passage.door?.room ?? (passage.loop && map.placeAt(doorstep(passage.loop)));
  if (!met) return passage.door ? "a door" : "a dead end";
  return (met.kind === "room" ? "" : "the passage from ") + roomName(roomOf(met));
}

function tellExits(dungeon: Dungeon, room: Room): string[] {
  const exits = exitsOf(dungeon, room)
    .sort(byWall)
    .map((exit) => ({ ...exit, to: destinationOf(levelOf(dungeon, room), exit) }));
  const ways = exits.flatMap(({ secret, facing, to }) => (to && !secret ? `${facing} to ${to}` : []));
  const unexplored = exits.filter(({ to }) => !to).length;
  return present(
    ways.length > 0 && `${ways.length > 1 ? "Passages lead" : "A passage leads"} ${listed(ways)}.`,
    ...exits.map(
      ({ secret, facing, to }) => secret && to && `A secret door to the ${facing} leads to ${to}.`,
    ),
    unexplored > 0 &&
      `${capital(inWords(unexplored))} ${unexplored > 1 ? "exits are" : "exit is"} unexplored.`,
    exits.length === 0 && "There is no other way out.",
  );
}

/** A stocked trap is told by its dice, and one that was sprung by what it did. */
function tellTrap(events: readonly DungeonEvent[]): string | undefined {
  const [[trap], [cage]] = [eventsNamed(events, "trap"), eventsNamed(events, "cage")];
  if (!trap) return tell(events, MARKDOWN).find(({ topic }) => topic === "Sprung")?.text;
  return spaced(tellArmed(trap), ...tell(present(cage), MARKDOWN).map(({ text }) => text));
}

function tellArmed({ name, hits, damage, who, effect, special }: EventNamed<"trap" | "hazard">): string {
  const victim = { all: "everyone", each: "everyone, with a roll each", one: "one hero" }[who];
  const harm =
    damage &&
    `${hits ? `Each of ${contained(hits)} hits` : "It"} does ${contained(damage)} damage to ${victim}`;
  return spaced(
    sentence(contained(name)),
    harm && `${harm}${effect && effect !== "cage" ? `, and ${TRAP_EFFECTS[effect]}` : ""}.`,
    special && sentence(capital(contained(special))),
  );
}

function keyRoom(dungeon: Dungeon, room: Room, events: readonly DungeonEvent[]): string[] {
  const { goal } = levelOf(dungeon, room);
  const from = room.door?.passage.from;
  const door = room.door?.lock === "unlocked" ? "a door" : "a locked door";
  const trap = tellTrap(events);
  const foes = countFoes(dungeon, room, living(room.foes));
  const { name, text, feature, sight } = room.rolled ?? {};
  const details = present(
    trap && `**Trap on the door:** ${trap}`,
    foes.length > 0 && `**Beast:** ${sentence(someOfEach(foes))}`,
    ...room.unmetBeasts.map((beast) => `**Beast:** ${tellBeast(beast, MARKDOWN, false)}`),
    goal?.room === room &&
      goal.boss &&
      `**Boss:** ${tellBeast({ ...goal.boss, is: "beast" }, MARKDOWN, false)}`,
    ...room.treasures.map((treasure) => `**Treasure:** ${tellTreasure(treasure, MARKDOWN, false)}`),
    feature && feature !== NO_FEATURE && `**Feature:** ${sentence(contained(sight ?? feature))}`,
    ...eventsNamed(events, "hazard").map((hazard) => `**Trap in the room:** ${tellArmed(hazard)}`),
    ...tellOwnSteps(eventsNamed(events, "occupancy", "extra")),
  );

  const called = literal(dungeon.names.get(keyOfRoom(room)) ?? "") || contained(name ?? "");
  const summary = spaced(
    dungeon.levels.length > 1 && `Level ${room.level}.`,
    called && sentence(called),
    quoted(text),
    `It has ${plural(room.size, "square")}, and lies behind ${door} at the end of a ${from?.secret ? "secret " : ""}passage from ${roomName(from?.room ?? room)}.`,
    ...tellExits(dungeon, room),
    details.length === 0 && "It is empty.",
    ...roomNotes(dungeon, room, MARKDOWN),
  );
  return [`- **${capital(roomName(room))}.** ${summary}`, ...details.map((line) => `  - ${line}`)];
}

/** 0 for an action that maps no room. */
function numberOf(events: readonly DungeonEvent[]): number {
  return eventsNamed(events, "room")[0]?.number ?? 0;
}

/** The keyed list of a dungeon's rooms as they now are, as a Markdown list. */
export function roomKey(dungeon: Dungeon, actions: readonly DungeonEvent[][]): string {
  return actions
    .filter(numberOf)
    .flatMap((events) => keyRoom(dungeon, dungeon.map.room(numberOf(events)), events))
    .join("\n");
}

/** The key to each stocked room in turn. */
export function* stockedRooms({ names, remarks }: Dungeon, { whole, lines }: Stock): Generator<string> {
  const dungeon = { ...whole, names, remarks };
  for (const events of lines.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b)))
    yield roomKey(dungeon, [events]);
}

/** Every room as it was stocked, folded so that it gives nothing away. */
export function stockKey(dungeon: Dungeon, stock: Stock, rooms = [...stockedRooms(dungeon, stock)]): string {
  const { quest } = dungeon;
  const key = rooms.join("\n").split("\n");
  return callout(
    "varto-key",
    "The key to every room, for the GM",
    [...(quest ? [`**Quest:** ${sentence(withLinks(quest.goal))}`, ""] : []), ...key],
    "folded",
  );
}
