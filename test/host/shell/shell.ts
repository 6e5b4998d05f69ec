import { iconButton } from "../api/icons";
import { consuming, rootScope } from "../api/scope";
import type { App } from "../app";
import { askToReset, CommandPalette, SettingsDialog } from "./dialogs";
import { drawFileList } from "./file-list";
import { savedTheme, setTheme } from "./layout";

const isNarrow = () => window.matchMedia("(max-width: 700px)").matches;

async function createNote({ fileManager, vault, workspace }: App): Promise<void> {
  const file = await vault.create(await fileManager.getAvailablePathForAttachment("Untitled.md"), "");
  await workspace.getLeaf().openFile(file, { state: { mode: "source" } });
}

function toggleRightSidebar({ workspace }: App): void {
  const front = workspace.leaves.find(({ parent }) => parent.area === "right")?.parent.front;
  if (!workspace.rightSplit.el.classList.toggle("is-collapsed") && front) void workspace.revealLeaf(front);
  workspace.requestSaveLayout();
}

/** Draws the window around the notes: the banner, the ribbon and the sidebars. */
export function drawShell(app: App): void {
  const { workspace, commands } = app;
  const container = document.body.createDiv("app-container");
  const banner = container.createEl("header", "host-banner");
  banner.createSpan({ text: "This is a stand-in for Obsidian. Your notes stay in this browser." });
  banner.createEl("button", { text: "Reset demo vault" }).addEventListener("click", () => askToReset(app));

  const body = container.createDiv("workspace");
  const ribbon = body.createEl("nav", { cls: "workspace-ribbon", attr: { "aria-label": "Ribbon" } });
  const files = body.createEl("nav", {
    cls: "workspace-split mod-left-split",
    attr: { "aria-label": "Files" },
  });
  body.append(workspace.rootSplit.el, workspace.rightSplit.el);
  // On a narrow screen the file list covers the note, so it is only open while it is wanted.
  const tuckFilesAway = () => isNarrow() && files.addClass("is-collapsed");
  tuckFilesAway();

  const button = (parent: HTMLElement, icon: string, id: string, name: string, callback: () => unknown) => {
    commands.addCommand({ id, name, callback });
    iconButton(parent, icon, name, callback);
  };
  const openPalette = () => new CommandPalette(app).open();
  const toggleMode = () => workspace.recentNote?.toggleMode();
  const toggleTheme = () => setTheme(savedTheme() === "dark" ? "light" : "dark");
  const newNote = () => createNote(app).then(tuckFilesAway);

  button(ribbon, "panel-left", "app:toggle-left-sidebar", "Toggle file list", () =>
    files.classList.toggle("is-collapsed"),
  );
  iconButton(ribbon, "terminal", "Open command palette", openPalette);
  ribbon.append(app.ribbonEl);
  button(ribbon, "panel-right", "app:toggle-right-sidebar", "Toggle right sidebar", () =>
    toggleRightSidebar(app),
  );
  button(ribbon, "sun-moon", "theme:toggle-light-dark", "Toggle light/dark mode", toggleTheme);
  button(ribbon, "settings", "app:open-settings", "Open settings", () => new SettingsDialog(app).open());
  const filesHeader = files.createDiv("view-header");
  filesHeader.createDiv({ cls: "view-header-title", text: "Demo vault" });
  button(filesHeader, "square-pen", "file-explorer:new-file", "New note", newNote);
  drawFileList(app, files, tuckFilesAway);

  commands.addCommand({ id: "markdown:toggle-preview", name: "Toggle reading view", callback: toggleMode });
  rootScope.register(["Mod"], "p", consuming(openPalette));
  rootScope.register(["Mod"], "e", consuming(toggleMode));
  rootScope.register(
    ["Mod"],
    "s",
    consuming(() => workspace.recentNote?.saver.saveOrTell()),
  );
}
