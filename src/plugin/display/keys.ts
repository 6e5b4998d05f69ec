import type { Component } from "obsidian";
import { isEnterOrSpace, isShortcut, letterOf } from "../../views/access";

/** Reaching the editor, these would move its cursor into the fence and open the source. */
const PRESSES = ["pointerdown", "mousedown", "click", "dblclick"] as const;
const EDITS = ["paste", "cut", "beforeinput"] as const;
const EDITING_KEYS = ["Enter", "Backspace", "Delete"];

export interface KeyHandlers {
  undo(): void;
  /** Back to the writing. */
  leave(): void;
}

/** A browser types at the selection, even when the focus is elsewhere. The editor keeps its own record of it. */
function dropSelection(root: HTMLElement): void {
  const selection = root.win.getSelection();
  if (selection?.anchorNode && !(root.contains(selection.anchorNode) && root.contains(selection.focusNode)))
    selection.removeAllRanges();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onKey(root: HTMLElement, event: KeyboardEvent, handlers: KeyHandlers): void {
  const { key, shiftKey, altKey } = event;
  dropSelection(root);
  if (isShortcut(event) && !altKey && ["z", "y"].includes(letterOf(event))) {
    if (letterOf(event) === "z" && !shiftKey) handlers.undo();
  } else if (isShortcut(event) && !EDITING_KEYS.includes(key)) {
    // Obsidian's own hotkeys still work.
    return;
  } else if (key === "Escape") {
    handlers.leave();
  } else {
    // The focus moves on with the game, so a key that is held would play one action after another.
    const pressable = event.repeat ? "button[data-repeats]" : "button";
    const pressesButton = isEnterOrSpace(event) && (event.target as Element).matches(pressable);
    if (pressesButton || !(key.length === 1 || EDITING_KEYS.includes(key))) return event.stopPropagation();
  }
  swallow(event);
}

/** Nothing that is pressed in a game reaches the note around it. */
export function keepKeys(owner: Component, root: HTMLElement, handlers: KeyHandlers): void {
  // Otherwise a press on a part that takes no focus would give it to the editor.
  root.tabIndex = -1;
  for (const type of PRESSES) owner.registerDomEvent(root, type, (event) => event.stopPropagation());
  for (const type of EDITS) owner.registerDomEvent(root, type, swallow);
  owner.registerDomEvent(root, "focusin", () => dropSelection(root));
  owner.registerDomEvent(root, "keydown", (event) => onKey(root, event, handlers));
}
