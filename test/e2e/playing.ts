import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { type OpenVault, PROFILES, type VaultOptions, openVault } from "./harness";

export const NOTE = "Note.md";
export const HERO = "hero: Wren, hp 14, ac 15, attack +2, damage 1d6+1, save 13";

/** On this seed B1 holds a potion, B2 a goblin, and both are behind doors. */
export const BOARD = ["version: 1", "seed: amber-fox-41", HERO];
export const FIRST_MOVE = "1. enter B1; find potion";

export const fence = (lines: string[], language = "varto") => ["```" + language, ...lines, "```"].join("\n");

/** Opens a vault on one note. */
export async function openNote(
  text: string,
  { mode = "source", notes, ...options }: VaultOptions & { mode?: "source" | "preview" } = {},
) {
  const vault = await openVault({ ...options, notes: { [NOTE]: text, ...notes } });
  await vault.open(NOTE, mode);
  return vault;
}

type Scope = Page | Locator;

export const room = (scope: Scope, name: string) => scope.locator(`[data-room="${name}"]:visible`);
export const button = (scope: Scope, action: string) => scope.locator(`[data-action="${action}"]:visible`);
export const card = (scope: Scope, name: string) =>
  button(scope, "member").or(button(scope, "target")).filter({ hasText: name }).first();
export const games = (scope: Scope) => scope.locator(".varto:visible");
export const heroRoom = (scope: Scope) =>
  scope.locator('[data-room][aria-current="location"]:visible').getAttribute("data-room");

export const textOf = (vault: OpenVault, path = NOTE) => expect.poll(() => vault.text(path));
export const noticesOf = (vault: OpenVault) => expect.poll(async () => (await vault.notices()).join("\n"));

/** Does something, and waits until the note has changed. */
export async function changing(vault: OpenVault, act: () => Promise<unknown>, path = NOTE) {
  const before = await vault.text(path);
  await act();
  await textOf(vault, path).not.toBe(before);
}

/** Makes the plugin's unseeded dice show these faces next. Each is [face, sides]. */
export function loadDice({ page }: OpenVault, faces: [number, number][]) {
  return page.evaluate((next) => {
    const { random } = Math;
    Math.random = () => {
      const [face, sides] = next.shift() ?? [];
      return face && sides ? (face - 0.5) / sides : random();
    };
  }, faces);
}

export const sixes = (...faces: number[]) => faces.map((face): [number, number] => [face, 6]);

export async function choose({ page }: OpenVault, title: string) {
  await page.locator(".prompt-input").fill(title);
  await page.locator(".suggestion-item", { hasText: title }).first().click();
}

/** Presses one of the dungeon's choices, in its row or under "More". */
export async function pickChoice({ page }: OpenVault, action: string, scope: Scope = page) {
  await button(scope, action).or(button(scope, "more")).first().waitFor();
  if ((await button(scope, action).count()) > 0) return button(scope, action).first().click();
  await button(scope, "more").click();
  await button(page.locator(".menu"), action).first().click();
}

/** Opens the card of the fighter with this name, and presses one of its buttons. */
export async function onCard(vault: OpenVault, name: string, action: string, scope: Scope = vault.page) {
  await card(scope, name).click();
  await changing(vault, () => button(vault.page.locator(".modal"), action).click());
}

/** Takes a fight from Varto's rules, and opens the question of how it ended. */
export async function takeOver(vault: OpenVault, scope: Scope = vault.page) {
  await changing(vault, () => pickChoice(vault, "settle", scope));
  await button(scope, "end").click();
}

export async function fromMenu({ page }: OpenVault, title: string, scope: Scope = page) {
  await button(scope, "menu").click();
  await page.locator(".menu-item", { hasText: title }).click();
}

/** Picks one of the menu's ways to write or export. */
export async function fromWriting(vault: OpenVault, title: string, scope: Scope = vault.page) {
  await fromMenu(vault, "Write or export", scope);
  await vault.page.locator(".menu-item", { hasText: title }).click();
}

/** Opens the Party screen and presses one of its buttons. The screen stays open. */
export async function fromParty(vault: OpenVault, action: string) {
  await fromMenu(vault, "Party");
  await button(vault.page.locator(".varto-party-screen"), action).click();
}

export const closeParty = ({ page }: OpenVault) =>
  button(page.locator(".varto-party-screen"), "close").click();

export async function pickRulesNote(vault: OpenVault, name: string) {
  await pickChoice(vault, "setup");
  await vault.page.getByLabel("Rules").selectOption({ label: "Another note, or a copy to edit…" });
  await button(vault.page, "save").click();
  await choose(vault, name);
}

/** Presses the likeliest button, and the likeliest in any prompt that follows, until the map's note changes. */
export async function carryOn(
  vault: OpenVault,
  scope: Scope,
  path = NOTE,
  press = (target: Locator) => target.click(),
) {
  const before = await vault.text(path);
  await press(scope.locator(".varto .varto-primary:visible").first());
  await settled(vault, path, before, press);
}

export async function settled(
  vault: OpenVault,
  path: string,
  before: string,
  press = (target: Locator) => target.click(),
) {
  const prompt = vault.page.locator(".modal .varto-primary");
  // A second action may follow from the press, with a question of its own.
  while ((await vault.text(path)) === before || (await prompt.count()) > 0) {
    const [shown] = await prompt.elementHandles();
    if (!shown) continue;
    await press(prompt);
    await shown.waitForElementState("hidden");
  }
}

/** Lets the page draw `count` frames, in which any scrolling settles. */
export const frames = (page: Page, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise((resolve) => window.requestAnimationFrame(resolve));
  }, count);

/** On this seed the first room has three exits, giant rats, treasure, and no trap or lock. */
const MAP_SEED = ["version: 1", "seed: old-cistern-18"];
export const dungeon = (...lines: string[]) => `Map\n\n${fence([...MAP_SEED, ...lines], "varto-dungeon")}\n`;
export const PARTY = READY_PARTY.map((hero) => `hero: ${writeHero(hero)}`);
export const SESSION = '---\ndungeon: "[[Note]]"\n---\n';
export const exit = ({ page }: OpenVault) => page.locator("[data-exit]:visible").first();

const lastTaps = new WeakMap<Page, number>();

/** A tap that is meant, and so comes too late to be the second half of a double tap. */
export async function tap(target: Locator) {
  const page = target.page();
  await page.waitForTimeout(Math.max(0, (lastTaps.get(page) ?? 0) + 350 - Date.now()));
  await target.tap();
  lastTaps.set(page, Date.now());
}

export const PHONE = { viewport: { width: 360, height: 640 }, touch: true, switches: PROFILES.phone };

/** Focuses the note and selects a range of it, without scrolling. */
export const select = ({ page }: OpenVault, anchor: number, head: number) =>
  page.evaluate(
    (selection) => {
      const editor = window.app.workspace.recentNote?.editor;
      editor?.focus();
      editor?.cm.dispatch({ selection });
    },
    { anchor, head },
  );

export const isWriting = ({ page }: OpenVault) =>
  expect.poll(() => page.evaluate(() => window.app.workspace.recentNote?.editor.hasFocus()));

/** Makes each recorded call again. */
export const callApi = ({ page }: OpenVault, calls) =>
  page.evaluate(async (all) => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    return Promise.all(
      all.map(async ({ call, given }) => ({ call, given, result: await api[call](...given) })),
    );
  }, calls);
