import { expect, test } from "vitest";
import { PROFILES, openVault } from "./harness";
import {
  NOTE,
  PARTY,
  SESSION,
  button,
  carryOn,
  changing,
  dungeon,
  exit,
  frames,
  fromMenu,
  loadDice,
  noticesOf,
  openNote,
  pickChoice,
  settled,
  sixes,
  textOf,
} from "./playing";

test("an inserted dungeon gets a party in one click, draws a room, and adds its story at the note's end", async () => {
  const vault = await openNote("");
  await vault.command("insert-dungeon");
  await textOf(vault).toMatch(/^```varto-dungeon\nversion: 1\nseed: .*\n```\n\n$/);
  await vault.host("sync", "Fixed.md", `${dungeon()}\nMy last words.`);
  await vault.open("Fixed.md");
  const { page } = vault;
  for (const target of [button(page, "party"), exit(vault), button(page, "fight")])
    await changing(vault, () => target.click(), "Fixed.md");
  expect(await vault.text("Fixed.md")).toMatch(
    /```\n\nMy last words\.\n\n> \[!varto\] 1\. The [a-z ]+\n> .*[Ss]ix giant rats.*\n>\n(?:> >.*\n)+\n.* giant rats.* \(60 XP\) The .* gp\.\n\n$/,
  );
  expect(await page.locator("[data-exit]").count()).toBe(3);
  await changing(vault, () => page.click('[data-dungeon-room="0"]'), "Fixed.md");
  expect(await page.getByRole("button", { name: "The entrance stair" }).getAttribute("aria-current")).toBe(
    "location",
  );
});

test("one dungeon is played over two session notes, by command and from the sidebar", async () => {
  const vault = await openVault({
    notes: {
      [NOTE]: dungeon("rooms: 3", ...PARTY),
      "One.md": `${SESSION}Down we go.\n\nThe end.`,
      "Two.md": `${SESSION.replaceAll('"', "")}Again.`,
    },
  });
  const { page } = vault;
  const sidebar = page.locator(".mod-right-split");
  await vault.open("One.md");
  await vault.setCursor(3, 4);
  await vault.command("roll-next-room");
  await textOf(vault, "One.md").toMatch(/Down we go\.\n\n> \[!varto\] 1\. [^]*\n\nThe end\.$/);
  await vault.command("roll-next-room");
  await noticesOf(vault).toContain("The party is in a fight");
  await vault.command("open-in-sidebar");
  while (!(await button(sidebar, "explore").first().isVisible())) await carryOn(vault, sidebar);
  await textOf(vault, "One.md").toMatch(/ \(60 XP\) .*\n+The end\.$/);

  await vault.open("Two.md");
  await vault.setCursor("end");
  const before = await vault.text(NOTE);
  await vault.command("roll-next-room");
  await expect.poll(() => page.locator(".suggestion-item").count()).toBe(3);
  await page.keyboard.press("Enter");
  await settled(vault, NOTE, before);
  await textOf(vault, "Two.md").toContain("Again.\n\n> [!varto] 2. ");
  while (!(await sidebar.getByText("The dungeon is finished").isVisible())) await carryOn(vault, sidebar);
  await pickChoice(vault, "leave", sidebar);
  await textOf(vault, "Two.md").toMatch(/The expedition ends\n> .* The party has mapped three rooms/);
  expect(await vault.text(NOTE)).toMatch(/```\n$/);

  await vault.open(NOTE);
  await changing(vault, () => button(page.locator(".cm-content"), "return").click());
  await expect.poll(() => sidebar.locator(".varto-story").textContent()).toContain("The party returns");
});

