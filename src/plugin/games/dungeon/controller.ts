import { retreatRoom } from "../../../dungeon/legal";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON, ROOM_COUNT } from "../../../dungeon/state";
import { listed } from "../../../markdown/words";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { living, named } from "../../../party/party";
import { READY_PARTY } from "../../../party/ready-made";
import { mentionsOf, renameInLog } from "../../../party/rename";
import { between } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { changeHeaderLine, linesWithKey, setHeader } from "../../../save/header";
import type { DungeonController } from "../../../views/controller";
import type { GameView } from "../../display/game-view";
import { openInSidebar } from "../../display/sidebar";
import { DUNGEON_FIELDS, askHero } from "../../prompts/heroes";
import { askForm } from "../../prompts/prompt";
import { askSettlement, fightOutcomes } from "../../prompts/settlement";
import { linkedMap } from "../../properties";
import { type NoteTarget, activeNote } from "../../saving/results";
import type { SavedGame } from "../../saving/saved-game";
import { markdownPanes } from "../../saving/writer";
import { act, announce, commitHeader, gameController, readPlayable } from "../controller";
import { gameMenu } from "../game-commands";
import { type Journal, playOnMap, undoOnMap } from "./actions";

/** The session note that the map is seen from, if it is one; or else the map's own note. */
async function journalFor({ varto, host, inSidebar }: GameView, { file: map }: SavedGame): Promise<Journal> {
  const view = markdownPanes(varto.app).find(({ containerEl }) => containerEl === host.pane());
  const target: NoteTarget | null = inSidebar
    ? activeNote(varto)
    : view?.file
      ? { file: view.file, editor: view.editor }
      : null;
  const plays =
    target &&
    (target.file === map || linkedMap(varto, target.file, await varto.writer.read(target.file)) === map);
  return plays ? { ...target, atCursor: inSidebar } : { file: map, atCursor: false };
}

async function play(
  gameView: GameView,
  saved: SavedGame,
  body: readonly string[],
  action: DungeonAction,
): Promise<void> {
  await playOnMap(saved, body, action, await journalFor(gameView, saved));
}

async function addHeroes(
  saved: SavedGame,
  body: readonly string[],
  from: "ready-made" | "form" | "note",
): Promise<void> {
  const typed = from === "ready-made" ? null : await askHero(saved.varto, DUNGEON_FIELDS, from);
  const joining = from === "ready-made" ? READY_PARTY : typed ? [typed] : [];
  const { parsed } = readPlayable(DUNGEON, body);
  const lines = [...linesWithKey(parsed, "hero").map(({ value }) => value), ...joining.map(writeHero)];
  if (await commitHeader(saved, DUNGEON, body, setHeader(parsed, "hero", lines)))
    saved.varto.views.announce(`Joined: ${listed(joining.map(({ name }) => name))}.`);
}

async function editHero(
  gameView: GameView,
  saved: SavedGame,
  body: readonly string[],
  who: string,
): Promise<void> {
  const { state, parsed } = readPlayable(DUNGEON, body);
  const hero = named(state.party.heroes, who);
  const choice = await askForm(saved.varto, {
    title: who,
    fields: [
      { name: "hp", label: `Hit points now, of ${hero.stats.hp}`, value: String(hero.hp), numeric: true },
    ],
    buttons: [
      { id: "correct", label: "Set hit points" },
      { id: "edit", label: "Edit name and numbers" },
      // Without them, the log would make no sense.
      ...(mentionsOf(who, DUNGEON.grammar, body, parsed).length > 0
        ? []
        : [{ id: "remove", label: "Remove" }]),
    ],
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, hero.stats.hp), value("hp")) : button,
  });
  if (typeof choice === "number")
    return choice === hero.hp ? undefined : play(gameView, saved, body, { type: "correct", who, hp: choice });
  const stats = choice === "edit" ? await askHero(saved.varto, DUNGEON_FIELDS, hero.stats) : null;
  const headerLine = linesWithKey(parsed, "hero")[state.party.heroes.indexOf(hero)];
  if (headerLine && stats) {
    const renamed = renameInLog(who, stats.name, DUNGEON.grammar, body, parsed);
    await commitHeader(saved, DUNGEON, body, [
      ...changeHeaderLine(headerLine, rewriteHero(headerLine, stats)),
      ...renamed,
    ]);
  } else if (headerLine && choice === "remove")
    await commitHeader(saved, DUNGEON, body, [{ kind: "remove", line: headerLine.line }]);
}

async function setLimit(saved: SavedGame, body: readonly string[]): Promise<void> {
  const { state, parsed } = readPlayable(DUNGEON, body);
  const lines = await askForm(saved.varto, {
    title: "Number of rooms",
    text: "Most dungeons never end by themselves. At this many rooms, the remaining exits are sealed. Leave it empty for no limit.",
    fields: [{ name: "rooms", label: "Rooms", value: String(state.limit ?? ""), numeric: true }],
    buttons: [{ id: "set", label: "Set" }],
    read: (value) => (value("rooms") ? [String(readValue("rooms", ROOM_COUNT, value("rooms")))] : []),
  });
  if (lines) await commitHeader(saved, DUNGEON, body, setHeader(parsed, "rooms", lines));
}

export function dungeonController(gameView: GameView): DungeonController {
  const controller: DungeonController = {
    ...gameController(gameView, DUNGEON, () => [
      { title: "Type a hero", icon: "user-plus", run: () => controller.addHeroes("form") },
      { title: "Add a hero from a note", icon: "file-user", run: () => controller.addHeroes("note") },
      { title: "Set the number of rooms", icon: "brick-wall", run: () => controller.setLimit() },
      ...gameMenu(gameView),
    ]),
    play: (action) => act(gameView, (saved, body) => play(gameView, saved, body, action)),
    undo: () =>
      act(gameView, async (saved, body) => {
        if (await undoOnMap(saved, body, activeNote(gameView.varto)?.file ?? saved.file))
          announce(gameView, "Undone.");
      }),
    settle: () =>
      act(gameView, async (saved, body) => {
        const dungeon = readPlayable(DUNGEON, body).state;
        const settlement = await askSettlement(
          gameView.varto,
          living(dungeon.party.heroes),
          fightOutcomes(retreatRoom(dungeon) !== undefined),
        );
        if (settlement) await play(gameView, saved, body, { type: "settle", settlement });
      }),
    addHeroes: (from) => act(gameView, (saved, body) => addHeroes(saved, body, from)),
    editHero: (who) => act(gameView, (saved, body) => editHero(gameView, saved, body, who)),
    setLimit: () => act(gameView, setLimit),
    openInSidebar: gameView.inSidebar ? undefined : () => act(gameView, openInSidebar),
  };
  return controller;
}
