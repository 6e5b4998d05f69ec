// What Varto writes, put through the real Prettier.
import { readFileSync } from "node:fs";
import { HtmlRenderer, Parser } from "commonmark";
import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { rankKeys } from "../../src/box/ranks";
import { stockedKey } from "../../src/box/text/key";
import { boxLog } from "../../src/box/text/log";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { fullEntry } from "../../src/dungeon/text/journal";
import { roomKey, stockKey } from "../../src/dungeon/text/key";
import { dungeonLog } from "../../src/dungeon/text/log";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { release1Entry } from "../../src/dungeon/release-1/entry";
import { findByFingerprint, fingerprintOf } from "../../src/markdown/fingerprint";
import { formatted } from "../../src/markdown/formatted";
import { findFences } from "../../src/markdown/outline";
import { type TextEdit, applyEdits } from "../../src/markdown/text";
import { atLineStart, bold, callout, contained, literal, table, withLinks } from "../../src/markdown/write";
import { READY_PARTY } from "../../src/party/ready-made";
import { bodyOf } from "../../src/save/fence";
import { OWN_NOTE, journalEventIn, markEntry, removeEntry } from "../../src/save/journal";
import { playable, readGame } from "../../src/save/replay";
import { expedition, quest, storyOf, withDice } from "../play";
import { CAMPAIGNS, boxHeader, boxPlayer } from "../truth/games";
import { playedBox, playedDungeons } from "../truth/journals";

const prettier = (text: string, options = {}) => format(text, { parser: "markdown", ...options });

/** A line of prose stands between them, since two lists in a row would be one. */
async function expectLeftAlone(results: string[]) {
  const note = `${results.filter(Boolean).map(formatted).join("\n\nProse.\n\n")}\n`;
  expect(await prettier(note)).toBe(note);
}

const fixture = (path: string) => readFileSync(`${import.meta.dirname}/../fixtures/${path}.md`, "utf8");
const dungeonIn = (path: string) => findFences(fixture(path)).map(bodyOf)[0] ?? [];

const ODD = [
  ...["a*b", "a_b", "_a_", "*a*", "__a__", "***a***", "**a**", "a *b c*, d", "2*3", "a * b", "a  b", "a\tb"],
  ...["[x]", "<x>", "a|b", "#a", "~a~", "$b$", "&amp;", "a::b", "+ a", "- a", "1. a", "a!", "a\\", "`a`"],
  ...[
    "Zoë",
    "日本 語",
    "O'Neil",
    "🐀",
    "שלום",
    "[[A  b|*c*]]",
    "[a](b.md)",
    "https://a.example/x_y",
    "a<br>b",
  ],
];

describe("Prettier leaves alone", () => {
  test.each([...Array(16).keys(), ...CAMPAIGNS.slice(0, 2)])("both journals of game %i", async (number) => {
    for (const { story, full } of await playedDungeons(number)) await expectLeftAlone([...story, ...full]);
  });

  test("a dungeon's log and keys", async () => {
    const { dungeon, actions } = quest("formatted");
    const { state } = playable(readGame(DUNGEON, dungeonIn("version-2/generated-quest")));
    await expectLeftAlone([
      dungeonLog(dungeon, actions),
      roomKey(dungeon, actions),
      stockKey(state, state.stock!),
    ]);
  });

  test("the box's story, log and key", async () => {
    const keys = withDice(rankKeys(), []);
    for (let number = 0; number < 20; number++) {
      const [box, play] = [playable(readGame(BOX, boxHeader(number))).state, boxPlayer(number)];
      const actions: never[][] = [];
      for (let events = play(box); events; events = play(box)) actions.push(events as never[]);
      await expectLeftAlone([playedBox(number).story, boxLog(box, actions), stockedKey(box, keys)]);
    }
  });

  test.each(ODD)("%j as a hero's name, a table's result, an oracle's answer and a cell", async (odd) => {
    const entries: string[] = [];
    expedition("odd", 3, [{ ...READY_PARTY[0]!, name: odd }], (now) =>
      entries.push(storyEntry(now), fullEntry(now)),
    );
    await expectLeftAlone([
      ...entries,
      `${atLineStart(contained(odd))} (${literal(odd)}, d6: 3)`,
      callout("varto-table", literal(odd), [`- **${literal(odd)}:** ${contained(odd)} (d6: 3)`]),
      callout("varto-oracle", withLinks(odd), [`${atLineStart(bold(contained(odd)))} (even, d6: 3)`]),
      callout("varto-key", "Key", table(["A", "B"], [[literal(odd), "none"]]).split("\n"), "folded"),
    ]);
  });
});

