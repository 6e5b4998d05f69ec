import assert from "node:assert/strict";
import { join } from "node:path";
import manifest from "../../manifest.json";
import { ROOT } from "../../scripts/release-files.mjs";
import { EDITOR } from "./checks/editor";
import { JOURNAL } from "./checks/journal";
import { PLACES } from "./checks/places";
import { VAULT } from "./checks/vault";
import { type Start, withApp } from "./connect";
import type { Report } from "./report";
import { User } from "./user";

const CHECKS = Object.entries({ ...JOURNAL, ...EDITOR, ...PLACES, ...VAULT });

/** Runs every check in one vault. A check also fails on any error in the console. */
export function runChecks(start: Start, report: Report): Promise<void> {
  return withApp(start, { id: manifest.id, folder: ROOT }, async (page) => {
    const user = new User(page);
    const errors: string[] = [];
    page.context().on("weberror", (event) => errors.push(event.error().stack || event.error().message));
    page.context().on("console", (message) => {
      // Obsidian's own requests, such as for news of updates, are not Varto's affair.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        errors.push(message.text());
    });
    report.heading("Checks");
    for (const [number, [name, check]] of CHECKS.entries()) {
      try {
        errors.length = 0;
        await user.closeAll();
        await check(user);
        await user.frames(2);
        assert.deepEqual(errors, [], `The console has errors:\n${errors.join("\n")}`);
        report.pass(name);
      } catch (error) {
        report.fail(name, error);
        const path = join(report.folder, `check-${number + 1}.png`);
        await page.screenshot({ path }).then(
          () => report.line(`  The window is in ${path}`),
          () => report.line("  No picture of the window could be taken."),
        );
      }
    }
  });
}
