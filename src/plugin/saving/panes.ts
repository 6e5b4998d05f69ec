import { EditorView } from "@codemirror/view";
import { type App, MarkdownView } from "obsidian";

export function markdownPanes(app: App): MarkdownView[] {
  return app.workspace
    .getLeavesOfType("markdown")
    .flatMap(({ view }) => (view instanceof MarkdownView ? [view] : []));
}

export function paneOf(app: App, element: HTMLElement): MarkdownView | undefined {
  return markdownPanes(app).find((view) => view.containerEl.contains(element));
}

/** The CodeMirror view behind a pane's editor. Other plugins put editors of their own in a pane. */
export function codeMirrorOf({ containerEl, editor }: MarkdownView): EditorView | undefined {
  const last = editor.lastLine();
  const length = editor.posToOffset({ line: last, ch: editor.getLine(last).length });
  const views = [...containerEl.querySelectorAll<HTMLElement>(".cm-editor")]
    .flatMap((element) => EditorView.findFromDOM(element) ?? [])
    .filter(({ state: { doc } }) => doc.length === length && doc.lines === last + 1);
  const same =
    views.length > 1 ? views.filter(({ state }) => state.doc.toString() === editor.getValue()) : views;
  return same.length === 1 ? same[0] : undefined;
}
