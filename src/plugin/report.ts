import type { App, Notice } from "obsidian";
import { Stopped } from "../dice/procedure";
import { capital, sentence } from "../english/words";
import { addButton } from "../views/button";
import { addDiv } from "../views/elements";
import { showNotice } from "./notice";
import { Dialog } from "./prompts/dialog";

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

/** A press that came too soon, or on a game that is no longer as it was drawn. It has cost nothing. */
export class Refused extends Error {}

const NOTICE_MS = 10_000;
const notices = new Map<string, Notice>();

/** A notice takes the place of the last of its `kind`, so that they never pile up. */
export function showWarning(
  message: string | DocumentFragment,
  kind = typeof message === "string" ? message : "",
  ms = NOTICE_MS,
): void {
  notices.get(kind)?.hide();
  for (const [other, { messageEl }] of notices) if (!messageEl.isConnected) notices.delete(other);
  notices.set(kind, showNotice(message, ms));
}

let unsavedText: HTMLTextAreaElement | null = null;

function showUnsaved(app: App, { message, result }: Unsaved): void {
  if (unsavedText) {
    if (!unsavedText.value.includes(result)) unsavedText.value += `\n\n${result}`;
    return;
  }
  const dialog = new Dialog(app).setTitle("This roll could not be written");
  const { contentEl } = dialog;
  contentEl.createEl("p", { text: message });
  const area = contentEl
    .createEl("label", { text: "The result, for you to copy" })
    .createEl("textarea", { attr: { readonly: "", rows: 8 } });
  area.value = result;
  const press = (copy: HTMLElement): void => {
    area.select();
    area.win.navigator.clipboard.writeText(area.value).then(
      () => copy.setText("Copied"),
      () => copy.setText("Copy the selected text by hand"),
    );
  };
  addButton(addDiv(contentEl, "varto-actions"), {
    action: "copy",
    label: "Copy",
    primary: true,
    press,
  });
  unsavedText = area;
  dialog.closing = () => (unsavedText = null);
  dialog.open();
  area.select();
}

function showRefusal({ message }: Refused): void {
  if (!notices.get("refused")?.messageEl.isConnected) showWarning(message, "refused");
}

/** Runs something that the player asked for, and tells them if it fails. */
export function runAndReport({ app }: { app: App }, task: () => Promise<unknown>): void {
  task().catch((error: unknown) => {
    if (error instanceof Unsaved) showUnsaved(app, error);
    else if (error instanceof Refused) showRefusal(error);
    else showWarning(messageOf(error) + (error instanceof Stopped ? " Nothing was written." : ""));
  });
}
