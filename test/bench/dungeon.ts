import { unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { isFighting } from "../../src/dungeon/legal";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { newDungeon } from "../../src/dungeon/state";
import { fullEntry } from "../../src/dungeon/text/journal";
import { writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { writeEvents } from "../../src/save/events";
import { makeFence } from "../../src/save/fence";
import { OWN_NOTE, markEntry } from "../../src/save/journal";
import { newGame } from "../../src/save/replay";
import { bodyOfPlayed, longCampaigns } from "../campaign";
import { simpleAction } from "../play";
import { run } from "../run";
import { clicks, inRounds, median, print, withNote } from "./measure";
import { heap } from "./memory";

/** A party too hardy to die has played this many rooms, and its journal follows the map. */
export function playedNote(rooms: number) {
  const heroes = READY_PARTY.map((hero) => ({ ...hero, hp: 9999, attack: hero.attack + 5 }));
  const dungeon = newDungeon(heroes);
  const [log, entries] = [[], []] as [string[], string[]];
  while (dungeon.map.rooms.length < rooms || isFighting(dungeon)) {
    const number = log.length + 1;
    const events = run(playDungeon(dungeon, simpleAction(dungeon)), unattended(actionDie(number, "bench")));
    const entry = fullEntry(dungeon);
    if (entry) events.push(markEntry(OWN_NOTE, entry, "", () => 0));
    if (entry) entries.push(entry);
    log.push(`${number}. ${writeEvents(DUNGEON.grammar, events)}`);
  }
  const header = [...newGame("bench"), ...heroes.map((hero) => `hero: ${writeHero(hero)}`), ""];
  return `Notes\n\n${makeFence(DUNGEON.language, [...header, ...log])}\n\n${entries.join("\n\n")}\n`;
}

/** The least that a plugin can do, and so the host's own cost: a button that adds a line to its fence and one to the note. */
const TWO_LINE_PLUGIN = `module.exports.default = class extends require("obsidian").Plugin { onload() {
  this.registerMarkdownCodeBlockProcessor("${DUNGEON.language}", (source, el) => {
    el.createEl("button", { text: "Go", cls: "varto" }).onclick = (event) => {
      event.stopPropagation();
      const { editor } = this.app.workspace.activeEditor;
      const add = (line, text) => ({ from: { line, ch: 0 }, text });
      editor.transaction({ changes: [add(3, "# more\\n"), add(editor.lineCount(), "\\nMore.\\n")] });
    };
  });
} };`;

/** Plays on by the highlighted button, and then takes the same actions back. */
export async function actions() {
  const notes = [30, 300].map(playedNote);
  const undos: number[][] = [[], []];
  const [small = 0, large = 0] = await inRounds(
    notes.map(
      (note, index) => () =>
        withNote(note, async (vault) => {
          const played = await clicks(vault, [".varto .varto-primary"], 50);
          undos[index]?.push(median(await clicks(vault, ['[data-action="undo"]'], 20)));
          return median(played.slice(10));
        }),
    ),
  );
  const ratio = (few = 0, many = 0) =>
    `${few.toFixed(1)} and ${many.toFixed(1)} ms, ${(many / few).toFixed(1)} times`;
  const sizes = notes.map(({ length }) => Math.round(length / 1000)).join(" and ");
  print(
    `An action in 30 and 300 played rooms (${sizes} KB): ${ratio(small, large)}; Undo ${ratio(...undos.map(median))}`,
  );
  const addLines = async (vault) => median((await clicks(vault, [".varto"], 50)).slice(10));
  const least = await inRounds(
    notes.map((note) => () => withNote(note, addLines, "source", TWO_LINE_PLUGIN)),
  );
  print(`Adding two lines to the same notes, with nothing drawn: ${ratio(...least)}`);
}

/** The first ten actions out of town, in the first and the tenth expedition of one campaign. */
export async function tenth() {
  const [played = []] = longCampaigns(1, 10);
  const notes = [played[0], played[9]].map((one) => {
    const body = one ? bodyOfPlayed({ ...one, actions: one.actions.slice(0, 3) }) : [];
    return `Notes\n\n${makeFence(DUNGEON.language, body)}\n`;
  });
  const play = async (vault) => median(await clicks(vault, [".varto .varto-primary"], 10));
  const [first = 0, last = 0] = await inRounds(notes.map((note) => () => withNote(note, play)));
  print(
    `An action in the first and the tenth expedition: ${first.toFixed(1)} and ${last.toFixed(1)} ms, ${(last / first).toFixed(1)} times`,
  );
}

async function opening(rooms: number) {
  return withNote(playedNote(rooms), async (vault) => {
    const open = () =>
      vault.page.evaluate(async () => {
        const start = performance.now();
        await window.host.open("Note.md", "source");
        while (!document.querySelector(".varto")) await new Promise((resolve) => window.setTimeout(resolve));
        await new Promise((resolve) => window.requestAnimationFrame(() => window.setTimeout(resolve)));
        return performance.now() - start;
      });
    const times: number[] = [];
    let closed = 0;
    for (let round = 0; round < 7; round++) {
      await vault.open("Empty.md");
      closed = (await heap(vault)).kilobytes;
      times.push(await open());
    }
    return { time: median(times), memory: (await heap(vault)).kilobytes - closed };
  });
}

export async function opened() {
  const [small, large] = [await opening(100), await opening(1000)];
  for (const [measure, unit] of [
    ["time", "ms"],
    ["memory", "KB"],
  ] as const) {
    print(
      `Opening 100 and 1,000 played rooms, ${measure}: ${small[measure].toFixed(0)} and ${large[measure].toFixed(0)} ${unit}, ${(large[measure] / small[measure]).toFixed(1)} times`,
    );
  }
}
