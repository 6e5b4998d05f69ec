import type { Command } from "../api/commands";
import { Modal } from "../api/modal";
import { Notice } from "../api/notice";
import { FuzzySuggestModal } from "../api/suggest";
import type { App } from "../app";
import type { TFile } from "../vault/files";

export class CommandPalette extends FuzzySuggestModal<Command> {
  constructor(app: App) {
    super(app);
    this.emptyStateText = "No commands found.";
    this.setPlaceholder("Select a command...");
    this.setInstructions([
      { command: "↑↓", purpose: "to navigate" },
      { command: "↵", purpose: "to use" },
      { command: "esc", purpose: "to dismiss" },
    ]);
  }

  getItems(): Command[] {
    const isPlugins = ({ id }: Command) => Number(id.startsWith(`${this.app.plugins.manifest.id}:`));
    return this.app.commands.listCommands().sort((a, b) => isPlugins(b) - isPlugins(a));
  }

  getItemText(command: Command): string {
    return command.name;
  }

  onChooseItem(command: Command): void {
    this.app.commands.executeCommandById(command.id);
  }
}

export class SettingsDialog extends Modal {
  override onOpen(): void {
    this.modalEl.addClass("mod-settings");
    this.setTitle(`${[...this.app.settingTabs.keys()].join(", ")} settings`);
    for (const tab of this.app.settingTabs.values()) {
      this.contentEl.append(tab.containerEl);
      tab.update();
    }
  }

  override onClose(): void {
    for (const tab of this.app.settingTabs.values()) tab.hide();
  }
}

/** Opens a small form, and returns the element that its fields go in. */
function confirmation(modal: Modal, verb: string, action: () => Promise<void>): HTMLElement {
  const form = modal.contentEl.createEl("form");
  const body = form.createDiv();
  const buttons = form.createDiv("modal-button-container");
  buttons.createEl("button", { cls: "mod-cta", text: verb });
  buttons
    .createEl("button", { type: "button", text: "Cancel" })
    .addEventListener("click", () => modal.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    modal.close();
    action().catch((error) => new Notice(String(error)));
  });
  modal.open();
  return body;
}

export function askToRename(app: App, file: TFile): void {
  const input = createEl("input", {
    type: "text",
    value: file.basename,
    attr: { "aria-label": "Name", required: "" },
  });
  const rename = () => app.vault.rename(file, `${file.parent?.path}/${input.value}.${file.extension}`);
  confirmation(new Modal(app).setTitle("Rename file"), "Rename", rename).append(input);
  input.select();
}

export function askToDelete(app: App, file: TFile): void {
  const body = confirmation(new Modal(app).setTitle("Delete file"), "Delete", () => app.vault.delete(file));
  body.setText(`"${file.name}" will be gone for good.`);
}

export function askToReset(app: App): void {
  const reset = async () => {
    await app.store.erase();
    for (const key of Object.keys(localStorage))
      if (key === "layout" || key.startsWith("vault-")) localStorage.removeItem(key);
    window.location.reload();
  };
  const body = confirmation(new Modal(app).setTitle("Reset demo vault"), "Reset", reset);
  body.setText("Every note and setting goes back to how it began. Your own notes are deleted.");
}
