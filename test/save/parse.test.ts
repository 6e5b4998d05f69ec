import fc from "fast-check";
import { expect, test } from "vitest";
import { type LineEdit, editBody } from "../../src/save/fence";
import { parseFence } from "../../src/save/parse";

const text = fc.constantFrom(
  "",
  "# note",
  "seed: a",
  " hero: Odo",
  "1. go",
  "2. go",
  "4) go",
  "prose",
  "=======",
  "```js",
);

const body = fc
  .tuple(
    fc.array(fc.constantFrom("seed: a", "", "# note"), { maxLength: 3 }),
    fc.nat(5),
    fc.array(text, { maxLength: 2 }),
  )
  .map(([header, count, rest]) => [
    ...header,
    ...Array.from({ length: count }, (_, at) => `${at + 1}. go`),
    ...rest,
  ]);

const edited = body.chain((lines) => {
  const edit = fc.record({
    kind: fc.constantFrom("insert", "replace", "remove"),
    line: fc.nat(lines.length),
    text,
  });
  return fc.tuple(fc.constant(lines), fc.array(edit as fc.Arbitrary<LineEdit>, { maxLength: 4 }));
});

test("a parse that starts from an earlier one gives what a fresh one does, and leaves that one alone", () => {
  const agrees = fc.property(edited, ([before, edits]) => {
    const earlier = { body: before, parsed: parseFence(before) };
    const after = editBody(before, edits);
    expect(parseFence(after, earlier)).toEqual(parseFence(after));
    expect(earlier.parsed).toEqual(parseFence(before));
  });
  fc.assert(agrees, { seed: 5, numRuns: 3000 });
});

test("edits count lines as they were, and a line's insertions go before it in the order given", () => {
  const agrees = fc.property(edited, ([before, edits]) => {
    const expected = [...before, undefined].flatMap((old, line) => {
      const here = edits.filter((edit) => edit.line === line);
      const change = here.filter(({ kind }) => kind !== "insert").at(-1);
      const own = !change ? old : change.kind === "replace" ? change.text : undefined;
      return [
        ...here.flatMap((edit) => (edit.kind === "insert" ? edit.text : [])),
        ...(own === undefined ? [] : [own]),
      ];
    });
    expect(editBody(before, edits)).toEqual(expected);
  });
  fc.assert(agrees, { seed: 6, numRuns: 2000 });
});
