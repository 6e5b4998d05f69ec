import { ChangeSet, Text } from "@codemirror/state";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSections, updateSections } from "../host/render/sections";
import { DEFAULT_SWITCHES } from "../host/switches";
import { type OpenVault, PROFILES, type VaultOptions, openVault } from "./harness";

/** Draws a `tally` fence as a button that reports its context, and logs each draw and unload. */
const plugin = `
const { Plugin, MarkdownRenderChild, Notice, FuzzySuggestModal, EditorSuggest, PluginSettingTab } = require("obsidian");
window.log = [];
module.exports = class extends Plugin {
  async onload() {
    this.settings = { ...(await this.loadData()) };
    this.registerMarkdownCodeBlockProcessor("tally", async (source, el, ctx) => {
      log.push("draw " + source + (el.isConnected ? " attached" : ""));
      const child = new MarkdownRenderChild(el);
      child.register(() => log.push("unload " + source));
      ctx.addChild(child);
      el.createEl("button", { cls: "tally", text: source }).addEventListener("click", (event) => {
        event.stopPropagation();
        const info = ctx.getSectionInfo(el);
        el.dataset.info = ctx.sourcePath + ":" + (info && info.lineStart + "-" + info.lineEnd);
      });
      await sleep(20);
      el.createSpan({ text: "late" });
    });
    this.addCommand({ id: "pick", name: "Pick", editorCallback: (editor) => {
      const modal = new (class extends FuzzySuggestModal {
        getItems() { return ["ant", "bee"]; }
        getItemText(item) { return item; }
        onClose() { new Notice("closed"); }
        onChooseItem(item) { new Notice("chose"); editor.replaceSelection(item); }
      })(this.app);
      modal.open();
    } });
    this.registerEditorSuggest(new (class extends EditorSuggest {
      onTrigger(end, editor) { return editor.getLine(end.line) === "@" ? { start: { ...end, ch: 0 }, end, query: "" } : null; }
      getSuggestions() { return ["cat"]; }
      renderSuggestion(value, el) { el.setText(value); }
      selectSuggestion(value) { this.context.editor.replaceRange(value, this.context.start, this.context.end); }
    })(this.app));
    this.addSettingTab(new (class extends PluginSettingTab {
      getSettingDefinitions() {
        return [{ name: "Size", control: { type: "number", key: "size", validate: (size) => (size > 9 ? "Too big" : "") } }];
      }
    })(this.app, this));
  }
};`;

const fence = (source: string, prefix = "") =>
  ["```tally", source, "```"].map((line) => prefix + line).join("\n");
const NOTE = `Intro\n\n${fence("one")}\n\n${fence("two")}\n`;

async function start(text: string, options: VaultOptions = {}, mode: "source" | "preview" = "source") {
  const vault = await openVault({ plugin, ...options, notes: { "A.md": text, ...options.notes } });
  await vault.open("A.md", mode);
  return vault;
}

const takeLog = ({ page }: OpenVault) => page.evaluate("log.splice(0)");

async function infoOf({ page }: Pick<OpenVault, "page">, source: string) {
  const button = page.locator(".tally:visible", { hasText: source });
  await button.click();
  return button.locator("..").getAttribute("data-info");
}

test("the profiles flip every switch between them", () => {
  const flipped = Object.values(PROFILES).flatMap((profile) =>
    Object.keys(profile).filter((name) => profile[name] !== DEFAULT_SWITCHES[name]),
  );
  expect(new Set(flipped)).toEqual(new Set(Object.keys(DEFAULT_SWITCHES)));
});

