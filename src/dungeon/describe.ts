import { capital, listed, plural } from "../journal/words";
import { living } from "../party/party";
import type { Door, Exit, Room } from "./map/chart";
import { foeNames } from "./story";
import { PLAIN, beastName, roomName } from "./phrases";

/** "North exit", numbered along the wall if it has several. */
export function exitName(exit: Exit): string {
  const along = exit.facing === "north" || exit.facing === "south" ? 0 : 1;
  const sameWall = exit.room.exits
    .filter(({ facing }) => facing === exit.facing)
    .sort((a, b) => a.at[along] - b.at[along]);
  return `${capital(exit.facing)} ${exit.secret ? "secret door" : "exit"}${sameWall.length > 1 ? ` ${sameWall.indexOf(exit) + 1}` : ""}`;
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
    ...room.lurking.map((beast) => beastName(beast, PLAIN)),
    ...room.treasures.map(({ name }) => PLAIN.prose(name)),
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
