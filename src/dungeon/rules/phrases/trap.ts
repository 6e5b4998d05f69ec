// A trap's phrases, from its columns or from one line: "Darts: 1d6 darts, 1d4 each, venom".
import { present } from "../../../english/words";
import { plainText } from "../../../markdown/plain";
import { AMOUNT } from "../../../tables/amounts";
import { DOOR_TRAP_COLUMNS } from "../../../tables/columns";
import { GameRow } from "../../../tables/game-row";
import { amountIn, bare } from "../../../tables/phrases";
import { NUMBER, likelyHarm } from "../likely/trap";
import { wholeText } from "../patterns";
import { type Reading, type Vocabulary, readRow } from "../reading";

export interface Harm {
  hits?: string;
  damage?: string;
  who: "all" | "each" | "one";
  effect?: "acid" | "drain" | "venom" | "cage";
}

export interface TrapRow {
  name: string;
  /** All that the row says of what it does. */
  text: string;
  reading: Reading<Harm>;
  /** Its other columns. */
  special?: string;
}

const WHOM = {
  one: "one(?: hero| member| character)?",
  each: "each(?: hero| member| character)?|everyone,? (?:with )?a roll each",
  all: "all|everyone|everybody|the (?:whole )?party",
};
const EFFECTS = ["acid", "drain", "venom", "cage"] as const;
const HARM = wholeText(
  `(?:(${NUMBER}) (?:hits of|\\p{L}+,) )?(${NUMBER})(?: damage)?( each)?(?: to (${Object.values(WHOM).join("|")}))?(?:, (?:and )?(${EFFECTS.join("|")}))?`,
  "u",
);
const ANY_WORD = /\b(?:acid|drain|venom|poison|cage|death (?:trap|dealer)|damage|everyone|each|all|party)/i;
const EFFECT_WORD = /\b(?:acid|drain|venom|poison|cage\b|death dealer)|^death trap/i;
const NO_HARM: Harm = { who: "one" };

export const TRAP: Vocabulary<Harm> = {
  step: "Trap",
  phrase(written) {
    const words = bare(written);
    if (words === "cage") return { who: "one", effect: "cage" };
    const [found, hits, damage = "", each, whom = "one", effect] = HARM.exec(words) ?? [];
    // With no hits before it, "1d6 each" does not say each what.
    if (!found || (each && !hits) || (hits && !each && !words.includes(" hits of "))) return null;
    const who = (["one", "each", "all"] as const).find((one) => wholeText(WHOM[one]).test(whom));
    const harm = {
      hits: hits && amountIn(hits),
      damage: amountIn(damage),
      effect: EFFECTS.find((one) => one === effect),
    };
    return who && harm.damage && (!hits || harm.hits) ? { ...harm, who } : null;
  },
  say({ hits, damage, who, effect }) {
    const whom = { one: "one hero", each: "each hero", all: "everyone" }[who];
    return present(damage && `${hits ? `${hits} hits of ` : ""}${damage} to ${whom}`, effect).join(", ");
  },
  hasWord: (description) => ANY_WORD.test(description),
  likely: likelyHarm,
  offers(row) {
    const { hits, damage } = likelyHarm(row) ?? {};
    const alike = (["one", "all", "each"] as const).map((who) => ({ damage, who }));
    return damage ? [...(hits ? [{ hits, damage, who: "one" as const }] : []), ...alike] : [];
  },
  onlyWords: NO_HARM,
};

/** A range such as "2-8" as its dice. A gloss stays, since it may change what the trap does. */
function amountUnder(row: GameRow, titles: readonly string[]): string {
  const written = plainText(row.text(titles)).replace(/^dice: ?|^(?:none|0)$/i, "");
  const amount = AMOUNT.read(written);
  return amount ? amount + (/ ?\(\D*\)$/.exec(written)?.[0] ?? "") : written;
}

/** Its columns, set out as the one phrase that they would make. */
function phraseIn(row: GameRow): string {
  const { hits, damage, who, effect } = DOOR_TRAP_COLUMNS;
  const many = amountUnder(row, hits);
  const dice = amountUnder(row, damage);
  const whom = row.text(who);
  const harm = dice && `${many && `${many} hits of `}${dice}${whom && ` to ${whom}`}`;
  return present(harm, row.text(effect)).join(", ");
}

export function readTrap(row: GameRow): TrapRow {
  const { name: names, damage, effect } = DOOR_TRAP_COLUMNS;
  const written = row.name(names);
  // In a list, all is in the one cell. Its name ends at its first stop.
  const cut =
    row.has(damage) || row.has(effect) || !/\d/.test(written)
      ? -1
      : written.search(written.includes(":") ? /:/ : /[,(]|\. | [-–—] /);
  const name = cut > 0 ? written.slice(0, cut).trim() : written;
  const rest = cut > 0 ? written.slice(cut).replace(/^\((.*)\)\.?$|^[:,.\s–—-]+/, "$1") : "";
  const said = present(rest, phraseIn(row)).join(", ");
  const special = row.otherWords(DOOR_TRAP_COLUMNS);
  const text = present(name, said, !said && special).join(": ");
  const own = said ? readRow(TRAP, said) : { is: "exact" as const, meaning: NO_HARM };
  // A number in a name may count its hits. With no column for it, an effect may be in the name too.
  const hasEffect = own.is !== "open" && own.meaning.effect !== undefined;
  const isDoubtful =
    /\d/.test(said ? name : text) || (!row.has(effect) && !hasEffect && EFFECT_WORD.test(name));
  const reading: Reading<Harm> = isDoubtful && own.is !== "stated" ? { is: "open" } : own;
  return { name, text, reading, special: said ? special : undefined };
}
