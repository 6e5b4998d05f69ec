// What an open row of traps most likely does.
import { plainText } from "../../../markdown/plain";
import type { Codec } from "../../../save/codecs";
import { AMOUNT } from "../../../tables/amounts";

/** The first whose words are found. */
function byWords<Value extends string>(meanings: Record<Value, RegExp>): Codec<Value> {
  const values = Object.keys(meanings) as Value[];
  return {
    expects: `one of ${values.join(", ")}`,
    read: (written) => values.find((value) => meanings[value].test(written)),
    write: String,
  };
}

const WHO = byWords({
  each: /^each\b|\bto each\b|\broll (?:for )?each\b|\beach (?:hero|member|character)|separately/i,
  all: /\b(?:all|everyone|everybody|whole party|the party)\b/i,
  one: /\b(?:one|1|random|first|leader|opener|single)\b/i,
});
const EFFECT = byWords({
  acid: /\bacid/i,
  drain: /\bdrain/i,
  venom: /\b(?:venom|poison)/i,
  cage: /\bcage\b|death dealer|^death trap/i,
});
const DICE = String.raw`\d*d\d+(?: ?[-+x×] ?\d+)?`;
const VOLLEY = new RegExp(
  String.raw`(${DICE}|\d+) [\p{L} -]{2,40}[,(]? ?(?:for |doing |of )?(${DICE}|\d+)(?: damage)? (?:each|apiece)\b(?! (?:hero|member|character))`,
  "iu",
);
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
  const [name, said] = text.includes(":")
    ? [text.slice(0, text.indexOf(":")), text.slice(text.indexOf(":") + 1).trim()]
    : ["", text];
  const [, volley, each] =
    VOLLEY.exec(said) ?? new RegExp(`^(${DICE}|\\d+) hits of (${DICE}|\\d+)`).exec(said) ?? [];
  const damage = AMOUNT.read(said) ?? AMOUNT.read(each ?? HARM.exec(said)?.[0] ?? "");
  const effect = EFFECT.read(damage ? `${said} ${name}` : text);
  const hits = AMOUNT.read(volley ?? new RegExp(`^${DICE}`).exec(name)?.[0] ?? "");
  const who = WHO.read(said.replace(/\b1\b/g, "").replace(hits ? /^each\b/ : /^$/, "")) ?? "one";
  return damage || effect === "cage" ? { hits, damage, who, effect } : null;
}
