// The phrases of the occupancy table: "Empty", "Two beasts from [[#Undead]]", "Monster (3-in-6 treasure)".
import { replaceLinks } from "../../../markdown/links";
import { timesIn } from "../../../tables/again";
import { amountIn, bare } from "../../../tables/phrases";
import { ONLY_WORDS } from "../ask";
import { BEAST, TREASURE, likelyOccupants } from "../likely/occupancy";
import { ODDS, wholeText, wholeWord } from "../patterns";
import { type Reading, type Vocabulary, hasNegation, isDescription, readRow } from "../reading";

/** `again` is this table. Rolls of no `kind` are on a linked table that the row does not say is of beasts or treasure. */
export interface Occupant {
  kind?: "beast" | "treasure" | "again" | "trap" | "hazard" | "stranger" | "words";
  /** Dice, or a number. */
  times: string;
  /** To the table that it is rolled on. */
  link?: string;
  /** It is there only on so many faces of a die of so many. */
  chance?: [faces: number, sides: number];
}

const KINDS = {
  beast: BEAST,
  treasure: `(?:unguarded )?(?:${TREASURE})`,
  trap: "traps?",
  hazard: "hazards?",
  stranger: "strangers?|npcs?",
};
const KIND = Object.values(KINDS).join("|");
const LINKED = String.raw`linked\d+`;
const COUNT = String.raw`once|twice|thrice|(?:one|two|three|four|five|six|seven|eight|nine|ten|\d*d\d+(?:\+\d)?|\d+)(?: times?)?`;
const EMPTY = /^(?:(?:the )?room is |an )?(?:empty|nothing|none|vacant|unoccupied)(?: room)?$/;
const AGAIN = wholeText(
  `(?:re-?roll|roll)(?: again)?(?: (${COUNT}))?(?: more| again)?(?: (?:on|from) this table)?`,
);
const THING = wholeText(
  `(?:roll )?(?:(${COUNT}) |an? )?(?:(?:on|from) (?:the )?)?(?:(${KIND})(?: table)?(?: (?:from|on) (?:the )?(${LINKED}))?|(${LINKED}))(?: table)?(?: (twice|thrice))?`,
);
const CHANCE = new RegExp(
  String.raw`(?:,? and |,? with |[,;] | \()(?:an? )?(?:${ODDS}(?: chance)?(?: of| for)? treasure|treasure:? (?:on )?(?:a )?${ODDS}|(\d\d?)%(?: chance)?(?: of| for)? treasure)\)?\.?$`,
  "i",
);
const ANY_WORD = new RegExp(String.raw`\b(?:${KIND}|empty|(?:re-?)?roll|again|tables?)\b|\[\[|dice:`, "i");

function timesOf(count = "1"): string | undefined {
  const times = timesIn(count);
  return times ? String(times) : amountIn(count.replace(/ times?$/, ""));
}

function occupantOf(words: string, links: readonly string[]): Occupant | null {
  const again = words === "roll" ? null : AGAIN.exec(words);
  const [found, before, noun = "", from, only, after] = THING.exec(words) ?? [];
  const link = links[Number((from ?? only)?.slice("linked".length))];
  const times = timesOf(again?.[1] ?? before ?? after);
  if (!times || !(again ?? found)) return null;
  const kind = (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((one) => wholeText(KINDS[one]).test(noun));
  return { kind: again ? "again" : kind, times, link };
}

/** A row less its chance of treasure, and that chance. */
function withoutChance(row: string): [rest: string, chance: Occupant[]] {
  const found = CHANCE.exec(row.slice(-100));
  const [faces = 0, sides = 100] = found?.slice(1).filter(Boolean).map(Number) ?? [];
  return found && faces > 0 && faces < sides
    ? [row.slice(0, -found[0].length), [{ kind: "treasure", times: "1", chance: [faces, sides] }]]
    : [row, []];
}

function say({ kind, times, link, chance }: Occupant): string {
  if (chance) return `${chance.join("-in-")} treasure`;
  if (kind === "words") return ONLY_WORDS;
  if (kind === "again" && times === "1") return "roll again";
  if (kind === "again") return times === "2" ? "roll twice" : `roll ${times} times`;
  if (!kind) return `roll ${times === "1" ? "" : `${times} times `}on ${link ?? ""}`;
  const things = times !== "1" ? `${times} ${kind}s` : kind === "treasure" ? kind : `a ${kind}`;
  return link ? `${things} from ${link}` : things;
}

/** Without its number, its die or the word "table". */
function plainTitle(title: string): string {
  return title.replace(/^(?:table )?\d+[.):] *| ?\([^()]*\):?$/gi, "").replace(/ table$/i, "");
}

