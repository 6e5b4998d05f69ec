// The games that the checks play, and the parts of them that they press.
import type { Locator, Page } from "playwright-core";
import type { User } from "../user";

/** By what each expects. They share a vault, so each gives its notes names of their own. */
export type Checks = Record<string, (user: User) => Promise<void>>;

type Scope = Page | Locator;

const fence = (language: string, lines: string[]) => ["```" + language, ...lines, "```"].join("\n");

/** On this seed B1 holds a potion and B2 a goblin, which this hero cannot fell in one blow. */
const BOARD = ["version: 1", "seed: amber-fox-41", "hero: Wren, hp 60, ac 15, attack +2, damage 1, save 13"];
export const FIRST_MOVE = "1. enter B1; find potion";

export const board = (...log: string[]) => fence("varto", log.length > 0 ? [...BOARD, "", ...log] : BOARD);
export const map = (...lines: string[]) =>
  fence("varto-dungeon", ["version: 1", "seed: old-cistern-18", ...lines]);
export const between = (block: string) => `Before\n\n${block}\n\nAfter`;
export const LONG_PROSE = Array.from({ length: 150 }, (_, at) => `Paragraph ${at + 1}.`).join("\n\n");

// Obsidian keeps the view that is out of sight in the page.
export const games = (scope: Scope) => scope.locator(".varto:visible");
export const room = (scope: Scope, name: string) => scope.locator(`[data-room="${name}"]:visible`);
export const button = (scope: Scope, action: string) => scope.locator(`[data-action="${action}"]:visible`);
export const exit = (scope: Scope) => scope.locator("[data-exit]:visible").first();
export const mapRooms = (scope: Scope) => scope.locator("[data-dungeon-room]:visible");
export const heroRoom = (scope: Scope) =>
  scope.locator('[data-room][aria-current="location"]:visible').getAttribute("data-room");

export async function fromMenu(page: Page, title: string): Promise<void> {
  await button(page, "menu").first().click();
  await page.locator(".menu-item", { hasText: title }).click();
}

export async function choose(page: Page, title: string): Promise<void> {
  await page.locator(".prompt-input").fill(title);
  await page.locator(".suggestion-item", { hasText: title }).first().click();
}

/** Whether some of it is drawn within the window. */
export const isInSight = (part: Locator) =>
  part.evaluateAll((all) =>
    all.some((el) => {
      const { top, bottom, height } = el.getBoundingClientRect();
      return height > 0 && bottom > 0 && top < window.innerHeight;
    }),
  );
