// Each room's menu.
import type { DungeonEvent } from "../../../dungeon/events";
import type { Room } from "../../../dungeon/map/map";
import { LONGEST_NAME, LONGEST_REMARK, keyOfRoom, setRoomText } from "../../../dungeon/names";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import { nameOf } from "../../../dungeon/text/labels";
import { roomName } from "../../../dungeon/text/places";
import { present } from "../../../english/words";
import { linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import type { LineEdit } from "../../../save/fence";
import type { MenuChoice } from "../../../views/controller";
import { linkTo } from "../../link-to";
import { openLink } from "../../links/open";
import type { Field } from "../../prompts/form";
import { noteChoices, pick } from "../../prompts/picker";
import { askAndUse } from "../../prompts/prompt";
import { runAndReport } from "../../report";
import type { GameController } from "../game";
import { goToEntry } from "./go-to-entry";
import type { LockedDungeon } from "./locked";

type Shared = GameController<Dungeon, DungeonEvent, DungeonAction>;

interface Wording extends Omit<Field, "name"> {
  title: string;
  text: string;
  longest: number;
}

function askWords(
  locked: LockedDungeon,
  { title, text, longest, ...field }: Wording,
  edits: (words: string) => LineEdit[],
): Promise<void> {
  const read = (value: (name: string) => string): { words: string } => {
    if (value("words").length > longest)
      throw new Error(`That is ${value("words").length} characters, and the most is ${longest}.`);
    return { words: value("words") };
  };
  const form = {
    title,
    text,
    fields: [{ ...field, name: "words" }],
    buttons: [{ id: "save", label: "Save" }],
    read,
  };
  return askAndUse(locked.varto, form, async ({ words }) => {
    if (words !== field.value && (await locked.edit({ edits: edits(words) })))
      locked.varto.announcer.say("Saved.");
  });
}

function rename(locked: LockedDungeon, room: Room): Promise<void> {
  const { state, parsed } = locked.game;
  const wording = {
    title: `Rename ${roomName(room)}`,
    text: "The name changes on the map. What the journal says already stays as it is.",
    label: "Name",
    value: nameOf(state, room),
    placeholder: plainText(room.rolled?.name ?? ""),
    longest: LONGEST_NAME,
  };
  return askWords(locked, wording, (words) => setRoomText(parsed, "room", room, words));
}

function remark(locked: LockedDungeon, room: Room): Promise<void> {
  const { state, parsed } = locked.game;
  const wording = {
    title: `A remark on ${roomName(room)}`,
    text: `It can hold [[links]]. Leave it empty for none.${state.stock ? " Players see it once the party has found the room." : ""}`,
    label: "Remark",
    value: state.remarks.get(keyOfRoom(room)) ?? "",
    longest: LONGEST_REMARK,
  };
  return askWords(locked, wording, (words) => setRoomText(parsed, "remark", room, words));
}

async function linkNote(locked: LockedDungeon, room: Room): Promise<void> {
  const { varto, game } = locked;
  const note = await pick(
    varto.app,
    `Link ${roomName(room)} to which note?`,
    (query) => noteChoices(varto.app, query),
    "No note has that name.",
  );
  if (!note) return;
  const link = linkTo(varto.app, note, locked.file.path);
  const said = game.state.remarks.get(keyOfRoom(room)) ?? "";
  if (!said.includes(link))
    await locked.edit({ edits: setRoomText(game.parsed, "remark", room, `${said} ${link}`.trim()) });
}

export function roomMenu(controller: Shared, dungeon: Dungeon, room: Room, canEdit: boolean): MenuChoice[] {
  const { varto, saved } = controller.view;
  if (!saved) return [];
  const said = dungeon.remarks.get(keyOfRoom(room));
  const edit = (title: string, icon: string, task: typeof rename): MenuChoice => ({
    title,
    icon,
    run: () => controller.withLock((locked) => task(locked, room)),
  });
  const edits = [
    edit("Rename", "pencil", rename),
    edit(said ? "Change the remark" : "Add a remark", "message-square", remark),
    edit("Link to a note", "link", linkNote),
  ];
  const links = linksIn(said ?? "").filter((link) => !/^[a-z]+:/i.test(link.path));
  return [
    ...(canEdit ? edits : []),
    ...present<MenuChoice>(
      room.number > 0 && {
        title: "Go to its journal entry",
        icon: "book-open",
        run: () =>
          runAndReport(varto, async () => goToEntry(saved, room.number, await controller.journalOf(saved))),
      },
    ),
    ...links.map((link): MenuChoice => ({
      title: `Open “${link.text}”`,
      icon: "file-text",
      run: () =>
        runAndReport(varto, async () => {
          if (!(await openLink(saved, link, true)))
            throw new Error(`The note “${link.path}” cannot be found.`);
        }),
    })),
  ];
}
