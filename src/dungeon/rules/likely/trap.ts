// What an open row of traps most likely does.
import { plainText } from "../../../markdown/plain";
import { AMOUNT } from "../../../tables/amounts";
import { DICE, keyMatching } from "../patterns";

const WHO = {
  each: /^each\b|\bto each\b|\broll (?:for )?each\b|\beach (?:hero|member|character)|separately/i,
  all: /\b(?:all|everyone|everybody|whole party|the party)\b/i,
  one: /\b(?:one|1|random|first|leader|opener|single)\b/i,
};
const EFFECT = {
  acid: /\bacid/i,
  drain: /\bdrain/i,
  venom: /\b(?:venom|poison)/i,
  cage: /\bcage\b|death dealer|^death trap/i,
};
export const NUMBER = `${DICE}|\\d+`;
const VOLLEY = String.raw`(${NUMBER}) [\p{L} -]{2,40}[,(]? ?(?:for |doing |of )?(${NUMBER})(?: damage)? (?:each|apiece)\b(?! (?:hero|member|character))`;
/** Dice that count something else, as in "1d4 rounds", are no harm. */
const HARM = new RegExp(
  String.raw`\b${DICE}(?!\d)(?:(?! [a-z])|(?=(?: [a-z]+){0,2} (?:damage|dmg|hp|hit points|each)\b| (?:to|from|if|or|on|and)\b))|\b\d+(?= (?:damage|hp)\b)|^\d+(?= [t(])`,
  "i",
);

/** `row` is the trap's name, a colon, and the rest. */
export function likelyHarm(row: string): {
  hits?: string;
  damage?: string;
  who: "all" | "each" | "one";
  effect?: "acid" | "drain" | "venom" | "cage";
} | null {
  const text = plainText(row).slice(0, 500);
  const colon = text.indexOf(":");
  const name = text.slice(0, Math.max(0, colon));
  const said = colon < 0 ? text : text.slice(colon + 1).trim();
  const [, volley, each] =
    new RegExp(VOLLEY, "iu").exec(said) ?? new RegExp(`^(${NUMBER}) hits of (${NUMBER})`).exec(said) ?? [];
  const damage = AMOUNT.read(said) ?? AMOUNT.read(each ?? HARM.exec(said)?.[0] ?? "");
  const effect = keyMatching(EFFECT, damage ? `${said} ${name}` : text);
  const hits = AMOUNT.read(volley ?? new RegExp(`^${DICE}`).exec(name)?.[0] ?? "");
  const who = keyMatching(WHO, said.replace(/\b1\b/g, "").replace(hits ? /^each\b/ : /^$/, "")) ?? "one";
  return damage || effect === "cage" ? { hits, damage, who, effect } : null;
}