/** Where a row names one of the note's `tables` plainly, that is a link to it. */
export function withNamesLinked(row: string, tables: readonly string[]): string {
  const text = row.replace(/`dice: ?([^`]*)`/g, "$1").replace(/\b(\d*d\d+|\d+)(?=\[\[)/, "$1 ");
  if (text.includes("[[")) return text;
  for (const title of [...tables].sort((a, b) => b.length - a.length)) {
    const name = plainTitle(title).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const named = new RegExp(
      `^${name}$|(\\b(?:on|from) (?:the )?)${name}(?: table)?(?![\\p{L}\\d])|\\b${name} table\\b`,
      "iu",
    );
    if (name && named.test(text))
      return text.replace(named, (_, lead: string | undefined) => `${lead ?? ""}[[#${title}]]`);
  }
  return text;
}

/** `tables` are the note's own, which a row may name with no link. */
export function occupancyWords(tables: readonly string[]): Vocabulary<Occupant[]> {
  const one = (kind: Occupant["kind"], times = "1"): Occupant => ({ kind, times });
  return {
    step: "Occupancy",
    phrase(written) {
      const [row, chance] = withoutChance(written.trim());
      const links: string[] = [];
      const marked = replaceLinks(
        withNamesLinked(row, tables),
        ({ source }) => `linked${links.push(source) - 1}`,
      );
      const words = bare(marked).replace(
        /^(?:(?:the )?room (?:contains|holds|has)|there (?:is|are)) | only$/g,
        "",
      );
      if (EMPTY.test(words)) return chance;
      if (words === ONLY_WORDS) return [one("words"), ...chance];
      const occupants = words
        .split(/,? (?:and|with|guarding|plus|\+|&) |, /)
        .map((part) => occupantOf(part, links));
      return occupants.every((occupant) => occupant !== null) ? [...occupants, ...chance] : null;
    },
    say(occupants) {
      const sure = occupants.filter(({ chance }) => !chance).map(say);
      return [sure.join(" and ") || "empty", ...occupants.filter(({ chance }) => chance).map(say)].join(", ");
    },
    hasWord: (description) => ANY_WORD.test(description),
    likely(written) {
      const [row, chance] = withoutChance(written);
      const kind = (["trap", "hazard", "stranger"] as const).find((word) =>
        wholeWord(KINDS[word], "i").test(row),
      );
      const occupants =
        likelyOccupants(withNamesLinked(row, tables)) ?? (kind && !hasNegation(row) ? [one(kind)] : null);
      return occupants || chance.length > 0 ? [...(occupants ?? [one("words")]), ...chance] : null;
    },
    offers(row) {
      const named = tables.filter((title) => row.toLowerCase().includes(plainTitle(title).toLowerCase()));
      const usual = [
        [],
        [one("beast")],
        [one("treasure")],
        [one("beast"), one("treasure")],
        [one("beast", "2")],
        [one("trap")],
        [one("again", "2")],
      ];
      const meanings = [...named.map((title) => [{ times: "1", link: `[[#${title}]]` }]), ...usual];
      return meanings.map((occupants) => [...occupants, ...withoutChance(row)[1]]);
    },
    onlyWords: [one("words")],
  };
}

/** Here a description may come first too, as in "A cold hearth, and treasure". */
export function readOccupancy(words: Vocabulary<Occupant[]>, row: string): Reading<Occupant[]> {
  const reading = readRow(words, row);
  // "But for floating hymnals" is no sentence without the "Empty" before it.
  if (reading.is === "exact") return reading.words ? { ...reading, words: row } : reading;
  const at = row.indexOf(", and ");
  const meaning = at > 0 && reading.is === "open" ? words.phrase(row.slice(at + ", and ".length)) : null;
  const description = row.slice(0, at);
  return meaning && isDescription(words, description, meaning)
    ? { is: "exact", meaning, words: description }
    : reading;
}
