import { linkTarget, linksIn } from "../markdown/links";
import { isToNote } from "../save/links";
import { addButton } from "./button";
import type { Controller } from "./controller";

/** Opens the note that a foe's name, as its table wrote it, links to. */
export function addFoeNoteButton(
  parent: HTMLElement,
  name: string,
  written: string | undefined,
  controller: Pick<Controller, "openNote">,
): void {
  const link = linksIn(written ?? "").find(isToNote);
  if (!link) return;
  addButton(parent, {
    action: "open-note",
    which: `foe ${name}`,
    label: `Open the note for ${name}`,
    icon: "file-text",
    press: () => controller.openNote(`[[${linkTarget(link)}]]`),
  });
}
