import type { TFile } from "obsidian";
import { actionDie } from "../../../dice/seeded";
import { type DungeonAction, playDungeon } from "../../../dungeon/play";
import { DUNGEON } from "../../../dungeon/state";
import { journalBlocks } from "../../../dungeon/text/journal";
import { describeRoom } from "../../../dungeon/text/labels";
import { tellPlainly } from "../../../dungeon/text/record";
import { removeBlock } from "../../../markdown/insert";
import { recordAction } from "../../../party/record";
import { sumUpBlows } from "../../../party/text";
import { linesWithKey } from "../../../save/header";
import { fencesOf } from "../../../save/locate";
import { dropLastAction } from "../../../save/log";
import { noteName } from "../../../tables/table";
import { situation } from "../../../views/dungeon/panel";
import { runWithPlayer } from "../../prompts/run-with-player";
import { messageOf, showWarning } from "../../report";
import { type NoteTarget, atEnd, inSession, writeResult } from "../../saving/results";
import type { SavedGame } from "../../saving/saved-game";
import type { Changer } from "../../saving/writer";
import { readPlayable } from "../controller";
import { seedOf } from "../find-game";

/** Where an action's story goes. */
export interface Journal extends NoteTarget {
  atCursor: boolean;
}

/** Plays an action on a map and writes it to the fence and the journal. Returns whether it was written. */
export async function playOnMap(
  saved: SavedGame,
  body: readonly string[],
  action: DungeonAction,
  journal: Journal,
  real?: boolean,
): Promise<boolean> {
  const { varto } = saved;
  const game = readPlayable(DUNGEON, body);
  const turn = game.actions.length + 1;
  const events = await runWithPlayer(varto, playDungeon(game.state, action), {
    die: actionDie(turn, game.seed),
    real,
  });
  const story = journalBlocks(game.state, events, turn).join("\n\n");
  const told = tellPlainly(events).join(" ");
  const apart = story !== "" && journal.file.path !== saved.file.path;
  if (apart) events.push({ is: "journal", note: journal.file.path });
  const place = journal.atCursor ? inSession : atEnd;
  const edits = recordAction(DUNGEON.grammar, game, events, { seed: game.seed });
  const together = story !== "" && !apart ? { also: () => place(story), editor: journal.editor } : {};
  // The map goes first: a journal entry for a move that the map lacks would be false.
  if (!(await saved.commit(body, { edits, rolled: story || told, ...together }))) return false;
  if (apart) {
    let before = "";
    await writeResult(varto, journal, story, (block) => (text, selection) => {
      before = text;
      return place(block)(text, selection);
    });
    varto.entries.watch(journal.file, before, story);
  }
  const { here } = game.state;
  const arrives = here.kind === "room" && events.some(({ is }) => is === "room" || is === "walk");
  const outcome = [
    sumUpBlows(events),
    arrives ? `${describeRoom(here)}.` : !game.state.ended && situation(game.state),
  ];
  varto.views.announce(`${outcome.filter(Boolean).join(" ")} In full: ${told}`);
  return true;
}

/** Takes back the last action, and whichever of its journal entries the player has left as they were. */
export async function undoOnMap(
  saved: SavedGame,
  body: readonly string[],
  fallback: TFile,
): Promise<boolean> {
  const { app, writer, entries } = saved.varto;

  const { state, actions, parsed } = readPlayable(DUNGEON, body);
  const events = actions.at(-1) ?? [];
  const story = journalBlocks(state, events, actions.length).join("\n\n");
  entries.forget(story);
  let removed = story === "";
  const seeds = fencesOf(await writer.read(saved.file), DUNGEON.language).map(seedOf);
  // Two maps with one seed write the same entries, and there is no telling whose is whose.
  const isShared = seeds.filter((other) => other === linesWithKey(parsed, "seed")[0]?.value).length > 1;
  const remove: Changer = (text) => {
    const edit = isShared ? null : removeBlock(text, story);
    removed = edit !== null;
    return { edits: edit ? [edit] : [] };
  };
  const path = events.find((event) => event.is === "journal")?.note;
  if (
    !(await saved.commit(body, {
      edits: dropLastAction(parsed),
      also: path || removed ? undefined : () => remove,
    }))
  )
    return false;
  let cause = isShared ? "Another map here has the same seed." : "No one entry matches it word for word.";
  try {
    if (path)
      await writer.edit(
        app.vault.getFileByPath(path) ??
          app.metadataCache.getFirstLinkpathDest(noteName(path), saved.file.path) ??
          fallback,
        remove,
      );
  } catch (error) {
    [removed, cause] = [false, messageOf(error)];
  }
  if (!removed) showWarning(`The action is undone, and the journal is left as it is. ${cause}`);
  return true;
}
