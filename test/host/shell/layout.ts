import type { App } from "../app";
import type { ViewState } from "../workspace/leaf";
import { popouts } from "../workspace/popout";

export type Theme = "light" | "dark";

interface Layout {
  main?: ViewState;
  right: ViewState[];
  rightIsOpen: boolean;
}

const WELCOME = "Welcome to Varto.md";

export function setTheme(theme: Theme): void {
  localStorage.setItem("theme", theme);
  for (const win of [window, ...popouts]) {
    win.document.body.toggleClass("theme-light", theme === "light");
    win.document.body.toggleClass("theme-dark", theme === "dark");
  }
}

export function savedTheme(): Theme {
  const preferred = window.matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return (localStorage.getItem("theme") as Theme | null) ?? preferred;
}

/** Reopens the last note and the sidebar's views, which stay deferred until they are seen. */
export async function restoreLayout({ workspace, vault }: App): Promise<void> {
  const saved = JSON.parse(localStorage.getItem("layout") ?? "null") as Layout | null;
  const leaf = workspace.getLeaf();
  const last = saved?.main?.state?.file;
  const lastFile = typeof last === "string" ? vault.getFileByPath(last) : null;
  const file = lastFile ?? vault.getFileByPath(WELCOME);
  workspace.setActiveLeaf(leaf);
  if (file) await leaf.openFile(file, { state: lastFile ? saved?.main?.state : {} });
  for (const state of saved?.right ?? []) {
    const side = workspace.getRightLeaf(false);
    await side.defer(state);
    if (saved?.rightIsOpen) await workspace.revealLeaf(side);
  }

  const save = () => {
    const layout: Layout = {
      main: workspace.getMostRecentLeaf()?.getViewState(),
      right: workspace.leaves
        .filter(({ parent }) => parent.area === "right")
        .map((side) => side.getViewState()),
      rightIsOpen: !workspace.rightSplit.el.hasClass("is-collapsed"),
    };
    localStorage.setItem("layout", JSON.stringify(layout));
  };
  workspace.on("layout-change", save);
  workspace.on("save-layout", save);
  workspace.finishLayout();
}
