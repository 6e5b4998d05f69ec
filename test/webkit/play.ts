// Plays both games to an end in WebKit, with an inline roll and a prompt: npm run test:webkit
// Screenshots go to dist/webkit/.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { By, Key, error as errors } from "selenium-webdriver";
import { startPreview } from "../../scripts/preview.mjs";
import { launchWebKit } from "../../scripts/webkit.mjs";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { makeFence } from "../../src/save/fence";
import { playable, readGame } from "../../src/save/replay";

const PROSE = "Keep these words.";
const preview = await startPreview();
const { driver, close } = await launchWebKit();

const until = <Value>(condition: () => Promise<Value>, what: string) =>
  driver.wait(condition, 20_000, `Waited in vain for ${what}`, 20);
const text = () => driver.executeScript<string>("return host.text(app.workspace.recentNote.file.path)");
const has = async (selector: string) => (await driver.findElements(By.css(selector))).length > 0;
const type = (...keys: string[]) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();

async function click(selector: string) {
  // Two clicks in one place, straight after each other, are a double click. A click outside a dialog closes it.
  const [title] = await driver.findElements(By.css(".modal-title"));
  await driver
    .actions()
    .move(title ? { origin: title } : { x: 1, y: 1 })
    .click()
    .perform();
  await until(async () => {
    try {
      await driver.findElement(By.css(selector)).click();
      return true;
    } catch (error) {
      if (error instanceof errors.StaleElementReferenceError || error instanceof errors.NoSuchElementError)
        return false;
      throw error;
    }
  }, selector);
}

/** Presses something, and the likeliest button of any prompt, until the note changes. */
async function play(selector: string) {
  const before = await text();
  await click(selector);
  await until(async () => {
    if (await has(".modal .varto-primary")) await click(".modal .varto-primary");
    return (await text()) !== before;
  }, `${selector} to change the note`);
}

async function open(path: string, note: string) {
  await driver.executeScript(
    "host.sync(arguments[0], arguments[1]); return host.open(arguments[0], 'source')",
    path,
    note,
  );
  await driver.executeScript(
    "const { editor } = app.workspace.recentNote; editor.focus(); editor.setSelection({ line: 0, ch: 0 }, { line: 0, ch: 4 })",
  );
}

async function screenshot(name: string) {
  mkdirSync("dist/webkit", { recursive: true });
  writeFileSync(`dist/webkit/${name}.png`, await driver.takeScreenshot(), "base64");
}

const CHECKS = {
  async "the box is played to its end, and stray keys leave the prose alone"() {
    await open(
      "Box.md",
      `${PROSE}\n\n${makeFence(BOX.language, ["seed: amber-fox-41", "hero: Wren, hp 60, attack +6"])}\n`,
    );
    for (let action = 0; ; action++) {
      const { state } = playable(readGame(BOX, (await text()).split("\n").slice(3, -2)));
      if (state.outcome) break;
      const next = chooseAction(state);
      await play(next.type === "move" ? `[data-room="${next.to}"]` : `[data-action="${next.type}"]`);
      await type("w", Key.BACK_SPACE);
      if (action === 1) await screenshot("box-fight");
    }
    await until(() => has("[data-outcome]"), "the ending");
    await screenshot("box-end");
    assert.ok((await text()).startsWith(`${PROSE}\n\n\`\`\``));
  },

  async "a dungeon is played to its end"() {
    await open(
      "Map.md",
      `${PROSE}\n\n${makeFence(DUNGEON.language, ["seed: old-cistern-18", "rooms: 4"])}\n`,
    );
    await play('[data-action="party"]');
    while (!(await has('[data-action="return"]'))) {
      await play(".varto .varto-primary");
      await type("-", Key.DELETE);
    }
    await screenshot("dungeon");
    const { state } = playable(readGame(DUNGEON, (await text()).split("```")[1]?.split("\n").slice(1) ?? []));
    assert.deepEqual(
      [state.map.rooms.length, state.ended, (await text()).split("\n")[0]],
      [4, "left", PROSE],
    );
  },

  async "a map is exported as PNG"() {
    await open("Sheet.md", `${PROSE}\n\n${makeFence(DUNGEON.language, ["seed: old-cistern-18"])}\n`);
    await driver.executeScript("app.commands.executeCommandById('varto:export-map')");
    for (const [offered, typed] of [
      ["Explored so far", "GM's map, as PNG"],
      ["pixels a square", "50"],
    ] as const) {
      await until(
        async () => (await driver.findElement(By.css("body")).getText()).includes(offered),
        offered,
      );
      await type(typed, Key.ENTER);
    }
    const saved = () =>
      driver.executeScript<string>(
        "return app.vault.getFiles().find(({ extension }) => extension === 'png')?.path",
      );
    await driver.executeScript("return host.open(arguments[0])", await until(saved, "the file"));
    await until(
      () =>
        driver.executeScript(
          "return document.querySelector('.image-container img')?.naturalWidth === 24 * 50",
        ),
      "the picture",
    );
    const png = Buffer.from(
      await driver.executeScript<string>(
        "return document.querySelector('.image-container img').src.split(',')[1]",
      ),
      "base64",
    );
    writeFileSync("dist/webkit/exported.png", png);
    // A blank picture of this size packs into a few kilobytes.
    assert.ok(png.length > 15_000, `The picture has only ${png.length} bytes.`);
  },

  async "dice are rolled in a sentence"() {
    await open("Dice.md", "");
    await type("I roll ;;2d6");
    await until(() => has(".suggestion-item"), "the suggestion");
    await type(Key.ENTER);
    await until(async () => /^I roll 2d6 \(\d \+ \d\) = \d+$/.test(await text()), "the roll");
  },

  async "a prompt takes its keys, and gives the cursor back"() {
    await open("Oracle.md", "");
    await driver.executeScript("app.commands.executeCommandById('varto:ask-oracle')");
    await until(() => has(".modal input"), "the prompt");
    await type("Is it dry?");
    await screenshot("prompt");
    await type(Key.ENTER);
    await until(async () => (await text()) !== "", "the answer");
    await type("So be it.");
    assert.match(await text(), /^> \[!varto-oracle\] Is it dry\?\n(?:>.*\n)+\nSo be it\.$/);
  },
};

let failed = 0;
try {
  await driver.manage().window().setRect({ width: 1200, height: 1100 });
  await driver.get(preview.url);
  await until(() => driver.executeScript("return 'app' in window"), "the preview");
  await driver.executeScript(
    "host.switches.appleFocus = true; addEventListener('error', (event) => host.failures.push(event.message))",
  );
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      await check();
      assert.deepEqual(await driver.executeScript("return host.failures.splice(0)"), []);
      process.stdout.write(`ok: ${name}\n`);
    } catch (error) {
      process.stdout.write(`FAILED: ${name}\n${(error as Error).stack}\n`);
      await screenshot(`failure-${++failed}`);
    }
  }
} finally {
  await close();
  await preview.close();
}
process.stdout.write(`WebKit: ${Object.keys(CHECKS).length - failed} passed, ${failed} failed\n`);
process.exitCode = failed > 0 ? 1 : 0;
