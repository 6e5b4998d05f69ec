import { Menu, type Plugin } from "obsidian";
import { attempt } from "../report";
import { type Page, activePage } from "../saving/results";
import type { Varto } from "../varto";
import { type NoteCommand, STARTER, VAULT_COMMANDS, noteCommands } from "./list";

export function addCommands(plugin: Plugin, varto: Varto): void {
  const commands = noteCommands();
  const applies = (command: NoteCommand, page: Page): boolean => command.applies?.(varto, page) !== false;
  for (const command of commands) {
    const { id, name, icon } = command;
    const checkCallback = (checking: boolean): boolean => {
      const page = activePage(varto);
      if (!page || !applies(command, page)) return false;
      if (!checking) attempt(varto, () => command.run(varto, page));
      return true;
    };
    plugin.addCommand({ id, name, icon, checkCallback });
  }
  for (const { run, ...command } of VAULT_COMMANDS)
    plugin.addCommand({ ...command, callback: () => attempt(varto, () => run(varto)) });

  const offer = (
    menu: Menu,
    { name, icon }: Pick<NoteCommand, "name" | "icon">,
    run: () => Promise<void>,
  ): Menu =>
    menu.addItem((item) =>
      item
        .setSection("varto")
        .setTitle(name)
        .setIcon(icon)
        .onClick(() => attempt(varto, run)),
    );
  const offerCommon = (menu: Menu, page: Page | null): void => {
    for (const command of commands)
      if (page && command.common && applies(command, page))
        offer(menu, command, () => command.run(varto, page));
  };
  plugin.addRibbonIcon("dices", "Varto", (event) => {
    const menu = new Menu();
    offerCommon(menu, activePage(varto));
    offer(menu, STARTER, () => STARTER.run(varto)).showAtMouseEvent(event);
  });
  plugin.registerEvent(
    plugin.app.workspace.on("editor-menu", (menu, editor, { file }) =>
      offerCommon(menu, file?.extension === "md" ? { file, editor } : null),
    ),
  );
}
