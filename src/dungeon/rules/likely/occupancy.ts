// What a row of the occupancy table means: "Empty", "Roll once from Treasure Table", "A cold hearth, and two beasts".
import { tryDice } from "../../../dice/notation";
import { linksIn, replaceLinks } from "../../../markdown/links";
import { timesIn } from "../../../tables/again";
import { type TableLink, readTableLink } from "../../../tables/link";
import { type Clause, bareClause, clausesOf, descriptionIn } from "./clauses";
import type { Described } from "./steps";

/** `again` is this table. Rolls of no `kind` are on a linked table that the row does not say is of beasts or treasure. */
export interface Occupant {
  kind?: "beast" | "treasure" | "again";
  /** Dice, or a number. */
  times: string;
  link?: TableLink;
}

export interface OccupancyRow extends Described {
  occupants: Occupant[];
}

const BEAST = "beasts?|monsters?|creatures?|foes?|enemy|enemies|encounters?";
const TREASURE = "treasures?|loot";
const EMPTY = "empty|nothing|none|vacant|unoccupied|deserted";
const COUNT = String.raw`once|twice|thrice|one|two|three|four|five|\d*d\d+(?:\+\d)?|\d+`;
/** A link's place in a clause. */
const LINKED = "linkedtable";
const WORD = bareClause(
  `${BEAST}|${TREASURE}|${EMPTY}|${COUNT}|${LINKED}|re-?roll|again|times?|more|on|from|this|same|occupancy|no|without|guard(?:s|ing)|contains?|holds?|each|both|combine|results?`,
);
const THING = new RegExp(
  String.raw`\b(?:(no|without|not) (?:an? |any )?)?(?:(${COUNT}) (?:(?:more |times? |rolls? )*(?:on|from|in|for) (?:the )?|[a-z]+ )?)?(?:(${BEAST})|(${TREASURE})|${LINKED})\b(?!['’])(?: (?:table|rolls?))?(?: (twice|thrice|(?:two|three|four|five|\d) times))?`,
  "g",
);
const AGAIN = new RegExp(String.raw`\b(?:re-?roll\b|roll (?:again\b|(?=${COUNT})))(?: ?(${COUNT}))?`);

function timesOf(count = "1"): string {
  const [word = ""] = count.split(" ");
  return String(word === "one" ? 1 : timesIn(word) || (tryDice(word)?.notation ?? 1));
}

function occupantsIn({ plain }: Clause, links: TableLink[]): Occupant[] {
  const things = [...plain.matchAll(THING)];
  const occupants: Occupant[] = [];
  for (const { 0: found, 1: denied, 2: before, 3: beast, 4: treasure, 5: after, index } of things) {
    const kind = beast ? "beast" : treasure ? "treasure" : undefined;
    const link = kind ? undefined : links.shift();
    const last = occupants.at(-1);
    // In "two beasts from [[Undead]]", the link says where they come from.
    if (
      link &&
      last?.kind &&
      !last.link &&
      /\b(?:from|on|in|of) (?:the )?$/.test(plain.slice(0, index + found.lastIndexOf(LINKED)))
    )
      last.link = link;
    else if (!denied && (kind ?? link))
      occupants.push({ kind, times: timesOf(before ?? after ?? (link?.count || undefined)), link });
  }
  const again = things.length === 0 ? AGAIN.exec(plain) : null;
  return again ? [{ kind: "again", times: timesOf(again[1]) }] : occupants;
}

/** `tables` are the note's own headings, which a row may name with no link: "Roll on the Undead table". */
export function readOccupancy(written: string, tables: readonly string[] = []): OccupancyRow | null {
  const named = tables.find((name) => written.toLowerCase().includes(`${name.toLowerCase()} table`));
  const at = named ? written.toLowerCase().indexOf(`${named.toLowerCase()} table`) : -1;
  const row = (
    named && linksIn(written).length === 0
      ? `${written.slice(0, at)}[[#${named}]]${written.slice(at + named.length)}`
      : written
  ).replace(/`dice: ?([^`]*)`/g, "$1");
  const links = linksIn(row).flatMap(({ source }) => readTableLink(source) ?? []);
  const marked = replaceLinks(row, () => ` ${LINKED} `)
    .replace(/ +/g, " ")
    .trim();
  const clauses = clausesOf(marked, WORD);
  const isEmpty = clauses.some(
    ({ plain, isBare }, index) =>
      new RegExp(isBare ? `\\b(?:${EMPTY})\\b` : `^(?:an? )?(?:${EMPTY})\\b`).test(plain) &&
      (isBare || index === 0),
  );
  // In an empty room, "a monster's skull" or "old treasure maps" is only something to see.
  const occupants = clauses.flatMap((clause) =>
    isEmpty && !clause.isBare && !clause.plain.includes(LINKED) ? [] : occupantsIn(clause, links),
  );
  const words = descriptionIn(marked, clauses)?.replace(
    new RegExp(` ?(?:(?:roll )?(?:on|from) (?:the )?)?\\b${LINKED}\\b(?: table)?`, "g"),
    "",
  );
  const isDenied = clauses.some(({ plain, isBare }) => isBare && /\b(?:no|without)\b/.test(plain));
  return occupants.length > 0 || isEmpty || isDenied ? { occupants, words: words || undefined } : null;
}
