import type { IconName } from "../drawing/icons";
import { groupBy, plural, present } from "../english/words";
import { type Fighter, type Party, isAlive, isBadlyHurt } from "../party/party";
import { nameQuietly } from "./access";
import { isolatingNames, mutingDice } from "./dice";
import { addDiv, addSpan } from "./elements";
import { addIcon } from "./svg";

export function addBar(parent: HTMLElement, { hp, max }: Fighter): void {
  addSpan(parent, "varto-bar").setCssProps({ "--varto-share": String(Math.min(1, hp / Math.max(1, max))) });
}

/** A name, hit points as words and as a bar, and a line of detail. */
export function addFighter(parent: HTMLElement, fighter: Fighter, detail: string, showHp = true): void {
  const { name, hp, max } = fighter;
  parent.addClass("varto-fighter");
  parent.toggleClass("varto-slain", !isAlive(fighter));
  parent.toggleClass("varto-hurt", isBadlyHurt(fighter));
  addSpan(parent, "varto-name", name);
  if (showHp) {
    addSpan(parent, "varto-hp", isAlive(fighter) ? `${hp} / ${max} hp` : "Slain");
    addBar(parent, fighter);
  }
  if (fighter.condition) addSpan(parent, "varto-condition", fighter.condition);
  if (detail) addSpan(parent, "varto-detail", detail);
}

type Count = [icon: IconName | null, text: string];

export function addTally(parent: HTMLElement, counts: readonly Count[]): void {
  const tally = addDiv(parent, "varto-tally");
  for (const [name, text] of counts) {
    const item = tally.createSpan();
    if (name) addIcon(item, name);
    item.appendText(text);
  }
}

export function addCarried(parent: HTMLElement, { potions, gold, xp }: Party, showsGold = true): void {
  addTally(
    parent,
    present<Count>(["potion", plural(potions, "potion")], showsGold && ["treasure", `${gold} gp`], [
      null,
      `${xp} XP`,
    ]),
  );
}

/** Each name once, with a label that says how many there are of it. */
export function countedNames(names: readonly string[]): [name: string, label: string][] {
  return groupBy(names, String).map(([name, { length }]) => [
    name,
    length > 1 ? `${name} (${length})` : name,
  ]);
}

export const READ_ONLY = "This game is read-only.";

const HINT_MS = 4000;

/** Says why a press did nothing, over the part of a board or map that is farther from it. */
export function showHint(holder: Element, pressed: Element | null, text: string): void {
  holder.querySelector(".varto-hint")?.remove();
  const [outer, inner] = [holder.getBoundingClientRect(), (pressed ?? holder).getBoundingClientRect()];
  const hint = addDiv(holder, "varto-hint", text);
  hint.toggleClass("varto-above", inner.top + inner.bottom > outer.top + outer.bottom);
  holder.win.setTimeout(() => hint.remove(), HINT_MS);
}

/** On a small screen, what a fight or a trap asks for may be below the edge, or the hero's room above it. */
export function bringIntoSight(root: HTMLElement): void {
  const buttons = root.querySelector(":is(.varto-panel, .varto-spread) > .varto-actions");
  const hero = root.querySelector('[aria-current="location"]');
  // After the writer has stopped holding the page still.
  root.win.requestAnimationFrame(() => {
    if (!buttons || !root.contains(root.doc.activeElement)) return;
    const { top } = buttons.getBoundingClientRect();
    buttons.scrollIntoView({ block: "nearest" });
    if (!hero) return;
    // A page that has not moved stays still for a room that is partly in sight.
    const { left, width, bottom } = hero.getBoundingClientRect();
    const inSight = root.contains(root.doc.elementFromPoint(left + width / 2, bottom - 1));
    if (!inSight || buttons.getBoundingClientRect().top !== top) hero.scrollIntoView({ block: "nearest" });
  });
}

const RECENT_LINES = 14;

/** The latest action's lines stand out at the foot, with earlier ones faded above. */
export function addRecent(parent: HTMLElement, actions: readonly string[][]): void {
  const recent = addDiv(parent, "varto-recent").createDiv({
    attr: { role: "group", tabindex: 0, "data-focus": "recent" },
  });
  nameQuietly(recent, parent, "Latest events");
  const list = recent.createDiv({ attr: { role: "list" } });
  const latest = actions.at(-1)?.length ?? 0;
  const lines = actions.flat().slice(-Math.max(RECENT_LINES, latest));
  for (const [at, text] of lines.entries()) {
    const item = list.createDiv({ attr: { role: "listitem" } });
    if (at >= lines.length - latest) item.addClass("varto-latest", "varto-story");
    item.append(...mutingDice(text));
  }
}

/** It stands by the buttons, since on a small screen the full list of events is out of sight. */
export function addBlows(parent: HTMLElement, text: string): void {
  if (text) addDiv(parent, "varto-blows").append(...isolatingNames(text));
}
