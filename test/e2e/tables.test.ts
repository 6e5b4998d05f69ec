// Finding a player's tables, and where their results land.
import { expect, test } from "vitest";
import type { OpenVault } from "./harness";
import { NOTE, changing, choose, noticesOf, openNote, textOf } from "./playing";

const table = (title: string, result: string) =>
  `| d2 | ${title} |\n|-|-|\n| 1 | ${result} |\n| 2 | ${result} |\n`;
const offers = ({ page }: OpenVault) => expect.poll(() => page.locator(".suggestion-item").allInnerTexts());

async function rollInline(vault: OpenVault, typed: string, pick = "") {
  await vault.page.keyboard.type(typed);
  await changing(vault, () => vault.page.locator(".suggestion-item", { hasText: pick }).first().click());
}

test("the trigger finds a table anywhere by its heading, reads only that note, and says which it was", async () => {
  const notes = {
    "Books/Fen.md": `# Fen\n## d6 Encounters\n${table("Foe", "Eel")}## Weather\n### Type: Wet\n${table("Sky", "Fog")}`,
    "Books/Hills.md": `## Weather\n${table("Sky", "Hail")}\n## Weather chores\n- [ ] a\n- [ ] b\n`,
  };
  const vault = await openNote("We meet", { notes });
  await vault.setCursor("end");
  await rollInline(vault, ";;d6 enc");
  await vault.page.keyboard.type(" in ;;weather");
  await offers(vault).toEqual(["Weather\nBooks/Fen.md", "Weather\nBooks/Hills.md"]);
  await rollInline(vault, "", "Fen");
  await textOf(vault).toMatch(
    /^We meet Eel \(d6 Encounters, d2 = \d\) in Fog \(Weather in \[\[Fen\]\], d2 = \d\)$/,
  );
  expect(await vault.page.evaluate(() => window.host.reads)).not.toContain("Books/Hills.md");
});

test("a caption or a callout's title finds its table from another note", async () => {
  const quoted = table("Sign", "Smoke").replace(/^(?=.)/gm, "> ");
  const notes = {
    "Varto tables/Moor.md": `# Moor\n\n- Peat\n- Gorse\n\n**Inns**\n\n${table("Inn", "The Ram")}\n> [!tip] Far signs\n${quoted}`,
    "Books/Coast.md": `# Coast\n\n**Wrecks**\n\n${table("Wreck", "A cog")}`,
  };
  const vault = await openNote("At", { notes });
  await vault.setCursor("end");
  await vault.command("roll-table");
  await offers(vault).toSatisfy((all: string[]) =>
    /^Inns\n.*,Far signs\n.*,Moor\n.*,Moor\nEvery table.*,Lesser[^]*,Theme\n[^]*,Speechless\n/.test(
      all.join(),
    ),
  );
  await changing(vault, () => choose(vault, "Far signs"));
  await rollInline(vault, " by ;;moor", "Inns");
  await rollInline(vault, " near ;;wrecks", "Wrecks");
  await textOf(vault).toMatch(
    /^At Smoke \(Far signs, d2 = \d\) by The Ram \(Inns, d2 = \d\) near A cog \(Wrecks, d2 = \d\)$/,
  );
});

test("this note's table beats a recent one, and a recent one that has gone is not replaced", async () => {
  const notes = { "Far.md": `## Sky\n${table("Day", "Sun")}\n${table("Night", "Moon")}` };
  const vault = await openNote(
    `- [ ] Rope\n- [ ] Mule\n\n## Kit\n- Chalk\n- Twine\n\n## Sky\n${table("Sky", "Mine")}\n`,
    { notes },
  );
  await vault.setCursor("end");
  await vault.command("roll-table");
  await offers(vault).toSatisfy((all: string[]) => /^Sky\n.*,Kit\n.*,Lesser/.test(all.join()));
  await choose(vault, "Far");
  await changing(vault, () => choose(vault, "Sky"));
  await vault.page.keyboard.type(" ;;sky");
  await offers(vault).toSatisfy((all: string[]) =>
    all.join().startsWith("Sky\nThis note · d2,Sky\nRecent · Far.md"),
  );
  await vault.host("sync", "Far.md", `## Sky\n${table("Night", "Moon")}`);
  await vault.page.locator(".suggestion-item", { hasText: "Recent" }).click();
  await noticesOf(vault).toContain("“Sky” is no longer in Far.md");
  expect(await vault.text(NOTE)).not.toContain("Moon");
});

test("each column, or every table under a heading, is rolled as one callout", async () => {
  const Strangers = `# Stranger\n## Looks\n${table("Looks", "Tall")}## Name\n| d1 | First | Last |\n|-|-|-|\n| 1 | Ann | Oak |\n`;
  const vault = await openNote("Who?\n\nLater.", { notes: { "Strangers.md": Strangers } });
  await vault.setCursor(0, 4);
  await rollInline(vault, " ;;stranger", "Every table");
  await vault.command("roll-table");
  await choose(vault, "Name");
  await changing(vault, () => choose(vault, "A roll for each column"));
  expect((await vault.text(NOTE)).replace(/ \(d.*\)/g, "").replace(/\n{3,}/g, "\n\n")).toBe(
    "Who? \n\n> [!varto-table] Stranger\n>\n> - **Looks:** Tall\n> - **Name:** Ann · Oak\n\n> [!varto-table] Name\n>\n> - **First:** Ann\n> - **Last:** Oak\n\nLater.",
  );
});

test("a tag or a folder gives a link to one of its notes", async () => {
  const notes = {
    "Folk/Ann.md": "---\ntags: [npc/kind]\n---\n",
    "Orb.md": "`#npc`",
    "Who.md": "- `dice: #npc|link`",
  };
  const vault = await openNote("", { notes });
  await vault.setCursor(0);
  await rollInline(vault, ";;#np");
  await rollInline(vault, " or ;;folk");
  await textOf(vault).toBe("[[Ann]] (\\#npc/kind, d1 = 1) or [[Ann]] (Folk/, d1 = 1)");
  const texts = await vault.page.evaluate(() => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    return Promise.all(
      ["[[Who]]", "Folk/", "#none"].map((link) => api.rollTable(link).then(({ text }) => text, String)),
    );
  });
  expect(texts).toEqual(["[[Ann]]", "[[Ann]]", 'TableError: No note has the tag "#none".']);
});

test("a result lands in the journal's own list and table", async () => {
  const vault = await openNote(
    `## Sky\n${table("Sky", "a \\| b")}\n1. Dawn:\n2. Dusk\n\n| Day | Sky |\n|-|-|\n| 1 | |\n| 2 | |\n`,
  );
  for (const [line, column] of [
    [6, 8],
    [11, 6],
  ] as const) {
    await vault.setCursor(line, column);
    await vault.command("roll-table");
    await changing(vault, () => vault.page.keyboard.press("Enter"));
  }
  await textOf(vault).toMatch(
    /\n1\. Dawn: a \| b \(Sky, d2 = \d\)\n2\. Dusk\n[^]*\n\| 1 \| a \\\| b \(Sky, d2 = \d\) \|\n/,
  );
});
