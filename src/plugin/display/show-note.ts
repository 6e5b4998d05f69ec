import type { App, TFile } from "obsidian";
import { panesOn } from "../saving/panes";

/** In the tab that has it, or else in a new one. */
export async function showNote(app: App, note: TFile): Promise<void> {
  const open = panesOn(app, note)[0]?.leaf;
  if (open) app.workspace.setActiveLeaf(open, { focus: true });
  else await app.workspace.getLeaf("tab").openFile(note);
}
