// Puts a share into a note's properties, or takes it out again. Only the characters of that one value change.
import type { Paid } from "../../party/events";
import type { Share } from "../../party/party";
import { propertiesYaml } from "../entries";
import { squashed } from "../places/labels";
import { type ParseYaml, isRecord } from "../places/yaml";
import { type Properties, changeProperty, valueAt } from "./properties";

const ANOTHERS = /^(?:companion|familiar|pet|mount|hireling|retainer|summon|spell|reaction)s?$/;

type Kind = "xp" | "gold" | "items";

/** The first of each is added to a note that has none of them. */
const PROPERTIES: Record<Kind, RegExp> = {
  xp: /^(?:xp|experience|exp|experiencepoints)$/,
  gold: /^(?:gold|gp|goldpieces)$/,
  items: /^(?:items|inventory)$/,
};
const DEEPEST = 3;

export interface Payment {
  /** The note with the share in it, or as it was if that is for the player to do. */
  text: string;
  paid: Paid;
  /** "xp: 0 → 300", or what to enter by hand. */
  change: string;
}

function kindOf({ xp, gold }: Share): Kind {
  return xp !== undefined ? "xp" : gold !== undefined ? "gold" : "items";
}

/** The least nested property of that kind. */
function pathIn(properties: Properties, kind: Kind): string[] | undefined {
  const paths = Object.keys(properties).map((key) => [key]);
  for (const path of paths) {
    const value = valueAt(properties, path);
    if (PROPERTIES[kind].test(squashed(path.at(-1) ?? ""))) return path;
    if (isRecord(value) && path.length < DEEPEST && !ANOTHERS.test(squashed(path.at(-1) ?? "")))
      paths.push(...Object.keys(value).map((key) => [...path, key]));
  }
  return undefined;
}

function plainNumber(value: unknown): number | undefined {
  const isPlain =
    (typeof value === "number" || typeof value === "string") &&
    /^-?\d{1,15}(?:\.\d{1,4})?$/.test(String(value));
  return isPlain ? Number(value) : undefined;
}

/** Copper pieces as hundredths of gold must not grow a tail of digits. */
function sum(one: number, other: number): number {
  return Number((one + other).toFixed(4));
}

function shown(value: unknown): string {
  const words = Array.isArray(value)
    ? value.map(shown).join(", ")
    : typeof value === "string"
      ? value
      : JSON.stringify(value ?? undefined);
  return words ? (words.length > 60 ? `…${words.slice(-60)}` : words) : "empty";
}

/** Null if the note's properties are not valid YAML, or are no set of properties. */
function read(text: string, parseYaml: ParseYaml): Properties | null {
  try {
    const properties = parseYaml(propertiesYaml(text) ?? "") ?? {};
    return isRecord(properties) ? properties : null;
  } catch {
    return null;
  }
}

function pay(text: string, share: Share, parseYaml: ParseYaml): Payment {
  const [kind, amount] = [kindOf(share), share.xp ?? share.gold];
  const properties = read(text, parseYaml);
  const found = properties ? pathIn(properties, kind) : undefined;
  const path = found ?? [kind];
  const byHand = (cause: string, where = path.join(" ")): Payment => ({
    text,
    paid: { is: "paid", ...share, by: "hand" },
    change: `add ${amount ?? `“${share.item ?? ""}”`} to ${where} by hand, since ${cause}`,
  });
  if (!properties) return byHand("the note's properties are not valid YAML");
  const elsewhere =
    !found &&
    (text.match(/\p{L}+(?=[*_]{0,3}:|\*\*)/gu) ?? []).find((label) => PROPERTIES[kind].test(squashed(label)));
  if (elsewhere) return byHand("the note keeps it in its text", elsewhere);
  const old = valueAt(properties, path) ?? undefined;
  const isEmpty = old === undefined || old === "";
  let next: unknown;
  if (amount === undefined) {
    if (!isEmpty && !Array.isArray(old)) return byHand(`“${shown(old)}” is not a list`);
    next = [...(Array.isArray(old) ? (old as unknown[]) : []), share.item];
  } else {
    const number = isEmpty ? 0 : plainNumber(old);
    if (number === undefined) return byHand(`“${shown(old)}” is not a plain number`);
    next = typeof old === "string" && !isEmpty ? String(sum(number, amount)) : sum(number, amount);
  }
  const changed = changeProperty(text, path, next, (yaml) => read(yaml, parseYaml));
  if (changed === null) return byHand("changing it could alter something else in the note");
  return {
    text: changed,
    paid: {
      is: "paid",
      ...share,
      was: isEmpty ? undefined : amount === undefined ? "list" : shown(old),
      property: found ? undefined : "new",
    },
    change: `${path.join(" ")}: ${found ? shown(old) : "none yet"} → ${shown(next)}`,
  };
}

/** Null if the value is no longer what the payment left. */
function takeBack(text: string, paid: Paid, parseYaml: ParseYaml): string | null {
  const properties = read(text, parseYaml);
  const path = properties && pathIn(properties, kindOf(paid));
  if (!path || paid.by) return null;
  const [now, amount] = [valueAt(properties, path), paid.xp ?? paid.gold];
  const empty = paid.property ? undefined : null;
  let old: unknown;
  if (amount === undefined) {
    const at = Array.isArray(now) ? now.lastIndexOf(paid.item) : -1;
    if (!Array.isArray(now) || at < 0) return null;
    old = now.length > 1 || paid.was ? now.filter((_, index) => index !== at) : empty;
  } else {
    if (plainNumber(now) !== sum(Number(paid.was ?? 0), amount)) return null;
    old = paid.was === undefined ? empty : typeof now === "string" ? paid.was : Number(paid.was);
  }
  return changeProperty(text, path, old, (yaml) => read(yaml, parseYaml));
}

/** Takes payments back, the last first. `left` are those that are for the player to correct. */
export function takeAllBack(
  text: string,
  payments: readonly Paid[],
  parseYaml: ParseYaml,
): { text: string; left: Paid[] } {
  const result = { text, left: [] as Paid[] };
  for (const paid of [...payments].reverse()) {
    const before = takeBack(result.text, paid, parseYaml);
    if (before === null) result.left.unshift(paid);
    else result.text = before;
  }
  return result;
}

export function payAll(text: string, shares: readonly Share[], parseYaml: ParseYaml): Payment[] {
  const payments: Payment[] = [];
  for (const share of shares) payments.push(pay(payments.at(-1)?.text ?? text, share, parseYaml));
  return payments;
}
