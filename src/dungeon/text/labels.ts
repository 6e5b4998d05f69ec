import { FACINGS, runsAcross } from "../../drawing/compass";
import { capital, counted, listed, plural } from "../../markdown/words";
import { type Foe, living } from "../../party/party";
import type { Escape } from "../../party/text";
import { hasBeasts } from "../legal";
import type { Side } from "../map/grid";
import type { Door, Exit, Place, Room } from "../map/map";
import type { Dungeon } from "../state";
import { PLAIN, beastName, roomName } from "./events";

/** Clockwise from the north wall, and along each wall as it is read. */
export function byWall(one: Side, other: Side): number {
  return (
    FACINGS.indexOf(one.facing) - FACINGS.indexOf(other.facing) ||
    one.at[0] + one.at[1] - other.at[0] - other.at[1]
  );
}

/** "North exit", with its place along the wall if that has several. */
export function exitName(exit: Exit): string {
  const sameWall = exit.room.exits.filter(({ facing }) => facing === exit.facing).sort(byWall);
  const [first, last] = runsAcross(exit.facing) ? ["left", "right"] : ["upper", "lower"];
  const nth = sameWall.indexOf(exit);
  const places = { 2: [first, last], 3: [first, "middle", last] }[sameWall.length];
  const place = sameWall.length > 1 ? ` (${places?.[nth] ?? nth + 1})` : "";
  return `${capital(exit.facing)} ${exit.secret ? "secret door" : "exit"}${place}`;
}

export function placeName(place: Place): string {
  return place.kind === "room" ? capital(roomName(place.number)) : "At a door";
}

export function endName(end: Exit | Door): string {
  if (end.kind === "exit") return `${exitName(end)} of ${roomName(end.room.number)}`;
  const state = end.open
    ? "open"
    : end.trap === "armed"
      ? "trapped"
      : end.lock === "locked"
        ? "locked"
        : "shut";
  return `${capital(state)} door ${end.passage.from.facing} of ${roomName(end.passage.from.room.number)}`;
}

export function roomContents(room: Room): string {
  const things = [
    foeNames(living(room.foes), String),
    ...room.unmetBeasts.map((beast) => beastName(beast, PLAIN)),
    ...room.treasures.map(({ name }) =>
      PLAIN.prose(name).replace(/^(?:An?|The) /, (article) => article.toLowerCase()),
    ),
  ];
  return listed(things.filter(Boolean));
}

export function describeRoom(room: Room): string {
  if (room.number === 0) return "The entrance stair";
  const exits =
    room.exits.length > 0
      ? `${plural(room.exits.length, "exit")}: ${room.exits.map(({ facing }) => facing).join(", ")}`
      : "No exits";
  return `Room ${room.number}, ${room.size} squares: ${roomContents(room) || "empty"}. ${exits}`;
}

/** "Goblin 2" is a Goblin. */
export function kindOf({ name }: Foe): string {
  return name.replace(/ \d+$/, "");
}

export function foeNames(foes: readonly Foe[], escape: Escape): string {
  return counted(foes.map((foe) => escape(kindOf(foe))));
}

export function sumUpDungeon({ map, party }: Dungeon, escape: Escape): string[] {
  const names = (alive: boolean): string =>
    listed(party.heroes.filter(({ hp }) => hp > 0 === alive).map(({ name }) => escape(name)));
  const beasts = map.rooms.filter(hasBeasts).length;
  const treasures = map.rooms.filter((room) => room.treasures.length > 0).length;
  const left = [
    beasts > 0 && `beasts in ${plural(beasts, "room")}`,
    treasures > 0 && `treasure in ${plural(treasures, "room")}`,
  ];
  return [
    `${plural(map.rooms.length, "room")} mapped, with ${party.xp} XP and ${party.gold} gp won.`,
    party.items.length > 0 && `Carrying: ${listed(party.items.map(escape))}.`,
    left.some(Boolean) && `Left behind: ${listed(left.filter((part) => part !== false))}.`,
    names(true) !== "" && `Alive: ${names(true)}.`,
    names(false) !== "" && `Slain: ${names(false)}.`,
  ].filter((line) => line !== false);
}
