import type { App, TFile } from "obsidian";
import { markdownPanes } from "../saving/panes";

/** In the tab that has it, or else in a new one. */
export async function showNote(app: App, note: TFile): Promise<void> {
  const open = markdownPanes(app).find((pane) => pane.file === note)?.leaf;
  if (open) app.workspace.setActiveLeaf(open, { focus: true });
  else await app.workspace.getLeaf("tab").openFile(note);
}
