// Runs the checks and the probes of `test:obsidian` on the stand-in, whose switches are known: npm run test:stand-in
import assert from "node:assert/strict";
import { startStandIn } from "../../scripts/stand-in.mjs";
import { DEFAULT_SWITCHES, PROFILES, type Switches } from "../host/switches";
import type { Findings } from "./probes/finding";
import { Report } from "./report";
import { runChecks } from "./run-checks";
import { agrees, describe, reportSwitches, withProbes } from "./run-probes";

const report = new Report("dist/stand-in");

function hold(profile: string, findings: Findings, switches: Switches) {
  const found = Object.entries(findings);
  const wrong = found
    .filter(([name, finding]) => !agrees(finding, switches[name]))
    .map(([name, finding]) => `${name} is ${switches[name]}, and its probe says: ${describe(finding)}`);
  const name = `${profile} (${found.length} probed)`;
  if (wrong.length > 0) report.fail(name, wrong.join("\n"));
  else report.pass(name);
}

report.line("# Varto on the stand-in, which is not Obsidian");
await report.attempt("running the checks", () => runChecks(startStandIn, report));
await report.attempt("running the probes", () =>
  withProbes(startStandIn, async (probes) => {
    const usual = await reportSwitches(probes, report);
    report.heading("The probes find each switch as it is set");
    hold("by default", usual, DEFAULT_SWITCHES);
    const flipped = new Set<string>();
    for (const [profile, changes] of Object.entries(PROFILES)) {
      const names = probes.names.filter(
        (name) => name in changes && changes[name] !== DEFAULT_SWITCHES[name],
      );
      if (names.length === 0) continue;
      const options = await probes.page.addInitScript(
        (switches) => (window.hostOptions = { switches }),
        changes,
      );
      await probes.reload();
      await options.dispose();
      hold(profile, await probes.run(names), { ...DEFAULT_SWITCHES, ...changes });
      for (const name of names) flipped.add(name);
    }
    assert.deepEqual(
      [...flipped].sort(),
      [...probes.names].sort(),
      "No profile flips one of the probed switches.",
    );
  }),
);
report.finish();
