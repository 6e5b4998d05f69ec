import { HtmlRenderer, Parser } from "commonmark";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "../../src/markdown/plain";
import { callout, contained, literal, withLinks } from "../../src/markdown/write";
import { quote, unquote } from "../../src/save/syntax";

const html = (markdown) => new HtmlRenderer().render(new Parser().parse(markdown));
const hostile = fc
  .array(
    fc.constantFrom(
      ..."`*_[]()<>|#!\\&%$~=\n a".split(""),
      "<img src=x>",
      "%%",
      "<!--",
      "&lt;",
      "```",
      "\n\n",
    ),
    { maxLength: 12 },
  )
  .map((parts) => parts.join(""));

test("a player's text stays text", () => {
  const staysText = fc.property(hostile, (text) => {
    const shown = text
      .replace(/\n+/g, " ")
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;");
    expect(html(`a${literal(text)}z`)).toBe(`<p>a${shown}z</p>\n`);
  });
  fc.assert(staysText, { seed: 5, numRuns: 2000 });
});

test("a table's result cannot break out of its callout, or open a tag or a comment", () => {
  const staysInside = fc.property(hostile, (text) => {
    const markdown = `${callout("varto", "Room", [`- **Beast:** ${contained(text)}`])}\n\nAfter`;
    expect(html(markdown)).toMatch(/<\/blockquote>\n<p>After<\/p>\n$/);
    expect(html(markdown)).not.toMatch(/<img src=x|<!--/);
    expect(markdown.replace(/\\./g, "_")).not.toMatch(/%%|\$\$/);
  });
  fc.assert(staysInside, { seed: 6, numRuns: 2000 });
});

test("a result keeps its links and emphasis, and a name drops them", () => {
  const result = "**Two** [[Bestiary#Orc|orcs]]<br>[here](a.md)";
  expect([contained(result), plainText(result)]).toEqual([result, "Two orcs here"]);
});

test.each([
  "<% tp.date.now() %>",
  "\\<% x %>",
  "`<%* x %>`",
  "[[<% x %>]]",
  "`= this.file.name`",
  "`$= dv.current()`",
  "mood:: grim",
  "[a::: b]",
])("%s is run by no other plugin", (text) => {
  for (const written of [contained(text), literal(text), withLinks(text)]) {
    expect(written).not.toMatch(/<%|::/);
    expect(html(written)).not.toMatch(/<code>\$?=/);
  }
  expect(quote(text)).not.toMatch(/<%|::/);
  expect(unquote(quote(text))).toBe(text);
});

test("a stray backtick does not pair with the player's, and code stays code", () => {
  expect(html(`${contained("the `Black Door")} and \`mine\``)).toBe(
    "<p>the `Black Door and <code>mine</code></p>\n",
  );
  expect(contained("say `open`")).toBe("say `open`");
});

test("a player's sentence keeps its links and addresses, and embeds nothing", () => {
  expect(withLinks("*See* ![[Map]] at https://a.example/x_y#z.")).toBe(
    "\\*See\\* \\![[Map]] at https://a.example/x_y#z.",
  );
});
