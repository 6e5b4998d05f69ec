import { type MarkdownFileInfo, MarkdownView } from "obsidian";
import { spoken } from "../../english/spoken";
import { formatted } from "../../markdown/formatted";
import { insertInline } from "../../markdown/inline";
import { type Insertion, appendBlock, insertBlock } from "../../markdown/insert";
import { frontmatterOf } from "../../markdown/outline";
import { storyEnd } from "../../save/story-end";
import { Unsaved } from "../report";
import type { Varto } from "../varto";
import { sayWhere } from "./out-of-sight";
import type { Changer, NoteChange } from "./transact";
import type { NoteTarget, Target, Unrevealed } from "./writer";

/** Where in a note a result goes. */
export type Placement = (result: string) => Changer;

/** The editor in front. With the sidebar in focus, it is the note last worked in. */
export function activeTarget({ app: { workspace } }: Varto): Target | null {
  const recent = workspace.getMostRecentLeaf()?.view;
  return targetOf(workspace.activeEditor ?? (recent instanceof MarkdownView ? recent : null));
}

export function targetOf(info: Pick<MarkdownFileInfo, "file" | "editor"> | null): Target | null {
  const { file, editor } = info ?? {};
  return file?.extension === "md" ? { file, editor } : editor ? { file: null, editor } : null;
}

export function activeNote(varto: Varto): NoteTarget | null {
  const target = activeTarget(varto);
  return target?.file ? target : null;
}

export function typed(insertion: Insertion): NoteChange {
  const { cursor, from, result = from } = insertion;
  return { edits: [insertion], cursor, result, reveal: true };
}

/** The cursor and the page stay where they are. */
export function added(insertion: Insertion): NoteChange {
  return { edits: [insertion], result: insertion.result };
}

/** In Reading view there is no cursor, and the note's end stands in for it. */
export function atCursor(block: string): Changer {
  return (text, selection) =>
    selection ? typed(insertBlock(text, selection.to, block)) : added(appendBlock(text, block));
}

/** A cursor that was waiting at the story's end stays at its end. */
export function atStoryEnd(block: string): Changer {
  return (text, selection) => {
    const end = storyEnd(text);
    const insertion = insertBlock(text, end, block);
    return selection?.from === end ? { ...typed(insertion), reveal: false } : added(insertion);
  };
}

/** A cursor still at the top of a session note was never placed. */
export function inSession(block: string): Changer {
  return (text, selection) => {
    if (!selection) return atStoryEnd(block)(text, null);
    const isPlaced = selection.to > (frontmatterOf(text).at(-1)?.next ?? 0);
    return typed(insertBlock(text, isPlaced ? selection.to : storyEnd(text), block));
  };
}

export function inSentence(words: string): Changer {
  return (text, selection) =>
    selection ? typed(insertInline(text, selection.to, words)) : added(appendBlock(text, words));
}

/** If `result` cannot be written, the player is shown it. */
export function writeQuietly(
  varto: Varto,
  target: Target,
  result: string,
  place: Placement,
): Promise<Unrevealed> {
  return varto.writer.edit(target, place(result)).catch((error: unknown) => {
    throw new Unsaved(error, result);
  });
}

/** A screen reader is told of it. If it lands out of sight, the player is told where. */
export async function writeResult(
  varto: Varto,
  target: Target,
  result: string,
  place: Placement = atCursor,
): Promise<void> {
  const line = await writeQuietly(varto, target, formatted(result), place);
  if (target.file && line !== undefined) sayWhere(varto.app, target.file, line);
  varto.announcer.say(spoken(result));
}
