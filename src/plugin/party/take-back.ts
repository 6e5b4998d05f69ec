// Takes an undone division out of the heroes' notes.
import { type TFile, parseYaml } from "obsidian";
import { listed, present } from "../../english/words";
import type { PartyEvent } from "../../party/events";
import { lostReceipts } from "../../sheets/paying/account";
import { type Outcome, takeBack, takeOut } from "../../sheets/paying/payment";
import { type Receipt, describeDue } from "../../sheets/paying/receipts";
import { oldPayment, paidIn } from "../../sheets/paying/release-2";
import { withoutEmptyRules } from "../../sheets/paying/spans";
import { linkedFile } from "../link-to";
import { messageOf, showWarning } from "../report";
import { readAccount } from "./accounts";
import type { LockedParty } from "./locked-game";

/** With no receipt to show that it is there, a payment is taken out only of a value that is as it left it. */
function takeOldBack(text: string, events: readonly PartyEvent[], who: string): Outcome {
  const payments = paidIn(events, who).map((paid) => oldPayment(text, paid, parseYaml));
  const there = payments.filter(({ isThere }) => isThere);
  const { text: next, changes, left } = takeOut(text, there, parseYaml);
  const doubts = payments.filter(({ isThere }) => isThere === undefined);
  return { text: next === text ? text : withoutEmptyRules(next), changes, left: [...doubts, ...left] };
}

/** The note that a receipt links to, if the game being undone is only a copy of one that is still there. */
async function originalOf(
  { varto, file: home }: LockedParty,
  file: TFile,
  receipt: Receipt,
): Promise<TFile | null> {
  const note = linkedFile(varto.app, receipt.game, file);
  if (!note || note === home) return null;
  return lostReceipts([receipt], await varto.writer.read(note)).length === 0 ? note : null;
}

async function takeFrom(locked: LockedParty, events: readonly PartyEvent[], who: string): Promise<string> {
  const numbers = events.flatMap((event) =>
    event.is === "receipt" && event.who === who ? event.number : [],
  );
  const hasReceipt = numbers.length > 0;
  const undo = (text: string): Outcome =>
    hasReceipt ? takeBack(text, numbers, parseYaml) : takeOldBack(text, events, who);
  const { file, text, receipts } = await readAccount(locked, locked.party, who);
  if (!file) return `${who}'s note cannot be found, so it keeps whatever it was paid.`;
  const own = receipts.find(({ number }) => numbers.includes(number));
  if (hasReceipt && !own) return `${who}'s note has no receipt for it, and is left as it is.`;
  const original = own && (await originalOf(locked, file, own));
  if (original) return `${who} was paid by the game in “${original.basename}”, and keeps that.`;
  let outcome = undo(text);
  try {
    if (outcome.text !== text)
      await locked.varto.writer.changeProperties(file, (now) => (outcome = undo(now)).text);
  } catch (error) {
    return `${who}'s note was not written, so it keeps what it was paid. ${messageOf(error)}`;
  }
  const { left } = outcome;
  if (left.length === 0) return "";
  const things = listed(left.map(describeDue));
  const why = listed([...new Set(left.flatMap((one) => one.why || []))]);
  return hasReceipt
    ? `${who}'s note keeps ${things}, since ${why}. The next division counts that as paid, unless you delete its receipt.`
    : `Take ${things} out of ${who}'s note by hand.`;
}

/** For the last action, which has just been undone. */
export async function takePaymentsBack(locked: LockedParty): Promise<void> {
  const events = (locked.game.actions.at(-1) ?? []) as PartyEvent[];
  const names = new Set(
    events.flatMap((event) => (event.is === "receipt" || event.is === "paid" ? event.who : [])),
  );
  const advice: string[] = [];
  for (const who of names) advice.push(...present(await takeFrom(locked, events, who)));
  if (advice.length > 0) showWarning(advice.join("\n"), "spoils", 0);
}
