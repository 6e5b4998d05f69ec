// Which of a note's properties can take XP, gold or items, and which one plainly does.
import { frontmatterOf } from "../../markdown/outline";
import { plainText } from "../../markdown/plain";
import { splitLines } from "../../markdown/text";
import { excerpt } from "../../save/syntax";
import { squashed } from "../places/labels";
import { partedAtCapitals } from "../places/pieces";
import { type ParseYaml, isRecord } from "../places/yaml";
import { type Property, listIn, listProperties, numberIn, readProperties } from "./properties";
import { type Kind, RECEIPTS, canBeNamed, receiptsIn } from "./receipts";

export interface Purses {
  /** Those that the player can pick. */
  fit: Property[];
  /** Whether a property named for the kind could be added. */
  canAdd: boolean;
  /** Absent if the player is to enter it by hand. */
  usual?: string;
  /** Why no property is the usual one. */
  why?: string;
}

const NAMES: Record<Kind, RegExp> = {
  xp: /^(?:xp|experience|exp|experiencepoints)$/,
  gold: /^(?:gold|gp|goldpieces)$/,
  items: /^(?:items|inventory)$/,
};
/** Nothing is paid by these words. They only stop a new property from being added unasked. */
const ALIKE: Record<Kind, string> = {
  xp: "xp|exp|experience(?: points)?",
  gold: "gold(?: pieces)?|gp|sp|silver|money|coins?|coinage|purse|wealth|cash|currency|funds",
  items: "items|inventory|equipment|gear|backpack|possessions",
};
/** Keys that group a hero's own numbers. Under any other, a number may be another creature's, or a goal. */
const GROUP = /^(?:character|stats|resources|inventory|equipment|purse|coins?|currency|money|wealth)$/;
const PRESENT = /^(?:current|value|amount)$/;
const OBSIDIANS = ["tags", "aliases", "cssclasses", RECEIPTS];
const LONGEST_LINE = 1000;

function isOwn({ path, value }: Property, kind: Kind): boolean {
  const keys = path.map(squashed);
  if (keys.length > 1 && PRESENT.test(keys.at(-1) ?? "")) keys.pop();
  return !isRecord(value) && NAMES[kind].test(keys.pop() ?? "") && keys.every((key) => GROUP.test(key));
}

function fits({ label, value }: Property, kind: Kind): boolean {
  const read = kind === "items" ? listIn(value) : numberIn(value);
  return read !== undefined && canBeNamed(label) && !OBSIDIANS.includes(label);
}

/** A line that keeps count of it: `Gold 35`, `XP:: 120`, `35 gp`, a table's title or a heading. */
function lineKeeping(text: string, kind: Kind): string | undefined {
  const word = new RegExp(String.raw`(?:^|\P{L})(?:${ALIKE[kind]})(?: ?::| ?[:=-]? ?\d)`, "iu");
  const label = new RegExp(String.raw`(?:^|[|,;])\P{L}{0,20}(?:${ALIKE[kind]}) ?(?:[:|,;(]|$)`, "iu");
  return splitLines(text)
    .slice(frontmatterOf(text).length)
    .map((line) => plainText(line.text.slice(0, LONGEST_LINE).normalize("NFKC")))
    .find((line) => word.test(line) || label.test(line));
}

export function showValue(value: unknown): string {
  const words = Array.isArray(value)
    ? (listIn(value) ?? []).map(showValue).join(", ")
    : typeof value === "string"
      ? value
      : JSON.stringify(value ?? undefined);
  return words ? (words.length > 60 ? `…${words.slice(-60)}` : words) : "empty";
}

export function pursesIn(text: string, kind: Kind, parseYaml: ParseYaml): Purses {
  const properties = readProperties(text, parseYaml);
  if (!properties) return { fit: [], canAdd: false, why: "the note's properties are not valid YAML" };
  const all = listProperties(properties);
  const fit = all.filter((property) => fits(property, kind));
  const purses = { fit, canAdd: !all.some(({ label }) => label.toLowerCase() === kind) };
  const picked = receiptsIn(text, parseYaml)
    .flatMap(({ payments }) => payments.filter((payment) => payment.kind === kind))
    .at(-1);
  const last = fit.find(({ label }) => label === picked?.property);
  const [own, rival] = last ? [last] : all.filter((one) => isOwn(one, kind));
  if (own && rival) return { ...purses, why: `the note has both “${own.label}” and “${rival.label}”` };
  if (own && fit.includes(own)) return { ...purses, usual: own.label };
  if (own) {
    const wanted = kind === "items" ? "a list" : "a plain number";
    return { ...purses, why: `${own.label} is “${showValue(own.value)}”, which is not ${wanted}` };
  }
  const line = lineKeeping(text, kind);
  if (line) return { ...purses, why: `the note keeps it in its text, as ${excerpt(line)}` };
  const word = new RegExp(String.raw`(?:^|\P{L})(?:${ALIKE[kind]})(?!\p{L})`, "iu");
  const alike = all.find(({ label }) => word.test(partedAtCapitals(label)));
  if (alike) return { ...purses, why: `Varto cannot tell whether “${alike.label}” is the place for it` };
  return picked && !picked.property ? { ...purses, why: "you did so last time" } : { ...purses, usual: kind };
}