test("parsing from the nearest block gives the same sections as parsing the whole note", () => {
  const pieces = [
    "\n",
    "\n",
    "\n\n",
    "text",
    "```",
    "> ",
    "- ",
    "    ",
    "---\n",
    "# ",
    "|a|\n",
    "|-|\n",
    "%%",
    "<div>",
  ];
  const text = (maxLength: number) =>
    fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));
  const edits = fc.array(fc.tuple(text(3), fc.nat(), fc.nat(8)), { minLength: 1, maxLength: 3 });
  const property = fc.property(text(50), edits, (before, made) => {
    const old = Text.of(before.split("\n"));
    const ranges = made.map(([insert, place, length]) => {
      const from = place % (old.length + 1);
      return { from, to: Math.min(old.length, from + length), insert };
    });
    const changes = ChangeSet.of(ranges, old.length);
    fc.pre(!changes.empty);
    const doc = changes.apply(old);
    expect(updateSections(parseSections(old), old, changes).sections).toEqual(parseSections(doc));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

describe.each(["source", "preview"] as const)("blocks in %s mode", (mode) => {
  test("a write redraws only its own block, in the order that the switches give", async () => {
    const vault = await start(NOTE, {}, mode);
    expect(await takeLog(vault)).toEqual(["draw one", "draw two"]);
    await vault.host("sync", "A.md", NOTE.replace("one", "three"));
    await expect.poll(() => takeLog(vault)).toEqual(["draw three", "unload one"]);
    await vault.page.evaluate((profile) => Object.assign(window.host.switches, profile), PROFILES.literal);
    await vault.host("sync", "A.md", NOTE);
    await expect.poll(() => takeLog(vault)).toEqual(["unload three", "draw one attached"]);
  });

  test("section info depends on where the fence is", async () => {
    const text = [
      fence("top"),
      `> [!note]\n${fence("quoted", "> ")}`,
      `- item\n${fence("listed", "  ")}`,
      "![[B#H]]",
    ];
    const vault = await start(
      text.join("\n\n"),
      { notes: { "B.md": `Intro\n\n# H\n${fence("embedded")}` } },
      mode,
    );
    expect(await infoOf(vault, "top")).toBe("A.md:0-2");
    expect(await infoOf(vault, "quoted")).toBe(mode === "source" ? "A.md:null" : "A.md:4-7");
    expect(await infoOf(vault, "listed")).toBe("A.md:9-12");
    expect(await infoOf(vault, "embedded")).toBe("B.md:null");
    await vault.host("sync", "A.md", `New\n\n${text.join("\n\n")}`);
    await expect.poll(() => infoOf(vault, "listed")).toBe("A.md:11-14");
    await vault.page.evaluate(() => (window.host.switches.sectionInfo = "stale"));
    expect(await infoOf(vault, "listed")).toBe("A.md:9-12");
  });

  test("a block far out of sight is not drawn", async () => {
    const vault = await start(
      `Intro\n\n${fence("one")}\n\n${"Prose.\n\n".repeat(1000)}${fence("two")}`,
      {},
      mode,
    );
    await vault.host("reveal", 2006);
    await expect.poll(() => vault.page.locator(".tally").allTextContents()).toEqual(["two"]);
    expect(await takeLog(vault)).toContain("unload one");
  });

  test("a pop-out window is a realm of its own", async () => {
    const vault = await openVault({ plugin, notes: { "A.md": NOTE } });
    const page = await vault.popOut("A.md", mode);
    expect(await infoOf({ page }, "two")).toBe("A.md:6-8");
    const check =
      "el = activeDocument.querySelector('.tally'), [el instanceof Element, el.instanceOf(Element)]";
    expect(await vault.page.evaluate(check)).toEqual([false, true]);
    await page.close({ runBeforeUnload: true });
    await expect.poll(() => takeLog(vault)).toContain("unload two");
  });
});

test("a click that bubbles out of a block opens its source", async () => {
  const { page } = await start(NOTE);
  await page.getByText("late").first().click();
  expect(await page.locator(".tally").allTextContents()).toEqual(["two"]);
});

test("an arrow key takes the cursor into a block, and out again", async () => {
  const vault = await start(NOTE);
  await vault.setCursor(1);
  await vault.page.keyboard.press("ArrowDown");
  expect(await vault.page.locator(".tally").allTextContents()).toEqual(["two"]);
  await vault.page.keyboard.press("ArrowUp");
  expect(await vault.page.locator(".tally").allTextContents()).toEqual(["one", "two"]);
});

test.each([
  [true, "a"],
  [false, ""],
])("with originIsUserEvent %s, undoing two quick edits leaves '%s'", async (originIsUserEvent, left) => {
  const vault = await start("", { switches: { originIsUserEvent } });
  await vault.page.evaluate(() => {
    const editor = window.app.workspace.activeEditor?.editor;
    for (const text of "ab") editor?.replaceSelection(text, "tally");
  });
  await vault.page.keyboard.press("ControlOrMeta+z");
  expect(await vault.text("A.md")).toBe(left);
});

test("a write can be made to fail, once", async () => {
  const vault = await start("a");
  const write = () => vault.page.evaluate("app.vault.modify(app.workspace.getActiveFile(), 'b')");
  await vault.host("failNextWrite", "A.md");
  await expect(write()).rejects.toThrow("EIO");
  await write();
  expect(await vault.text("A.md")).toBe("b");
});

test("an editor saves late, keeps the file's line endings, and its unsaved text survives a reload", async () => {
  const vault = await start("\uFEFFa\r\nb");
  await vault.setCursor("end");
  await vault.page.keyboard.type("c");
  expect([await vault.text("A.md"), await vault.host("disk", "A.md")]).toEqual(["a\nbc", "\uFEFFa\r\nb"]);
  await expect.poll(() => vault.host("disk", "A.md")).toBe("\uFEFFa\r\nbc");
  await vault.page.keyboard.type("d");
  await vault.reload();
  expect(await vault.disk("A.md")).toBe("\uFEFFa\r\nbcd");
});

test("a disk write under an unsaved editor is a failure", async () => {
  const vault = await start("a");
  await vault.page.keyboard.type("b");
  await vault.page.evaluate("app.vault.process(app.workspace.getActiveFile(), (text) => text + 'c')");
  expect(await vault.takeProblems()).toEqual([expect.stringContaining("under an unsaved editor")]);
});

test("Reading view ignores the editor, hides what is not prose, and sanitises HTML", async () => {
  const text = "---\na: 1\n---\n<b onclick='x()'>bold</b> \\<i> %%aside%% ^id";
  const vault = await start(text, {}, "preview");
  await vault.page.evaluate("app.workspace.activeEditor.editor.replaceSelection('x')");
  expect(await vault.disk("A.md")).toBe(text);
  expect(await vault.page.locator(".markdown-preview-view p").innerHTML()).toBe("<b>bold</b> &lt;i&gt; ");
  expect(await vault.command("pick")).toBe(false);
});

test("a second pane catches up a moment later, and a deferred leaf has no editor", async () => {
  const vault = await start("a");
  await vault.host("split", "A.md");
  const buffers = "app.workspace.getLeavesOfType('markdown').map((leaf) => leaf.view.editor?.getValue())";
  expect(
    await vault.page.evaluate(`app.workspace.activeEditor.editor.replaceSelection('b'), ${buffers}`),
  ).toEqual(["a", "ba"]);
  await expect.poll(() => vault.page.evaluate(buffers)).toEqual(["ba", "ba"]);
  await vault.host("defer", "A.md");
  expect(await vault.page.evaluate(buffers)).toEqual([undefined, undefined]);
  expect(await vault.disk("A.md")).toBe("ba");
});

test("a canvas card has no file, and an export waits for the processor", async () => {
  const vault = await start(NOTE);
  await vault.host("openCanvasCard", fence("card"));
  expect(await infoOf(vault, "card")).toBe(":null");
  expect(await vault.host("exportPdf", "A.md")).toContain("late");
});

test("prompts and suggestions write where the cursor is", async () => {
  const vault = await start("");
  const { keyboard } = vault.page;
  await keyboard.type("@");
  await vault.page.getByRole("option", { name: "cat" }).waitFor();
  await keyboard.press("Enter");
  await keyboard.press("ControlOrMeta+p");
  await keyboard.type("pick\nbe\n!");
  expect(await vault.text("A.md")).toBe("catbee!");
  expect(await vault.notices()).toEqual(["closed", "chose"]);
});

test("a setting is saved only when it is valid", async () => {
  const vault = await start("");
  await vault.command("app:open-settings");
  await vault.page.getByLabel("Size").fill("5");
  await vault.page.getByLabel("Size").fill("50");
  await vault.page.getByText("Too big").waitFor();
  await vault.reload();
  expect(await vault.host("pluginData")).toEqual({ size: 5 });
});

test("disabling the plugin unloads its blocks, and enabling it draws them again", async () => {
  const vault = await start(NOTE);
  await takeLog(vault);
  await vault.page.evaluate("app.plugins.disablePlugin('varto')");
  expect(await takeLog(vault)).toEqual(["unload one", "unload two"]);
  await vault.page.evaluate("app.plugins.enablePlugin('varto')");
  expect(await vault.page.locator(".tally").count()).toBe(2);
});
