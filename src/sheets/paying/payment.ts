// Pays into a note, with a receipt in the same edit, and takes a receipt's payments out again.
import { frontmatterOf } from "../../markdown/outline";
import type { ParseYaml } from "../places/yaml";
import { type Edited, type Target, WAS, addItem, addNumber, removeItem } from "./edit";
import { listIn, listProperties, numberIn, readProperties, valueAt } from "./properties";
import { pursesIn, showValue } from "./purses";
import {
  type Due,
  type Kind,
  type Payment,
  RECEIPTS,
  type Receipt,
  describeDue,
  isSameReceipt,
  itemName,
  readReceipt,
  receiptsIn,
  writeReceipt,
} from "./receipts";
import { withoutEmptyRules } from "./spans";

export interface Order extends Pick<Receipt, "game" | "number"> {
  dues: readonly Due[];
  /** The property that the player has picked for a kind, or null for none. Otherwise it is the usual one. */
  into?: Partial<Record<Kind, string | null>>;
  /** What the note has already, and only lacks a receipt for. */
  entered?: readonly Payment[];
}

export interface Outcome {
  text: string;
  /** Each change to the note, such as "xp: 0 → 300". */
  changes: string[];
  /** What could not be done, and why, if not by the player's choice. */
  left: (Due & { why?: string })[];
}

const EMPTY_RULES = "---";
const EMPTY_LIST = "a list";
const UNSAFE = "changing it could alter something else in the note";

function targetIn(text: string, label: string, parseYaml: ParseYaml): Target {
  const properties = readProperties(text, parseYaml);
  const path = listProperties(properties ?? {}).find((one) => one.label === label)?.path ?? [label];
  return { text, path, parseYaml, value: valueAt(properties, path) };
}

/** The edited note, or the reason that there is none. */
function change(text: string, payment: Payment, parseYaml: ParseYaml): (Edited & { shown: string }) | string {
  const { kind, amount, item = "", property = "", was } = payment;
  const target = targetIn(text, property, parseYaml);
  const isIt = (other: unknown): boolean => itemName(other) === itemName(item);
  const old = showValue(target.value);
  const has = kind === "items" ? listIn(target.value)?.filter(isIt).length : numberIn(target.value);
  if (has === undefined || (amount < 0 && has + amount < 0 && !was?.includes("-")))
    return kind === "items" ? `${property} has nothing of that name` : `${property} is ${old} now`;
  const edited =
    kind !== "items"
      ? addNumber(target, amount, was)
      : amount > 0
        ? addItem(target, item)
        : removeItem(target, isIt, was);
  if (!edited) return UNSAFE;
  const [from, to] = [target.value, targetIn(edited.text, property, parseYaml).value].map((value) =>
    value === undefined ? "no property" : showValue(value),
  );
  return { ...edited, shown: `${property}: ${from} → ${to}` };
}

function opposite(payment: Payment): Payment {
  return { ...payment, amount: -payment.amount };
}

/** Nothing is added that could not be taken out again to the letter. */
function payOne(text: string, payment: Payment, parseYaml: ParseYaml): ReturnType<typeof change> {
  const paid = change(text, payment, parseYaml);
  if (typeof paid === "string" || payment.amount < 0) return paid;
  const undone = change(paid.text, opposite({ ...payment, was: paid.was }), parseYaml);
  return typeof undone !== "string" && withoutEmptyRules(undone.text) === withoutEmptyRules(text)
    ? paid
    : UNSAFE;
}

/** `before` is the note with none of the receipt's payments. */
function addReceipt(before: string, text: string, receipt: Receipt, parseYaml: ParseYaml): string | null {
  const target = targetIn(text, RECEIPTS, parseYaml);
  const { was: spelt } = addItem(target, "receipt") ?? {};
  const wasEmpty = target.value !== undefined && listIn(target.value)?.length === 0;
  const was = wasEmpty ? (spelt ?? EMPTY_LIST) : frontmatterOf(before).length === 2 ? EMPTY_RULES : undefined;
  return addItem(target, writeReceipt({ ...receipt, was }))?.text ?? null;
}

