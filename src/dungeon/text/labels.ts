import { runsAcross } from "../../drawing/compass";
import {
  type Counted,
  type Named,
  type Noun,
  finds,
  gathered,
  nounOf,
  some,
  someOfEach,
} from "../../english/nouns";
import { capital, listed, lowerArticle, plural, present, sentence } from "../../english/words";
import type { Foe } from "../../fight/events";
import { plainText } from "../../markdown/plain";
import { type Escape, PLAIN, type Voice } from "../../markdown/voice";
import { literal } from "../../markdown/write";
import { living } from "../../party/party";
import { exitsOf, hasBeasts } from "../legal";
import { byWall } from "../map/grid";
import { type Door, DungeonMap, type Exit, type Place, type Room } from "../map/map";
import { type Dungeon, levelOf } from "../state";
import { countOf, roomName } from "./events";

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
  if (place.kind === "room" && place.number === 0 && place.level > 1)
    return `The stair of level ${place.level}`;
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

/** "Goblin 2" is a Goblin. */
export function kindOf({ name }: Pick<Foe, "name">): string {
  return name.replace(/ \d+$/, "");
}

/** A foe or an item, which is known by its plain words, as its table wrote it. */
export function nounFor({ things }: Dungeon, name: string): Noun {
  const find = (words: string): Named | undefined =>
    things.get(words) ?? [...things.values()].find((thing) => plainText(thing.name) === words);
  return nounOf(find(name) ?? find(kindOf({ name })) ?? { name: literal(kindOf({ name })) });
}

/** A foe with no numbers stands for its whole group. */
export function countFoes(dungeon: Dungeon, place: Place, foes: readonly Foe[]): Counted[] {
  const groups = place.kind === "room" ? place.metBeasts.map(countOf) : [];
  return gathered(
    foes.map((foe) => {
      const noun = nounFor(dungeon, foe.name);
      const at = foe.unstated ? groups.findIndex((met) => met.noun.written === noun.written) : -1;
      return { noun, count: at < 0 ? 1 : (groups.splice(at, 1)[0]?.count ?? 1) };
    }),
  );
}

export function foesIn(dungeon: Dungeon, place: Place): Counted[] {
  const unmet = place.kind === "room" ? place.unmetBeasts.map(countOf) : [];
  return gathered([...countFoes(dungeon, place, living(place.foes)), ...unmet]);
}

/** "a ring of black glass and two swords", in Markdown. */
export function itemNames(dungeon: Dungeon, items: readonly string[]): string[] {
  return finds(items.map((item) => nounFor(dungeon, item))).map((item) => some(item));
}

export function roomContents(dungeon: Dungeon, room: Room): string {
  return plainText(someOfEach([...foesIn(dungeon, room), ...finds(room.treasures.map(nounOf))]));
}

/** The player's name for a room, or else its table's, as plain text. */
export function nameOf({ names }: Dungeon, { number, rolled }: Room): string {
  return names.get(number) ?? plainText(rolled?.name ?? "");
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
  const [fallen, remark] = [fallenIn(dungeon, room), dungeon.remarks.get(room.number)];
  return present(
    stairs === room && "Stairs lead down.",
    goal?.room === room &&
      `The quest's goal ${dungeon.won ? "was" : "is"} here${goal.boss ? `, and its boss: ${name(plainText(goal.boss.name))}` : ""}.`,
    room.meeting.passed && hasBeasts(room) && "The party has got past these beasts.",
    fallen.length > 0 && `${listed(fallen.map(name))} fell here.`,
    remark && sentence(own(remark)),
  );
}

export function describeRoom(dungeon: Dungeon, room: Room): string {
  const ways = exitsOf(dungeon, room).map(({ facing, secret }) => (secret ? `${facing} (secret)` : facing));
  const exits = ways.length > 0 ? `${plural(ways.length, "exit")}: ${ways.join(", ")}.` : "No exits.";
  const place =
    room.number === 0
      ? `${nameOf(dungeon, room) ? fullName(dungeon, room) : "The entrance stair"}.`
      : `${fullName(dungeon, room)}, ${plural(room.size, "square")}: ${sentence(roomContents(dungeon, room) || "empty")} ${exits}`;
  return [place, ...roomNotes(dungeon, room, PLAIN)].join(" ");
}

export function leftBehind({ allRooms: rooms }: DungeonMap): string {
  const beasts = rooms.filter(hasBeasts).length;
  const treasures = rooms.filter((room) => room.treasures.length > 0).length;
  return listed(
    present(
      beasts > 0 && `beasts in ${plural(beasts, "room")}`,
      treasures > 0 && `treasure in ${plural(treasures, "room")}`,
    ),
  );
}

export function sumUpDungeon({ map, party }: Dungeon, escape: Escape): string[] {
  const names = (alive: boolean): string =>
    listed(party.heroes.filter(({ hp }) => hp > 0 === alive).map(({ name }) => escape(name)));
  return [
    `${plural(map.allRooms.length, "room")} mapped, with ${party.xp} XP and ${party.gold} gp won.`,
    party.items.length > 0 && `Carrying: ${listed(party.items.map(escape))}.`,
    leftBehind(map) !== "" && `Left behind: ${leftBehind(map)}.`,
    names(true) !== "" && `Alive: ${names(true)}.`,
    names(false) !== "" && `Slain: ${names(false)}.`,
  ].filter((line) => line !== false);
}
