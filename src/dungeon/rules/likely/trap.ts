// A door trap, from its columns or from the words that a book prints: "Arrows: 1d6 arrows, 1d6 each".
import { plainText } from "../../../markdown/plain";
import type { Codec } from "../../../save/codecs";
import { AMOUNT } from "../../../tables/amounts";
import { DOOR_TRAP_COLUMNS } from "../../../tables/columns";
import type { GameRow } from "../../../tables/game-row";

export interface TrapRow {
  name: string;
  hits?: string;
  damage?: string;
  who: "all" | "each" | "one";
  effect?: "acid" | "drain" | "venom" | "cage";
}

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
  each: /^each\b|\broll (?:for )?each\b|\beach (?:hero|member|character)|separately/i,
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
const HARM = new RegExp(String.raw`\b${DICE}|\b\d+(?= (?:damage|hp)\b)`, "i");

export function readTrap(row: GameRow): TrapRow {
  const { name: names, hits, damage, who, effect } = DOOR_TRAP_COLUMNS;
  const written = row.name(names);
  // In a list, all is in the one cell. Its name ends where its numbers or its first stop begin.
  const cut = row.has(damage) || !HARM.test(written) ? -1 : written.search(/[:,(.]| [-–—] /);
  const [name, rest] = cut > 0 ? [written.slice(0, cut).trim(), written.slice(cut)] : [written, ""];
  const said = plainText(row.text(damage) || rest).slice(0, 500);
  const [, volley, each] = VOLLEY.exec(said) ?? [];
  const found = AMOUNT.read(said) ?? AMOUNT.read(each ?? HARM.exec(said)?.[0] ?? "");
  const special = row.has(effect) ? row.value(effect, EFFECT) : EFFECT.read(found ? `${said} ${name}` : name);
  return {
    name,
    hits: row.value(hits, AMOUNT) ?? AMOUNT.read(volley ?? ""),
    damage:
      found ?? (special === "cage" || /^(?:none|0)?$/i.test(said) ? undefined : row.value(damage, AMOUNT)),
    who: row.value(who, WHO) ?? (row.has(who) ? undefined : WHO.read(said.replace(/\b1\b/g, ""))) ?? "one",
    effect: special,
  };
}
