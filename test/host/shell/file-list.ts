import { setIcon } from "../api/icons";
import { Menu } from "../api/menu";
import { debounce } from "../api/utilities";
import type { App } from "../app";
import { type TAbstractFile, TFile, TFolder } from "../vault/files";
import { askToDelete, askToRename } from "./dialogs";

/** A folder shows this many files at a time, so that a huge vault stays quick. */
const PAGE = 200;
const byName = new Intl.Collator(undefined, { numeric: true });

function showFileMenu(app: App, file: TFile, event: MouseEvent): void {
  event.preventDefault();
  const menu = new Menu();
  const add = (title: string, icon: string, action: () => unknown) =>
    menu.addItem((item) => item.setTitle(title).setIcon(icon).onClick(action));
  add("Open to the right", "separator-vertical", () => app.workspace.getLeaf("split").openFile(file));
  add("Open in new window", "picture-in-picture-2", () => app.workspace.getLeaf("window").openFile(file));
  add("Rename...", "pen-line", () => askToRename(app, file));
  add("Delete", "trash-2", () => askToDelete(app, file));
  menu.showAtMouseEvent(event);
}

export function drawFileList(app: App, parent: HTMLElement, onOpened: () => void): void {
  const el = parent.createDiv("nav-files-container");
  const closed = new WeakSet<TFolder>();
  const shown = new WeakMap<TFolder, number>();

  const drawFile = (list: HTMLElement, file: TFile) => {
    const row = list.createEl("button", { cls: "nav-file-title", attr: { "data-path": file.path } });
    row.createSpan({ text: file.extension === "md" ? file.basename : file.name });
    row.toggleClass("is-active", file === app.workspace.getActiveFile());
    row.addEventListener("click", () => void app.workspace.getLeaf().openFile(file).then(onOpened));
    row.addEventListener("contextmenu", (event) => showFileMenu(app, file, event));
  };

  const drawFolder = (list: HTMLElement, folder: TFolder) => {
    const details = list.createEl("details", { attr: { open: closed.has(folder) ? null : "" } });
    const summary = details.createEl("summary", "nav-folder-title");
    setIcon(summary, "chevron-right");
    summary.createSpan({ text: folder.name });
    details.addEventListener("toggle", () => (details.open ? closed.delete(folder) : closed.add(folder)));
    drawChildren(details.createDiv("nav-folder-children"), folder);
  };

  const drawChildren = (list: HTMLElement, folder: TFolder) => {
    const rank = (file: TAbstractFile) => Number(file instanceof TFile);
    const children = [...folder.children].sort((a, b) => rank(a) - rank(b) || byName.compare(a.name, b.name));
    const count = shown.get(folder) ?? PAGE;
    for (const child of children.slice(0, count)) {
      if (child instanceof TFolder) drawFolder(list, child);
      else if (child instanceof TFile) drawFile(list, child);
    }
    if (children.length <= count) return;
    const more = list.createEl("button", {
      cls: "nav-file-title",
      text: `${children.length - count} more...`,
    });
    more.addEventListener("click", () => {
      shown.set(folder, count + PAGE);
      draw();
    });
  };

  const draw = () => {
    el.empty();
    drawChildren(el, app.vault.getRoot());
  };
  const drawSoon = debounce(draw, 30, true);
  for (const event of ["create", "rename", "delete"]) app.vault.on(event, drawSoon);
  app.workspace.on("file-open", (file: TFile | null) => {
    for (const row of el.findAll("[data-path]"))
      row.toggleClass("is-active", row.dataset.path === file?.path);
  });
  draw();
}