/** The note has either every payment that is not `left`, and a receipt for just those, or no change at all. */
export function pay(before: string, order: Order, parseYaml: ParseYaml): Outcome {
  const { game, number, dues, into = {}, entered = [] } = order;
  const outcome: Outcome = { text: before, changes: [], left: [] };
  const payments = [...entered];
  for (const due of dues) {
    const { usual, why } = pursesIn(before, due.kind, parseYaml);
    const property = into[due.kind] === undefined ? usual : into[due.kind];
    const paid = property ? payOne(outcome.text, { ...due, property }, parseYaml) : why;
    if (!property || typeof paid !== "object") {
      outcome.left.push({ ...due, why: typeof paid === "string" ? paid : undefined });
      continue;
    }
    outcome.text = paid.text;
    outcome.changes.push(paid.shown);
    payments.push({ ...due, property, was: paid.was });
  }
  if (payments.length === 0) return outcome;
  const text = addReceipt(before, outcome.text, { game, number, payments }, parseYaml);
  return text === null
    ? {
        text: before,
        changes: [],
        left: dues.map((due) => ({ ...due, why: `${RECEIPTS} cannot take a receipt` })),
      }
    : { ...outcome, text, changes: [...outcome.changes, `${RECEIPTS}: a line is added, for this payment`] };
}

/** Takes payments out, the last first. */
export function takeOut(
  before: string,
  payments: readonly Payment[],
  parseYaml: ParseYaml,
): Outcome & { left: Payment[] } {
  let text = before;
  const changes: string[] = [];
  const left: (Payment & { why?: string })[] = [];
  for (const payment of [...payments].reverse()) {
    const undone = payment.property ? change(text, opposite(payment), parseYaml) : "it was entered by hand";
    if (typeof undone === "string") left.unshift({ ...payment, why: undone });
    else {
      text = undone.text;
      changes.unshift(undone.shown);
    }
  }
  return { text, changes, left };
}

function withoutReceipt(text: string, receipt: Receipt, parseYaml: ParseYaml): string | null {
  const isIt = (line: unknown): boolean => isSameReceipt(receipt, readReceipt(line));
  const target = targetIn(text, RECEIPTS, parseYaml);
  if (!listIn(target.value)?.some(isIt)) return receipt.was === EMPTY_RULES ? text : withoutEmptyRules(text);
  const next = removeItem(
    target,
    isIt,
    !receipt.was || receipt.was === EMPTY_RULES ? WAS.absent : receipt.was,
  );
  return next && withoutReceipt(next.text, receipt, parseYaml);
}

/** Takes back the receipts with these numbers. Whatever cannot be taken out keeps its receipt. */
export function takeBack(text: string, numbers: readonly string[], parseYaml: ParseYaml): Outcome {
  const outcome: Outcome = { text, changes: [], left: [] };
  const receipts = receiptsIn(text, parseYaml).filter(({ number }) => numbers.includes(number));
  for (const receipt of receipts.reverse()) {
    const out = takeOut(outcome.text, receipt.payments, parseYaml);
    const bare = out.changes.length > 0 ? withoutReceipt(out.text, receipt, parseYaml) : null;
    const next =
      bare !== null && out.left.length > 0
        ? addReceipt(bare, bare, { ...receipt, payments: out.left }, parseYaml)
        : bare;
    const isStuck = next === null && out.changes.length > 0;
    outcome.left.unshift(...(isStuck ? receipt.payments.map((one) => ({ ...one, why: UNSAFE })) : out.left));
    if (next === null) continue;
    outcome.text = next;
    outcome.changes.push(...out.changes);
  }
  return outcome;
}

/** "Add 90 gp by hand, since the note keeps it in its text, as “Gold 35”." */
export function describeLeft(due: Outcome["left"][number]): string {
  return `${due.amount < 0 ? "Take out" : "Add"} ${describeDue(due)} by hand${due.why ? `, since ${due.why}` : ""}.`;
}
