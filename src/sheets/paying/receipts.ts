// A receipt is one line of a list property in the hero's note: a link to the game, whose words say what was paid.
import { plainText } from "../../markdown/plain";
import type { ParseYaml } from "../places/yaml";
import { WAS } from "./edit";
import { listIn, readProperties } from "./properties";

export const RECEIPTS = "varto-receipts";
export const KINDS = ["xp", "gold", "items"] as const;

export type Kind = (typeof KINDS)[number];

/** Something for a note to gain, or to lose if its amount is negative. An item's amount is 1 or -1. */
export interface Due {
  kind: Kind;
  amount: number;
  item?: string;
}

export interface Payment extends Due {
  /** Absent if the player entered it by hand. */
  property?: string;
  was?: string;
}

export interface Receipt {
  /** The path of the game's note, as in a link. */
  game: string;
  /** The game's log has the same number. */
  number: string;
  payments: Payment[];
  /** How the list of receipts was written before it, if there was one with nothing in it. */
  was?: string;
}

const OLD = String.raw`(?: \((new|was [^()]+)\))?`;
const RECEIPT = new RegExp(String.raw`^\[\[([^|]*)\|(.+); no\. ([a-z\d]+-[a-z\d]+)${OLD}\]\]$`);
const PAYMENT = new RegExp(
  String.raw`^(?:(\d+) (XP|gp)|“(.*)”) (?:(added|taken out) by hand|(to|from) ([^()]+?)${OLD})$`,
);

/** An item as a receipt names it, with nothing that would end the link. */
export function itemName(item: unknown): string {
  return typeof item === "string"
    ? plainText(item)
        .replace(/[[\]|;]/g, "")
        .trim()
    : "";
}

export function canBeNamed(property: string): boolean {
  return /^[^\s[\]|;()](?:[^[\]|;()\n]*[^\s[\]|;()])?$/.test(property);
}

/** "300 XP", whichever way it goes. */
export function describeDue({ kind, amount, item }: Due): string {
  return kind === "items" ? `“${itemName(item)}”` : `${Math.abs(amount)} ${kind === "xp" ? "XP" : "gp"}`;
}

function writeWas(was?: string): string {
  return was ? ` (${was === WAS.absent ? was : `was ${was}`})` : "";
}

function readWas(written?: string): string | undefined {
  return written?.replace(/^was /, "");
}

function writePayment(payment: Payment): string {
  const { amount, property, was } = payment;
  const where = property
    ? `${amount < 0 ? "from" : "to"} ${property}${writeWas(was)}`
    : `${amount < 0 ? "taken out" : "added"} by hand`;
  return `${describeDue(payment)} ${where}`;
}

function readPayment(written: string): Payment | undefined {
  const [found, digits = "1", unit, item, byHand, way, property, was] = PAYMENT.exec(written) ?? [];
  const kind = unit === "XP" ? "xp" : unit ? "gold" : "items";
  const sign = byHand === "taken out" || way === "from" ? -1 : 1;
  return found ? { kind, amount: sign * Number(digits), item, property, was: readWas(was) } : undefined;
}

export function writeReceipt({ game, number, payments, was }: Receipt): string {
  return `[[${game}|${payments.map(writePayment).join("; ")}; no. ${number}${writeWas(was)}]]`;
}

/** Null for a line that is not whole. */
export function readReceipt(line: unknown): Receipt | null {
  const [, game = "", words, number = "", was] = (typeof line === "string" && RECEIPT.exec(line)) || [];
  const payments = words?.split("; ").map(readPayment);
  return payments?.every((payment) => payment !== undefined)
    ? { game, number, payments, was: readWas(was) }
    : null;
}

/** The same payment, though its link may have been changed. */
export function isSameReceipt(one: Receipt, other: Receipt | null): boolean {
  return other !== null && writeReceipt({ ...one, game: "" }) === writeReceipt({ ...other, game: "" });
}

/** A merge can leave one line there twice. It was paid once. */
export function receiptsIn(text: string, parseYaml: ParseYaml): Receipt[] {
  const lines = text.includes(RECEIPTS) ? listIn(readProperties(text, parseYaml)?.[RECEIPTS]) : [];
  const all = (lines ?? []).flatMap((line) => readReceipt(line) ?? []);
  return all.filter(
    (one, at) => !all.slice(0, at).some((other) => other.number === one.number && isSameReceipt(one, other)),
  );
}
