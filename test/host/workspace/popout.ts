import { installDomHelpers, setActiveWindow } from "../api/dom";
import { listenForHotkeys } from "../api/scope";
import { imitatePointer } from "../shell/input";

export const popouts = new Set<Window>();

/** Opens a second window, which is a realm of its own, dressed like the first. */
export function openPopout(onClose: () => void): HTMLElement {
  const win = window.open("", "", "popup,width=900,height=900");
  if (!win) throw new Error("The browser blocked the pop-out window.");
  const doc = win.document;
  // A blank window starts in quirks mode, and only a doctype written to it gets it out.
  doc.write('<!doctype html><html lang="en"><title>Pop-out</title><body>');
  doc.close();
  installDomHelpers(win);
  listenForHotkeys(win);
  imitatePointer(win);
  for (const sheet of document.head.findAll("style[data-sheet]")) doc.head.append(sheet.cloneNode(true));
  doc.body.className = document.body.className;
  popouts.add(win);
  win.addEventListener("pagehide", () => {
    popouts.delete(win);
    setActiveWindow(window);
    onClose();
  });
  window.addEventListener("pagehide", () => win.close());
  return doc.body.createEl("main", "workspace-split mod-root workspace-window");
}
