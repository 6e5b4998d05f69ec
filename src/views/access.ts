import type { Facing } from "../drawing/compass";

let ids = 0;

export function uniqueId(): string {
  return `varto-${++ids}`;
}

/** Obsidian shows an `aria-label` as a tooltip, which on a large element is in the way. */
export function nameQuietly(element: Element, holder: HTMLElement, name: string): void {
  const id = uniqueId();
  holder.createSpan({ text: name, attr: { id, hidden: "" } });
  element.setAttr("aria-labelledby", id);
}

export const ARROWS: Record<string, Facing | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

export const HAS_MENU = { "aria-haspopup": "menu" };

/** Keeps one tab stop in a group, on whichever of its parts has the focus. */
export function rove(group: Element, part: HTMLElement | SVGElement): void {
  group.querySelector('[tabindex="0"]')?.setAttr("tabindex", "-1");
  part.setAttr("tabindex", "0");
  part.focus({ preventScroll: true });
}

/** Such keys belong to Obsidian, and not to a game. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** On a layout with no Latin letters, a key goes by where it lies. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** The key belongs to an input method. WebKit marks the Enter that confirms one only by its `keyCode`. */
export function isComposing(event: { type: string; isComposing?: boolean; keyCode?: number }): boolean {
  return event.isComposing === true || event.keyCode === 229;
}

export function isEnterOrSpace({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key === " ";
}
