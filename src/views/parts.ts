import { setIcon } from "obsidian";
import { type IconName, icon } from "../drawing/icons";
import { type Shape, shape } from "../drawing/shape";
import type { Fighter } from "../party/party";

export function addShape(parent: Element, { tag, attributes, content }: Shape): SVGElement {
  const element = parent.createSvg(tag, { attr: attributes });
  if (typeof content === "string") element.textContent = content;
  else for (const child of content) addShape(element, child);
  return element;
}

export function addIcon(parent: Element, name: IconName): SVGElement {
  return addShape(
    parent,
    shape("svg", { class: "varto-glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, [
      icon(name, 12, 12, 24),
    ]),
  );
}

let ids = 0;

export function uniqueId(): string {
  return `varto-${++ids}`;
}

/** Obsidian shows an `aria-label` as a tooltip, which on a large element is in the way. */
export function nameQuietly(element: Element, holder: HTMLElement, name: string): void {
  const id = uniqueId();
  holder.createSpan({ text: name, attr: { id, hidden: "" } });
  element.setAttribute("aria-labelledby", id);
}

export interface ButtonPlan {
  action: string;
  label: string;
  press: (button: HTMLElement) => void;
  /** Tells apart buttons with one action, so that focus returns to the right one. */
  which?: string;
  primary?: boolean;
  /** A Lucide icon, shown in place of the label. */
  icon?: string;
}

let lastPressed = "";

export function addButton(
  parent: HTMLElement,
  { action, label, press, which = "", primary, icon: iconName }: ButtonPlan,
): HTMLButtonElement {
  const button = parent.createEl("button", {
    attr: { type: "button", "data-action": action, "data-focus": action + which },
  });
  button.toggleClass("varto-primary", primary === true);
  if (iconName) {
    button.addClass("varto-tool");
    button.setAttribute("aria-label", label);
    setIcon(button, iconName);
  } else {
    button.setText(label);
  }
  button.addEventListener("click", ({ detail, pointerType }) => {
    // The second half of a double click must not press whatever has taken the first button's place.
    if (pointerType === "mouse" && detail > 1 && lastPressed !== action + which) return;
    lastPressed = action + which;
    press(button);
  });
  return button;
}

/** A name, hit points as words and as a bar, and a line of detail. */
export function addFighter(
  parent: HTMLElement,
  { name, hp, max }: Fighter,
  detail: string,
  showHp = true,
): void {
  parent.addClass("varto-fighter");
  parent.toggleClass("varto-slain", hp === 0);
  parent.toggleClass("varto-hurt", hp * 3 <= max);
  parent.createSpan({ cls: "varto-name", text: name });
  if (showHp) {
    parent.createSpan({ cls: "varto-hp", text: hp > 0 ? `${hp} / ${max} hp` : "Slain" });
    parent
      .createSpan({ cls: "varto-bar" })
      .setCssProps({ "--varto-share": String(Math.min(1, hp / Math.max(1, max))) });
  }
  if (detail) parent.createSpan({ cls: "varto-detail", text: detail });
}

export function addTally(
  parent: HTMLElement,
  counts: readonly [icon: IconName | null, text: string][],
): void {
  const tally = parent.createDiv({ cls: "varto-tally" });
  for (const [name, text] of counts) {
    const item = tally.createSpan();
    if (name) addIcon(item, name);
    item.appendText(text);
  }
}

const RECENT_LINES = 14;

/** The latest action's lines stand out at the foot, with earlier ones faded above. */
export function addRecent<Event>(
  parent: HTMLElement,
  actions: readonly Event[][],
  tell: (events: Event[]) => string[],
): void {
  const recent = parent.createDiv({
    cls: "varto-recent",
    attr: { role: "group", tabindex: 0, "data-focus": "recent" },
  });
  nameQuietly(recent, parent, "Latest events");
  const list = recent.createDiv({ attr: { role: "list" } });
  const lines = actions
    .slice(-4)
    .flatMap((events, index, shown) =>
      tell(events).map((text) => ({ text, latest: index === shown.length - 1 })),
    );
  const keep = Math.max(RECENT_LINES, lines.filter(({ latest }) => latest).length);
  for (const { text, latest } of lines.slice(-keep)) {
    const item = list.createDiv({ attr: { role: "listitem" } });
    item.toggleClass("varto-latest", latest);
    // Odd pieces are the dice, in their brackets.
    text
      .split(/(\([^()]*d[\d%][^()]*\))/)
      .forEach((piece, index) =>
        index % 2 ? item.createSpan({ cls: "varto-dice", text: piece }) : item.appendText(piece),
      );
  }
}

export const ARROWS: Record<string, "north" | "east" | "south" | "west" | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** Keeps one tab stop in a group, on whichever of its parts has the focus. */
export function rove(group: Element, part: HTMLElement | SVGElement): void {
  group.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  part.setAttribute("tabindex", "0");
  part.focus({ preventScroll: true });
}
