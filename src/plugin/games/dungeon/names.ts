// The dungeon's title, and each room's menu.
import type { DungeonEvent } from "../../../dungeon/events";
import type { Room } from "../../../dungeon/map/map";
import { roomNumbered } from "../../../dungeon/map/shown";
import { LONGEST_NAME, LONGEST_REMARK, setRoomText, setText } from "../../../dungeon/names";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import { roomName } from "../../../dungeon/text/events";
import { nameOf } from "../../../dungeon/text/labels";
import { present } from "../../../english/words";
import { linkTarget, linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import type { LineEdit } from "../../../save/fence";
import type { MenuChoice } from "../../../views/controller";
import { linkTo } from "../../link-to";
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

export function retitle(locked: LockedDungeon): Promise<void> {
  const { state, parsed } = locked.game;
  const text = "Leave it empty for the title that the seed gives.";
  return askWords(
    locked,
    { title: "The dungeon's title", text, label: "Title", value: state.title, longest: LONGEST_NAME },
    (words) => setText(parsed, "title", words),
  );
}

function rename(locked: LockedDungeon, number: number): Promise<void> {
  const { state, parsed } = locked.game;
  const room = roomNumbered(state, number);
  const wording = {
    title: `Rename ${roomName(number)}`,
    text: "The name changes on the map. What the journal says already stays as it is.",
    label: "Name",
    value: nameOf(state, room),
    placeholder: plainText(room.rolled?.name ?? ""),
    longest: LONGEST_NAME,
  };
  return askWords(locked, wording, (words) => setRoomText(parsed, "room", number, words));
}

function remark(locked: LockedDungeon, number: number): Promise<void> {
  const { state, parsed } = locked.game;
  const wording = {
    title: `A remark on ${roomName(number)}`,
    text: `It can hold [[links]]. Leave it empty for none.${state.stock ? " Players see it once the party has found the room." : ""}`,
    label: "Remark",
    value: state.remarks.get(number) ?? "",
    longest: LONGEST_REMARK,
  };
  return askWords(locked, wording, (words) => setRoomText(parsed, "remark", number, words));
}

async function linkNote(locked: LockedDungeon, number: number): Promise<void> {
  const { varto, game } = locked;
  const note = await pick(
    varto.app,
    `Link ${roomName(number)} to which note?`,
    (query) => noteChoices(varto.app, query),
    "No note has that name.",
  );
  if (!note) return;
  const link = linkTo(varto.app, note, locked.file.path);
  const said = game.state.remarks.get(number) ?? "";
  if (!said.includes(link))
    await locked.edit({ edits: setRoomText(game.parsed, "remark", number, `${said} ${link}`.trim()) });
}

export function roomMenu(
  controller: Shared,
  dungeon: Dungeon,
  { number }: Room,
  canEdit: boolean,
): MenuChoice[] {
  const { varto, saved } = controller.view;
  if (!saved) return [];
  const { path } = saved.file;
  const said = dungeon.remarks.get(number);
  const edit = (title: string, icon: string, task: typeof rename): MenuChoice => ({
    title,
    icon,
    run: () => controller.withLock((locked) => task(locked, number)),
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
      number > 0 && {
        title: "Go to its journal entry",
        icon: "book-open",
        run: () => runAndReport(varto, () => goToEntry(saved, number)),
      },
    ),
    ...links.map((link): MenuChoice => ({
      title: `Open “${link.text}”`,
      icon: "file-text",
      run: () => runAndReport(varto, () => varto.app.workspace.openLinkText(linkTarget(link), path, "tab")),
    })),
  ];
}
