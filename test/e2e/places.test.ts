// A game works wherever its fence is, however each uncertain point of Obsidian's behaviour falls.
import { describe, expect, test } from "vitest";
import { fenceIn } from "../markdown/notes";
import { HOSTS, type OpenVault, openVault } from "./harness";
import { BOARD, FIRST_MOVE, NOTE, button, fence, games, heroRoom, openNote, room, textOf } from "./playing";

const MOVED = [...BOARD, "", FIRST_MOVE];
const TALL = { width: 1300, height: 1400 };
const nested = (first, rest, marks?) => (body, language) =>
  fenceIn([first, rest], body, marks, language).join("\n");
const plain = nested("", "");

/** Each makes a note around a fence. */
const PLACES: Record<string, (body: string[], language: string) => string> = {
  "top level": (...game) => `Before\n${plain(...game)}\nAfter`,
  callout: (...game) => `Before\n\n> [!tip] Play\n${nested("> ", "> ")(...game)}\n> After`,
  "nested quote": (...game) => `Before\n\n> Outer\n${nested("> > ", "> > ")(...game)}\n\nAfter`,
  "list item": (...game) => `Before\n\n1. One\n${nested("   ", "   ")(...game)}\n2. Two`,
  tildes: (...game) => `Before\n\n${nested("", "", "~~~")(...game)}\n`,
  "four backticks": (...game) => `Before\n\n${nested("", "", "````")(...game)}\n`,
  "first line": (...game) => `${plain(...game)}\n\nAfter`,
  "last line": (...game) => `Before\n\n${plain(...game)}`,
  "after frontmatter": (...game) => `---\ntags: [solo]\n---\n${plain(...game)}\n\nAfter`,
  "below an example": (...game) =>
    `Before\n\n\`\`\`\`md\n${fence(BOARD)}\n\`\`\`\`\n\n${plain(...game)}\n\nAfter`,
};

/** Opens a note with the cursor on prose, since on a fence it shows the source. */
async function show(vault: OpenVault, path: string, text: string, mode: "source" | "preview") {
  await vault.host("createNotes", { [path]: text });
  await vault.open(path, mode);
  if (mode === "source")
    await vault.setCursor(text.split("\n").findIndex((line) => /^(Before|After)/.test(line)));
}

describe.each(HOSTS)("on a %s host", (_, switches) => {
  describe.each(["source", "preview"] as const)("in %s mode", (mode) => {
    test("a move in any place changes only its fence", async () => {
      const vault = await openVault({ notes: {}, switches, reducedMotion: true });
      for (const [place, around] of Object.entries(PLACES)) {
        await show(vault, `${place}.md`, around(BOARD, "varto"), mode);
        await room(vault.page, "B1").click();
        await textOf(vault, `${place}.md`).toBe(around(MOVED, "varto"));
        await expect.poll(() => heroRoom(vault.page)).toBe("B1");

        const [path, dungeon] = [
          `${place} dungeon.md`,
          around(["version: 1", "seed: old-cistern-18"], "varto-dungeon"),
        ];
        await show(vault, path, dungeon, mode);
        await vault.page.click("[data-exit]:visible");
        await textOf(vault, path).toContain("\n\n> [!varto] 1. ");
        const rest = (await vault.text(path))
          .replace(/^[> ]*\n[> ]*1\. explore.*\n/m, "")
          .replace(/\n+> \[!varto\] 1\. .*\n(?:>.*\n)+\n$/, "");
        expect(rest).toBe(dungeon.trimEnd());
      }
    });

    test("a move in an embed of a note or a heading is written to the embedded note", async () => {
      const vault = await openVault({ notes: {}, switches });
      for (const [name, anchor] of [
        ["Whole", ""],
        ["Part", "#Box"],
      ]) {
        const around = (body) => `Intro\n\n## Box\n\n${fence(body)}\n\n## Next\n`;
        const host = `Before\n\n![[${name}${anchor}]]\n\nAfter`;
        await vault.host("createNotes", { [`${name}.md`]: around(BOARD) });
        await show(vault, `${name} host.md`, host, mode);
        await room(vault.page, "B1").click();
        await textOf(vault, `${name}.md`).toBe(around(MOVED));
        await expect.poll(() => heroRoom(vault.page)).toBe("B1");
        expect(await vault.disk(`${name} host.md`)).toBe(host);
      }
    });

    test("two identical fences are two games", async () => {
      const vault = await openVault({ notes: {}, switches, viewport: TALL });
      for (const [name, write] of Object.entries({
        apart: plain,
        quoted: nested("> ", "> "),
        listed: nested("- ", "  "),
      })) {
        const note = (one, two) => `Before\n\n${write(one, "varto")}\n${write(two, "varto")}\n\nAfter`;
        await show(vault, `${name}.md`, note(BOARD, BOARD), mode);
        await room(games(vault.page).nth(1), "B1").click();
        await textOf(vault, `${name}.md`).toBe(note(BOARD, MOVED));
        await expect.poll(() => heroRoom(games(vault.page).nth(1))).toBe("B1");
        await room(games(vault.page).nth(0), "B1").click();
        await textOf(vault, `${name}.md`).toBe(note(MOVED, MOVED));
      }
    });

    test("a second pane and a pop-out window play the same game, and stay in step", async () => {
      const vault = await openNote(`Before\n\n${fence(BOARD)}\n`, { switches, viewport: TALL });
      await vault.host("split", NOTE, mode);
      const popOut = await vault.popOut(NOTE, mode);
      const views = [games(vault.page).nth(0), games(vault.page).nth(1), games(popOut)];
      for (const [index, to] of ["B1", "A1", "B1"].entries()) {
        await room(views[index] as never, to).click();
        for (const view of views) await expect.poll(() => heroRoom(view)).toBe(to);
      }
      await textOf(vault).toBe(`Before\n\n${fence([...MOVED, "2. enter A1", "3. enter B1"])}\n`);
    });
  });

  test("with nothing to write to, a game is drawn read-only", async () => {
    const vault = await openNote(`Before\n\n${fence(MOVED)}\n`, { switches });
    expect((await vault.host("exportPdf", NOTE)).match(/data-room=/g)).toHaveLength(64);
    expect(await vault.page.locator(".print [data-action]:visible").count()).toBe(0);
    await vault.host("closeExport");
    await vault.host("openCanvasCard", fence(MOVED));
    const card = vault.page.locator(".canvas-node");
    expect(await card.locator(".varto-notice").textContent()).toContain("read-only");
    expect([await heroRoom(card), await card.locator("[data-action], .varto-legal").count()]).toEqual([
      "B1",
      0,
    ]);
  });

  test("twins that cannot be told apart are not written to, until the player has them marked", async () => {
    const twins = `## One\n\n${fence(BOARD)}\n\n## Two\n\n${fence(BOARD)}\n`;
    const vault = await openNote("Before\n\n![[Twins#Two]]\n", { switches, notes: { "Twins.md": twins } });
    await room(vault.page, "B1").click();
    await button(vault.page, "tell-apart").waitFor();
    expect(await vault.disk("Twins.md")).toBe(twins);
    const stale = await games(vault.page).elementHandle();
    await button(vault.page, "tell-apart").click();
    await textOf(vault, "Twins.md").toContain("# copy");
    await stale?.waitForElementState("hidden");
    await room(vault.page, "B1").click();
    await textOf(vault, "Twins.md").toMatch(
      /^## One[^]*save 13\n```\n\n## Two[^]*1\. enter B1; find potion\n```\n$/,
    );
  });
});

