import { EditorView } from "@codemirror/view";
import { type App, type Editor, MarkdownView, type TFile } from "obsidian";
import { rememberingEach } from "../../markdown/remember";

export function markdownPanes(app: App): MarkdownView[] {
  return app.workspace
    .getLeavesOfType("markdown")
    .flatMap(({ view }) => (view instanceof MarkdownView ? [view] : []));
}

export function panesOn(app: App, file: TFile): MarkdownView[] {
  return markdownPanes(app).filter((pane) => pane.file === file);
}

export function paneWith(app: App, editor: Editor): MarkdownView | undefined {
  return markdownPanes(app).find((pane) => pane.editor === editor);
}

export function isEditing(pane: MarkdownView): boolean {
  return pane.getMode() === "source";
}

export function paneOf(app: App, element: HTMLElement): MarkdownView | undefined {
  return markdownPanes(app).find((view) => view.containerEl.contains(element));
}

/** The CodeMirror view behind a pane's editor. Other plugins put editors of their own in a pane. */
export function codeMirrorOf({ containerEl, editor }: MarkdownView): EditorView | undefined {
  const last = editor.lastLine();
  const length = editor.posToOffset({ line: last, ch: editor.getLine(last).length });
  const views = containerEl
    .findAll(".cm-editor")
    .flatMap((element) => EditorView.findFromDOM(element) ?? [])
    .filter(({ state: { doc } }) => doc.length === length && doc.lines === last + 1);
  const same =
    views.length > 1 ? views.filter(({ state }) => state.doc.toString() === editor.getValue()) : views;
  return same.length === 1 ? same[0] : undefined;
}

const texts = rememberingEach<Editor, string>();

/** `getValue` copies the whole note. CodeMirror makes a new document for any change, so the same one has the same text. */
export function textIn(app: App, editor: Editor): string {
  const pane = paneWith(app, editor);
  const doc = pane && codeMirrorOf(pane)?.state.doc;
  return doc ? texts(editor, doc, () => editor.getValue()) : editor.getValue();
}
