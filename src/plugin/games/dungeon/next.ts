// The note of the next expedition. An expedition has one, unless the player asks for another.
import type { TFile } from "obsidian";
import { freshSeed } from "../../../dice/seeded";
import { goesOnFrom, nextExpedition, nextSeed } from "../../../dungeon/campaign/next";
import type { DungeonEvent } from "../../../dungeon/events";
import { setText, titleFor } from "../../../dungeon/names";
import { DUNGEON } from "../../../dungeon/rulebook";
import { fullEntry } from "../../../dungeon/text/journal";
import { storyEntry } from "../../../dungeon/text/story/entry";
import { present } from "../../../english/words";
import { bodyOf, makeFence } from "../../../save/fence";
import { fencesOf, seedOf } from "../../../save/locate";
import { playable, readGame } from "../../../save/replay";
import { linkTo } from "../../link-to";
import { seeLinks } from "../../links/follow";
import { noteAt } from "../../links/open";
import { divideSpoils } from "../../party/spoils";
import { askForm } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { markdownPanes } from "../../saving/panes";
import type { LockedDungeon } from "./locked";

interface Successor {
  file: TFile;
  actions: readonly DungeonEvent[][];
}

function pathFor({ file }: LockedDungeon, seed: string, copy: number): string {
  const folder = file.path.slice(0, -file.name.length);
  return `${folder}${titleFor(seed)}${copy > 1 ? ` ${copy}` : ""}.md`;
}

/** The editor's own undo can take the header's link away, so it is also looked for where it would have been put. */
async function successorOf(locked: LockedDungeon): Promise<Successor | undefined> {
  const { varto, game } = locked;
  const [linked, seed] = [noteAt(locked, game.state.next), nextSeed(game.state)];
  const named: TFile[] = [];
  for (let file; (file = varto.app.vault.getFileByPath(pathFor(locked, seed, named.length + 1)));)
    named.push(file);
  for (const file of present(linked, ...named))
    for (const fence of fencesOf(await varto.writer.read(file), DUNGEON.language)) {
      const { state, actions } = readGame(DUNGEON, bodyOf(fence));
      const isLater = state?.campaign?.number === (game.state.campaign?.number ?? 1) + 1;
      if (seedOf(fence) === seed || (file === linked && isLater)) return { file, actions };
    }
  return undefined;
}

async function createNote(locked: LockedDungeon, seed: string): Promise<TFile | null> {
  const { varto, file, game } = locked;
  const link = linkTo(varto.app, file, pathFor(locked, seed, 1));
  const start = (): ReturnType<typeof nextExpedition> => nextExpedition(game.state, link, seed);
  const body = await runWithPlayer(varto, start, { home: file.path, real: false });
  const { state } = playable(readGame(DUNGEON, body));
  const entry = (varto.settings.now.journalStyle === "story" ? storyEntry : fullEntry)(state);
  const text = `Expedition ${state.campaign?.number}, after ${link}.\n\n${makeFence(DUNGEON.language, body)}\n\n${entry}\n\n`;
  if (!(await locked.isUnchanged())) return null;
  for (let copy = 1; ; copy++) {
    const made = await varto.writer.create(pathFor(locked, seed, copy), text);
    if (!made) continue;
    seeLinks({ varto, file: made }, body);
    return made;
  }
}

async function noteToOpen(locked: LockedDungeon): Promise<TFile | null> {
  const { state } = locked.game;
  const known = await successorOf(locked);
  if (!known) return createNote(locked, nextSeed(state));
  if (goesOnFrom(state, known.actions)) return known.file;
  const wanted = await askForm(locked.varto, {
    title: "The party has gone on already",
    text: `“${known.file.basename}” was begun from this expedition, which has changed since. That note stays as it is, whichever you pick.`,
    buttons: [
      { id: "open", label: "Open it" },
      { id: "another", label: "Begin another from here" },
    ],
    read: (_, button) => button,
  });
  return wanted === "another" ? createNote(locked, freshSeed()) : wanted === "open" ? known.file : null;
}

export async function goOn(locked: LockedDungeon): Promise<void> {
  const { varto, file, game } = locked;
  const note = await noteToOpen(locked);
  if (!note) return;
  if (noteAt(locked, game.state.next) !== note)
    await locked.edit({ edits: setText(game.parsed, "next", linkTo(varto.app, note, file.path)) });
  const { workspace } = varto.app;
  const open = markdownPanes(varto.app).find((pane) => pane.file === note)?.leaf;
  if (open) workspace.setActiveLeaf(open, { focus: true });
  else await workspace.getLeaf("tab").openFile(note);
  varto.announcer.say(`The next expedition is in “${note.basename}”.`);
}

/** What the party has taken on cannot be paid from here as well. What was divided before can still be. */
export async function divideUnlessGoneOn(locked: LockedDungeon, isOver: boolean): Promise<void> {
  const known = isOver && (await successorOf(locked));
  const refusal =
    known && `The party has taken its spoils on to “${known.file.basename}”. Divide them there.`;
  await divideSpoils(locked, isOver, refusal || undefined);
}
