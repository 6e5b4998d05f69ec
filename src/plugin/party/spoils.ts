// Divides the spoils in the log, and then pays each hero's note what it lacks.
import { parseYaml } from "obsidian";
import { listed, present } from "../../english/words";
import type { PartyEvent } from "../../party/events";
import type { Share } from "../../party/party";
import { hasSpoils } from "../../party/spoils";
import { newNumber, prefixOf, receiptNumbers } from "../../sheets/paying/account";
import { type Order, type Outcome, describeLeft, pay } from "../../sheets/paying/payment";
import { receiptsIn } from "../../sheets/paying/receipts";
import { askAndUse } from "../prompts/prompt";
import { messageOf, showWarning } from "../report";
import {
  type Account,
  type Plan,
  dueTo,
  linkedAccounts,
  lostElsewhere,
  orderFor,
  readAccounts,
  withLost,
} from "./accounts";
import { type LockedParty, recordEvents } from "./locked-game";
import { type Division, type Offer, spoilsForm } from "./spoils-form";

/** What the log needs, for the receipt that a hero's note is about to get. Returns that receipt's number too. */
function entriesFor(
  locked: LockedParty,
  { account: { who, file, text }, counted, dues, entered }: Plan,
  shares: readonly Share[],
  fresh: string,
): { number: string; events: PartyEvent[] } {
  const receipt = (number: string): PartyEvent => ({ is: "receipt", who, number });
  const trial = { game: "", number: fresh, dues: [], entered };
  // With nowhere for a receipt, only the log can say that the player has seen to it.
  if (entered.length > 0 && shares.length === 0 && (!file || pay(text, trial, parseYaml).text === text)) {
    const owed = locked.party.owed.filter((share) => share.who === who);
    return { number: "", events: owed.map((share) => ({ is: "paid", ...share, by: "hand" })) };
  }
  const adopted = (counted?.numbers ?? []).map(receipt);
  const last = receiptNumbers(locked.party, who).at(-1);
  if (last && shares.length === 0 && !counted) return { number: last, events: [] };
  const needsOne = dues.length + entered.length > 0 || counted?.numbers.length === 0;
  return { number: needsOne ? fresh : "", events: [...adopted, ...present(needsOne && receipt(fresh))] };
}

/** Throws, and changes nothing, if the note would not change as the player was shown. */
async function write({ varto }: LockedParty, { file, text: seen }: Account, order: Order): Promise<Outcome> {
  if (!file) throw new Error("It cannot be found.");
  const shown = pay(seen, order, parseYaml);
  const factsOf = (text: string, { changes }: Outcome): string =>
    JSON.stringify([changes, receiptsIn(text, parseYaml)]);
  if (shown.changes.length === 0) return shown;
  await varto.writer.changeProperties(file, (text) => {
    const outcome = pay(text, order, parseYaml);
    if (factsOf(text, outcome) !== factsOf(seen, shown)) throw new Error("It has changed since you saw it.");
    return outcome.text;
  });
  return shown;
}

/** The log goes first, so that a game that has moved on pays nothing. Whatever then fails is simply still owed. */
async function payAll(locked: LockedParty, { shares, plans }: Division, gameNote: string): Promise<void> {
  const { game, file } = locked;

  const texts = [gameNote, ...plans.map(({ account }) => account.text)];
  const fresh = newNumber(prefixOf(game.seed, game.actions), file.path, game.actions.length, texts);
  const logged = plans.map((plan) => ({ plan, ...entriesFor(locked, plan, shares, fresh) }));
  const events: PartyEvent[] = [
    ...shares.map((share) => ({ is: "share" as const, ...share })),
    ...logged.flatMap((one) => one.events),
  ];
  if (!(await (events.length > 0 ? recordEvents(locked, ...events) : locked.isUnchanged()))) return;
  const paid: string[] = [];
  const advice: string[] = [];
  for (const { plan, number, events: theirs } of logged) {
    const { who } = plan.account;
    try {
      const { left = [] } = number ? await write(locked, plan.account, orderFor(locked, plan, number)) : {};
      // A share that was picked to be entered by hand has its receipt, and nothing else will remind the player.
      const todo = [...left, ...(shares.length > 0 ? plan.entered : [])];
      if (todo.length > 0)
        advice.push(`For ${who}: ${todo.map((due) => describeLeft({ ...due, why: undefined })).join(" ")}`);
      else if (number || theirs.length > 0) paid.push(who);
    } catch (error) {
      advice.push(
        `${who}'s note was not written. ${messageOf(error)} ${who} is still owed, and can be paid later.`,
      );
    }
  }
  const done = paid.length > 0 && `Paid: ${listed(paid)}.`;
  showWarning(present(done, ...advice).join("\n"), "spoils", advice.length > 0 ? 0 : undefined);
}

async function ask(locked: LockedParty, found: readonly Account[], offer: Offer): Promise<boolean> {
  const gameNote = await locked.varto.writer.read(locked.file);
  const accounts = found.map((account) => withLost(locked, account, gameNote));
  const notes = accounts.flatMap((account) => account.file ?? []);
  const twice = notes.find((note, at) => notes.indexOf(note) !== at);
  if (twice)
    throw new Error(`Two heroes link to “${twice.basename}”. Give each a note of their own to be paid in.`);
  const others = offer === "new" ? await lostElsewhere(locked, accounts, gameNote) : [];
  let wantsNew = false;
  await askAndUse(locked.varto, spoilsForm(locked, accounts, offer, others), async (division) => {
    if (division === "divide") wantsNew = true;
    else await payAll(locked, division, gameNote);
  });
  return wantsNew;
}

/** What is still owed comes first. New spoils are divided only once the game `isOver`, and if there is no `refusal`. */
export async function divideSpoils(locked: LockedParty, isOver: boolean, refusal?: string): Promise<void> {
  const { party } = locked;
  const canDivide = isOver && hasSpoils(party) && !refusal;
  const owed = (await readAccounts(locked, party)).filter((account) => dueTo(party, account).length > 0);
  if (owed.length === 0 && !canDivide) return showWarning(refusal ?? "Everyone has been paid.", "spoils");
  if (owed.length > 0 && !(await ask(locked, owed, canDivide ? "owed, or new" : "owed"))) return;
  await ask(locked, await linkedAccounts(locked), "new");
}
