// The dungeon's screen keeps to its limits through a whole quest.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { isFighting, isMeeting, legalActions } from "../../src/dungeon/legal";
import { shippedNote } from "../../src/markdown/shipped";
import { living } from "../../src/party/party";
import { questUntil } from "../play";
import { violations } from "./axe";
import { NOTE, PARTY, button, changing, fence, openNote, settled, takeOver, tap } from "./playing";

const block = (lines: string[]) => `${fence(lines, "varto-dungeon")}\n`;
const QUEST = block([
  "version: 2",
  "seed: calm-1",
  "quest: Ring the bell",
  "levels: 2",
  ...PARTY.map((line) => line.replace(/hp \d+/, "hp 60")),
]);
const SIZES = {
  phone: { viewport: { width: 360, height: 780 }, touch: true },
  sidebar: { viewport: { width: 1280, height: 800 } },
  note: { viewport: { width: 1280, height: 800 } },
};

async function openAt(size: keyof typeof SIZES, text: string, theme: "light" | "dark" = "light") {
  const vault = await openNote(text, { ...SIZES[size], theme, reducedMotion: true });
  const { page } = vault;
  if (size === "sidebar") {
    await vault.command("open-in-sidebar");
    await page.addStyleTag({
      content: ".mod-right-split { flex-basis: 300px !important }",
    });
  }
  const game = page.locator(
    size === "sidebar" ? '[data-type="varto-game"] .varto' : ".markdown-source-view .varto",
  );
  await game.waitFor();
  if (size === "sidebar") expect((await game.boundingBox())?.width).toBeLessThan(300);
  return { vault, game };
}

/** What breaks a limit, and where the first choice and "More" stand in the game. */
const inspect = (game: Locator) =>
  game.evaluate(async (root) => {
    for (let frames = 0; frames < 3; frames++)
      await new Promise((resolve) => window.requestAnimationFrame(resolve));
    const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
    const box = (element: Element) => element.getBoundingClientRect();
    const isWithin = (inner: DOMRect, outer: DOMRect) =>
      inner.top >= outer.top - 1 &&
      inner.bottom <= outer.bottom + 1 &&
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1;
    const [[row], [scene], [story], [map]] = [
      ".varto-actions",
      ".varto-scene",
      ".varto-story",
      ".varto-map",
    ].map(all);
    const choices = all(".varto-actions > button");
    const isCut = (part: HTMLElement) =>
      part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
    const limits = {
      "too tall":
        box(root).height > (root.closest(".mod-right-split") ? 800 : 600) ||
        box(root).bottom > window.innerHeight,
      "too many choices": all(".varto-actions").length > 1 || choices.length > 5,
      "a label is cut": choices.some(isCut),
      "no story": !story.textContent || scene.scrollTop > 0 || box(story).top + 40 > box(scene).bottom,
      "small type": parseFloat(getComputedStyle(story).fontSize) < 16,
      "story below the choices": box(scene).bottom > box(row).top,
      "party off the map": all(".varto-party circle").some((token) => !isWithin(box(token), box(map))),
      "hit points hidden": all(".varto-hp").some(
        (hp) => isCut(hp) || !isWithin(box(hp), box(hp.closest(".varto-foes, .varto-roster") ?? root)),
      ),
    };
    const placeOf = (part?: Element) =>
      part &&
      [box(part).x - box(root).x, box(part).y - box(root).y, box(part).width].map(Math.round).join(" ");
    return {
      broken: Object.keys(limits).filter((name) => limits[name]),
      places: [placeOf(choices[0]), placeOf(all('[data-action="more"]')[0])].filter(Boolean),
      isFirstHighlighted: all(".varto-primary").every((one) => one === choices[0]),
    };
  });

const PRESSES = {
  phone: tap,
  sidebar: (target: Locator) => target.click(),
  // The focus must have followed the game by itself.
  async note(target: Locator) {
    const focused = (wanted: Element) =>
      wanted === document.activeElement || document.activeElement?.outerHTML.slice(0, 150);
    await expect.poll(() => target.evaluate(focused)).toBe(true);
    await target.page().keyboard.press("Enter");
  },
};

