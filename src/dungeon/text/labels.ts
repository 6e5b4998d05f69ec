import { runsAcross } from "../../drawing/compass";
import { whoIn } from "../../english/lists";
import { finds, some, someOfEach } from "../../english/nouns";
import {
  capital,
  labelled,
  listed,
  lowerArticle,
  plural,
  present,
  quoted,
  sentence,
  spaced,
} from "../../english/words";
import { plainText } from "../../markdown/plain";
import { PLAIN, type Voice } from "../../markdown/voice";
import { literal } from "../../markdown/write";
import { type Ending, endingOf } from "../ending";
import { isOnTrail } from "../expedition/trail";
import { exitsOf, hasBeasts } from "../legal";
import { byWall } from "../map/grid";
import type { Door, Exit, Place, Room } from "../map/map";
import { keyOfRoom } from "../names";
import { foesIn, nounFor, nounOfTreasure } from "../nouns";
import { type Dungeon, levelOf } from "../state";
import { beyond, roomName } from "./places";

/** "North exit", with its place along the wall if that has several. */
function exitName(exit: Exit): string {
  const sameWall = exit.room.exits.filter(({ facing }) => facing === exit.facing).sort(byWall);
  const [first, last] = runsAcross(exit.facing) ? ["left", "right"] : ["upper", "lower"];
  const nth = sameWall.indexOf(exit);
  const places = { 2: [first, last], 3: [first, "middle", last] }[sameWall.length];
  const place = sameWall.length > 1 ? ` (${places?.[nth] ?? nth + 1})` : "";
  return `${capital(exit.facing)} ${exit.secret ? "secret door" : "exit"}${place}`;
}

export function placeName(place: Place): string {
  return place.kind === "room" ? capital(roomName(place)) : "At a door";
}

function stateOf({ open, trap, lock }: Door): string {
  if (open) return "Open";
  if (trap === "armed") return "Trapped";
  return lock === "locked" ? "Locked" : "Shut";
}

export function endName(dungeon: Dungeon, end: Exit | Door): string {
  const trail = isOnTrail(dungeon, end) ? ", on the trail" : "";
  if (end.kind === "exit") return `${exitName(end)} of ${roomName(end.room)}${trail}`;
  return `${stateOf(end)} door ${beyond(end.passage.from)}${trail}`;
}

/** "a ring of black glass and two swords", in Markdown. */
export function itemNames(dungeon: Dungeon, items: readonly string[]): string[] {
  const nouns = new Map([...new Set(items)].map((item) => [item, nounFor(dungeon, item)]));
  return finds(items.flatMap((item) => nouns.get(item) ?? [])).map((item) => some(item));
}

export function roomContents(dungeon: Dungeon, room: Room): string {
  return plainText(someOfEach([...foesIn(dungeon, room), ...finds(room.treasures.map(nounOfTreasure))]));
}

/** The player's name for a room, or else its table's, as plain text. */
export function nameOf({ names }: Dungeon, room: Room): string {
  return names.get(keyOfRoom(room)) ?? plainText(room.rolled?.name ?? "");
}

/** "Room 3, the flooded ossuary". */
export function fullName(dungeon: Dungeon, place: Place): string {
  const name = place.kind === "room" && nameOf(dungeon, place);
  return placeName(place) + (name ? `, ${lowerArticle(name)}` : "");
}

export function fallenIn({ fallen }: Dungeon, place: Place): string[] {
  return [...fallen].flatMap(([hero, where]) => (where === place ? [hero] : []));
}

/** What is remembered of a room: who fell in it, and the player's remark. */
export function roomNotes(dungeon: Dungeon, room: Room, { name, own }: Voice): string[] {
  const { stairs, goal } = levelOf(dungeon, room);
  const [fallen, remark] = [fallenIn(dungeon, room), dungeon.remarks.get(keyOfRoom(room))];
  return present(
    room.meeting.passed && hasBeasts(room) && "The party has got past these beasts.",
    stairs === room && "Stairs lead down.",
    goal?.room === room &&
      `The quest's goal ${dungeon.won ? "was" : "is"} here${goal.boss ? `, and its boss: ${name(plainText(goal.boss.name))}` : ""}.`,
    fallen.length > 0 && `${listed(fallen.map(name))} fell here.`,
    quoted(remark, own),
  );
}

export function describeRoom(dungeon: Dungeon, room: Room): string {
  const ways = exitsOf(dungeon, room)
    .sort(byWall)
    .map(({ facing, secret }) => (secret ? `${facing} (secret)` : facing));
  const exits = ways.length > 0 ? `${plural(ways.length, "exit")}: ${ways.join(", ")}.` : "No other exit.";
  const place =
    room.number === 0
      ? `${nameOf(dungeon, room) || room.level > 1 ? fullName(dungeon, room) : "The entrance stair"}.`
      : `${fullName(dungeon, room)}, ${plural(room.size, "square")}: ${sentence(roomContents(dungeon, room) || "empty")} ${exits}`;
  return spaced(place, ...roomNotes(dungeon, room, PLAIN));
}

/** What becomes of the quest's thing, in Markdown. Empty if the quest has been changed since that was found. */
export function fateOfGoal({ quest, map }: Dungeon): string {
  const { ending, quest: goal } = map.goal?.found ?? {};
  return goal === quest?.goal ? quoted(ending) : "";
}

export function leftBehind({ roomsWithBeasts, roomsWithTreasure }: Ending): string {
  return listed(
    present(
      roomsWithBeasts > 0 && `beasts in ${plural(roomsWithBeasts, "room")}`,
      roomsWithTreasure > 0 && `treasure in ${plural(roomsWithTreasure, "room")}`,
    ),
  );
}

/** The present party's ending, as lines of the full record. */
export function sumUpDungeon(dungeon: Dungeon): string[] {
  const ending = endingOf(dungeon);
  const { rooms, xp, gold, items, alive, dead } = ending;
  const line = (label: string, words: readonly string[]): string => labelled(label, words.map(literal));
  return present(
    `${plural(rooms, "room")} mapped, with ${xp} XP${dungeon.campaign ? " won," : ""} and ${gold} gp in hand.`,
    line("Carrying", items),
    line("Left behind", present(leftBehind(ending))),
    line("Alive", alive),
    line("Slain", whoIn(dead)),
  );
}
