import fc from "fast-check";
import { expect, test } from "vitest";
import { playBox } from "../../src/box/play";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { fullEntry } from "../../src/dungeon/text/journal";
import { appendBlock } from "../../src/markdown/insert";
import { applyEdits } from "../../src/markdown/text";
import { bodyOf, editBody, editFence, sameBody } from "../../src/save/fence";
import { locate } from "../../src/save/locate";
import { dropLastAction, recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { noteAround } from "../markdown/notes";
import { simpleAction } from "../play";
import { run } from "../run";

const GAMES = [
  { rules: BOX, play: (box) => playBox(box, chooseAction(box)), story: () => "" },
  {
    rules: DUNGEON,
    play: (dungeon) => playDungeon(dungeon, simpleAction(dungeon)),
    story: fullEntry,
  },
];

test.each(GAMES)(
  "after any action in $rules.language, every byte outside the fence and the journal entry is the same",
  ({ rules, play, story }) => {
    const start = ["# mine", "seed: safety", "hero: Wren, hp 99"];
    let actions = 0;
    const holds = fc.property(
      noteAround(start, rules.language),
      fc.array(fc.boolean(), { minLength: 1, maxLength: 6 }),
      (original, undos) => {
        const find = (text, body) =>
          locate(text, { language: rules.language, body, where: () => [], hadTwin: false }).found;
        let [text, body] = [original, start];
        // The mess around it can swallow the fence, which is then no game.
        fc.pre(find(text, body) !== null);
        for (const undo of undos) {
          const fence = find(text, body);
          if (!fence?.closing) throw new Error("The fence was lost.");
          const game = readGame(rules as typeof DUNGEON, bodyOf(fence));
          if (!game.state || game.fault) throw new Error("The fence was damaged.");
          const turn = game.actions.length + 1;
          const events = undo
            ? []
            : run(play(game.state) as ReturnType<typeof playDungeon>, unattended(actionDie(turn, game.seed)));
          const edits = undo
            ? dropLastAction(game.parsed)
            : recordAction(rules as typeof DUNGEON, playable(game), events);
          const entry = undo ? "" : story(game.state);
          const journal = entry ? [appendBlock(text, entry)] : [];
          const after = applyEdits(text, [...editFence(text, fence, edits), ...journal]);

          body = editBody(bodyOf(fence), edits);
          const written = find(after, body);
          const outside = (note, { body: [first], closing }) =>
            note.slice(0, first.start) + note.slice(closing.start);
          const expected = applyEdits(text, journal);
          expect(written && sameBody(bodyOf(written), body)).toBe(true);
          expect(outside(after, written as never)).toBe(
            outside(expected, find(expected, bodyOf(fence)) as never),
          );
          expect(journal.every(({ from, to }) => from === to)).toBe(true);
          expect(after).not.toMatch(original.includes("\r\n") ? /[^\r]\n/ : /\r/);
          text = after;
          actions++;
        }
      },
    );
    fc.assert(holds, { seed: 4, numRuns: 600 });
    expect(actions).toBeGreaterThan(1500);
  },
);
