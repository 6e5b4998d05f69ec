// Writes shares into heroes' notes, and takes them out again.
import { type TFile, parseYaml } from "obsidian";
import { smallestEdit } from "../../markdown/text";
import type { Paid, PartyEvent } from "../../party/events";
import type { Share } from "../../party/party";
import { namesIn } from "../../party/spoils";
import { describeShares } from "../../party/text";
import type { GameEvent } from "../../save/events";
import { type Payment, payAll, takeAllBack } from "../../sheets/paying/payment";
import { showWarning } from "../report";
import type { Varto } from "../varto";
import { noteAt } from "./linked";
import type { LockedParty } from "./locked-game";

/** A hero's note, as it was when the player was shown what would change in it. */
export interface Account {
  who: string;
  file: TFile | null;
  text: string;
  /** Payments that are in the note, but that the log has lost. */
  lost: Paid[];
}

/**
 * Ctrl+Z in the editor takes a payment out of the log and leaves it in the note. So payments are remembered
 * while Obsidian is open, and paying again puts the new shares in place of the old.
 */
const made = new WeakMap<Varto, Map<string, Paid[]>>();

function paidIn(events: readonly GameEvent[], who?: string): Paid[] {
  return (events as PartyEvent[]).filter(
    (event): event is Paid => event.is === "paid" && (!who || event.who === who),
  );
}

function memory({ varto }: LockedParty): Map<string, Paid[]> {
  const payments = made.get(varto) ?? new Map<string, Paid[]>();
  made.set(varto, payments);
  return payments;
}

/** Names a hero's next payment after these actions. */
function keyOf({ file, game }: LockedParty, who: string, actions = game.actions): string {
  return JSON.stringify([
    file.path,
    game.seed,
    who,
    actions.filter((events) => paidIn(events, who).length > 0).length,
  ]);
}

function noteOf(locked: LockedParty, who: string): TFile | null {
  return noteAt(locked, locked.party.heroes.find(({ name }) => name === who)?.stats.note);
}

export async function openAccount(locked: LockedParty, who: string): Promise<Account> {
  const file = noteOf(locked, who);
  const text = file ? await locked.varto.writer.read(file) : "";
  return { who, file, text, lost: memory(locked).get(keyOf(locked, who)) ?? [] };
}

/** `doubt` is a lost payment that could not be taken back. */
export function planPayments(
  { who, text, lost }: Account,
  shares: readonly Share[],
): { payments: Payment[]; doubt: Paid[] } {
  const before = takeAllBack(text, lost, parseYaml);
  return {
    payments: payAll(
      before.text,
      shares.filter((share) => share.who === who),
      parseYaml,
    ),
    doubt: before.left,
  };
}

async function rewrite(varto: Varto, file: TFile, change: (text: string) => string): Promise<void> {
  await varto.writer.edit({ file }, (text) => {
    const next = change(text);
    return { edits: next === text ? [] : [smallestEdit(0, text, next)] };
  });
}

/** Throws if the note no longer takes the payments that were logged. */
export async function makePayments(
  locked: LockedParty,
  account: Account,
  shares: readonly Share[],
  logged: readonly Paid[],
): Promise<void> {
  if (!account.file) return;
  await rewrite(locked.varto, account.file, (text) => {
    const { payments } = planPayments({ ...account, text }, shares);
    if (JSON.stringify(payments.map(({ paid }) => paid)) !== JSON.stringify(logged))
      throw new Error("It has changed since you saw it.");
    return payments.at(-1)?.text ?? text;
  });
  memory(locked).set(
    keyOf(locked, account.who),
    logged.filter(({ by }) => !by),
  );
}

/** For the last action, which has just been undone. */
export async function takePaymentsBack(locked: LockedParty): Promise<void> {
  const { varto, game } = locked;
  const all = paidIn(game.actions.at(-1) ?? []);
  const advice: string[] = [];
  for (const who of namesIn(all)) {
    const [file, payments] = [noteOf(locked, who), paidIn(all, who)];
    let left = payments;
    const change = (text: string): string => {
      const before = takeAllBack(text, payments, parseYaml);
      left = before.left;
      return before.text;
    };
    if (file) await rewrite(varto, file, change).catch(() => (left = payments));
    memory(locked).set(
      keyOf(locked, who, game.actions.slice(0, -1)),
      left.filter(({ by }) => !by),
    );
    if (left.length > 0)
      advice.push(`Take ${describeShares(left, (item) => `“${item}”`)} out of ${who}'s note by hand.`);
  }
  if (advice.length > 0)
    showWarning(
      `The payment is undone, but not all of it could be taken back. ${advice.join(" ")}`,
      "spoils",
      0,
    );
}
