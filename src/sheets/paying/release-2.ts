// Release 2 wrote no receipts. It logged a `paid` event, with the value that the property had.
import type { Paid, PartyEvent } from "../../party/events";
import { type GameEvent, type Grammar, readEvents, readsAsEvents } from "../../save/events";
import { splitAction } from "../../save/parse";
import type { ParseYaml } from "../places/yaml";
import { dueOf } from "./account";
import { WAS } from "./edit";
import { listIn, numberIn, sum } from "./properties";
import { pursesIn } from "./purses";
import { type Payment, itemName } from "./receipts";

export interface OldPayment extends Payment {
  /** Whether the note is as the payment left it. Undefined if the note cannot show that. */
  isThere?: boolean;
}

export function paidIn(events: readonly GameEvent[], who?: string): Paid[] {
  return (events as PartyEvent[]).filter(
    (event): event is Paid => event.is === "paid" && (!who || event.who === who),
  );
}

export function oldPayment(text: string, paid: Paid, parseYaml: ParseYaml): OldPayment {
  const due = dueOf(paid);
  const { fit, usual } = pursesIn(text, due.kind, parseYaml);
  if (paid.by || !usual) return due;
  const { value } = fit.find(({ label }) => label === usual) ?? {};
  const was = paid.property ? WAS.absent : paid.was === undefined ? WAS.empty : undefined;
  const [now, before] = [numberIn(value), Number(paid.was ?? 0)];
  const isThere =
    due.kind === "items"
      ? listIn(value)?.some((item) => itemName(item) === itemName(due.item))
      : now === before
        ? false
        : now === sum(before, due.amount) || undefined;
  return { ...due, property: usual, was, isThere };
}

/** A hero's payments in actions that Repair has made comments of, since the last that is still in the log. */
export function setAsidePayments(
  grammar: Grammar,
  { body, actions }: { body: readonly string[]; actions: readonly (readonly GameEvent[])[] },
  who: string,
): Paid[] {
  const last = actions.map((events) => paidIn(events, who).length > 0).lastIndexOf(true) + 1;
  const comments = new Set(body.flatMap((line) => /^\s*#\s*(\d.*; paid .*)/.exec(line)?.[1] ?? []));
  return [...comments].flatMap((comment) => {
    const { number = 0, events = "" } = splitAction(comment) ?? {};
    return number > last && readsAsEvents(grammar, events) ? paidIn(readEvents(grammar, events), who) : [];
  });
}