test("a stale embed of one twin does not write to the other, and follows an undo made elsewhere", async () => {
  const twins = `## One\n\n${fence(BOARD)}\n\n## Two\n\n${fence(BOARD)}\n`;
  const vault = await openNote("Before\n\n![[Twins#One]]\n\n![[Lone]]\n", {
    viewport: TALL,
    notes: { "Twins.md": twins, "Lone.md": `Before\n\n${fence(["seed: lone"])}\n` },
  });
  const { page } = vault;
  const embed = (index) => page.locator(".markdown-embed").nth(index);
  // Holds back the editors' saves, which would redraw the embeds.
  await vault.host("slowDisk", 60_000);
  await vault.host("split", "Twins.md", "source");
  await vault.setCursor(3);
  await page.keyboard.type("# mine\n");
  await room(embed(0), "B1").click();
  await button(page, "cancel").click();
  expect(await vault.text("Twins.md")).not.toContain("1. enter");

  await vault.host("split", "Lone.md", "source");
  await room(games(page.locator(".workspace-leaf.mod-active")), "B1").click();
  await expect.poll(() => heroRoom(embed(1))).toBe("B1");
  await page.evaluate(() => window.app.workspace.activeEditor?.editor.undo());
  await expect.poll(() => heroRoom(embed(1))).toBe("A1");
});

test("an unclosed fence is read-only, and all that is offered is to close it", async () => {
  const vault = await openNote("Before\n\n```varto\nseed: a\n\nMy story goes on.", { mode: "preview" });
  await expect.poll(() => games(vault.page).textContent()).toContain("lost its closing fence");
  expect(await vault.page.locator("[data-action], .varto-legal").allTextContents()).toEqual([
    "Put the closing fence back",
  ]);
  await button(vault.page, "repair").click();
  await textOf(vault).toBe("Before\n\n```varto\nseed: a\n```\n\nMy story goes on.");
});

test("a write to disk keeps CRLF and a byte order mark", async () => {
  const saved = (body) =>
    `\uFEFFBefore\n\n${nested("> ", "> ")(body, "varto")}\nAfter \t\n`.replaceAll("\n", "\r\n");
  const vault = await openNote(saved(BOARD), { mode: "preview" });
  await room(vault.page, "B1").click();
  await textOf(vault).toBe(saved(MOVED));
});
