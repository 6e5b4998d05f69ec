import { describe, expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { findFences } from "../../src/markdown/outline";
import { applyEdits } from "../../src/markdown/text";
import { editBody } from "../../src/save/fence";
import { closeFence, lostFenceAfter } from "../../src/save/lost-fence";
import { planRepair } from "../../src/save/repair";
import { CLEAN, read } from "./games";

describe("a repair drops nothing", () => {
  const repaired = (text) => editBody(text.split("\n"), planRepair(BOX, text.split("\n")).edits).join("\n");

  test("it keeps both sides of a conflict as comments", () => {
    const rest = "<<<<<<< HEAD\n4. enter C2\n=======\n4. enter B3\n5. enter B4\n>>>>>>> phone";
    const text = repaired(`${CLEAN}\n${rest}`);
    expect(text).toBe(`${CLEAN}\n${rest.replace(/^/gm, "# ")}`);
    expect(read(text).fault).toBeNull();
  });

  test("a conflict among the settings costs no action", () => {
    const conflict = "<<<<<<< HEAD\nseed: amber-fox-41\n=======\nseed: other\n>>>>>>> phone";
    const text = repaired(CLEAN.replace("seed: amber-fox-41", conflict));
    expect([read(text).state, text.match(/^# /gm)?.length]).toEqual([read(CLEAN).state, 4]);
  });

  test.each(["version: 2\nversion: 3", "<<<<<<< HEAD\nversion: 2\n=======\nversion: 3\n>>>>>>> phone"])(
    "of two versions, it keeps the higher",
    (versions) => {
      expect(repaired(CLEAN.replace("version: 1", versions)).match(/^version.*/gm)).toEqual(["version: 3"]);
    },
  );

  test("a stray line does not cost the actions after it", () => {
    expect(repaired(CLEAN.replace("2. ", "Creepy!\n2. "))).toBe(CLEAN.replace("2. ", "# Creepy!\n2. "));
  });

  const [, , , , first, second, third] = CLEAN.split("\n");
  const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> phone`;

  test.each([
    ["a missing full stop", CLEAN.replace("2. ", "2 ")],
    ["a colon for a full stop", CLEAN.replace("2. ", "2: ")],
    ["a missing number", CLEAN.replace("2. ", "")],
    ["an action twice", CLEAN.replace("3. ", `${second}\n3. `)],
    ["two actions twice", CLEAN.replace("3. ", `${first}\n${second}\n3. `)],
    ["markers around identical lines", CLEAN.replace(second ?? "", conflict(second, second))],
    ["markers around the whole game", conflict(CLEAN, CLEAN)],
    [
      "one side that played further",
      CLEAN.replace(`${second}\n${third}`, conflict(second, `${second}\n${third}`)),
    ],
  ])("%s has one reading, and costs no action", (_, text) => {
    expect(planRepair(BOX, text.split("\n"))).toMatchObject({ setAside: 0, actions: 3 });
    expect(read(repaired(text))).toMatchObject({ fault: null, state: read(CLEAN).state });
  });

  test("one repair is enough, though the damage stands above the seed", () => {
    const text = repaired(`1. enter Z9\n3. enter B1\n${CLEAN}`);
    expect(read(text)).toMatchObject({ fault: null, actions: [] });
  });

  test("other damage counts the actions that would go", () => {
    expect(planRepair(BOX, CLEAN.replace("enter B2", "enter Z9").split("\n"))).toMatchObject({
      setAside: 2,
      actions: 3,
    });
  });
});

describe("a lost closing fence", () => {
  const lostAfter = (text) => {
    const [fence] = findFences(text);
    const length = fence && lostFenceAfter(text, fence, BOX);
    return fence && typeof length === "number" ? applyEdits(text, closeFence(text, fence, length)) : null;
  };
  const PROSE = [
    "Wren ran.",
    "Wren: I ran.\nHero: not I.",
    "# Later",
    "1. Rope\n2. Rest",
    "Seen:\n\n4. torches\nview: none",
  ];
  const LATER = [
    "",
    "```\na sketch\n```\n",
    "```js\ncode\n```\n",
    "```\none\n```\n\n```varto\nseed: b\n```\n",
  ];

  test.each(
    [CLEAN, "seed: a\n\nhero: Wren"].flatMap((game) =>
      PROSE.flatMap((prose) => LATER.map((later) => [game, prose, later])),
    ),
  )("%#: goes back where it was, and a whole note has none", (game, prose, later) => {
    for (const save of [
      (text) => text,
      (text) => text.replaceAll("\n", "\r\n"),
      (text) => text.replace(/^/gm, "> "),
    ]) {
      const note = (closing) => save(`\`\`\`varto\n${game}\n${closing}\n${prose}\n\n${later}`);
      expect([lostAfter(note("")), lostAfter(note("```\n"))]).toEqual([note("```\n"), null]);
    }
  });

  test("is not blamed for a block further down that is still being typed", () => {
    expect(lostAfter(`\`\`\`varto\n${CLEAN}\n# mine\n\`\`\`\n\n\`\`\`\nhalf`)).toBeNull();
  });
});