test("after a click in the sidebar, the story goes at the end of a fresh note and typing goes on below it", async () => {
  const vault = await openVault({ notes: { [NOTE]: dungeon(...PARTY), "One.md": `${SESSION}Intro.\n` } });
  await vault.open("One.md");
  await vault.command("open-in-sidebar");
  await changing(vault, () => button(vault.page, "explore").click(), "One.md");
  const map = await vault.text(NOTE);
  await expect
    .poll(() => vault.page.evaluate(() => window.app.workspace.activeEditor?.editor.hasFocus()))
    .toBe(true);
  await vault.page.keyboard.type("1 rat, and then more");
  await textOf(vault, "One.md").toMatch(/Intro\.\n\n> \[!varto\] 1\. [^]*\n\n1 rat, and then more$/);
  expect(await vault.text(NOTE)).toBe(map);
});

test.each(["reported", "jumpy"] as const)(
  "the map stays still, and keeps the focus, while its story grows below (%s)",
  async (profile) => {
    const vault = await openNote(`${dungeon(...PARTY)}\n`, {
      switches: PROFILES[profile],
      viewport: { width: 360, height: 740 },
    });
    const { page } = vault;
    const top = async () => {
      await frames(page, 4);
      return page.evaluate(() =>
        Math.round(document.querySelector(".varto")?.getBoundingClientRect().top ?? NaN),
      );
    };
    await vault.setCursor("end");
    await page.locator(".varto-primary").focus();
    // Past the title only: a fight in a room that is out of sight is meant to move the page.
    await page.evaluate(() => window.app.workspace.activeEditor?.editor?.scrollTo(0, 120));
    const before = await top();
    for (let action = 0; action < 12; action++) {
      await carryOn(vault, page, NOTE, () => page.keyboard.press("Enter"));
      expect(await top()).toBe(before);
    }
    await page.keyboard.press("Escape");
    await page.keyboard.type("On we go");
    expect(await vault.text(NOTE)).toMatch(/\] 4\. [^]*\n\nOn we go$/);
  },
);

test("a map's note in a hidden tab keeps its place when it is written to", async () => {
  const prose = "A line.\n\n".repeat(150);
  const vault = await openNote(prose + dungeon(), { notes: { "One.md": SESSION } });
  const top = () => vault.page.evaluate(() => window.app.workspace.activeEditor?.editor?.getScrollInfo().top);
  await vault.page.evaluate(() => window.app.workspace.activeEditor?.editor?.scrollTo(0, 3000));
  await expect.poll(top).toBeGreaterThan(2000);
  await vault.host("openTab", "One.md");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  await vault.page.evaluate(() => {
    const { workspace } = window.app;
    const [first] = workspace.getLeavesOfType("markdown");
    if (first) workspace.setActiveLeaf(first);
  });
  await frames(vault.page, 10);
  expect(await top()).toBeGreaterThan(2000);
});

test("run twice at once, “Roll next room” rolls one room and refuses the other before any dice", async () => {
  const vault = await openVault({ notes: { [NOTE]: dungeon(), "One.md": SESSION } });
  await vault.open("One.md");
  await vault.page.evaluate(() =>
    [1, 2].map(() => window.app.commands.executeCommandById("varto:roll-next-room")),
  );
  await textOf(vault, "One.md").toContain("[!varto]");
  await noticesOf(vault).toBe("The last action is still under way, so this one was not made.");
  expect([(await vault.text(NOTE)).match(/^\d+\. /gm), await vault.page.locator(".modal").count()]).toEqual([
    ["1. "],
    0,
  ]);
});

test("a command passes over a map that is commented out", async () => {
  const hidden = `%%\n${dungeon()}%%\n\n`;
  const vault = await openNote(hidden);
  await vault.setCursor("end");
  await loadDice(vault, sixes(1, 2, 6));
  await changing(vault, () => vault.command("roll-next-room"));
  expect((await vault.text(NOTE)).startsWith(`${hidden}> [!varto] The `)).toBe(true);
});

