import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { neighbour } from "../../src/box/board";
import { legalRoutes } from "../../src/box/play";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { FACINGS } from "../../src/drawing/compass";
import { isMeeting } from "../../src/dungeon/legal";
import { readGame } from "../../src/save/replay";
import drawn from "../fixtures/version-1/box-drawn-mid-fight.md";
import lost from "../fixtures/version-1/box-lost.md";
import expedition from "../fixtures/version-1/dungeon-1.md";
import stocked from "../fixtures/version-2/generated-quest.md";
import questDone from "../fixtures/version-2/quest-done.md";
import { questUntil } from "../play";
import { violations } from "./axe";
import { type OpenVault, openVault } from "./harness";
import {
  BOARD,
  NOTE,
  button,
  carryOn,
  changing,
  fence,
  games,
  loadDice,
  openNote,
  room,
  settled,
  sixes,
  tap,
} from "./playing";

const SCREEN = { width: 360, height: 740 };
const DUNGEON = ["seed: old-cistern-18", "rooms: 3", "hero: Hild, hp 90, attack +9"];
const SCENES = {
  offer: fence(BOARD),
  fight: drawn.replace("view: gm\n", ""),
  gm: drawn,
  lost,
  damaged: fence([...BOARD, "7. what"]),
  empty: fence([]),
  entrance: fence(DUNGEON, "varto-dungeon"),
  melee: `${expedition.split("\n").slice(0, 10).join("\n")}\n\`\`\``,
  expedition,
  meeting: fence(
    questUntil((state) => state.map.level > 1 && isMeeting(state)),
    "varto-dungeon",
  ),
  questDone,
  stocked,
  stockedForGm: stocked.replace("\nseed:", "\nview: gm\nseed:"),
};

async function eachScene(vault: OpenVault, check: (name: string) => Promise<unknown>) {
  for (const [name, scene] of Object.entries(SCENES)) {
    await vault.host("createNotes", { [`${name}.md`]: `Tale\n\n${scene}\n` });
    await vault.open(`${name}.md`);
    await games(vault.page).waitFor();
    await check(name);
  }
}

