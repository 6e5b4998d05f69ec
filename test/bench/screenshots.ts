// Makes the README's pictures from the preview: npm run screenshots
import { startHost } from "../host/driver";

const host = await startHost();
const vault = await host.openVault({ viewport: { width: 1240, height: 900 }, reducedMotion: true });
const { page } = vault;
const settle = () => page.waitForTimeout(150);

async function press(selector: string) {
  await page.locator(selector).first().click();
  await settle();
  while (await page.locator(".modal").isVisible())
    await page.locator(".modal .varto-primary").click().then(settle);
}

for (let presses = 0; presses < 2; presses++) await press(".varto-primary");
await page.mouse.move(0, 0);
await page.locator(".varto").screenshot({ path: "docs/images/dungeon.png" });

await vault.open("More to play.md");
await press('[data-action="hero"]:has-text("Wren")');
for (const room of ["B1", "B2", "C2", "C3", "D2", "E2", "E3", "E1", "F1"]) {
  while (await page.locator(".varto-primary").isVisible()) await press(".varto-primary");
  await press(`[data-room="${room}"]`);
}
await press(".varto-primary");
await page.mouse.move(0, 0);
await page.locator(".varto").screenshot({ path: "docs/images/box.png" });

await vault.open("First session.md");
await vault.setCursor("end");
await vault.command("open-in-sidebar");
while (!(await vault.text("First session.md")).includes("[!varto] 4. ")) await press(".varto-primary");
await vault.setCursor("end");
await page.keyboard.type("Pim holds up a hand. The singing has stopped.");
await vault.command("app:toggle-left-sidebar");
await settle();
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/images/journal.png" });
await host.close();
