// Divides the spoils in the log, and then pays each hero's note what it lacks.
import { parseYaml } from "obsidian";
import { listed, present } from "../../english/words";
import type { PartyEvent } from "../../party/events";
import { hasSpoils, linkedHeroes } from "../../party/spoils";
import { newNumber, prefixOf, receiptNumbers } from "../../sheets/paying/account";
import { type Order, type Outcome, describeLeft, pay } from "../../sheets/paying/payment";
import { receiptsIn } from "../../sheets/paying/receipts";
import { askAndUse } from "../prompts/prompt";
import { messageOf, showWarning } from "../report";
import { type Account, type Plan, dueTo, orderFor, readAccount, readAccounts, withLost } from "./accounts";
import type { LockedParty } from "./locked-game";
import { type Division, spoilsForm } from "./spoils-form";

/** What is entered by hand gets a receipt like any other, and no change besides. */
function orderOf(locked: LockedParty, plan: Plan, number: string, byHand: boolean): Order {
  const order = orderFor(locked, plan, number);
  return byHand ? { ...order, dues: [], entered: [...(order.entered ?? []), ...order.dues] } : order;
}

/** What the log needs, for the receipt that a hero's note is about to get. Returns that receipt's number too. */
function entriesFor(
  locked: LockedParty,
  { account: { who, file, text }, counted, dues }: Plan,
  { shares, byHand }: Division,
  fresh: string,
): { number: string; events: PartyEvent[] } {
  const receipt = (number: string): PartyEvent => ({ is: "receipt", who, number });
  const trial = { game: "", number: fresh, dues: [], entered: dues };
  // With nowhere for a receipt, only the log can say that the player has seen to it.
  if (byHand && (!file || pay(text, trial, parseYaml).text === text)) {
    const owed = locked.party.owed.filter((share) => share.who === who);
    return { number: "", events: owed.map((share) => ({ is: "paid", ...share, by: "hand" })) };
  }
  const adopted = (counted?.numbers ?? []).map(receipt);
  const last = receiptNumbers(locked.party, who).at(-1);
  if (last && shares.length === 0 && !counted) return { number: last, events: [] };
  const needsOne = dues.length > 0 || counted?.numbers.length === 0;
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
async function payAll(locked: LockedParty, division: Division, gameNote: string): Promise<void> {
  const { game, file } = locked;
  const { shares, plans, byHand } = division;
  const texts = [gameNote, ...plans.map(({ account }) => account.text)];
  const fresh = newNumber(prefixOf(game.seed, game.actions), file.path, game.actions.length, texts);
  const logged = plans.map((plan) => ({ plan, ...entriesFor(locked, plan, division, fresh) }));
  const events: PartyEvent[] = [
    ...shares.map((share) => ({ is: "share" as const, ...share })),
    ...logged.flatMap((one) => one.events),
  ];
  if (!(await (events.length > 0 ? locked.play({ type: "party", events }) : locked.isUnchanged()))) return;
  const [paid, advice] = [[] as string[], [] as string[]];
  for (const { plan, number, events: theirs } of logged) {
    const { who } = plan.account;
    try {
      const { left = [] } = number
        ? await write(locked, plan.account, orderOf(locked, plan, number, byHand))
        : {};
      if (left.length > 0)
        advice.push(
          `For ${who}: ${left.map(describeLeft).join(" ")} Then press “Pay ${who}”, and say that you have.`,
        );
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

/** Whoever is still owed a share is paid before anything more is divided. */
export async function divideSpoils(locked: LockedParty): Promise<void> {
  const { party, varto, file } = locked;
  const owed = (await readAccounts(locked, party)).filter((account) => dueTo(party, account).length > 0);
  const isNew = owed.length === 0;
  if (isNew && !hasSpoils(party)) return showWarning("Everyone has been paid.", "spoils");
  const gameNote = await varto.writer.read(file);
  const all = isNew
    ? await Promise.all(linkedHeroes(party).map(({ name }) => readAccount(locked, party, name)))
    : owed;
  const accounts = all.map((account) => withLost(locked, account, gameNote));
  const notes = accounts.flatMap((account) => account.file ?? []);
  const twice = notes.find((note, at) => notes.indexOf(note) !== at);
  if (twice)
    throw new Error(`Two heroes link to “${twice.basename}”. Give each a note of their own to be paid in.`);
  await askAndUse(varto, spoilsForm(locked, accounts, isNew), (division) =>
    payAll(locked, division, gameNote),
  );
}
