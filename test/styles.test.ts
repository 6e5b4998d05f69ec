// The community directory's review warns of each of these.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const CSS = readFileSync(new URL("../styles.css", import.meta.url), "utf8").replace(/\/\*[^]*?\*\//g, "");

/** Each selector that is written twice under one at-rule, and each property written twice in one rule. */
function repeatsIn(css: string): string[] {
  const open = [{ name: "", seen: new Set<string>() }];
  const repeats: string[] = [];
  for (const [, text = "", mark] of css.matchAll(/([^{};]*)([{};])/g)) {
    const written = text.trim().replace(/\s+/g, " ");
    const name = mark === "{" ? written.split(/, ?/).sort().join(", ") : (written.split(":")[0] ?? "");
    const outer = open.at(-1);
    if (name && outer?.seen.has(name)) repeats.push(`${outer.name} ${name}`.trim());
    outer?.seen.add(name);
    if (mark === "{") open.push({ name, seen: new Set() });
    if (mark === "}") open.pop();
  }
  return repeats;
}

test("the styles have no :has", () => expect(CSS).not.toContain(":has("));

test("no selector or property is written twice", () => {
  expect(repeatsIn("a, b { top: 0; top: 1px } b,\na { top: 0 } @media print { a, b { top: 0 } }")).toEqual([
    "a, b top",
    "a, b",
  ]);
  expect(repeatsIn(CSS)).toEqual([]);
});
