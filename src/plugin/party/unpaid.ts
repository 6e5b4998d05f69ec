// Who a game on screen still owes something to. Only their notes can say, and those take a moment to read.
import type { Party } from "../../party/party";
import { sharersOf } from "../../party/spoils";
import { GameView } from "../display/game-view";
import { runAndReport } from "../report";
import { dueTo, readAccounts } from "./accounts";

const known = new WeakMap<GameView, { body: readonly string[]; names: string[] }>();

/** Nobody, until the notes have been read. The view is drawn again whenever the answer changes. */
export function unpaidForView(view: GameView, party: Party): string[] {
  const { saved, varto, body } = view;
  const last = known.get(view);
  const shown = last?.body === body ? last.names : [];
  if (!saved || sharersOf(party).length === 0) return [];
  let [watched, latest] = [[] as (string | undefined)[], 0];
  const check = async (): Promise<void> => {
    const turn = ++latest;
    const accounts = await readAccounts(saved, party);
    if (turn !== latest) return;
    watched = accounts.map(({ file }) => file?.path);
    const names = accounts.filter((account) => dueTo(party, account).length > 0).map(({ who }) => who);
    known.set(view, { body, names });
    if (String(names) !== String(shown)) view.redraw();
  };
  const start = (): void => runAndReport(varto, check);
  const { vault } = varto.app;
  const listeners = [
    // A note may be written while it is first being read.
    vault.on("modify", ({ path }) => (watched.length === 0 || watched.includes(path)) && start()),
    vault.on("delete", ({ path }) => watched.includes(path) && start()),
    vault.on("create", () => watched.includes(undefined) && start()),
    vault.on("rename", start),
  ];
  view.onErase(() => {
    latest++;
    for (const listener of listeners) vault.offref(listener);
  });
  start();
  return shown;
}