describe.each(["light", "dark"] as const)("in the %s theme, axe finds no violation", (theme) => {
  test("in the games", async () => {
    const vault = await openVault({ notes: {}, theme, reducedMotion: true });
    await eachScene(vault, async (name) =>
      expect([name, await violations(vault.page, ".varto")]).toEqual([name, []]),
    );
  });

  test("in the prompts", async () => {
    const vault = await openNote(`Tale\n\n${SCENES.offer}\n`, { theme });
    const { page } = vault;
    const commands = ["roll-next-room", "roll-dice", "ask-oracle", "generate-dungeon"].map(
      (id) => () => vault.command(id),
    );
    for (const open of [() => button(page, "hero-form").click(), ...commands]) {
      await loadDice(vault, sixes(1, 2, 1));
      await open();
      await page.locator(".varto-form").waitFor();
      expect(await violations(page, ".modal")).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
});

test("at 360 px nothing scrolls sideways, and buttons are 44 px tall", async () => {
  const vault = await openVault({ notes: {}, viewport: SCREEN, touch: true });
  await eachScene(vault, async (name) => {
    const flaws = await vault.page.evaluate(() =>
      [
        ...[...document.querySelectorAll("html, .cm-scroller, .varto")].filter(
          (box) => box.scrollWidth > box.clientWidth,
        ),
        ...[...document.querySelectorAll(".varto button")].filter(
          (shown) => shown.getBoundingClientRect().height < 44,
        ),
      ].map(({ className }) => className),
    );
    expect([name, flaws]).toEqual([name, []]);
  });
});

describe.each(["keyboard", "touch"])("by %s alone", (input) => {
  const byKeys = input === "keyboard";
  const options = byKeys ? {} : { viewport: SCREEN, touch: true };
  async function press(target: Locator) {
    if (!byKeys) return tap(target);
    const { keyboard } = target.page();
    const follows = () =>
      target.evaluate((wanted) => document.activeElement?.compareDocumentPosition(wanted) ?? 0);
    for (let place = await follows(); place !== 0; place = await follows())
      await keyboard.press(place & 4 ? "Tab" : "Shift+Tab");
    await keyboard.press("Enter");
  }

  test("the box is played to the end", async () => {
    const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`, options);
    const { page } = vault;
    expect(await page.locator('[data-room][tabindex="0"]').count()).toBe(1);
    if (byKeys) await room(page, "A1").focus();
    for (;;) {
      const box = readGame(BOX, (await vault.text(NOTE)).split("\n").slice(3, -2)).state as ReturnType<
        typeof BOX.start
      >;
      if (box.outcome) break;
      const action = chooseAction(box);
      await changing(vault, async () => {
        if (action.type !== "move") return press(button(page, action.type));
        if (!byKeys) return tap(room(page, action.to));
        while (!(await page.evaluate(() => document.activeElement?.hasAttribute("data-room"))))
          await page.keyboard.press("Shift+Tab");
        const way = FACINGS.findIndex(
          (name) => neighbour(box.at, name) === legalRoutes(box).get(action.to)?.[0],
        );
        await page.keyboard.press(`Arrow${["Up", "Right", "Down", "Left"][way]}`);
      });
    }
    await page.locator("[data-outcome]").waitFor();
    expect(await page.locator(".varto-announcer").textContent()).toMatch(/wins a gem|wakes beside the box/);
  });

  test("a dungeon is played to the end", async () => {
    const vault = await openNote(`Tale\n\n${SCENES.entrance}\n`, options);
    const { page } = vault;
    const before = await vault.text(NOTE);
    if (byKeys)
      for (const key of ["ArrowUp", "Enter"]) await page.locator('.varto-map svg [tabindex="0"]').press(key);
    else await tap(page.locator("[data-exit]"));
    await settled(vault, NOTE, before, press);
    while (!(await page.getByText("The dungeon is finished").isVisible()))
      await carryOn(vault, page, NOTE, press);
    expect(await page.locator("[data-dungeon-room]").count()).toBe(4);
  });
});

test("a screen reader hears each event, and each room's doors and contents", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`);
  await changing(vault, () => room(vault.page, "B1").click());
  const seen = "B1: potion, taken. Doors east to B2 and south to A1.";
  await expect
    .poll(() => vault.page.getByRole("status").textContent())
    .toBe(`Wren enters B1. Wren pockets a healing potion. ${seen}`);
  expect(await room(vault.page, "B1").getAttribute("aria-label")).toBe(`${seen} Wren is here`);
});

const heard = ({ page }: OpenVault) => expect.poll(() => page.locator(".varto-announcer").textContent());

test("a closed way is named, and in a fight the focus goes to the button that is wanted", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`);
  const { page } = vault;
  await changing(vault, () => room(page, "A1").press("ArrowUp"));
  await room(page, "B1").press("ArrowUp");
  await heard(vault).toBe("No door leads that way.");
  await changing(vault, () => room(page, "B1").press("ArrowRight"));
  await room(page, "B2").press("ArrowUp");
  await heard(vault).toMatch(/^You cannot move on yet\. Goblin/);
  expect(await page.locator(":focus").getAttribute("data-action")).toBe("attack");
});

test("a screen reader hears a command's result, the outcome first and without the dice", async () => {
  const vault = await openNote(`\n\n${SCENES.entrance}\n`);
  await vault.setCursor(0);
  await vault.command("roll-next-room");
  await heard(vault).toMatch(
    /^Room 1, the barbican\. From the foot of the stair, [^(:]* ?[Ss]ix giant rats[^(:]*$/,
  );
  await loadDice(vault, sixes(3, 4));
  await vault.command("roll-dice");
  await vault.page.getByLabel("Dice", { exact: true }).fill("2d6");
  await vault.page.keyboard.press("Enter");
  await heard(vault).toBe("2d6 (3 + 4) = 7.");
});

test.each([true, false])("with reduced motion %s, a move is animated accordingly", async (reducedMotion) => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`, { reducedMotion });
  await changing(vault, () => room(vault.page, "B1").click());
  expect(
    await vault.page.locator(".varto-token").evaluate((token) => getComputedStyle(token).animationName),
  ).toBe(reducedMotion ? "none" : "varto-step");
});
