import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import varto from "../../manifest.json";
import { DEFAULT_SWITCHES } from "../host/switches";
import { reload, type Start, withApp } from "./connect";
import type { Finding, Findings, SwitchName } from "./probes/finding";
import type ProbePlugin from "./probes/main";
import type { Report } from "./report";

const ID = "varto-probes";

const UNPROBED: Partial<Record<string, string>> = {
  exportWaits: "An export to PDF asks for a file in a dialog that no script can reach.",
  swipeClosesDrawer: "Only a phone has the drawer.",
};

export interface Probes {
  page: Page;
  names: SwitchName[];
  run(names: SwitchName[]): Promise<Findings>;
  reload(): Promise<void>;
}

async function buildPlugin(folder: string) {
  const manifest = { ...varto, id: ID, name: "Varto probes", description: "Asks how the app behaves." };
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  await build({
    entryPoints: ["test/obsidian/probes/main.ts"],
    outfile: join(folder, "main.js"),
    bundle: true,
    format: "cjs",
    target: "es2022",
    external: ["obsidian", "@codemirror/view"],
  });
}

async function probesIn(page: Page): Promise<Probes> {
  // The app may answer a real pointer and a made-up event differently.
  await page.exposeFunction("usePointer", (action: "click" | "move", x: number, y: number) =>
    page.mouse[action](x, y),
  );
  const plugin = () =>
    page.evaluateHandle((id) => window.app.plugins.plugins[id] as never as ProbePlugin, ID);
  return {
    page,
    names: await (await plugin()).evaluate(({ names }) => names),
    async run(names) {
      const findings: Findings = {};
      for (const name of names)
        findings[name] = await (await plugin()).evaluate((probes, which) => probes.probe(which), name);
      return findings;
    },
    reload: () => reload(page, ID),
  };
}

/** The probes are a plugin, in a vault without Varto, so that they find only what the app does. */
export async function withProbes(start: Start, use: (probes: Probes) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "varto-probes-"));
  try {
    await buildPlugin(folder);
    await withApp(start, { id: ID, folder }, async (page) => use(await probesIn(page)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function agrees(finding: Finding, value: unknown): boolean {
  if (typeof finding !== "object") return finding === value;
  if ("value" in finding) return finding.value === value;
  return "least" in finding && typeof value === "number" && finding.least <= value && value <= finding.most;
}

export function describe(finding: Finding): string {
  if (typeof finding !== "object") return String(finding);
  if ("value" in finding) return `${finding.value}, but ${finding.but}`;
  return "least" in finding ? `${finding.least} to ${finding.most} ms` : `unknown: ${finding.unknown}`;
}

/** A switch that falls the other way is news and no failure, since Varto is tested both ways. */
export async function reportSwitches(probes: Probes, report: Report): Promise<Findings> {
  const findings = await probes.run(probes.names);
  report.heading("Switches");
  report.line("| Switch | Found | The stand-in's default |\n| --- | --- | --- |");
  const unprobed: string[] = [];
  for (const [name, usual] of Object.entries(DEFAULT_SWITCHES)) {
    const finding = findings[name as SwitchName];
    if (finding === undefined) unprobed.push(`- ${name}: ${UNPROBED[name] ?? "It has no probe."}`);
    else
      report.line(
        `| ${name} | ${describe(finding)} | ${agrees(finding, usual) ? "the same" : `**${usual}**`} |`,
      );
  }
  report.line(`\nNot probed:\n\n${unprobed.join("\n")}`);
  return findings;
}
