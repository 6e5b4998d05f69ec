// Makes the manual's pictures from the preview: npm run screenshots
import { startHost } from "../host/driver";

const host = await startHost();
const vault = await host.openVault({ viewport: { width: 1240, height: 900 }, reducedMotion: true });
const { page } = vault;
const game = page.locator(".varto:visible");
const dialog = page.locator(".modal");
const HIGHLIGHTED = ".varto-primary";
const settle = () => page.waitForTimeout(150);

async function press(selector: string) {
  await game.locator(selector).first().click();
  await settle();
  while (await dialog.isVisible()) await dialog.locator(HIGHLIGHTED).click().then(settle);
}

async function pressUntil(label: string) {
  while (!(await game.locator(HIGHLIGHTED).innerText()).includes(label)) await press(HIGHLIGHTED);
}

async function picture(name: string, of: Pick<typeof game, "screenshot"> = game) {
  await page.mouse.move(0, 0);
  await of.screenshot({ path: `docs/images/${name}.png` });
}

try {
  await picture("start");
  await pressUntil("Fight to the end");
  await picture("dungeon");
  await pressUntil("Next expedition");
  await press(HIGHLIGHTED);
  await game.getByText("Shop, and pick a quest").click();
  await settle();
  await picture("town", dialog);
  await dialog.locator(HIGHLIGHTED).click().then(settle);

  await vault.open("More to play.md");
  await press('[data-action="hero"]:has-text("Wren")');
  for (const room of ["B1", "B2", "C2", "C3", "D2", "E2", "E3", "E1", "F1"]) {
    while (await game.locator(HIGHLIGHTED).isVisible()) await press(HIGHLIGHTED);
    await press(`[data-room="${room}"]`);
  }
  await press(HIGHLIGHTED);
  await picture("box");

  await vault.open("First session.md");
  await vault.setCursor("end");
  await vault.command("open-in-sidebar");
  while (!(await vault.text("First session.md")).includes("[!varto] 4. ")) await press(HIGHLIGHTED);
  await vault.setCursor("end");
  await page.keyboard.type("Pim holds up a hand. The singing has stopped.");
  await vault.command("app:toggle-left-sidebar");
  await settle();
  await picture("journal", page);
} finally {
  await host.close();
}