test("formatting a result changes nothing that a reader sees", () => {
  const seen = (text: string) => new HtmlRenderer().render(new Parser().parse(text)).replace(/[ \t]+/g, " ");
  const pieces = fc.array(fc.constantFrom(...ODD, " ", " ", "  ", ", ", "(", ")"), { maxLength: 6 });
  const looksTheSame = fc.property(pieces, (parts) => {
    const text = `> - So ${contained(parts.join(""))} ends.`;
    expect(seen(formatted(text))).toBe(seen(text));
  });
  fc.assert(looksTheSame, { seed: 1, numRuns: 5000 });
});

test("formatting leaves a game's fence as it is, and not the key below it", () => {
  const fence = "```varto\nmap: |    |  *a* |\n```\n\n";
  expect(formatted(`${fence}> *a*  b`)).toBe(`${fence}> _a_ b`);
});

const RESPACINGS = {
  Prettier: prettier,
  "Prettier with wide tabs and CRLF": (text) => prettier(text, { tabWidth: 4, endOfLine: "crlf" }),
  "a line before a nested callout": (text) => text.replace(/^(?=> > \[!)/gm, ">\n"),
  "no empty lines in a quote": (text) => text.replace(/^>[> ]*\n/gm, ""),
  "an empty line after a quote": (text) => text.replace(/^(>.*\n)\n/gm, "$1>\n\n"),
  "two spaces at each line's end": (text) => text.replace(/(.)$/gm, "$1  "),
  "no space after a quote mark": (text) => text.replace(/^(?:> ?)+/gm, (marks) => marks.replaceAll(" ", "")),
  "more space between words and blocks": (text) => text.replaceAll(". ", ".  ").replaceAll("\n\n", "\n\n\n"),
};

describe.each(Object.entries(RESPACINGS))("after %s", (_, respace) => {
  const ending = "She falls.\n\n> [!varto] The party is lost\n>\n> - One room.";
  const entries = [...storyOf("spacing", 4, READY_PARTY).entries.map(({ text }) => formatted(text)), ending];
  const undone = async (entry: string, edited: string) => {
    const note = await respace(`Before\n\n${edited}\n\nAfter\n`);
    const edit = removeEntry(
      note,
      markEntry(OWN_NOTE, entry, "", () => 0),
    );
    return (
      edit &&
      applyEdits(note, [edit])
        .split(/\s*\n\s*\n\s*/)
        .join("|")
        .trim()
    );
  };

  test("Undo takes out an entry, and nothing else", async () => {
    for (const entry of entries) expect(await undone(entry, entry)).toBe("Before|After");
  });

  test("Undo leaves an entry whose words have changed", async () => {
    for (const entry of entries) {
      const edits = [
        entry.replace("e", "a"),
        entry.replace(/(\w) (\w)/, "$1$2"),
        entry.replace(/\.(?=[^.]*$)/, "!"),
        `${entry} Mine.`,
        `${entry}\n${entry.includes(">") ? ">\n> " : ""}Mine.`,
      ];
      for (const edited of edits) expect(await undone(entry, edited)).toBeNull();
    }
  });

  test("of two entries with the same words, Undo takes the later", async () => {
    const [entry = ""] = entries;
    const first = await respace(`${entry}\n\nBetween\n`);
    const note = `${first}\n${entry}\n`;
    const edit = removeEntry(
      note,
      markEntry(OWN_NOTE, entry, first, () => first.length),
    );
    expect(applyEdits(note, [edit as TextEdit])).toBe(first);
  });

  test.each([
    ["release-2/Quest", "release-2/Quest"],
    ["release-2/Warren", "release-2/Warren"],
    ["release-2/Caves", "release-2/Caves"],
    ["release-2/Crypt", "release-2/Evening"],
    ["release-1/Mill", "release-1/Mill"],
    ["release-1/Barrow", "release-1/Evening"],
  ])("every entry of %s is still found", async (game, journal) => {
    const body = dungeonIn(game);
    const { actions, parsed } = readGame(DUNGEON, body);
    const prints = actions.map(
      (events, at) =>
        journalEventIn(events)?.entry ??
        fingerprintOf(
          release1Entry(playable(readGame(DUNGEON, body.slice(0, parsed.actions[at]!.line + 1))).state),
        ),
    );
    const counts = (note: string) => prints.map((print) => findByFingerprint(note, print).length);
    const before = counts(fixture(journal));
    expect(before.filter(Boolean).length).toBeGreaterThan(3);
    expect(counts(await respace(fixture(journal)))).toEqual(before);
  });
});
