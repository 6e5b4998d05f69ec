// Random presses and keys anywhere in a game, with the cursor or a selection anywhere in the prose.
import type { Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { seededDie } from "../../src/dice/seeded";
import { findByFingerprint } from "../../src/markdown/fingerprint";
import stocked from "../fixtures/version-2/generated-quest.md";
import { FULL } from "../full";
import { startHost } from "../host/driver";
import { PROFILES } from "../host/switches";
import { questUntil } from "../play";
import { BOARD, NOTE, PARTY, fence, loadDice, select } from "./playing";

const KEYS = [
  ..."w W 4 0 - + é Space Enter Enter Backspace Delete Home End PageDown ArrowUp ArrowRight ArrowDown ArrowLeft".split(
    " ",
  ),
  ..."Shift+ArrowUp Shift+Enter Alt+ArrowDown Control+Enter Control+Backspace Control+Delete".split(" "),
  ...[..."axvyzkd]"].map((letter) => `Control+${letter}`),
];
const [ABOVE, BELOW] = ["A *first* paragraph,\nof two lines.\n\n", "\n\nAnd the [[last]] words."];
const DIALOGS = ".modal, .prompt, .menu";
const PRESSES = FULL ? 240 : 40;
/** The note passes through at least so many states, whatever the random presses hit. */
const STATES = 5;
/** In milliseconds: before the next frame, within a double tap, and past it. */
const PAUSES = [0, 100, 1000];

// A full run passes the usual limit on a busy machine.
vi.setConfig({ testTimeout: 600_000 });

// A key's smooth scroll goes by real time, and so would move the game under the next press.
const host = await startHost({ flags: ["--disable-smooth-scrolling"] });
afterAll(() => host.close());

/**
 * Stops the page's clock, and returns the function that lets time pass. Double taps, notices and slow dialogs
 * then go by the monkey's pauses, and not by the machine's speed.
 */
async function holdTime(page: Page) {
  const clock = await page.evaluateHandle(() => {
    const realFrame = window.requestAnimationFrame.bind(window);
    const timers = new Map<number, { at: number; run: () => void }>();
    const start = Date.now();
    // The ids are clear of those of any real timer.
    let [now, lastId] = [0, 1e6];
    const later = (run, ms = 0) => (timers.set(++lastId, { at: now + ms, run }), lastId);
    const cancel = (id) => timers.delete(id);
    Object.assign(window, {
      setTimeout: later,
      clearTimeout: cancel,
      requestAnimationFrame: (run) => later(() => run(now), 16 - (now % 16)),
      cancelAnimationFrame: cancel,
    });
    Date.now = () => start + now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

    let changed = false;
    new MutationObserver(() => (changed = true)).observe(document, { childList: true, subtree: true });
    window.addEventListener("scroll", () => (changed = true), true);
    // The host's disk takes a task for each read or write.
    const finishTasks = async () => {
      const { port1, port2 } = new MessageChannel();
      for (let left = 10; left > 0; left--)
        await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
      port1.close();
    };
    // Observers and scroll events still come with real frames.
    const comeToRest = async () => {
      do {
        changed = false;
        await new Promise(realFrame);
        await finishTasks();
      } while (changed);
    };
    const due = () => [...timers].filter(([, { at }]) => at <= now);

    return async (ms: number) => {
      const end = now + ms;
      for (;;) {
        await comeToRest();
        const next = Math.min(...[...timers.values()].map(({ at }) => at));
        now = Math.min(next, end);
        if (next > end) return;
        while (due().length > 0) {
          for (const [id, { run }] of due()) if (timers.delete(id)) await Promise.resolve().then(run);
          await finishTasks();
        }
      }
    };
  });
  return (ms: number) => clock.evaluate((pass, time) => pass(time), ms);
}

/** A point in one of the parts that `selector` finds, or null if something else is there. */
const pointIn = (page: Page, selector: string, which: number, across: number, down: number) =>
  page.evaluate(
    ([selector, which, across, down]) => {
      const parts = [...document.querySelectorAll(`.mod-root ${selector}`)];
      const {
        x = 0,
        y = 0,
        width = 0,
        height = 0,
      } = parts[which % parts.length]?.getBoundingClientRect() ?? {};
      const at = [x + 3 + (width - 6) * across, y + 3 + (height - 6) * down] as const;
      // Obsidian's own button for editing a block lies over its corner.
      const inGame = [-12, 0, 12].every((off) =>
        document.elementFromPoint(at[0] + off, at[1] + off)?.closest(".mod-root .varto"),
      );
      return inGame ? at : null;
    },
    [selector, which, across, down] as const,
  );

test.each([
  ["board", "mouse", fence(BOARD)],
  ["board", "touch", fence(BOARD)],
  ["map", "mouse", fence(["seed: monkey", ...PARTY], "varto-dungeon")],
  [
    "generated map",
    "mouse",
    stocked
      .trim()
      .replace(/; journal [^;\n]*/g, "")
      .replace("\nseed:", "\nview: gm\nseed:"),
  ],
  [
    "map",
    "touch",
    fence(
      questUntil(({ map }) => map.stairs !== null && map.level === 2),
      "varto-dungeon",
    ),
  ],
])("a monkey on a %s, by %s, leaves the prose byte for byte the same", async (name, input, game) => {
  const touch = input === "touch";
  const vault = await host.openVault({
    notes: { [NOTE]: ABOVE + game + BELOW },
    touch,
    switches: touch ? PROFILES.phone : {},
    viewport: { width: touch ? 420 : 1000, height: 1200 },
    reducedMotion: true,
  });
  onTestFinished(() => vault.close());
  const { page } = vault;
  const pass = await holdTime(page);
  await vault.open(NOTE);
  await pass(1000);
  const die = seededDie(`monkey ${name} ${input}`);
  // “Play again” draws a fresh seed for its board.
  const fresh = seededDie("fresh");
  await loadDice(
    vault,
    Array.from({ length: 1000 }, () => [fresh(1000), 1000]),
  );
  const focusIsIn = (selector) =>
    page.evaluate((wanted) => Boolean(document.activeElement?.closest(wanted)), selector);
  const pressed: string[] = [];
  await page.evaluate(() => {
    const note = ({ target }: Event) =>
      document.body.toggleAttribute(
        "data-missed",
        !(target as Element).closest(".mod-root .varto, .modal-container, .menu"),
      );
    // A tap lands where the page is when the finger lifts.
    for (const type of ["pointerdown", "mousedown"]) window.addEventListener(type, note, true);
  });
  const seen = new Set<string>();
  const pause = () => pass(PAUSES[die(PAUSES.length) - 1] ?? 0);

  /** “Next expedition” opens another note, in which no stray key may land either. */
  async function comeBack() {
    const path = await page.evaluate(() => window.app.workspace.getActiveFile()?.path);
    if (!path || path === NOTE) return;
    expect(await vault.text(path), pressed.join(", ")).toMatch(
      /^Expedition 2, after \[\[Note\]\]\.\n\n```varto-dungeon\n/,
    );
    await page.evaluate(() => window.app.workspace.getMostRecentLeaf()?.detach());
    await pass(1000);
  }

  async function checkProse() {
    await comeBack();
    const text = await vault.text(NOTE);
    seen.add(text);
    expect([text.slice(0, ABOVE.length), text.includes(`\`\`\`${BELOW}`)], pressed.join(", ")).toEqual([
      ABOVE,
      true,
    ]);
    pressed.length = 0;
    return text;
  }

  async function closeDialogs() {
    while ((await page.locator(DIALOGS).count()) > 0) {
      if (await focusIsIn(DIALOGS)) await page.keyboard.press("Escape");
      await pass(200);
    }
  }

  /** Plays as a player would, until the note is in a new state. */
  async function playOn() {
    const before = seen.size;
    for (let tries = 0; seen.size === before; tries++) {
      expect(tries, "No press moves the game on").toBeLessThan(30);
      await vault.host("reveal", 0);
      // Long enough for any notice to get out of the way.
      await pass(10_000);
      const likely = page.locator(".mod-root .varto :is(.varto-primary, .varto-beckons)");
      const others = page.locator(
        ".mod-root :is(.varto-legal, .varto-actions button, [data-action='gm-view'])",
      );
      const parts = tries % 2 === 0 && (await likely.count()) > 0 ? likely : others;
      for (const targets of [parts, page.locator(".modal .varto-primary")]) {
        const count = await targets.count();
        if (count === 0) continue;
        const target = targets.nth(die(count) - 1);
        await target.evaluate((part) => part.scrollIntoView({ block: "center" }));
        await pass(100);
        await (touch ? target.tap() : target.click());
        await pass(1000);
      }
      await closeDialogs();
      await checkProse();
    }
  }

  for (let [step, presses] = [0, 0]; presses < PRESSES; step++) {
    expect(step, "The game stays out of reach").toBeLessThan(PRESSES * 5);
    const text = await checkProse();
    if (step % 5 === 0) await vault.host("reveal", 0);
    if (die(3) === 1) {
      // Clear of the fence, where the cursor would open its source.
      const [start, length] =
        die(2) === 1 ? [0, ABOVE.length - 2] : [text.indexOf(BELOW) + 2, BELOW.length - 2];
      await select(vault, start + die(length) - 1, start + die(length) - 1);
    }
    await pause();
    // A click in the sidebar goes back to the writing by design, so the monkey keeps to the note.
    // Half of the presses are aimed at something that plays.
    const aim =
      die(2) === 1
        ? ".varto"
        : ".varto :is(.varto-primary, .varto-beckons, [data-exit], [data-action='member'])";
    const point = await pointIn(page, aim, die(100), die(100) / 100, die(100) / 100);
    if (!point) continue;
    presses++;
    await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    if (!touch && die(5) === 1) {
      await pass(100);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    await pause();
    // The first click of two may have moved the game, and a press on the prose is the player's own.
    const missed = await page.evaluate(() => document.body.hasAttribute("data-missed"));
    for (let keys = missed ? 0 : die(3); keys > 0 && !(await focusIsIn(".menu")); keys--) {
      const key = KEYS[die(KEYS.length) - 1] ?? "";
      pressed.push(key);
      await (key === "é" ? page.keyboard.insertText(key) : page.keyboard.press(key));
      await pause();
    }
    await closeDialogs();
    await checkProse();
    // Random presses alone may never happen to play.
    if (seen.size < (STATES * presses) / PRESSES) await playOn();
  }

  const text = await vault.disk(NOTE);
  const [above, rest = ""] = text.split(/```varto[^]*```/);
  expect([above, rest.slice(0, BELOW.length)]).toEqual([ABOVE, BELOW]);
  // All that may follow the prose is the entries that the log has the fingerprints of.
  const logged = [...text.matchAll(/; journal here, entry (\d+-\w+)/g)].flatMap(([, entry = ""]) =>
    findByFingerprint(rest, entry),
  );
  const strays = rest
    .split("\n")
    .filter((_, line) => !logged.some(({ first, last }) => first <= line && line <= last));
  expect(strays.join("\n").trim()).toBe(BELOW.trim());
  expect(seen.size).toBeGreaterThanOrEqual(STATES);
  expect(await vault.takeProblems()).toEqual([]);
});
