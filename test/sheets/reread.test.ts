import { expect, test } from "vitest";
import { parse } from "yaml";
import { type Question, runAsync, unattended } from "../../src/dice/procedure";
import { type HeroStats, PLAIN_HERO } from "../../src/party/hero";
import { rereadHero } from "../../src/sheets/reread";

const UNA: HeroStats = { ...PLAIN_HERO, name: "Una", note: "[[Una]]", hp: 12, ac: 16 };

/** With no `answer`, nobody is there to ask. */
async function reread(text: string, answer?: string, stats = UNA) {
  const asked: Question[] = [];
  const alone = unattended(() => 1);
  const changes = await runAsync(rereadHero(stats), {
    ...alone,
    parseYaml: parse,
    note: () => ({ path: "Una.md", text }),
    decide: (question) => (
      asked.push(question),
      answer ? { choice: answer, value: 0 } : alone.decide(question)
    ),
  });
  return { changes, asked: asked.map(({ lines, options }) => lines ?? options.map(({ label }) => label)) };
}

test("a changed number is shown beside the old, with its line, and is taken only if the player says so", async () => {
  const text = "AC 16\nHP 18\n";
  const asked = [["Hit points: 12 → 18, from line 2, “HP: 18”"]];
  expect(await reread(text, "update")).toEqual({ changes: { hp: 18 }, asked });
  expect(await reread(text, "keep")).toEqual({ changes: {}, asked });
  expect(await reread(text)).toEqual({ changes: {}, asked });
  expect(await reread(text, "update", { ...UNA, keep: ["hp"] })).toEqual({ changes: {}, asked: [] });
});

test("a doubt is asked again only if the hero has none of its answers", async () => {
  expect(await reread("HP 12\nAC 3\n", "choice-1")).toEqual({ changes: {}, asked: [] });
  expect(await reread("HP 12\nAC 2\n", "choice-1")).toEqual({
    changes: { ac: 17 },
    asked: [["Use 17", "Use 2", "Keep 16"]],
  });
});

test("what is commented out is not read, and the lines below it keep their numbers", async () => {
  expect((await reread("%%\nAttack +9\n%%\n%% Damage 1d12 %%\nHP 18\n", "keep")).asked).toEqual([
    ["Hit points: 12 → 18, from line 5, “HP: 18”"],
  ]);
});
