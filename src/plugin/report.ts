import { type App, Modal, Notice } from "obsidian";
import { Stopped } from "../dice/procedure";
import { capital, sentence } from "../markdown/words";

export function messageOf(error: unknown): string {
  return sentence(capital(error instanceof Error ? error.message : String(error)));
}

/** A result that was rolled and could not be written. */
export class Unsaved extends Error {
  constructor(
    cause: unknown,
    readonly result: string,
  ) {
    super(messageOf(cause));
  }
}

const NOTICE_MS = 10_000;

export function showWarning(message: string): void {
  new Notice(message, NOTICE_MS);
}

function showUnsaved(app: App, { message, result }: Unsaved): void {
  const modal = new Modal(app).setTitle("This roll could not be written");
  modal.contentEl.addClass("varto-form");
  modal.contentEl.createEl("p", { text: message });
  const area = modal.contentEl
    .createEl("label", { text: "The result, for you to copy" })
    .createEl("textarea", { attr: { readonly: "", rows: 8 } });
  area.value = result;
  const copy = modal.contentEl
    .createDiv({ cls: "varto-actions" })
    .createEl("button", { text: "Copy", cls: "varto-primary" });
  copy.addEventListener("click", () => {
    area.select();
    area.win.navigator.clipboard.writeText(result).then(
      () => copy.setText("Copied"),
      () => copy.setText("Copy the selected text by hand"),
    );
  });
  modal.open();
  area.select();
}

/** Runs something that the player asked for, and tells them if it fails. */
export function runAndReport({ app }: { app: App }, task: () => Promise<unknown>): void {
  task().catch((error: unknown) => {
    if (error instanceof Unsaved) showUnsaved(app, error);
    else showWarning(messageOf(error) + (error instanceof Stopped ? " Nothing was written." : ""));
  });
}
