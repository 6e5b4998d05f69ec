import { type Editor, MarkdownView, type TFile } from "obsidian";
import { insertInline } from "../../markdown/inline";
import { type Insertion, appendBlock, insertBlock } from "../../markdown/insert";
import { frontmatterOf } from "../../markdown/outline";
import { spoken } from "../../markdown/write";
import { Unsaved } from "../report";
import type { Varto } from "../varto";
import type { Changer, NoteChange } from "./writer";

/** The note in which a command was given. */
export interface NoteTarget {
  file: TFile;
  editor?: Editor;
}

/** Where in a note a result goes. */
export type Placement = (result: string) => Changer;

/** With the sidebar in focus, it is the note last worked in. With a canvas in front, there is none. */
export function activeNote({ app: { workspace } }: Varto): NoteTarget | null {
  const recent = workspace.getMostRecentLeaf()?.view;
  const info = workspace.activeEditor ?? (recent instanceof MarkdownView ? recent : null);
  return info?.file?.extension === "md" ? { file: info.file, editor: info.editor } : null;
}

export function typed(insertion: Insertion): NoteChange {
  return { edits: [insertion], cursor: insertion.cursor, reveal: true };
}

/** In Reading view there is no cursor, and the note's end stands in for it. */
export function atCursor(block: string): Changer {
  return (text, selection) =>
    selection ? typed(insertBlock(text, selection.to, block)) : { edits: [appendBlock(text, block)] };
}

/** A cursor that was waiting at the end stays at the end. */
export function atEnd(block: string): Changer {
  return (text, selection) =>
    selection?.from === text.length
      ? { ...typed(insertBlock(text, text.length, block)), reveal: false }
      : { edits: [appendBlock(text, block)] };
}

/** A cursor still at the top of a session note was never placed, and the story belongs at the end. */
export function inSession(block: string): Changer {
  return (text, selection) => {
    const unplaced = selection && selection.to <= (frontmatterOf(text).at(-1)?.next ?? 0);
    return atCursor(block)(text, unplaced ? { from: text.length, to: text.length } : selection);
  };
}

export function inSentence(words: string): Changer {
  return (text, selection) =>
    selection ? typed(insertInline(text, selection.to, words)) : { edits: [appendBlock(text, words)] };
}

/** If `result` cannot be written, the player is shown it. */
export async function writeQuietly(
  varto: Varto,
  { file, editor }: NoteTarget,
  result: string,
  place: Placement,
): Promise<void> {
  try {
    await varto.writer.edit(file, place(result), editor);
  } catch (error) {
    throw new Unsaved(error, result);
  }
}

/** Also tells a screen reader. */
export async function writeResult(
  varto: Varto,
  target: NoteTarget,
  result: string,
  place: Placement = atCursor,
): Promise<void> {
  await writeQuietly(varto, target, result, place);
  varto.announcer.say(spoken(result));
}
