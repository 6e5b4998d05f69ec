// The form that divides the spoils, and the order in which they are then paid.
import { capital, listed, plural, present } from "../../english/words";
import type { PartyEvent } from "../../party/events";
import type { Party, Share } from "../../party/party";
import { evenShare, linkedHeroes, namesIn, takersOfItems, xpToShare } from "../../party/spoils";
import { describeShares } from "../../party/text";
import { count } from "../../save/codecs";
import { type GameEvent, readValue } from "../../save/events";
import type { Field, Form } from "../prompts/form";
import { askAndUse } from "../prompts/prompt";
import { messageOf, showWarning } from "../report";
import type { LockedParty } from "./locked-game";
import { type Account, makePayments, openAccount, planPayments } from "./payments";

const AMOUNTS = { xp: "XP", gold: "gold" };

interface Order {
  shares: Share[];
  byHand: boolean;
}

function fieldsFor(party: Party, names: readonly string[]): Field[] {
  const totals = { xp: xpToShare(party), gold: party.gold };
  const options = [
    ...names.map((title, place) => ({ title, value: String(place) })),
    { title: "Nobody", value: "none" },
  ];
  return [
    ...names.flatMap((who, place) =>
      (["xp", "gold"] as const).map((kind) => ({
        name: `${kind} ${place}`,
        label: `${who}'s ${AMOUNTS[kind]}`,
        value: String(evenShare(totals[kind], names.length, place)),
        numeric: true,
      })),
    ),
    ...takersOfItems(party).map((who, at) => ({
      name: `item ${at}`,
      label: capital(party.items[at] ?? ""),
      value: who ? String(names.indexOf(who)) : "none",
      options,
    })),
  ];
}

/** XP can be more than the party's, since some games give each hero all of it. */
function readShares(party: Party, names: readonly string[], value: (name: string) => string): Share[] {
  const shares = names.flatMap((who, place): Share[] => [
    ...(["xp", "gold"] as const).flatMap((kind) => {
      const amount = readValue(`${who}'s ${AMOUNTS[kind]}`, count, value(`${kind} ${place}`) || "0");
      return amount > 0 ? [{ who, [kind]: amount }] : [];
    }),
    ...party.items.flatMap((item, at) => (value(`item ${at}`) === String(place) ? [{ who, item }] : [])),
  ]);
  const gold = shares.reduce((sum, share) => sum + (share.gold ?? 0), 0);
  if (gold > party.gold)
    throw new Error(`The shares come to ${gold} gp, and there is only ${party.gold} gp.`);
  if (shares.length === 0) throw new Error("Every share is empty.");
  return shares;
}

function preview(accounts: readonly Account[], shares: readonly Share[]): string[][] {
  return accounts.map((account) => {
    const { payments, doubt } = planPayments(account, shares);
    if (!account.file) return [account.who, "The note cannot be found, so this share can be paid later."];
    const lost =
      doubt.length > 0 && `An undone payment of ${describeShares(doubt, String)} may still be in this note.`;
    return [
      account.who,
      ...payments.map(({ change }) => change),
      ...present(lost || (payments.length === 0 && "No change.")),
    ];
  });
}

/**
 * The log goes first, so that nothing is ever paid that it lacks, and a game that has moved on pays nothing.
 * A payment that then fails is struck out of it, and stays owed.
 */
async function pay(
  locked: LockedParty,
  accounts: readonly Account[],
  { shares, byHand }: Order,
): Promise<void> {
  const isNew = locked.party.owed.length === 0;
  const plans = accounts.map((account) => ({
    account,
    payments: account.file && !byHand ? planPayments(account, shares).payments : [],
  }));
  const events: PartyEvent[] = [
    ...(isNew ? shares.map((share) => ({ is: "share" as const, ...share })) : []),
    ...(byHand ? shares.map((share) => ({ is: "paid" as const, ...share, by: "hand" as const })) : []),
    ...plans.flatMap(({ payments }) => payments.map(({ paid }) => paid)),
  ];
  if (events.length > 0 && !(await locked.play({ type: "party", events }))) return;
  const [unpaid, advice] = [new Set<string>(), [] as string[]];
  for (const { account, payments } of byHand ? [] : plans) {
    const { who, file } = account;
    if (!shares.some((share) => share.who === who)) continue;
    try {
      if (!file) throw new Error("It cannot be found.");
      await makePayments(
        locked,
        account,
        shares,
        payments.map(({ paid }) => paid),
      );
      advice.push(...payments.flatMap(({ paid, change }) => (paid.by ? [`For ${who}, ${change}.`] : [])));
    } catch (error) {
      unpaid.add(who);
      advice.push(`${who}'s note was not written. ${messageOf(error)}`);
    }
  }
  const isUnpaid = (event: GameEvent): boolean =>
    event.is === "paid" && "who" in event && unpaid.has(String(event.who));
  const isOwed = !events.some(isUnpaid) || (await locked.strike(isUnpaid).catch(() => false));
  for (const who of unpaid) {
    const theirs = describeShares(
      shares.filter((share) => share.who === who),
      String,
    );
    advice.push(
      isOwed
        ? `${who} is still owed, and can be paid later.`
        : `The game has ${who} as paid, so add ${theirs} by hand.`,
    );
  }
  if (advice.length > 0) showWarning(advice.join(" "), "spoils", 0);
  else showWarning(`Paid: ${listed(namesIn(shares))}.`, "spoils");
}

/** Whoever is still owed a share is paid before anything more is divided. */
export async function divideSpoils(locked: LockedParty): Promise<void> {
  const { party, varto } = locked;
  const { owed } = party;
  const names = owed.length > 0 ? namesIn(owed) : linkedHeroes(party).map(({ name }) => name);
  const accounts = await Promise.all(names.map((who) => openAccount(locked, who)));
  const notes = accounts.flatMap(({ file }) => file ?? []);
  const twice = notes.find((file, at) => notes.indexOf(file) !== at);
  if (twice)
    throw new Error(`Two heroes link to “${twice.basename}”. Give each a note of their own to be paid in.`);
  const read = (value: (name: string) => string): Share[] =>
    owed.length > 0 ? [...owed] : readShares(party, names, value);
  const pot = listed(
    present<string>(
      `${xpToShare(party)} XP`,
      party.gold && `${party.gold} gp`,
      party.items.length && plural(party.items.length, "item"),
    ),
  );
  const form: Form<Order> = {
    title: owed.length > 0 ? `Pay ${listed(names)}` : "Divide the spoils",
    text:
      owed.length > 0
        ? "These shares are not in their notes yet."
        : `${pot} to share. What nobody takes stays in the game.`,
    fields: owed.length > 0 ? [] : fieldsFor(party, names),
    columns: 2,
    preview: (value) => preview(accounts, read(value)),
    buttons: present(
      { id: "pay", label: "Write to the notes" },
      owed.length > 0 && { id: "hand", label: "I have entered it by hand" },
    ),
    read: (value, button) => ({ shares: read(value), byHand: button === "hand" }),
  };
  await askAndUse(varto, form, (order) => pay(locked, accounts, order));
}
