// What a game owes one hero, held against the receipts in their note.
import { type TFile, parseYaml } from "obsidian";
import type { Party, Share } from "../../party/party";
import { linkedHeroes, sharersOf } from "../../party/spoils";
import {
  campaignOf,
  couldHavePaid,
  difference,
  dueOf,
  lostReceipts,
  owedTo,
  paidByOthers,
  paidTo,
  prefixOf,
} from "../../sheets/paying/account";
import { type Order, type Outcome, pay } from "../../sheets/paying/payment";
import { type Due, type Payment, RECEIPTS, type Receipt, receiptsIn } from "../../sheets/paying/receipts";
import { oldPayment, setAsidePayments } from "../../sheets/paying/release-2";
import { linkedFile } from "../link-to";
import type { Playing } from "../links/follow";
import { noteAt } from "../links/open";
import type { LockedParty } from "./locked-game";

/** Payments that the hero's note has, and that the game's log has lost. */
export interface Lost {
  /** None for release 2's, which have no receipt. */
  numbers: string[];
  payments: Payment[];
  /** Otherwise the player must say whether they are this game's. */
  isSure: boolean;
  /** Some of it was paid by another expedition of the campaign. */
  isShared?: boolean;
}

/** A hero's note, as it was when the player was shown what would change in it. */
export interface Account {
  who: string;
  file: TFile | null;
  text: string;
  receipts: Receipt[];
  lost?: Lost;
}

/** What the player has settled for one hero. */
export interface Plan extends Pick<Order, "dues" | "into"> {
  account: Account;
  /** The lost payments that count as this game's. */
  counted?: Lost;
  /** What the player enters by hand. It gets a receipt like the rest. */
  entered: readonly Due[];
}

async function accountIn({ varto }: Playing, who: string, file: TFile | null): Promise<Account> {
  const text = file ? await varto.writer.read(file) : "";
  return { who, file, text, receipts: receiptsIn(text, parseYaml) };
}

export async function readAccount(home: Playing, party: Party, who: string): Promise<Account> {
  const hero = [...party.heroes, ...party.departed].find(({ name }) => name === who);
  return accountIn(home, who, noteAt(home, hero?.stats.note));
}

/** Of everyone who can be given a share. */
export function linkedAccounts(locked: LockedParty): Promise<Account[]> {
  return Promise.all(linkedHeroes(locked.party).map(({ name }) => readAccount(locked, locked.party, name)));
}

/** Of everyone who has been given a share. */
export function readAccounts(home: Playing, party: Party): Promise<Account[]> {
  return Promise.all(sharersOf(party).map((who) => readAccount(home, party, who)));
}

export function dueTo(party: Party, { who, receipts }: Account): Due[] {
  return difference(owedTo(party, who), paidTo(party, who, receipts));
}

function lostBefore(locked: LockedParty, { who, text }: Account): Lost | undefined {
  const all = setAsidePayments(locked.grammar, locked.game, who).map((paid) =>
    oldPayment(text, paid, parseYaml),
  );
  const isSure = all.every(({ isThere }) => isThere);
  return all.every(({ isThere }) => isThere === false) ? undefined : { numbers: [], payments: all, isSure };
}

/** `gameNote` is the text of the note that the game is in. */
export function withLost(locked: LockedParty, account: Account, gameNote: string): Account {
  const { varto, game, party, file: home } = locked;
  const { file, receipts } = account;
  if (!file) return account;
  const prefix = prefixOf(game.seed, game.actions);
  const noteOf = (receipt: Receipt): TFile | null => linkedFile(varto.app, receipt.game, file);
  const own = receipts.filter(
    (receipt) => receipt.number.startsWith(prefix) && (noteOf(receipt) ?? home) === home,
  );
  const others = paidByOthers(game.seed, game.actions, receipts);
  if (own.length + others.length === 0) return { ...account, lost: lostBefore(locked, account) };
  const lost = [...lostReceipts(own, gameNote), ...others];
  const payments = lost.flatMap((receipt) => receipt.payments);
  const isSure =
    others.length === 0 && lost.every(noteOf) && couldHavePaid(party, dueTo(party, account), payments);
  const numbers = [...new Set(lost.map(({ number }) => number))];
  return lost.length > 0
    ? { ...account, lost: { numbers, payments, isSure, isShared: others.length > 0 } }
    : account;
}

/** `shares` are those that are being divided now. */
export function planFor(
  locked: LockedParty,
  account: Account,
  shares: readonly Share[],
  { into, counted }: Pick<Plan, "into" | "counted">,
): Plan {
  const wanted = [
    ...dueTo(locked.party, account),
    ...shares.filter(({ who }) => who === account.who).map(dueOf),
  ];
  const dues = difference(wanted, counted?.payments ?? []).map((due) => ({
    ...due,
    item: due.item && locked.asWritten(due.item),
  }));
  const isEntered = ({ kind }: Due): boolean => into?.[kind] === null;
  return {
    account,
    dues: dues.filter((due) => !isEntered(due)),
    entered: dues.filter(isEntered),
    into,
    counted,
  };
}

/** Payments with no receipt get one along with the rest. */
export function orderFor({ file }: LockedParty, plan: Plan, number: string): Order {
  const { dues, into, counted } = plan;
  const entered = [...(counted?.numbers.length === 0 ? counted.payments : []), ...plan.entered];
  return { game: file.path.replace(/\.md$/, ""), number, dues, into, entered };
}

/** What paying would do to the hero's note. */
export function trialPayment(locked: LockedParty, plan: Plan): Outcome {
  return pay(plan.account.text, orderFor(locked, plan, "0-0"), parseYaml);
}

/** What Varto cannot write. */
export function leftOf(locked: LockedParty, plan: Plan): readonly Due[] {
  return plan.account.file ? trialPayment(locked, plan).left : plan.dues;
}

/** Notes of heroes who have since died or gone, with payments that the log has lost. The cache says which to read. */
export async function lostElsewhere(
  locked: LockedParty,
  accounts: readonly Account[],
  gameNote: string,
): Promise<Account[]> {
  const { app } = locked.varto;
  const prefix = `${campaignOf(locked.game.seed, locked.game.actions).campaign}-`;
  const files = app.vault.getMarkdownFiles().filter((file) => {
    const lines: unknown = app.metadataCache.getFileCache(file)?.frontmatter?.[RECEIPTS];
    return (
      lines && JSON.stringify(lines).includes(prefix) && !accounts.some((account) => account.file === file)
    );
  });
  const others: Account[] = [];
  for (const file of files) others.push(withLost(locked, await accountIn(locked, "", file), gameNote));
  return others.filter(({ lost }) => lost?.numbers.length);
}
