import { isolateHistory } from "@codemirror/commands";
import type { Editor, MarkdownView } from "obsidian";
import { type TextEdit, inOrder } from "../../markdown/text";
import { codeMirrorOf } from "./panes";

export interface NoteChange {
  edits: TextEdit[];
  /** Where the cursor goes, as an offset in the edited note. */
  cursor?: number;
  /** Scrolls to the cursor. Otherwise the page is held still. */
  reveal?: boolean;
  /** Where a result starts, as an offset in the edited note. */
  result?: number;
}

/** Null for a note that is not being edited. */
export type Selection = { from: number; to: number } | null;

/** Works out a change from the text at hand. */
export type Changer = (text: string, selection: Selection) => NoteChange;

export function selectionIn(editor: Editor | null): Selection {
  return (
    editor && {
      from: editor.posToOffset(editor.getCursor("from")),
      to: editor.posToOffset(editor.getCursor("to")),
    }
  );
}

/** CodeMirror joins quick edits, and one Ctrl+Z would then take the player's typing along with the action. */
const OWN_UNDO_STEP = { annotations: isolateHistory.of("full") };

/** `pane` is absent for an editor that is not a note's own, such as one on a canvas. */
export function transact(
  editor: Editor,
  pane: MarkdownView | undefined,
  { edits, cursor, reveal }: NoteChange,
  afterTyping: boolean,
): void {
  const ordered = inOrder(edits);
  const changes = ordered.map(({ from, to, insert }) => ({
    from: editor.offsetToPos(from),
    to: editor.offsetToPos(to),
    text: insert,
  }));
  const { left, top } = editor.getScrollInfo();
  const view = pane && codeMirrorOf(pane);
  // An editor may scroll to its cursor after a change. Scrolling back by pixels can miss, since it only
  // guesses the heights of blocks that have gone out of sight. A hidden pane reports that it is at the top.
  const still =
    !reveal && pane?.containerEl.isShown()
      ? view?.scrollSnapshot().map(view.state.changes(ordered))
      : undefined;
  if (afterTyping) view?.dispatch(OWN_UNDO_STEP);
  editor.transaction({ changes }, "varto");
  if (view && !reveal) {
    const selection = cursor === undefined ? undefined : { anchor: cursor };
    return view.dispatch({ ...OWN_UNDO_STEP, selection, effects: still });
  }

  view?.dispatch(OWN_UNDO_STEP);
  const position = cursor === undefined ? null : editor.offsetToPos(cursor);
  if (position) editor.setCursor(position);
  if (position && reveal) editor.scrollIntoView({ from: position, to: position });
  else window.requestAnimationFrame(() => editor.scrollTo(left, top));
}
