// What the benchmarks share: a browser, notes to play in, and a way to time a click.
import { cpus } from "node:os";
import { makeFence } from "../../src/save/fence";
import { type OpenVault, startHost } from "../host/driver";

export const print = (line: string) => process.stdout.write(`${line}\n`);
export const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
/** PLUGIN names a folder with another build, such as an earlier release's. */
export const PLUGIN = process.env.PLUGIN ?? ".";
export const host = await startHost({ pluginFolder: PLUGIN });
print(
  `${cpus()[0]?.model}, ${cpus().length} cores, Chromium ${host.browser.version()}, Node ${process.version}`,
);

const ENTRY =
  "The torch gutters, and *something* answers from [[the dark]].\n\n> [!varto] Room\n> - **Size:** 7 squares (2d6: 3 + 4).\n> - **Exits:** 2 (1d6: 3).\n\n";
export const journal = (fence: string, bytes: number) =>
  `Notes\n\n${fence}\n\n${ENTRY.repeat(Math.max(0, bytes / ENTRY.length))}`;
export const BOARD = makeFence("varto", ["seed: amber-fox-41"]);

export async function withNote<Result>(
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
export function clicks({ page }: OpenVault, selectors: string[], count: number) {
  return page.evaluate(
    async ([turns, total]) => {
      const times: number[] = [];
      for (let click = 0; click < total; click++) {
        await new Promise((resolve) => window.requestAnimationFrame(() => window.setTimeout(resolve)));
        const old = document.querySelector(".varto");
        const start = performance.now();
        await new Promise<void>((resolve) => {
          const watcher = new MutationObserver(() => {
            // A door's question takes its first answer.
            document.querySelector<HTMLElement>(".modal .varto-primary")?.click();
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

/** The median of each measure over three rounds. They take turns, so that a busy moment falls on them alike. */
export async function inRounds(measures: (() => Promise<number>)[]) {
  const rounds: number[][] = measures.map(() => []);
  for (let round = 0; round < 3; round++)
    for (const [index, measure] of measures.entries()) rounds[index]?.push(await measure());
  return rounds.map(median);
}