test.each([NOTE, "One.md"])(
  "if %s cannot be written, the player is told and shown the roll",
  async (path) => {
    const vault = await openVault({ notes: { [NOTE]: dungeon(), "One.md": SESSION } });
    await vault.open("One.md");
    await vault.host("failNextWrite", path);
    await vault.command("roll-next-room");
    expect(await vault.page.locator(".modal textarea").inputValue()).toContain("> [!varto] 1. ");
    expect([await vault.text("One.md"), (await vault.text(NOTE)).includes("1. explore")]).toEqual([
      SESSION,
      path !== NOTE,
    ]);
  },
);

test("in danger, a potion is the likeliest choice, and foes of a kind share their numbers", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await changing(vault, () => exit(vault).click());
  await button(page, "fight").waitFor();
  expect(await page.locator(".varto-foes").innerText()).toMatch(/^Giant rat\s+AC 13, attack \+0, damage 1d4/);
  expect(await page.getByRole("button", { name: /^Giant rat \d, \d\/\d hp$/ }).count()).toBe(6);

  const hurt = "2. gain, potions 1; round foes; wound Odo, from Giant rat 1, roll 19, by 18, hp 2";
  await vault.disk(NOTE);
  await vault.host("sync", NOTE, (await vault.text(NOTE)).replace("\n```\n", `\n${hurt}\n\`\`\`\n`));
  await expect.poll(() => page.locator(".varto-primary").textContent()).toBe("Potion for Odo, then fight on");
  expect(await button(page, "fight").textContent()).toBe("Fight on, risking Odo's life");
  expect(await page.locator(".varto-story").textContent()).toContain("Odo takes 18 damage.");
});

test("an exit's button points to it on the map, and at the limit the likeliest choice is to leave", async () => {
  const vault = await openNote(dungeon("rooms: 1"));
  const { page } = vault;
  await button(page, "explore").hover();
  expect(await page.locator(".varto-meant").getAttribute("data-exit")).toBe("0:0 north");
  while (!(await page.locator('[data-action="leave"].varto-primary').isVisible())) await carryOn(vault, page);
  expect(await page.locator("[data-dungeon-room]").count()).toBe(2);
  expect(await button(page, "secret").count()).toBe(1);
});

test("a session note can name its map by a Markdown link, however that is encoded", async () => {
  const map = "Crypte d'été.md";
  const vault = await openNote('---\ndungeon: "[map](Crypte%20d%27%C3%A9t%C3%A9.md)"\n---\n', {
    notes: { [map]: dungeon() },
  });
  await vault.command("roll-next-room");
  await textOf(vault, map).toContain("\n1. explore");
  await textOf(vault).toContain("> [!varto] 1. ");
});

test("a link to a missing map is refused, and not rolled without one", async () => {
  const vault = await openNote(SESSION.replace("Note", "Gone"));
  await vault.command("roll-next-room");
  await noticesOf(vault).toContain("links to “Gone”, and there is no such note");
});

test("members are added, corrected, renamed, and kept once the log names them", async () => {
  const vault = await openNote(dungeon());
  const { page } = vault;
  await button(page, "hero-form").click();
  await page.getByLabel("Name").fill("Tam");
  await page.getByLabel("MODX").fill("16");
  await page.keyboard.press("Enter");
  await button(page, "member").click();
  await page.getByLabel("Hit points now").fill("7");
  await page.keyboard.press("Enter");
  await textOf(vault).toContain("save 13, modx 16\n\n1. correct Tam, hp 7\n");
  await button(page, "member").click();
  await button(page, "edit").waitFor();
  expect(await button(page, "remove").count()).toBe(0);
  await button(page, "edit").click();
  await page.getByLabel("Name").fill("Tam, the Bold");
  await page.keyboard.press("Enter");
  await textOf(vault).toMatch(/hero: "Tam, the Bold", hp 20.*\n\n1\. correct "Tam, the Bold", hp 7\n/);
  await fromMenu(vault, "Setup");
  await page.getByLabel("Rooms").pressSequentially("9\n");
  await textOf(vault).toContain("\nrooms: 9\n");
});
