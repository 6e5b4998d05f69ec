// A dialog that shows something, where a prompt would ask.
import { addButton } from "../../views/button";
import type { Varto } from "../varto";
import { Dialog } from "./dialog";

/** It closes if the plugin is turned off. */
export function newScreen({ app, lifetime }: Varto, title: string): Dialog {
  const dialog = new Dialog(app).setTitle(title);
  lifetime.register(() => dialog.close());
  return dialog;
}

export function addCloseButton(dialog: Dialog, label: string): HTMLElement {
  const row = dialog.contentEl.createDiv({ cls: "varto-actions" });
  return addButton(row, { action: "close", label, primary: true, press: () => dialog.close() });
}
