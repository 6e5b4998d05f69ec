// Each room's menu.
import type { Room } from "../../../dungeon/map/map";
import { LONGEST_NAME, LONGEST_REMARK, keyOfRoom, setRoomText } from "../../../dungeon/names";
import type { Dungeon } from "../../../dungeon/state";
import { nameOf } from "../../../dungeon/text/labels";
import { roomName } from "../../../dungeon/text/places";
import { present } from "../../../english/words";
import { linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import type { MenuChoice } from "../../../views/controller";
import { linkFrom } from "../../party/linked";
import { editAndSay } from "../../party/locked-game";
import type { Field, Typed } from "../../prompts/form";
import { buttonsOf } from "../../prompts/form-parts";
import { pickNote } from "../../prompts/picker";
import { askAndUse } from "../../prompts/prompt";
import { runAndReport } from "../../report";
import { menuChoice } from "../menu";
import { goToEntry } from "./go-to-entry";
import type { LockedDungeon, SharedController } from "./locked";
import { followLink } from "./notes";

interface Wording extends Omit<Field, "name"> {
  title: string;
  text: string;
  longest: number;
}

function askWords(
  locked: LockedDungeon,
  room: Room,
  key: "room" | "remark",
  { title, text, longest, ...field }: Wording,
): Promise<void> {
  const read = (value: Typed): string => {
    const words = value("words");
    if (words.length > longest)
      throw new Error(`That is ${words.length} characters, and the most is ${longest}.`);
    return words;
  };
  const form = {
    title,
    text,
    fields: [{ ...field, name: "words" }],
    buttons: buttonsOf({ save: "Save" }),
    read,
  };
  return askAndUse(locked.varto, form, async (words) => {
    if (words !== field.value)
      await editAndSay(locked, setRoomText(locked.game.parsed, key, room, words), "Saved.");
  });
}

function remarkOn({ remarks }: Dungeon, room: Room): string {
  return remarks.get(keyOfRoom(room)) ?? "";
}

function rename(locked: LockedDungeon, room: Room): Promise<void> {
  return askWords(locked, room, "room", {
    title: `Rename ${roomName(room)}`,
    text: "The name changes on the map. What the journal says already stays as it is.",
    label: "Name",
    value: nameOf(locked.game.state, room),
    placeholder: plainText(room.rolled?.name ?? ""),
    longest: LONGEST_NAME,
  });
}

function remark(locked: LockedDungeon, room: Room): Promise<void> {
  const { state } = locked.game;
  return askWords(locked, room, "remark", {
    title: `A remark on ${roomName(room)}`,
    text: `It can hold [[links]]. Leave it empty for none.${state.stock ? " Players see it once the party has found the room." : ""}`,
    label: "Remark",
    value: remarkOn(state, room),
    longest: LONGEST_REMARK,
  });
}

async function linkNote(locked: LockedDungeon, room: Room): Promise<void> {
  const { varto, game } = locked;
  const note = await pickNote(varto.app, `Link ${roomName(room)} to which note?`, "No note has that name.");
  if (!note) return;
  const link = linkFrom(locked, note);
  const said = remarkOn(game.state, room);
  if (!said.includes(link))
    await locked.edit({ edits: setRoomText(game.parsed, "remark", room, `${said} ${link}`.trim()) });
}

export function roomMenu(
  controller: SharedController,
  dungeon: Dungeon,
  room: Room,
  canEdit: boolean,
): MenuChoice[] {
  const { varto, saved } = controller.view;
  if (!saved) return [];
  const said = remarkOn(dungeon, room);
  const edit = (title: string, icon: string, task: typeof rename): MenuChoice | false =>
    canEdit && menuChoice(title, icon, () => controller.withLock((locked) => task(locked, room)));
  const links = linksIn(said).filter((link) => !/^[a-z]+:/i.test(link.path));
  return present(
    edit("Rename", "pencil", rename),
    edit(said ? "Change the remark" : "Add a remark", "message-square", remark),
    edit("Link to a note", "link", linkNote),
    room.number > 0 &&
      menuChoice("Go to its journal entry", "book-open", () =>
        runAndReport(varto, async () => goToEntry(saved, room.number, await controller.journalOf(saved))),
      ),
    ...links.map((link) =>
      menuChoice(`Open “${link.text}”`, "file-text", () => followLink(saved, link, true)),
    ),
  );
}
