// The log says what a hero is owed, and their note what has been paid. The difference is what is due.
import { seededDie } from "../../dice/seeded";
import { present } from "../../english/words";
import type { Party, Share } from "../../party/party";
import { xpToShare } from "../../party/spoils";
import type { GameEvent } from "../../save/events";
import { type Due, type Receipt, itemName } from "./receipts";

export function dueOf({ xp, gold, item }: Omit<Share, "who">): Due {
  return item === undefined
    ? { kind: xp === undefined ? "gold" : "xp", amount: xp ?? gold ?? 0 }
    : { kind: "items", amount: 1, item };
}

export function difference(owed: readonly Due[], paid: readonly Due[]): Due[] {
  const totals = new Map<string, Due>();
  for (const { kind, amount, item } of [...owed, ...paid.map((due) => ({ ...due, amount: -due.amount }))]) {
    const key = `${kind} ${itemName(item)}`;
    const total = totals.get(key) ?? { kind, amount: 0, item };
    totals.set(key, { ...total, amount: total.amount + amount });
  }
  return [...totals.values()].flatMap((due) =>
    due.kind === "items"
      ? Array.from({ length: Math.abs(due.amount) }, () => ({ ...due, amount: Math.sign(due.amount) }))
      : due.amount === 0
        ? []
        : due,
  );
}

export function receiptNumbers({ receipts }: Party, who: string): string[] {
  return receipts.filter((one) => one.who === who).map(({ number }) => number);
}

export function owedTo({ owed }: Party, who: string): Due[] {
  return owed.filter((share) => share.who === who).map(dueOf);
}

/** `receipts` are all that the hero's note has. */
export function paidTo(party: Party, who: string, receipts: readonly Receipt[]): Due[] {
  const numbers = receiptNumbers(party, who);
  return receipts.filter(({ number }) => numbers.includes(number)).flatMap(({ payments }) => payments);
}

/** Whether this game could have paid all of that to the hero, out of what its log has not seen paid. */
export function couldHavePaid(party: Party, due: readonly Due[], payments: readonly Due[]): boolean {
  const pot = [{ xp: xpToShare(party) }, { gold: party.gold }, ...party.items.map((item) => ({ item }))];
  return difference([...pot.map(dueOf), ...due], payments).every(({ amount }) => amount > 0);
}

function hash(...parts: unknown[]): string {
  return (seededDie(JSON.stringify(parts))(36 ** 4) - 1).toString(36).padStart(4, "0");
}

type Log = readonly (readonly (GameEvent & { campaign?: unknown; receipts?: unknown })[])[];

/** What a later expedition's first event says of the games before it. */
function inherited(actions: Log, field: "campaign" | "receipts"): string {
  const value = actions[0]?.[0]?.[field];
  return typeof value === "string" ? value : "";
}

/** The mark that ends the prefix of each game in its campaign, and the receipts whose spoils have left the party. */
export function campaignOf(seed: string, actions: Log): { campaign: string; receipts: string[] } {
  const own = actions
    .flat()
    .flatMap((event) => (event.is === "receipt" && "number" in event ? String(event.number) : []));
  return {
    campaign: inherited(actions, "campaign") || prefixOf(seed, actions).slice(0, -1),
    receipts: [...new Set(present(...inherited(actions, "receipts").split(" "), ...own))],
  };
}

/** Those that another expedition of the campaign has paid, out of spoils that this one may still have. */
export function paidByOthers(seed: string, actions: Log, receipts: readonly Receipt[]): Receipt[] {
  const prefix = prefixOf(seed, actions);
  const { campaign, receipts: known } = campaignOf(seed, actions);
  return receipts.filter(
    ({ number }) => number.includes(`${campaign}-`) && !number.startsWith(prefix) && !known.includes(number),
  );
}

/** How each of a game's receipt numbers starts. No division can change it, so it outlasts one that is lost. */
export function prefixOf(seed: string, actions: Log): string {
  const rolled = (actions[0] ?? [])
    .filter(({ is }) => is !== "journal")
    .map((event) =>
      // Names may be changed later.
      Object.values<unknown>({ ...event }).filter((value) => typeof value === "number" || value === event.is),
    );
  return `${hash(seed, rolled)}${inherited(actions, "campaign")}-`;
}

/** Two devices that make the same division give it the same number. */
export function newNumber(prefix: string, path: string, action: number, texts: readonly string[]): string {
  for (let tried = 0; ; tried++) {
    const number = prefix + hash(path, action, tried);
    if (!texts.some((text) => text.includes(number))) return number;
  }
}

/** Those of a game's receipts that no action in its note knows of: Ctrl+Z, Repair or another device has lost their division. */
export function lostReceipts(receipts: readonly Receipt[], gameNote: string): Receipt[] {
  return receipts.filter(
    ({ number }) => !new RegExp(String.raw`^[ \t>]*\d+[.)].*${number}`, "m").test(gameNote),
  );
}
