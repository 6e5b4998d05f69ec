import { type App, MarkdownView, type TFile, type WorkspaceLeaf } from "obsidian";
import { addButton } from "../../views/button";
import { runAndReport, showWarning } from "../report";
import { codeMirrorOf, isEditing, panesOn } from "./panes";

/** Reading view has no way to ask. */
function isInSight(pane: MarkdownView, line: number): boolean {
  const view = isEditing(pane) && pane.containerEl.isShown() && codeMirrorOf(pane);
  if (!view || line >= view.state.doc.lines) return false;
  const top = view.documentTop + view.lineBlockAt(view.state.doc.line(line + 1).from).top;
  const sight = view.scrollDOM.getBoundingClientRect();
  return top >= sight.top && top + view.defaultLineHeight <= sight.bottom;
}

function leafFor(app: App, file: TFile): WorkspaceLeaf {
  return panesOn(app, file)[0]?.leaf ?? app.workspace.getLeaf("tab");
}

export async function goToLine(app: App, file: TFile, line: number): Promise<void> {
  await leafFor(app, file).openFile(file, { active: true, eState: { line } });
}

/** The cursor stays where the player is writing. In a callout, it would also lay the source bare. */
export async function scrollToLine(app: App, file: TFile, line: number): Promise<void> {
  const leaf = leafFor(app, file);
  await leaf.openFile(file, { active: true, eState: { scroll: line } });
  const { view } = leaf;
  if (!(view instanceof MarkdownView)) return;
  // Obsidian does not document `scroll`, so each mode is also asked in a way that it does.
  if (!isEditing(view)) return view.currentMode.applyScroll(line);
  const start = { line, ch: 0 };
  view.editor.scrollIntoView({ from: start, to: start }, true);
}

const SHOWN_MS = 6000;

/** Says where something was written, with a way to go there, unless the player can see it. */
export function sayWhere(app: App, file: TFile, line: number): void {
  const panes = panesOn(app, file);
  // By then the editor has measured what was added.
  window.requestAnimationFrame(() => {
    if (panes.some((pane) => isInSight(pane, line))) return;
    const message = createFragment();
    message.appendText(`Written in “${file.basename}”, at line ${line + 1}. `);
    addButton(message.createSpan(), {
      action: "show",
      label: "Show",
      press: () => runAndReport({ app }, () => goToLine(app, file, line)),
    });
    showWarning(message, "written", SHOWN_MS);
  });
}
