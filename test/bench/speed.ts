// Measures the figures in docs/performance.md: npm run bench
import { readFileSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { parseDice } from "../../src/dice/notation";
import { unattended } from "../../src/dice/procedure";
import { rollDice } from "../../src/dice/roll";
import { freshDie } from "../../src/dice/seeded";
import { generateDungeon } from "../../src/dungeon/generate";
import { makeFence } from "../../src/save/fence";
import { type OpenVault, startHost } from "../host/driver";

const print = (line: string) => process.stdout.write(`${line}\n`);
const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
const host = await startHost();
print(
  `${cpus()[0]?.model}, ${cpus().length} cores, Chromium ${host.browser.version()}, Node ${process.version}`,
);

const ENTRY =
  "The torch gutters, and *something* answers from [[the dark]].\n\n> [!varto] Room\n> - **Size:** 7 squares (2d6: 3 + 4).\n> - **Exits:** 2 (1d6: 3).\n\n";
const journal = (fence: string, bytes: number) =>
  `Notes\n\n${fence}\n\n${ENTRY.repeat(Math.max(0, bytes / ENTRY.length))}`;
const BOARD = makeFence("varto", ["seed: amber-fox-41"]);

/** The least that a plugin can do: a button that rewrites one line of its fence. */
const ONE_LINE_PLUGIN = `module.exports.default = class extends require("obsidian").Plugin { onload() {
  this.registerMarkdownCodeBlockProcessor("varto", (source, el) => {
    el.createEl("button", { text: source, cls: "varto", attr: { "data-room": "B1" } }).onclick = (event) => {
      event.stopPropagation();
      this.app.workspace.activeEditor.editor.replaceRange(String(Math.random()), { line: 3, ch: 0 }, { line: 3, ch: source.length });
    };
  });
} };`;

async function withNote<Result>(
  text: string,
  measure: (vault: OpenVault) => Promise<Result>,
  mode: "source" | "preview" = "source",
  plugin?: string,
) {
  const vault = await host.openVault({
    notes: { "Note.md": text, "Empty.md": "" },
    plugin,
    reducedMotion: true,
  });
  await vault.open("Note.md", mode);
  await vault.page.waitForSelector(".varto");
  const result = await measure(vault);
  await vault.close();
  return result;
}

/** Clicks the selectors in turn. Times each from the click until a new block, drawn from the changed note, is laid out. */
function clicks({ page }: OpenVault, selectors: string[], count: number) {
  return page.evaluate(
    async ([turns, total]) => {
      const times: number[] = [];
      for (let click = 0; click < total; click++) {
        await new Promise((resolve) => window.requestAnimationFrame(() => window.setTimeout(resolve)));
        const old = document.querySelector(".varto");
        const start = performance.now();
        await new Promise<void>((resolve) => {
          const watcher = new MutationObserver(() => {
            if ([null, old].includes(document.querySelector(".varto"))) return;
            watcher.disconnect();
            resolve();
          });
          watcher.observe(document.body, { childList: true, subtree: true });
          [...document.querySelectorAll(turns[click % turns.length] ?? "")]
            .at(-1)
            ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        });
        document.querySelector(".varto")?.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    },
    [selectors, count] as const,
  );
}

async function heap({ context, page }: OpenVault) {
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  const [bytes = 0, listeners, nodes] = ["JSHeapUsedSize", "JSEventListeners", "Nodes"].map(
    (wanted) => metrics.find(({ name }) => name === wanted)?.value,
  );
  return { kilobytes: Math.round(bytes / 1000), listeners, nodes };
}

/** A heap snapshot tells the page's own data from the machine code that the engine goes on compiling. */
async function heapByKind({ context, page }: OpenVault) {
  // Lets the late save, and whatever waits on it, finish.
  await page.waitForTimeout(3000);
  const session = await context.newCDPSession(page);
  let json = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (json += chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0, browser: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at]];
    bytes[type === "code" ? "code" : type === "native" ? "browser" : "data"] +=
      nodes[at + fields.indexOf("self_size")];
  }
  return bytes;
}