test.each(Object.keys(SIZES) as (keyof typeof SIZES)[])(
  "a whole quest keeps everything in sight, and the buttons in their places: %s",
  async (size) => {
    const { vault, game } = await openAt(size, QUEST);
    const places = new Set<string>();
    if (size === "note") await game.locator(".varto-primary").focus();
    for (let presses = 0; ; presses++) {
      const { broken, places: now, isFirstHighlighted } = await inspect(game);
      expect([presses, broken, isFirstHighlighted]).toEqual([presses, [], true]);
      for (const place of now) places.add(place);
      if (presses % 10 === 0) expect(await violations(vault.page, ".varto")).toEqual([]);
      if ((await game.getAttribute("data-outcome")) === "won") break;
      const before = await vault.text(NOTE);
      await PRESSES[size](game.locator(".varto-primary"));
      await settled(vault, NOTE, before, size === "phone" ? tap : undefined);
      await game.locator('[data-action="undo"]').waitFor();
    }
    expect([...places]).toHaveLength(2);
    const ending = /\[!varto\] The quest is done\n> (.*)/.exec(await vault.text(NOTE))?.[1];
    expect(await game.locator(".varto-story > div").last().textContent()).toBe(ending);
  },
  240_000,
);

test.each(Object.keys(SIZES) as (keyof typeof SIZES)[])(
  "the starter quest's longest label is whole: %s",
  async (size) => {
    const { vault, game } = await openAt(size, shippedNote("Welcome to Varto").text.replace(/^[^`]*/, ""));
    const first = game.locator(".varto-primary");
    while (!(await first.innerText()).startsWith("Give Odo")) {
      const before = await vault.text(NOTE);
      await first.click();
      await settled(vault, NOTE, before);
    }
    expect((await inspect(game)).broken).toEqual([]);
  },
);

test.each([
  ["phone", "dark"],
  ["sidebar", "light"],
  ["note", "dark"],
] as const)("eight foes and four heroes fit: %s, %s", async (size, theme) => {
  const lines = questUntil((state) => isFighting(state) && living(state.here.foes).length === 8);
  const { vault, game } = await openAt(size, block(lines), theme);
  expect([(await inspect(game)).broken, await game.locator(".varto-hp").count()]).toEqual([[], 12]);
  expect(await violations(vault.page, ".varto")).toEqual([]);
});

test("the story is the journal's own words, Talk shows its chance, and the rest is under More", async () => {
  const { vault, game } = await openAt("note", QUEST);
  await changing(vault, () => game.locator(".varto-primary").click());
  const entry = /^> \[!varto\] (.*)\n> (.*)/m.exec(await vault.text(NOTE)) ?? [];
  await expect
    .poll(() => game.locator(".varto-place, .varto-story").allInnerTexts())
    .toEqual([entry[1], entry[2].replaceAll("*", "")]);

  const meeting = await openAt(
    "note",
    block(questUntil((state) => isMeeting(state) && legalActions(state).includes("talk"))),
  );
  await expect.poll(() => button(meeting.game, "talk").innerText()).toMatch(/^Talk past \(\d+%\)$/);
  await takeOver(meeting.vault);
  await meeting.vault.page.locator(".modal").waitFor();
});

test("every level's tab can be reached, on a phone", async () => {
  const vault = await openNote("\n", SIZES.phone);
  const { page } = vault;
  await vault.command("generate-dungeon");
  await page.getByLabel("Rooms").fill("30");
  await page.getByLabel("Seed").fill("deep");
  await page.getByLabel("Levels").fill("9");
  await button(page, "generate").click();
  for (const level of [9, 5, 1]) {
    const tab = page.getByRole("button", { name: `show level ${level}` });
    await tap(tab);
    await expect.poll(() => tab.getAttribute("aria-pressed")).toBe("true");
  }
});
