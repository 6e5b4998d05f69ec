import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { Parser } from "commonmark";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DiceError } from "../../src/dice/error";
import { parseDice, tryDice } from "../../src/dice/notation";
import { readRealRoll } from "../../src/dice/real";
import { describeRoll, rangeOf, rollDice } from "../../src/dice/roll";
import { seededDie } from "../../src/dice/seeded";
import { canTotal } from "../../src/dice/totals";

const RUNS = { seed: 5, numRuns: 1000 };

const pool = fc
  .tuple(
    fc.constantFrom("", "1", "2", "4", "7"),
    fc.constantFrom("d4", "d6", "d10", "d20", "d%", "dF"),
    fc.constantFrom("", "", "!", "!>3", "r=1", "r<3", "ro<=2", "!r=2"),
    fc.constantFrom("", "", "kh1", "kl2", "k3", "dl1", "dh1"),
    fc.constantFrom("", "", "", ">=3", "<2", "=1"),
  )
  .map((parts) => parts.join(""));
const { sum: notation } = fc.letrec<{ sum: string; part: string }>((tie) => ({
  part: fc.oneof(
    { maxDepth: 3 },
    pool,
    fc.integer({ min: 1, max: 12 }).map(String),
    tie("sum").map((inner) => `(${inner})`),
  ),
  sum: fc
    .tuple(tie("part"), fc.array(fc.tuple(fc.constantFrom(..."+-*/"), tie("part")), { maxLength: 2 }))
    .map((parts) => parts.flat(2).join("")),
}));
const noise = fc.string({ unit: fc.constantFrom(..."0116dddD%Fkhlro!<>=+-x*/() .,×−\n🎲"), maxLength: 12 });

function orDiceError(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
  }
}

describe("generated notation", () => {
  it("comes to the same total as in rpg-dice-roller, given the same faces", () => {
    let compared = 0;
    const generator = NumberGenerator.generator;
    const property = fc.property(notation, fc.string(), (text, seed) => {
      const dice = tryDice(text);
      fc.pre(dice !== null);
      const die = seededDie(seed);
      generator.integer = (min: number, max: number) => min - 1 + die(max - min + 1);
      let theirs: number;
      try {
        theirs = new DiceRoll(text).total;
      } catch {
        return;
      }
      compared++;
      // The two may round a half in the last place differently.
      expect(Math.abs(rollDice(dice, seededDie(seed)).total - theirs)).toBeLessThan(0.011);
    });
    fc.assert(property, RUNS);
    expect(compared).toBeGreaterThan(700);
  });

  it("stays in range, reads back from its tidy form, and is plain text in Markdown", () => {
    const property = fc.property(notation, fc.string(), (text, seed) => {
      const dice = tryDice(text);
      fc.pre(dice !== null);
      const roll = rollDice(dice, seededDie(seed));
      expect(roll.total).toBeGreaterThanOrEqual(rangeOf(dice).min);
      expect(roll.total).toBeLessThanOrEqual(rangeOf(dice).max);
      expect(canTotal(dice, roll.total)).toBe(true);
      expect(parseDice(dice.notation)).toEqual(dice);
      expect(roll.faces).not.toMatch(/[`";\n]/);
      const paragraph = new Parser().parse(`${describeRoll(roll)} or ${describeRoll(roll)}`).firstChild;
      expect(paragraph?.type).toBe("paragraph");
      for (let node = paragraph?.firstChild; node; node = node.next) expect(node.type).toBe("text");
    });
    fc.assert(property, { ...RUNS, numRuns: 300 });
  });
});

describe("any text", () => {
  it("is rolled or refused with a DiceError", () => {
    const property = fc.property(fc.oneof(noise, fc.string({ unit: "binary" })), (text) =>
      orDiceError(() => expect(rollDice(parseDice(text), seededDie(text)).total).toSatisfy(Number.isFinite)),
    );
    fc.assert(property, { ...RUNS, numRuns: 10_000 });
  });

  it("is read as a real roll or refused with a DiceError", () => {
    const typed = fc.string({ unit: fc.constantFrom(..."0123456 +-=.x"), maxLength: 6 });
    const property = fc.property(pool, typed, (text, keys) =>
      orDiceError(() => {
        const dice = parseDice(text);
        expect(canTotal(dice, readRealRoll(dice, keys).total)).toBe(true);
      }),
    );
    fc.assert(property, RUNS);
  });
});