for (const [size, bytes] of [
  ["100 KB", 100_000],
  ["1 MB", 1_000_000],
] as const) {
  const time = (mode, selectors, plugin?) =>
    withNote(
      journal(BOARD, bytes),
      async (vault) => median((await clicks(vault, selectors, 120)).slice(20)),
      mode,
      plugin,
    );
  const moves = ['[data-room="B1"]', '[data-room="A1"]'];
  const [editing, reading, least] = [
    await time("source", moves),
    await time("preview", moves),
    await time("source", moves.slice(0, 1), ONE_LINE_PLUGIN),
  ];
  print(
    `A click in a ${size} note: ${editing.toFixed(1)} ms, ${(editing / least).toFixed(1)} times one line's ${least.toFixed(1)} ms; Reading view ${reading.toFixed(1)} ms`,
  );
}

async function dungeonOf(rooms: number) {
  const { body } = await generateDungeon("bench", rooms, unattended);
  return journal(
    makeFence(
      "varto-dungeon",
      body.filter((line) => !line.startsWith("rooms:")),
    ),
    0,
  );
}

const explored = await withNote(await dungeonOf(100), (vault) =>
  clicks(vault, ["[data-exit]", '[data-action="undo"]'], 80),
);
print(
  `One new room in a 100-room dungeon: ${median(explored.filter((_, click) => click > 10 && click % 2 === 0)).toFixed(1)} ms`,
);

async function opening(rooms: number) {
  return withNote(await dungeonOf(rooms), async (vault) => {
    const open = () =>
      vault.page.evaluate(async () => {
        const start = performance.now();
        await window.host.open("Note.md", "source");
        while (!document.querySelector(".varto")) await new Promise((resolve) => window.setTimeout(resolve));
        await new Promise((resolve) => window.requestAnimationFrame(() => window.setTimeout(resolve)));
        return performance.now() - start;
      });
    const times: number[] = [];
    let closed = 0;
    for (let round = 0; round < 7; round++) {
      await vault.open("Empty.md");
      closed = (await heap(vault)).kilobytes;
      times.push(await open());
    }
    return { time: median(times), viewState: (await heap(vault)).kilobytes - closed };
  });
}

const [small, large] = [await opening(100), await opening(1000)];
for (const [measure, unit] of [
  ["time", "ms"],
  ["memory", "KB"],
] as const) {
  print(
    `Opening 100 and 1,000 rooms, ${measure}: ${small[measure].toFixed(0)} and ${large[measure].toFixed(0)} ${unit}, ${(large[measure] / small[measure]).toFixed(1)} times`,
  );
}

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

await withNote(journal(BOARD, 0), async (vault) => {
  const cycle = async (count) => {
    await clicks(vault, ['[data-room="B1"]', '[data-action="undo"]'], 2 * count);
    const { listeners, nodes } = await heap(vault);
    return JSON.stringify({ ...(await heapByKind(vault)), listeners, nodes });
  };
  print(
    `Heap after a warm-up of 1,500 actions and undos: ${await cycle(1500)}; after 1,000 more: ${await cycle(1000)}`,
  );
});
const loads: number[] = [];
for (let round = 0; round < 7; round++) {
  // A fresh page each time, and a text of its own, so that no compiled code is reused.
  const source = `${readFileSync("main.js", "utf8")}// ${round}`;
  loads.push(
    await withNote(journal(BOARD, 0), ({ page }) =>
      page.evaluate(async (text) => {
        await window.host.open("Empty.md", "source");
        await window.app.plugins.disablePlugin("varto");
        const wrapped = `export default function (require, module, exports) {${text}\n}`;
        const url = URL.createObjectURL(new Blob([wrapped], { type: "text/javascript" }));
        const start = performance.now();
        await window.app.plugins.enablePlugin("varto", url);
        return performance.now() - start;
      }, source),
    ),
  );
}
print(`Compiling main.js and loading the plugin: ${median(loads).toFixed(1)} ms`);
await host.close();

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
print(`main.js: ${(statSync("main.js").size / 1000).toFixed(0)} KB`);
