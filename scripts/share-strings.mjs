import ts from "typescript";

/** In bytes: a minified name, and what its declaration adds to the string. */
const [NAME, DECLARATION] = [2, 4];

/** Only a string that is a value can give way to a name. One beside `typeof` is faster as it is. */
function isValue(node) {
  const { parent } = node;
  if (parent.name === node || parent.propertyName === node || ts.isExpressionStatement(parent)) return false;
  if (ts.isBinaryExpression(parent)) return ![parent.left, parent.right].some(ts.isTypeOfExpression);
  return !(ts.isCallExpression(parent) && parent.expression.getText() === "require");
}

/** Declares each much repeated string once. The names are long, for a minifier to shorten. */
export function shareStrings(code) {
  const strings = [];
  const file = ts.createSourceFile("main.js", code, ts.ScriptTarget.Latest, true);
  (function visit(node) {
    if (ts.isStringLiteral(node) && isValue(node))
      strings.push({ text: node.getText(), start: node.getStart() });
    ts.forEachChild(node, visit);
  })(file);

  const counts = new Map();
  for (const { text } of strings) counts.set(text, (counts.get(text) ?? 0) + 1);
  const shared = [...counts]
    .filter(([{ length }, count]) => count * (length - NAME) > length + DECLARATION + count / 2)
    .sort(([, one], [, other]) => other - one);
  const names = new Map(shared.map(([text], at) => [text, `sharedString${at}`]));

  const pieces = [`"use strict";const ${[...names].map(([text, name]) => `${name}=${text}`).join(",")};`];
  let copied = 0;
  for (const { text, start } of strings.filter(({ text }) => names.has(text))) {
    pieces.push(code.slice(copied, start), names.get(text));
    copied = start + text.length;
  }
  return [...pieces, code.slice(copied)].join(" ");
}
