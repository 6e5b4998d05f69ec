// The form that divides the spoils, or pays what is still owed, and shows each change before it is made.
import { parseYaml } from "obsidian";
import { capital, listed, plural, present } from "../../english/words";
import type { Party, Share } from "../../party/party";
import { evenShare, holdersOfItems, takersOfItems, xpToShare } from "../../party/spoils";
import { count } from "../../save/codecs";
import { readValue } from "../../save/events";
import { difference } from "../../sheets/paying/account";
import { describeLeft } from "../../sheets/paying/payment";
import { pursesIn, showValue } from "../../sheets/paying/purses";
import { type Due, KINDS, type Kind, describeDue } from "../../sheets/paying/receipts";
import type { Field, Form, Typed } from "../prompts/form";
import { buttonsOf, numberField, optionsOf, wideField } from "../prompts/form-parts";
import { type Account, type Lost, type Plan, dueTo, leftOf, planFor, trialPayment } from "./accounts";
import type { LockedParty } from "./locked-game";

export interface Division {
  shares: Share[];
  plans: Plan[];
}

const NAMES = { xp: "XP", gold: "gold", items: "items" };
const AMOUNTS = ["xp", "gold"] as const;
const BY_HAND = "(by hand)";
const WRITE = "Write to the notes";

function shareFields(party: Party, names: readonly string[]): Field[] {
  const totals = { xp: xpToShare(party), gold: party.gold };
  const wearers = holdersOfItems(party).map((held) => held?.wears && held.who);
  const options = [
    ...names.map((title, place) => ({ title, value: String(place) })),
    { title: "Nobody", value: "none" },
  ];
  return [
    ...names.flatMap((who, place) =>
      AMOUNTS.map((kind) =>
        numberField(`${kind} ${place}`, `${who}'s ${NAMES[kind]}`, {
          value: String(evenShare(totals[kind], names.length, place)),
        }),
      ),
    ),
    ...takersOfItems(party).map((who, at) => ({
      name: `item ${at}`,
      label: present(capital(party.items[at] ?? ""), wearers[at] && `worn by ${wearers[at]}`).join(", "),
      value: who ? String(names.indexOf(who)) : "none",
      options,
    })),
  ];
}

function propertyField({ who, text }: Account, kind: Kind, place: number): Field {
  const { fit, canAdd, usual = BY_HAND } = pursesIn(text, kind, parseYaml);
  return {
    name: `${kind} into ${place}`,
    label: `${capital(NAMES[kind])}, for ${who}`,
    value: usual,
    fold: "Choose the properties",
    options: present(
      ...fit.map(({ label, value }) => ({ title: `${label}: ${showValue(value)}`, value: label })),
      canAdd && { title: `A new property, ${kind}`, value: kind },
      { title: "I enter it by hand", value: BY_HAND },
    ),
  };
}

export function describeLost({ payments }: Lost): string {
  return listed(difference(payments, []).map(describeDue)) || "nothing";
}

function lostField({ who }: Account, lost: Lost, place: number): Field {
  const label = lost.isShared
    ? `Another expedition of this campaign paid ${describeLost(lost)} to ${who}. Was that out of these spoils?`
    : `Has this game already paid ${describeLost(lost)} to ${who}?`;
  return wideField(`lost ${place}`, label, {
    value: lost.isSure ? "yes" : "",
    options: optionsOf({
      "": !lost.isSure && "Choose…",
      yes: "Yes: count it as paid",
      no: "No: pay this on top",
    }),
  });
}

