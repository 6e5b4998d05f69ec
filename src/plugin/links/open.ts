import type { TFile } from "obsidian";
import { type Link, linkTarget, linksIn } from "../../markdown/links";
import { type Playing, askWhichNote } from "./follow";

/** The note that a game's link most likely means. Playing has made sure of it. */
export function noteAt({ varto, file }: Playing, link = ""): TFile | null {
  const path = linksIn(link)[0]?.path;
  return (path && varto.links.meaning(file, path).notes[0]) || null;
}

/** Following a link to no note makes one. That is done only if it `mayBeNew`, and has never led anywhere. */
export async function openLink(home: Playing, link: Link, mayBeNew: boolean): Promise<boolean> {
  const { varto, file } = home;
  const { notes, isSure, hasLed } = varto.links.meaning(file, link.path);
  const note = isSure ? notes[0] : await askWhichNote(home, link.path, notes);
  if (!note && (hasLed || !mayBeNew)) return false;
  await varto.app.workspace.openLinkText(
    linkTarget({ ...link, path: note?.path ?? link.path }),
    file.path,
    "tab",
  );
  return true;
}
