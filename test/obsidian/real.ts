// Runs the checks and the probes in Obsidian itself: npm run test:obsidian -- [VERSION]
import { downloadObsidian } from "../../scripts/obsidian.mjs";
import { fail } from "../../scripts/release-files.mjs";
import { Report } from "./report";
import { runChecks } from "./run-checks";
import { reportSwitches, withProbes } from "./run-probes";

const { name, start } = await downloadObsidian(process.argv[2] ?? "latest").catch(
  (error) => fail(error.message) as never,
);
const report = new Report("dist/obsidian");
report.line(`# Varto in ${name}`);
await report.attempt("running the checks", () => runChecks(start, report));
await report.attempt("running the probes", () =>
  withProbes(start, async (probes) => void (await reportSwitches(probes, report))),
);
report.finish();
