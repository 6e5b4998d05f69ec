// Opens today's games in release 2, as a device that is not yet updated would: npm run test:releases
// Each plays as it does today or is read-only, and none is taken for damage. Pictures go to dist/releases/.
import assert from "node:assert/strict";
import { join } from "node:path";
import { playable, readGame } from "../../src/save/replay";
import { startHost } from "../host/driver";
import { Report } from "../obsidian/report";
import { factsOf } from "./facts";
import { type Feature, FEATURES, featuresIn } from "./features";
import { type Game, games } from "./games";
import { lookAt, type Sample } from "./preview";
import { buildRelease2, type Reading } from "./release-2";

const release = await buildRelease2();
const report = new Report("dist/releases");
const total = { games: 0, plays: 0, readOnly: 0 };
const counts = new Map(Object.keys(FEATURES).map((feature) => [feature, { plays: 0, readOnly: 0 }]));
/** The first fence with each feature, for each way that release 2 takes it. */
const samples = new Map<string, Sample>();

function count(sample: Sample, feature: Feature) {
  const tally = counts.get(feature);
  if (tally) tally[sample.plays ? "plays" : "readOnly"]++;
  const name = `${feature} ${sample.plays ? "plays" : "is read-only"}`;
  if (!samples.has(name)) samples.set(name, sample);
}

function compare({ rules, fences }: Game) {
  let then: Reading | undefined;
  let now: Reading | undefined;
  for (const body of fences) {
    then = release.read(rules.language, body, then);
    const { fault, state, parsed } = then;
    const where = `With ${parsed.actions.length} actions`;
    if (fault) {
      // Release 2 offers Repair for a fault in the log, and asks for one in the header to be mended.
      assert.equal(
        fault.kind,
        "later",
        `${where}, release 2 finds damage: ${fault.cause}\n${body[fault.line]}`,
      );
    } else {
      now = readGame(rules, body, now);
      assert.ok(state, `${where}, release 2 finds no game.`);
      assert.deepEqual({ where, ...factsOf(state) }, { where, ...factsOf(playable(now).state) });
    }
    total[fault ? "readOnly" : "plays"]++;
    for (const feature of featuresIn(body)) count({ rules, body, plays: !fault }, feature);
  }
}

report.line("# Today's games in release 2");
report.heading("Every fence, by release 2's reader");
for await (const game of games()) {
  total.games++;
  await report.attempt(game.name, async () => compare(game));
}
report.line(
  `In ${total.games} games, ${total.plays} fences play as they do today, and ${total.readOnly} are read-only.\n`,
);
for (const [feature, { plays, readOnly }] of counts) {
  if (plays + readOnly === 0) report.fail(feature, "No game has it.");
  else report.pass(`${feature}: ${plays} play, and ${readOnly} are read-only`);
}

report.heading("One of each, in release 2's build");
const host = await startHost({ pluginFolder: release.pluginFolder });
try {
  const vault = await host.openVault({ notes: {} });
  for (const [name, sample] of samples) {
    await report.attempt(name, async () => {
      await lookAt(vault, sample, join(report.folder, `${name.replace(/\W+/g, "-")}.png`));
      report.pass(name);
    });
  }
} finally {
  await host.close();
}
report.finish();
