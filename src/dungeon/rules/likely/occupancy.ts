// What an open row of the occupancy table most likely means.
import { tryDice } from "../../../dice/notation";
import { linksIn, replaceLinks } from "../../../markdown/links";
import { timesIn } from "../../../tables/again";
import { wholeWord } from "../patterns";
import { type Clause, clausesOf } from "./clauses";

interface Likely {
  kind?: "beast" | "treasure" | "again";
  times: string;
  link?: string;
}

export const BEAST = "beasts?|monsters?|creatures?|foes?|enemy|enemies|encounters?";
export const TREASURE = "treasures?|loot";
const EMPTY = "empty|nothing|none|vacant|unoccupied|deserted";
const COUNT = String.raw`once|twice|thrice|one|two|three|four|five|\d*d\d+(?:\+\d)?|\d+`;
/** A link's place in a clause. */
const LINKED = "linkedtable";
const WORD = `${BEAST}|${TREASURE}|${EMPTY}|${COUNT}|${LINKED}|re-?roll|again|times?|more|on|from|this|same|occupancy|no|without|guard(?:s|ing)|contains?|holds?|each|both|combine|results?`;
const THING = new RegExp(
  String.raw`\b(?:(no|without|not) (?:an? |any )?)?(?:(${COUNT}) (?:(?:more |times? |rolls? )*(?:on|from|in|for) (?:the )?|[a-z]+ )?)?(?:(${BEAST})|(${TREASURE})|${LINKED})\b(?!['’])(?: (?:table|rolls?))?(?: (twice|thrice|(?:two|three|four|five|\d) times))?`,
  "g",
);
const AGAIN = new RegExp(String.raw`\b(?:re-?roll\b|roll (?:again\b|(?=${COUNT})))(?: ?(${COUNT}))?`);

function timesOf(count = "1"): string {
  const [word = ""] = count.split(" ");
  return String(timesIn(word) || (tryDice(word)?.notation ?? 1));
}

function occupantsIn({ plain }: Clause, links: string[]): Likely[] {
  const things = [...plain.matchAll(THING)];
  const occupants: Likely[] = [];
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
    else if (!denied && (kind ?? link)) occupants.push({ kind, times: timesOf(before ?? after), link });
  }
  const again = things.length === 0 ? AGAIN.exec(plain) : null;
  return again ? [{ kind: "again", times: timesOf(again[1]) }] : occupants;
}

export function likelyOccupants(row: string): Likely[] | null {
  const links = linksIn(row).map(({ source }) => source);
  const marked = replaceLinks(row, () => ` ${LINKED} `)
    .replace(/ +/g, " ")
    .trim();
  const clauses = clausesOf(marked, WORD);
  const isEmpty = clauses.some(({ plain, isBare }, index) =>
    isBare
      ? wholeWord(EMPTY).test(plain)
      : index === 0 && new RegExp(`^(?:an? )?(?:${EMPTY})\\b`).test(plain),
  );
  // In an empty room, "a monster's skull" or "old treasure maps" is only something to see.
  const occupants = clauses.flatMap((clause) =>
    isEmpty && !clause.isBare && !clause.plain.includes(LINKED) ? [] : occupantsIn(clause, links),
  );
  // In "Monster (any burrowing creature)", the second is the first again.
  if (
    occupants.length === 2 &&
    JSON.stringify(occupants[0]) === JSON.stringify(occupants[1]) &&
    !/ and /.test(row)
  )
    occupants.pop();
  const isDenied = clauses.some(({ plain, isBare }) => isBare && /\b(?:no|without)\b/.test(plain));
  return occupants.length > 0 || isEmpty || isDenied ? occupants : null;
}
