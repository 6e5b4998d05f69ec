// Opens a fence in release 2's own build, on the test host.
import assert from "node:assert/strict";
import { bodyOf, makeFence } from "../../src/save/fence";
import { fencesOf } from "../../src/save/locate";
import { playable, readGame } from "../../src/save/replay";
import type { OpenVault } from "../host/driver";
import { eventually } from "../obsidian/waiting";
import type { Game } from "./games";

const NOTE = "Game.md";
const MOVES = ".varto-primary, .varto-legal";

export interface Sample {
  rules: Game["rules"];
  body: readonly string[];
  plays: boolean;
}

/** What release 2 then writes must be a game that today's code reads. */
async function playOn(vault: OpenVault, { rules, body }: Sample) {
  const { page } = vault;
  const before = await vault.text(NOTE);
  await page.locator(".varto").locator(MOVES).first().click();
  await eventually("a move to be written", async () => {
    for (const answer of await page.locator(".modal .varto-primary").elementHandles()) {
      await answer.click();
      await answer.waitForElementState("hidden");
    }
    return (await vault.text(NOTE)) !== before;
  });
  const [fence] = fencesOf(await vault.text(NOTE), rules.language);
  assert.ok(fence, "The fence is gone.");
  const after = playable(readGame(rules, bodyOf(fence)));
  assert.ok(after.actions.length > readGame(rules, body).actions.length, "No action was logged.");
  const lost = body.filter((line) => !line.startsWith("version:") && !after.body.includes(line));
  assert.deepEqual(lost, [], `Release 2 changed these lines:\n${lost.join("\n")}`);
}

export async function lookAt(vault: OpenVault, sample: Sample, picture: string): Promise<void> {
  const { page } = vault;
  const note = `Before\n\n${makeFence(sample.rules.language, sample.body)}\n`;
  await vault.clear();
  await vault.start({ notes: { [NOTE]: note, "Ann.md": "" }, reducedMotion: true });
  await vault.open(NOTE);
  const game = page.locator(".varto");
  await game.screenshot({ path: picture });
  assert.equal(await game.locator('[data-action="repair"]').count(), 0, "It offers Repair.");
  if (sample.plays) {
    assert.equal(await game.locator(".varto-fault").count(), 0, "It shows a fault.");
    await playOn(vault, sample);
  } else {
    assert.match(await game.locator(".varto-fault").innerText(), /Update Varto to play on/);
    assert.equal(await game.locator(`${MOVES}, [data-action="undo"]`).count(), 0, "It offers a move.");
    assert.equal(await vault.disk(NOTE), note);
  }
  assert.deepEqual(await vault.takeProblems(), []);
}
