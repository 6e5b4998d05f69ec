import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nextExpedition } from "../../src/dungeon/campaign/next";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { bodyOf } from "../../src/save/fence";
import { fencesOf } from "../../src/save/locate";
import { highlighted, opened, quietly } from "../campaign";
import { playOut } from "../play";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test.each(["README.md", "docs/first-expedition.md", "docs/quest.md", "docs/campaign.md"])(
  "%s quotes the starter quest as the highlighted button plays it",
  (page) => {
    const [fence] = fencesOf(read("src/plugin/starter/Welcome to Varto.md"), "varto-dungeon");
    let journal = "";
    const { dungeon } = playOut(
      opened(bodyOf(fence)).state,
      highlighted,
      (now) => (journal += storyEntry(now)),
    );
    journal += storyEntry(opened(quietly(nextExpedition(dungeon, "[[Welcome]]"))).state);
    const quotes = [...read(page).matchAll(/^> (?:\*\*(.*)\*\*|(.+))$/gm)].map(
      ([, title, line]) => title ?? line,
    );
    expect(quotes.length).toBeGreaterThan(0);
    expect(quotes.filter((quote) => !journal.includes(quote))).toEqual([]);
  },
);
