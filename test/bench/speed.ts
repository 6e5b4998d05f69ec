// Measures the figures in docs/reference/performance.md: npm run bench [-- NAME...]
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { parseDice } from "../../src/dice/notation";
import { rollDice } from "../../src/dice/roll";
import { freshDie } from "../../src/dice/seeded";
import { readTables } from "../../src/tables/read";
import { board } from "./board";
import { actions, opened, tenth } from "./dungeon";
import { load } from "./load";
import { BOARD, host, journal, median, print, withNote } from "./measure";
import { growth } from "./memory";

async function picker() {
  const notes = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, note) => [`Folder ${note % 50}/Note ${note}.md`, "1. One\n2. Two"]),
  );
  await withNote(journal(BOARD, 10_000), async (vault) => {
    await vault.host("createNotes", notes);
    const reads = await vault.page.evaluate(async () => {
      await window.host.open("Empty.md", "source");
      await window.app.plugins.disablePlugin("varto");
      window.host.reads.length = 0;
      await window.app.plugins.enablePlugin("varto");
      return window.host.reads.length;
    });
    await vault.open("Note.md");
    const times: number[] = [];
    for (let round = 0; round < 7; round++) {
      const time = await vault.page.evaluate(async () => {
        await new Promise((resolve) => window.setTimeout(resolve, 300));
        const start = performance.now();
        window.app.commands.executeCommandById("varto:roll-table");
        while (!document.querySelector(".suggestion-item"))
          await new Promise((resolve) => window.setTimeout(resolve));
        return performance.now() - start;
      });
      times.push(time);
      await vault.page.keyboard.press("Escape");
    }
    print(
      `Opening the table picker among 10,000 notes: ${median(times).toFixed(1)} ms; loading the plugin read ${reads} notes`,
    );
  });
}

/** Each key is timed from its input until the page is idle and laid out. */
async function typing() {
  for (const megabytes of [1, 10]) {
    await withNote(`${journal(BOARD, megabytes * 1e6)}## Weather\n\n1. Sun\n2. Fog\n\n`, async (vault) => {
      await vault.setCursor("end");
      const keys = async (text: string) => {
        const times: number[] = [];
        for (const key of text) {
          const start = performance.now();
          await vault.page.keyboard.type(key);
          await vault.page.evaluate(() => document.body.getBoundingClientRect().height);
          times.push(performance.now() - start);
        }
        await vault.page.keyboard.press("Escape");
        await vault.page.keyboard.insertText("\n");
        return times;
      };
      const [prose, first, later]: [number[], number[], number[]] = [[], [], []];
      for (let round = 0; round < 5; round++) {
        prose.push(...(await keys("a weather")));
        const [, opening = 0, ...rest] = await keys(";;weather");
        first.push(opening);
        later.push(...rest);
      }
      const [plain, after] = [median(prose), median(later)];
      print(
        `In ${megabytes} MB, a key after ;; takes ${after.toFixed(1)} ms, ${(after / plain).toFixed(1)} times prose; the trigger's own key ${median(first).toFixed(0)} ms, ${(median(first) / plain).toFixed(1)} times prose`,
      );
    });
  }
}

function rows() {
  const text = `| d500000 | Foe |\n|-|-|\n${Array.from({ length: 500_000 }, (_, row) => `| ${row + 1} | Rat |\n`).join("")}`;
  const start = performance.now();
  const [table] = readTables({ path: "Long.md", text });
  print(`Refusing 500,000 rows: ${(performance.now() - start).toFixed(0)} ms (${table?.refusal})`);
}

function dice() {
  for (const notation of ["2d6", "1d6+3", "3d4*10", "4d6kh3"]) {
    const microseconds = (roll: () => number) => {
      const start = performance.now();
      for (let count = 0; count < 20_000; count++) roll();
      return (performance.now() - start) / 20;
    };
    const rounds = Array.from({ length: 7 }, () => [
      microseconds(() => rollDice(parseDice(notation), freshDie).total),
      microseconds(() => new DiceRoll(notation).total),
    ]);
    const [ours = 0, theirs = 0] = [0, 1].map((side) => median(rounds.map((round) => round[side] ?? 0)));
    print(
      `Parse and roll ${notation}: ${ours.toFixed(2)} µs, ${(theirs / ours).toFixed(1)} times as fast as rpg-dice-roller`,
    );
  }
}

const names = process.argv.slice(2);
for (const [name, measure] of Object.entries({
  board,
  actions,
  tenth,
  opened,
  picker,
  typing,
  rows,
  growth,
  load,
  dice,
}))
  if (names.length === 0 || names.includes(name)) await measure();
await host.close();
