// Whatever happens during an action, it is applied once, to the state that the player saw, or it is refused.
import { describe, expect, test } from "vitest";
import { HOSTS, type OpenVault } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  button,
  changing,
  choose,
  fence,
  fromWriting,
  games,
  heroRoom,
  loadDice,
  noticesOf,
  openNote,
  room,
  sixes,
  textOf,
} from "./playing";

const note = (...log: string[]) => `Before\n\n${fence([...BOARD, "", FIRST_MOVE, ...log])}\n\nAfter`;
const IN_A_FIGHT = "2. enter B2; meet Goblin, hp 900, ac 14, attack -9, damage 1, xp 10";
const unsaved = ({ page }: OpenVault) => page.locator(".modal textarea").inputValue();

describe.each(HOSTS)("on a %s host", (_, switches) => {
  describe.each(["source", "preview"] as const)("in %s mode", (mode) => {
    test("each of twenty fast clicks is applied or refused, with one notice for all", async () => {
      const vault = await openNote(note(IN_A_FIGHT), { switches, mode });
      await vault.host("slowDisk", 12);
      await button(vault.page, "attack").waitFor();
      await vault.page.evaluate(async () => {
        for (let clicks = 0; clicks < 20;) {
          const buttons = [...document.querySelectorAll<HTMLElement>('[data-action="attack"]')];
          const shown = buttons.find((candidate) => candidate.isShown());
          shown?.click();
          if (!shown || clicks++ % 3 > 0) await new Promise((resolve) => window.setTimeout(resolve, 5));
        }
      });
      const applied = async () => (await vault.text(NOTE)).match(/^\d+\. round/gm)?.length ?? 0;
      // The first click cannot be refused, and nor can one that is made after the last has landed.
      await expect.poll(applied).toBeGreaterThan(0);
      await vault.page.waitForTimeout(300);
      const [landed, notices] = [await applied(), await vault.notices()];
      expect([notices.length, await vault.page.locator(".modal").count()]).toEqual([landed < 20 ? 1 : 0, 0]);
      await button(vault.page, "attack").click();
      await expect.poll(applied).toBe(landed + 1);
      const numbers = (await vault.disk(NOTE)).match(/^\d+(?=\. )/gm)?.map(Number);
      expect(numbers).toEqual(numbers?.map((_, index) => index + 1));
      expect((await vault.disk(NOTE)).replace(/^\d+\. round.*\n/gm, "")).toBe(note(IN_A_FIGHT));
    });

    test("typing that is not yet saved survives a move", async () => {
      const vault = await openNote(note(), { switches });
      await vault.setCursor(0, 6);
      await vault.page.keyboard.type(" the door");
      await vault.open(NOTE, mode);
      await changing(vault, () => room(vault.page, "A1").click());
      await expect
        .poll(() => vault.disk(NOTE))
        .toBe(note("2. enter A1").replace("Before", "Before the door"));
    });

    test("after an action the focus and the page are where they were, and the source stays shut", async () => {
      const filler = "Filler.\n\n".repeat(60);
      const vault = await openNote(filler + note(IN_A_FIGHT) + filler, { switches, mode });
      const { page } = vault;
      await vault.host("reveal", 120);
      await button(page, "attack").focus();
      await page.waitForTimeout(150);
      const top = async () => (await games(page).boundingBox())?.y;
      const before = await top();
      for (let round = 0; round < 3; round++) {
        await changing(vault, () =>
          round === 1 ? button(page, "attack").click() : page.keyboard.press("Enter"),
        );
        await page.waitForTimeout(150);
        expect(await page.evaluate(() => document.activeElement?.getAttribute("data-action"))).toBe("attack");
        expect(await top()).toBe(before);
      }
    });

    test("a new room leaves the page still, though its callout and the cursor are far below", async () => {
      const map = fence(["seed: old-cistern-18"], "varto-dungeon");
      const vault = await openNote(`Before\n\n${map}\n\n${"Filler.\n\n".repeat(90)}`, { switches });
      await vault.setCursor("end");
      await vault.open(NOTE, mode);
      await vault.host("reveal", 0);
      await vault.page.waitForTimeout(150);
      const before = await games(vault.page).boundingBox();
      await changing(vault, () => vault.page.click("[data-exit]:visible"));
      await vault.page.waitForTimeout(150);
      expect((await games(vault.page).boundingBox())?.y).toBe(before?.y);
    });

    test("a write that fails shows what was rolled", async () => {
      const vault = await openNote(note(), { switches, mode });
      await vault.host("failNextWrite", NOTE);
      await room(vault.page, "B2").click();
      expect(await unsaved(vault)).toContain("A goblin bars the way");
      expect([await vault.disk(NOTE), await heroRoom(vault.page)]).toEqual([note(), "B1"]);
    });

    test("Ctrl+Z takes back one action", async () => {
      const vault = await openNote(note(), { switches, mode });
      for (const to of ["A1", "B1"]) await changing(vault, () => room(vault.page, to).click());
      await expect
        .poll(() => vault.page.evaluate(() => document.activeElement?.getAttribute("data-room")))
        .toBe("B1");
      await vault.page.keyboard.press("Control+z");
      await textOf(vault).toBe(note("2. enter A1"));
    });
  });

  test("one Ctrl+Z takes back a room with its callout, apart from the typing after it", async () => {
    const text = `Before\n\n${fence(["seed: old-cistern-18"], "varto-dungeon")}\n\nAfter`;
    const vault = await openNote(text, { switches });
    await vault.setCursor("end");
    await changing(vault, () => vault.command("roll-next-room"));
    const rolled = await vault.text(NOTE);
    await vault.page.keyboard.type("On");
    await vault.page.keyboard.press("Control+z");
    await textOf(vault).toBe(rolled);
    await vault.page.keyboard.press("Control+z");
    await textOf(vault).toBe(text);
  });

  describe("with a prompt open", () => {
    const latest = (...log: string[]) => note(...log).replace("version: 1", "version: 3");
    const TAKEN_OVER = [IN_A_FIGHT, "3. takeover"];
    const WON = [...TAKEN_OVER, "4. end won; gain, xp 10"];
    const MEANWHILE: Record<
      string,
      [happen: (vault: OpenVault) => Promise<unknown>, path: string, expected: string | null]
    > = {
      "the note is edited": [
        (vault) =>
          vault.page.evaluate(() =>
            window.app.workspace.activeEditor?.editor.replaceRange("New\n\n", { line: 0, ch: 0 }),
          ),
        NOTE,
        `New\n\n${latest(...WON)}`,
      ],
      "the note is renamed": [
        (vault) =>
          vault.page.evaluate(() =>
            window.app.vault.rename(window.app.vault.getFileByPath("Note.md") as never, "New.md"),
          ),
        "New.md",
        latest(...WON),
      ],
      "sync changes the prose": [
        (vault) => vault.host("sync", NOTE, `${latest(...TAKEN_OVER)}!`),
        NOTE,
        `${latest(...WON)}!`,
      ],
      "the pane is deferred": [(vault) => vault.host("defer", NOTE), NOTE, latest(...WON)],
      "sync changes the game": [(vault) => vault.host("sync", NOTE, note()), NOTE, null],
      "the note is deleted": [
        (vault) =>
          vault.page.evaluate(() =>
            Reflect.apply(Reflect.get(window.app.vault, "delete"), window.app.vault, [
              window.app.vault.getFileByPath("Note.md"),
            ]),
          ),
        "",
        null,
      ],
    };

    test.each(Object.entries(MEANWHILE))("%s", async (_name, [happen, path, expected]) => {
      const vault = await openNote(latest(...TAKEN_OVER), { switches });
      await button(vault.page, "end").click();
      await button(vault.page, "won").waitFor();
      await happen(vault);
      await button(vault.page, "won").click();
      if (expected) return textOf(vault, path).toBe(expected);
      expect(await unsaved(vault)).toContain("Wren gains 10 XP");
      if (path) expect(await vault.disk(path)).toBe(note());
    });
  });
});

