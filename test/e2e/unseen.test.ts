// Nothing happens twice or out of sight, and nothing that was typed is lost.
import { expect, test } from "vitest";
import { type OpenVault, openVault } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  PHONE,
  button,
  changing,
  dungeon,
  exit,
  fence,
  frames,
  fromWriting,
  loadDice,
  noticesOf,
  openNote,
  pickChoice,
  room,
  sixes,
  tap,
  textOf,
} from "./playing";

const FILLER = "Filler.\n\n".repeat(120);
const board = (...log: string[]) => `Tale\n\n${fence([...BOARD, "", FIRST_MOVE, ...log])}\n\n`;
const show = ({ page }: OpenVault) => page.locator('.notice [data-action="show"]').click();
const inView = ({ page }: OpenVault, selector) =>
  expect.poll(() =>
    page.evaluate((wanted) => {
      const { top = -1, bottom = 0 } = document.querySelector(wanted)?.getBoundingClientRect() ?? {};
      return (
        top >= (document.querySelector(".mod-root .view-content")?.getBoundingClientRect().top ?? 0) - 1 &&
        bottom <= window.innerHeight + 1
      );
    }, selector),
  );

test("a double tap presses one button once", async () => {
  const vault = await openNote(board("2. enter B2; meet Ogre, hp 900, ac 30, attack +30, damage 5"), PHONE);
  const target = button(vault.page, "fight");
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
  const touch = await vault.context.newCDPSession(vault.page);
  // The times are given, so that a slow machine makes the same double tap.
  const start = Date.now() / 1000;
  for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.06 });
    await frames(vault.page, 3);
  }
  expect((await vault.text(NOTE)).match(/^\d+/gm)).toEqual(["1", "2", "3"]);
});

test("a roll in Reading view says where it went, and shows it", async () => {
  const vault = await openNote(FILLER, { mode: "preview" });
  await loadDice(vault, sixes(1, 2, 6));
  await vault.command("roll-next-room");
  await noticesOf(vault).toBe("Written in “Note”, at line 241. Show");
  await show(vault);
  await inView(vault, ".callout-title").toBe(true);
});

test("a game's log goes just below it", async () => {
  const vault = await openNote(board() + FILLER);
  await changing(vault, () => fromWriting(vault, "Insert game log"));
  expect(await vault.text(NOTE)).toMatch(/```\n\n> \[!varto-box\][^]*?\n\n+Filler/);
});

test("a move in the sidebar, with an unrelated note in front, is told there and in the map's note, with no notice", async () => {
  const vault = await openNote(dungeon(), { notes: { "Shopping.md": "Eggs" } });
  await vault.command("open-in-sidebar");
  await vault.open("Shopping.md");
  await changing(vault, () => exit(vault).click());
  await expect.poll(() => vault.page.locator(".varto-story:visible").innerText()).toContain("giant rats");
  expect([await vault.text(NOTE), await vault.notices()]).toEqual([
    expect.stringContaining("> [!varto] 1. "),
    [],
  ]);
  expect(await vault.disk("Shopping.md")).toBe("Eggs");
});

test("a question survives a broken oracle, and a hero's numbers a name that is taken", async () => {
  const vault = await openNote(dungeon("hero: Ann"), { notes: { "Varto tables/Oracle.md": "Mine" } });
  const { page } = vault;
  await vault.command("ask-oracle");
  await page.keyboard.type("Is it safe?\n");
  await expect.poll(() => page.locator(".varto-refusal").textContent()).toContain("has no table");
  await page.keyboard.press("Escape");
  await vault.command("ask-oracle");
  expect(await page.getByLabel("Question").inputValue()).toBe("Is it safe?");
  await page.keyboard.press("Escape");

  await pickChoice(vault, "hero-form");
  await page.getByLabel("Hit points").fill("33");
  await page.getByLabel("Name").fill("Ann");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => page.locator(".varto-refusal").textContent())
    .toContain("Another hero is called “Ann”");
  await page.getByLabel("Name").fill("Bea");
  await page.keyboard.press("Enter");
  await textOf(vault).toContain("hero: Bea, hp 33,");
});

test("a room that cannot be reached shows why, in both games", async () => {
  const vault = await openVault({ notes: { "Box.md": board(), [NOTE]: dungeon(...PARTY) } });
  const hint = () => vault.page.locator(".varto-hint:visible").textContent();
  await vault.open("Box.md");
  await room(vault.page, "G7").click();
  expect(await hint()).toContain("no clear way to G7");
  await vault.open(NOTE);
  await changing(vault, () => exit(vault).click());
  await vault.page.click('[data-dungeon-room="0"]', { force: true });
  expect(await hint()).toContain("in a fight");
});

test("at 360 by 640, a fight's buttons come into view with the hero's room", async () => {
  const vault = await openNote(`${"Prose.\n\n".repeat(3)}${board()}`, PHONE);
  await changing(vault, () => tap(room(vault.page, "B2")));
  for (const part of [".varto-actions", '[aria-current="location"]']) await inView(vault, part).toBe(true);
  const [top, buttons] = await Promise.all([
    room(vault.page, "H8").boundingBox(),
    vault.page.locator(".varto-actions").boundingBox(),
  ]);
  expect((buttons?.y ?? 0) + (buttons?.height ?? 0) - (top?.y ?? NaN)).toBeLessThan(460);
});

test("at 360 by 640, a map that was scrolled away comes back when a fight begins", async () => {
  const map = fence(["seed: old-cistern-18", ...PARTY], "varto-dungeon");
  const vault = await openNote(`Prose.\n\n${map}\n\n${FILLER}`, PHONE);
  await vault.page.locator(".varto-primary").evaluate((way) => way.scrollIntoView({ block: "start" }));
  await changing(vault, () => tap(vault.page.locator(".varto-primary")));
  for (const part of ['[data-action="fight"]', '[aria-current="location"]'])
    await inView(vault, part).toBe(true);
});

test("a full game shows the roll that it refused, and how to carry on", async () => {
  const start = board().replace("version: 1\n", "# \n");
  const full = start.replace("# ", `# ${"x".repeat(5_000_000 - start.length)}`);
  const vault = await openNote(full, { mode: "preview" });
  await room(vault.page, "B2").click();
  expect(await vault.page.locator(".modal").textContent()).toContain("start a new game below");
  expect(await vault.page.locator(".modal textarea").inputValue()).toContain("A goblin");
  expect((await vault.disk(NOTE)) === full).toBe(true);
});

test.each(["source", "preview"] as const)(
  "in %s mode, a lost closing fence is put back, and nothing else is written",
  async (mode) => {
    const whole = `${board()}Wren: I light a torch.\n\n\`\`\`\na sketch\n\`\`\`\n\nLater.`;
    const lost = whole.replace("potion\n```", "potion");
    const vault = await openNote(lost, { mode });
    await button(vault.page, "repair").waitFor();
    await room(vault.page, "B2").click();
    expect(await vault.text(NOTE)).toBe(lost);
    await button(vault.page, "repair").click();
    await textOf(vault).toBe(whole);
    await changing(vault, () => room(vault.page, "B2").click());
  },
);
