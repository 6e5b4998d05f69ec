import { refuge } from "../../../dungeon/legal";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON, ROOM_COUNT } from "../../../dungeon/state";
import { listed } from "../../../markdown/words";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { living, named } from "../../../party/party";
import { READY_PARTY } from "../../../party/ready-made";
import { mentionsOf, renameInLog } from "../../../party/rename";
import { between } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { changeSetting, setLines, settingsFor } from "../../../save/header";
import type { DungeonDesk } from "../../../views/controller";
import type { Stage } from "../../display/game-view";
import { openInSidebar } from "../../display/sidebar";
import { DUNGEON_FIELDS, askHero } from "../../prompts/heroes";
import { askForm } from "../../prompts/prompt";
import { askSettlement, fightOutcomes } from "../../prompts/settlement";
import { linkedMap } from "../../properties";
import { type Page, activePage } from "../../saving/results";
import type { Seat } from "../../saving/saved-game";
import { markdownPanes } from "../../saving/writer";
import { act, announce, commitSettings, readPlayable, sharedDesk } from "../controller";
import { gameMenu } from "../game-commands";
import { type Journal, playOnMap, undoOnMap } from "./actions";

/** The session note that the map is seen from, if it is one; or else the map's own note. */
async function journalFor({ varto, venue, inSidebar }: Stage, { file: map }: Seat): Promise<Journal> {
  const view = markdownPanes(varto.app).find(({ containerEl }) => containerEl === venue.pane());
  const page: Page | null = inSidebar
    ? activePage(varto)
    : view?.file
      ? { file: view.file, editor: view.editor }
      : null;
  const plays =
    page && (page.file === map || linkedMap(varto, page.file, await varto.writer.read(page.file)) === map);
  return plays ? { ...page, atCursor: inSidebar } : { file: map, atCursor: false };
}

async function play(stage: Stage, seat: Seat, body: readonly string[], action: DungeonAction): Promise<void> {
  await playOnMap(seat, body, action, await journalFor(stage, seat));
}

async function addMembers(
  seat: Seat,
  body: readonly string[],
  from: "ready-made" | "form" | "note",
): Promise<void> {
  const typed = from === "ready-made" ? null : await askHero(seat.varto, DUNGEON_FIELDS, from);
  const heroes = from === "ready-made" ? READY_PARTY : typed ? [typed] : [];
  const { sheet } = readPlayable(DUNGEON, body);
  const lines = [...settingsFor(sheet, "hero").map(({ value }) => value), ...heroes.map(writeHero)];
  if (await commitSettings(seat, DUNGEON, body, setLines(sheet, "hero", lines)))
    seat.varto.stages.announce(`Joined: ${listed(heroes.map(({ name }) => name))}.`);
}

async function editMember(stage: Stage, seat: Seat, body: readonly string[], who: string): Promise<void> {
  const { state, sheet } = readPlayable(DUNGEON, body);
  const member = named(state.party.members, who);
  const choice = await askForm(seat.varto, {
    title: who,
    fields: [
      { name: "hp", label: `Hit points now, of ${member.hero.hp}`, value: String(member.hp), numeric: true },
    ],
    buttons: [
      { id: "correct", label: "Set hit points" },
      { id: "edit", label: "Edit name and numbers" },
      // Without them, the log would make no sense.
      ...(mentionsOf(who, DUNGEON.grammar, body, sheet).length > 0
        ? []
        : [{ id: "remove", label: "Remove" }]),
    ],
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, member.hero.hp), value("hp")) : button,
  });
  if (typeof choice === "number")
    return choice === member.hp ? undefined : play(stage, seat, body, { deed: "correct", who, hp: choice });
  const hero = choice === "edit" ? await askHero(seat.varto, DUNGEON_FIELDS, member.hero) : null;
  const setting = settingsFor(sheet, "hero")[state.party.members.indexOf(member)];
  if (setting && hero) {
    const renamed = renameInLog(who, hero.name, DUNGEON.grammar, body, sheet);
    await commitSettings(seat, DUNGEON, body, [
      ...changeSetting(setting, rewriteHero(setting, hero)),
      ...renamed,
    ]);
  } else if (setting && choice === "remove")
    await commitSettings(seat, DUNGEON, body, [{ kind: "remove", line: setting.line }]);
}

async function setLimit(seat: Seat, body: readonly string[]): Promise<void> {
  const { state, sheet } = readPlayable(DUNGEON, body);
  const lines = await askForm(seat.varto, {
    title: "Number of rooms",
    text: "Most dungeons never end by themselves. At this many rooms, the remaining exits are sealed. Leave it empty for no limit.",
    fields: [{ name: "rooms", label: "Rooms", value: String(state.limit ?? ""), numeric: true }],
    buttons: [{ id: "set", label: "Set" }],
    read: (value) => (value("rooms") ? [String(readValue("rooms", ROOM_COUNT, value("rooms")))] : []),
  });
  if (lines) await commitSettings(seat, DUNGEON, body, setLines(sheet, "rooms", lines));
}

export function dungeonDesk(stage: Stage): DungeonDesk {
  const desk: DungeonDesk = {
    ...sharedDesk(stage, DUNGEON, () => [
      { title: "Type a member", icon: "user-plus", run: () => desk.addMembers("form") },
      { title: "Add a member from a note", icon: "file-user", run: () => desk.addMembers("note") },
      { title: "Set the number of rooms", icon: "brick-wall", run: () => desk.setLimit() },
      ...gameMenu(stage),
    ]),
    play: (action) => act(stage, (seat, body) => play(stage, seat, body, action)),
    undo: () =>
      act(stage, async (seat, body) => {
        if (await undoOnMap(seat, body, activePage(stage.varto)?.file ?? seat.file))
          announce(stage, "Undone.");
      }),
    settle: () =>
      act(stage, async (seat, body) => {
        const dungeon = readPlayable(DUNGEON, body).state;
        const settlement = await askSettlement(
          stage.varto,
          living(dungeon.party.members),
          fightOutcomes(refuge(dungeon) !== undefined),
        );
        if (settlement) await play(stage, seat, body, { deed: "settle", settlement });
      }),
    addMembers: (from) => act(stage, (seat, body) => addMembers(seat, body, from)),
    editMember: (who) => act(stage, (seat, body) => editMember(stage, seat, body, who)),
    setLimit: () => act(stage, setLimit),
    openInSidebar: stage.inSidebar ? undefined : () => act(stage, openInSidebar),
  };
  return desk;
}