test("unloading the plugin half way writes nothing, and shows what had been rolled", async () => {
  const vault = await openNote("Mine");
  await loadDice(vault, sixes(3, 4, 1, 2, 1));
  await vault.command("roll-next-room");
  await button(vault.page, "disarm").waitFor();
  await vault.page.evaluate(() => window.app.plugins.disablePlugin("varto"));
  expect(await unsaved(vault)).toContain("the door is trapped");
  expect(await vault.disk(NOTE)).toBe("Mine");
});

test("a roll whose note was closed meanwhile goes to that note, and not the one in front", async () => {
  const vault = await openNote("Mine", { notes: { "Other.md": "Other" } });
  await vault.command("ask-oracle");
  await vault.open("Other.md");
  await button(vault.page, "Even").click();
  await textOf(vault).toMatch(/^Mine\n\n> \[!varto-oracle\]/);
  expect(await vault.disk("Other.md")).toBe("Other");
});

test("a name full of markup stays text in the view, the fence, the journal and the exported map", async () => {
  const name = "<img src=x onerror=alert(1)> ``` a|b, ]] %%";
  const vault = await openNote(`Before\n\n${fence(["seed: <script>&"])}\n\n`);
  const { page } = vault;
  await button(page, "hero-form").click();
  await page.getByLabel("Name").fill(name);
  await changing(vault, () => page.keyboard.press("Enter"));
  await changing(vault, () => room(page, "B1").click());
  expect(await page.locator(".varto-name").first().textContent()).toBe(name);
  await changing(vault, () => fromWriting(vault, "Insert game log"));
  await fromWriting(vault, "Export map");
  await choose(vault, "GM's");
  await noticesOf(vault).toContain("Saved");
  await vault.open(NOTE, "preview");
  await expect.poll(() => page.locator(".callout:visible").textContent()).toContain(`${name} enters B1.`);
  expect(await page.locator(".markdown-preview-view img").count()).toBe(0);
  const title = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent,
    await vault.disk("Note GM map.svg"),
  );
  expect(title).toContain("<script>&");
});
