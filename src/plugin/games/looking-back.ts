// A note that Varto has opened to show an old entry is being read. It does not become where the story is written.
import type { TFile } from "obsidian";
import { findFences } from "../../markdown/outline";
import { markdownPanes } from "../saving/panes";
import type { SavedGame } from "../saving/saved-game";
import type { JournalTarget } from "./add-entry";

interface LookBack {
  shown: TFile;
  /** As they were when it was shown. */
  words: string;
  writingIn: JournalTarget;
}

/** By the game's note. */
const looks = new WeakMap<TFile, LookBack>();

/** Without its fences, since playing changes the game's own, or its spacing, which a formatter may change. */
async function wordsIn({ varto }: SavedGame, file: TFile): Promise<string> {
  const text = await varto.writer.read(file);
  const fences = findFences(text);
  const isInFence = (line: number): boolean =>
    fences.some(({ first, last }) => first <= line && line <= last);
  return text
    .split(/\r\n?|\n/)
    .filter((_, line) => !isInFence(line))
    .join("")
    .replace(/[\s>]/g, "");
}

/** Where an entry goes, if the player acts from `target`. Typing in an old note makes it the journal again. */
async function whereWriting(saved: SavedGame, target: JournalTarget): Promise<JournalTarget> {
  const look = looks.get(saved.file);
  const isReading =
    look?.shown === target.file &&
    saved.varto.app.vault.getFileByPath(look.writingIn.file.path) !== null &&
    look.words === (await wordsIn(saved, look.shown));
  if (isReading) return look.writingIn;
  looks.delete(saved.file);
  return target;
}

/** Where an action's entry goes. A player who plays on from an old note is taken back to the one that they write in. */
export async function resumeWriting(saved: SavedGame, target: JournalTarget): Promise<JournalTarget> {
  const journal = await whereWriting(saved, target);
  const { app } = saved.varto;
  const pane =
    journal !== target && target.atCursor && markdownPanes(app).find(({ file }) => file === journal.file);
  if (!pane) return journal;
  looks.delete(saved.file);
  app.workspace.setActiveLeaf(pane.leaf, { focus: target.editor?.hasFocus() === true });
  return journal;
}

export async function lookBack(saved: SavedGame, shown: TFile, from: JournalTarget): Promise<void> {
  const writingIn = await whereWriting(saved, from);
  if (writingIn.file === shown) looks.delete(saved.file);
  else looks.set(saved.file, { shown, words: await wordsIn(saved, shown), writingIn });
}