/** XP can be more than the party's, since some games give each hero all of it. */
function readShares(party: Party, names: readonly string[], value: Typed): Share[] {
  const shares = names.flatMap((who, place): Share[] => [
    ...AMOUNTS.flatMap((kind) => {
      const amount = readValue(`${who}'s ${NAMES[kind]}`, count, value(`${kind} ${place}`) || "0");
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

function readPlan(locked: LockedParty, account: Account, shares: Share[], value: Typed, place: number): Plan {
  const [{ who, lost, text }, answer] = [account, value(`lost ${place}`)];
  if (lost && !answer) throw new Error(`Say whether this game has already paid ${who}.`);
  const picks = KINDS.flatMap((kind) => {
    const picked = value(`${kind} into ${place}`);
    const isUsual = !picked || picked === (pursesIn(text, kind, parseYaml).usual ?? BY_HAND);
    return isUsual ? [] : [[kind, picked === BY_HAND ? null : picked] as const];
  });
  const counted = answer === "yes" ? lost : undefined;
  return planFor(locked, account, shares, { into: Object.fromEntries(picks), counted });
}

function preview(locked: LockedParty, plan: Plan): string[] {
  const { who, file } = plan.account;
  if (!file) return [who, "The note cannot be found, so Varto cannot pay it, or see what it has been paid."];
  const { changes, left } = trialPayment(locked, plan);
  const lines = [...changes, ...[...left, ...plan.entered].map(describeLeft)];
  return [`${who}, in ${file.path}`, ...(lines.length > 0 ? lines : ["No change."])];
}

/** The player's word covers what Varto could not write. Only if it could write everything does it cover that. */
function enteredByHand(locked: LockedParty, plans: readonly Plan[]): Plan[] {
  const isPartial = plans.some((plan) => leftOf(locked, plan).length > 0);
  return plans
    .map((plan) => ({
      ...plan,
      dues: [],
      entered: [...plan.entered, ...(isPartial ? leftOf(locked, plan) : plan.dues)],
    }))
    .filter(({ entered }) => entered.length > 0);
}

/** The buttons of a form that divides nothing. */
function payingButtons(
  locked: LockedParty,
  accounts: readonly Account[],
  canDivide: boolean,
): Pick<Form<Division>, "buttons" | "usual"> {
  const plans = accounts.map((account) => planFor(locked, account, [], {}));
  const manual = plans.flatMap((plan) => (leftOf(locked, plan).length > 0 ? `${plan.account.who}'s` : []));
  return {
    buttons: buttonsOf({
      pay: WRITE,
      hand: manual.length > 0 ? `I have entered ${listed(manual)} by hand` : "It is in the notes already",
      divide: canDivide && "Divide the new spoils",
    }),
    usual: plans.some((plan) => leftOf(locked, plan).length < plan.dues.length) ? "pay" : "",
  };
}

/** The form divides the party's "new" spoils, or pays what is "owed" and may offer to divide them. */
export type Offer = "new" | "owed" | "owed, or new";

/**
 * `others` are other notes with payments that the log has lost. It reads as "divide" if the player would rather
 * divide the new spoils, and be paid what is owed along with them.
 */
export function spoilsForm(
  locked: LockedParty,
  accounts: readonly Account[],
  offer: Offer,
  others: readonly Account[],
): Form<Division | "divide"> {
  const { party } = locked;
  const isNew = offer === "new";
  const names = accounts.map(({ who }) => who);
  const has = { xp: true, gold: party.gold > 0, items: party.items.length > 0 };
  const kindsFor = (account: Account): Kind[] =>
    KINDS.filter((kind) => (isNew ? has[kind] : dueTo(party, account).some((due) => due.kind === kind)));
  const read = (value: Typed, button = ""): Division => {
    const shares = isNew ? readShares(party, names, value) : [];
    const plans = accounts.map((account, place) => readPlan(locked, account, shares, value, place));
    return { shares, plans: button === "hand" ? enteredByHand(locked, plans) : plans };
  };
  const pot = present<string>(
    `${xpToShare(party)} XP`,
    party.gold && `${party.gold} gp`,
    party.items.length && plural(party.items.length, "item"),
  );
  const kept = others.flatMap(({ file, lost }) =>
    file && lost
      ? `${file.path} has had ${describeLost(lost)} of it already, and keeps that: share out only the rest.`
      : [],
  );
  const text = isNew
    ? [`${listed(pot)} to share. What nobody takes stays in the game.`, ...kept]
    : accounts.map((account) => describeOwed(account.who, dueTo(party, account)));
  return {
    title: isNew ? "Divide the spoils" : `Pay ${listed(names)}`,
    text: text.join(" "),
    fields: [
      ...(isNew ? shareFields(party, names) : []),
      ...accounts.flatMap((account, place) => (account.lost ? lostField(account, account.lost, place) : [])),
      ...accounts.flatMap((account, place) =>
        account.file ? kindsFor(account).map((kind) => propertyField(account, kind, place)) : [],
      ),
    ],
    hasTwoColumns: true,
    preview: (value) => read(value).plans.map((plan) => preview(locked, plan)),
    ...(isNew
      ? { buttons: buttonsOf({ pay: WRITE }) }
      : payingButtons(locked, accounts, offer === "owed, or new")),
    read: (value, button) => (button === "divide" ? button : read(value, button)),
  };
}

function describeOwed(who: string, dues: readonly Due[]): string {
  const [owed, over] = [1, -1].map((sign) =>
    listed(dues.filter(({ amount }) => amount * sign > 0).map(describeDue)),
  );
  return `${who} has ${present(owed && `no receipt for ${owed}`, over && `been paid ${over} too much`).join(", and has ")}.`;
}
