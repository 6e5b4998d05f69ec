import { capital, listed, plural } from "../journal/words";
import { living } from "../party/party";
import type { Door, Exit, Room } from "./map/chart";
import { FACINGS, type Side } from "./map/grid";
import { foeNames } from "./story";
import { PLAIN, beastName, roomName } from "./phrases";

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
  const [first, last] =
    exit.facing === "north" || exit.facing === "south" ? ["left", "right"] : ["upper", "lower"];
  const nth = sameWall.indexOf(exit);
  const places = { 2: [first, last], 3: [first, "middle", last] }[sameWall.length];
  const place = sameWall.length > 1 ? ` (${places?.[nth] ?? nth + 1})` : "";
  return `${capital(exit.facing)} ${exit.secret ? "secret door" : "exit"}${place}`;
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
