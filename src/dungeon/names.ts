// What the player calls a dungeon and its rooms. These are lines of the header: naming is no action.
import { chooser } from "../dice/seeded";
import type { LineEdit } from "../save/fence";
import { cleanSeed, linesWithKey, setHeader } from "../save/header";
import type { HeaderLine, ParsedFence } from "../save/parse";
import { quote, unquote } from "../save/syntax";
import type { Room } from "./map/map";
import type { Dungeon } from "./state";

export type RoomKey = "room" | "remark";

export const LONGEST_NAME = 80;
export const LONGEST_REMARK = 300;
const ROOM_KEY = /^(room|remark) *(\d+)(?: level (\d+))?$/;

/** Rooms are numbered across all levels, but each level has a room 0. */
export function keyOfRoom({ number, level }: Pick<Room, "number" | "level">): string {
  return number === 0 && level > 1 ? `0 level ${level}` : String(number);
}

/** A game with no `title` line shows this every time that it is opened, so these words never change. */
export function titleFor(seed: string): string {
  const choose = chooser(`title ${seed}`);
  const kind = choose(
    "Sunken",
    "Silent",
    "Forgotten",
    "Hollow",
    "Blind",
    "Weeping",
    "Buried",
    "Crooked",
    "Cold",
    "Nameless",
    "Shuttered",
    "Whispering",
    "Rusted",
    "Sleeping",
    "Bitter",
    "Lightless",
  );
  return `The ${kind} ${choose("Vaults", "Halls", "Undercroft", "Stair", "Cellars", "Galleries", "Keep", "Deeps", "Cloister", "Workings", "Barrow", "Maze")}`;
}

export function isRoomKey(key: string): boolean {
  return ROOM_KEY.test(key);
}

function linesFor({ header }: ParsedFence, kind: RoomKey): (HeaderLine & { room: string })[] {
  return header.flatMap((line) => {
    const [, found, number, level = 1] = ROOM_KEY.exec(line.key) ?? [];
    return found === kind
      ? { ...line, room: keyOfRoom({ number: Number(number), level: Number(level) }) }
      : [];
  });
}

/** Two devices may each have added a line. Here and below the last is used, as a name is not worth stopping a game for. */
export function readTitle(parsed: ParsedFence): string {
  const last = (key: string): string => unquote(linesWithKey(parsed, key).at(-1)?.value ?? "");
  return last("title") || titleFor(cleanSeed(last("seed")));
}

export function readNames(parsed: ParsedFence): Pick<Dungeon, "title" | "names" | "remarks"> {
  const read = (kind: RoomKey): Map<string, string> =>
    new Map(
      linesFor(parsed, kind).flatMap(({ room, value }) => (unquote(value) ? [[room, unquote(value)]] : [])),
    );
  return { title: readTitle(parsed), names: read("room"), remarks: read("remark") };
}

/** Empty text takes the line out. */
export function setText(parsed: ParsedFence, key: string, text: string): LineEdit[] {
  return setHeader(
    parsed,
    key,
    text ? [unquote(text) === text && !/`|<%|::/.test(text) ? text : quote(text, true)] : [],
  );
}

export function setRoomText(parsed: ParsedFence, kind: RoomKey, place: Room, text: string): LineEdit[] {
  const room = keyOfRoom(place);
  const written = linesFor(parsed, kind).filter((line) => line.room === room);
  return setText(parsed, written.at(-1)?.key ?? `${kind} ${room}`, text);
}

/** When a room is undone, its number will go to another. The player's words for it stay, as comments. */
export function setNamesAside(parsed: ParsedFence, body: readonly string[], room: number): LineEdit[] {
  return [...linesFor(parsed, "room"), ...linesFor(parsed, "remark")]
    .filter((written) => written.room === String(room))
    .map(({ line }) => ({ kind: "replace", line, text: `# ${body[line]?.trim() ?? ""}` }));
}
