import type { App, MarkdownView, TFile } from "obsidian";
import { addButton } from "../../views/button";
import { runAndReport, showWarning } from "../report";
import { codeMirrorOf, markdownPanes } from "./panes";

/** Reading view has no way to ask. */
function isInSight(pane: MarkdownView, line: number): boolean {
  const view = pane.getMode() === "source" && pane.containerEl.isShown() ? codeMirrorOf(pane) : undefined;
  if (!view || line >= view.state.doc.lines) return false;
  const top = view.documentTop + view.lineBlockAt(view.state.doc.line(line + 1).from).top;
  const sight = view.scrollDOM.getBoundingClientRect();
  return top >= sight.top && top + view.defaultLineHeight <= sight.bottom;
}

export async function goToLine(app: App, file: TFile, line: number): Promise<void> {
  const leaf = markdownPanes(app).find((pane) => pane.file === file)?.leaf ?? app.workspace.getLeaf("tab");
  await leaf.openFile(file, { active: true, eState: { line } });
}

const SHOWN_MS = 6000;

/** The notes whose games have said where their entries go. Once is enough, while the player is in that note. */
const told = new WeakSet<TFile>();

/** Says where something was written, with a way to go there, unless the player can see it. */
export function sayWhere(app: App, file: TFile, line: number, once = false): void {
  const panes = markdownPanes(app).filter((pane) => pane.file === file);
  if (once && told.has(file) && panes.some(({ containerEl }) => containerEl.isShown())) return;
  // By then the editor has measured what was added.
  window.requestAnimationFrame(() => {
    if (panes.some((pane) => isInSight(pane, line))) return;
    if (once) told.add(file);
    const message = createFragment();
    message.appendText(
      `${once ? "The story is being written in" : "Written in"} “${file.basename}”, at line ${line + 1}. `,
    );
    addButton(message.createSpan(), {
      action: "show",
      label: "Show",
      press: () => runAndReport({ app }, () => goToLine(app, file, line)),
    });
    showWarning(message, "written", SHOWN_MS);
  });
}
