import { Menu, type Plugin } from "obsidian";
import type { Command, NoteCommand } from "../command";
import type { Game } from "../games/game";
import { runAndReport } from "../report";
import { activeTarget, targetOf } from "../saving/results";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { STARTER, VAULT_COMMANDS, noteCommands } from "./list";

export function addCommands(plugin: Plugin, varto: Varto, games: readonly Game[]): void {
  const commands = noteCommands(games);
  const applies = (command: NoteCommand, target: Target): boolean =>
    command.applies?.(varto, target) !== false;
  for (const command of commands) {
    const { id, name, icon } = command;
    const checkCallback = (checking: boolean): boolean => {
      const target = activeTarget(varto);
      if (!target || !applies(command, target)) return false;
      if (!checking) runAndReport(varto, () => command.run(varto, target));
      return true;
    };
    plugin.addCommand({ id, name, icon, checkCallback });
  }
  for (const { run, ...command } of [...VAULT_COMMANDS, ...games.flatMap((game) => game.vaultCommands ?? [])])
    plugin.addCommand({ ...command, callback: () => runAndReport(varto, () => run(varto)) });

  const offer = (menu: Menu, { name, icon }: Command, run: () => Promise<void>): Menu =>
    menu.addItem((item) =>
      item
        .setSection("varto")
        .setTitle(name)
        .setIcon(icon)
        .onClick(() => runAndReport(varto, run)),
    );
  const offerCommon = (menu: Menu, target: Target | null): void => {
    for (const command of commands)
      if (target && command.common && applies(command, target))
        offer(menu, command, () => {
          // The menu has taken the focus. A dialog gives it back to whatever had it.
          varto.writer.editorFor(target)?.focus();
          return command.run(varto, target);
        });
  };
  plugin.addRibbonIcon("dices", "Varto", (event) => {
    const menu = new Menu();
    offerCommon(menu, activeTarget(varto));
    offer(menu, STARTER, () => STARTER.run(varto)).showAtMouseEvent(event);
  });
  plugin.registerEvent(
    plugin.app.workspace.on("editor-menu", (menu, editor, { file }) =>
      offerCommon(menu, targetOf({ file, editor })),
    ),
  );
}
