import { Menu } from "obsidian";
import { freshSeed } from "../../dice/seeded";
import type { EventOf, Grammar } from "../../save/events";
import { type LineEdit, editBody } from "../../save/fence";
import { setHeader } from "../../save/header";
import { setAside } from "../../save/repair";
import { type Replay, type Rulebook, readGame, stampVersion } from "../../save/replay";
import type { Controller } from "../../views/controller";
import { describeFault } from "../../views/title-bar";
import type { GameView } from "../display/game-view";
import { runAndReport } from "../report";
import type { SavedGame } from "../saving/saved-game";

export type Playable<State, G extends Grammar> = Replay<State, EventOf<G>> & { state: State };

export interface MenuChoice {
  title: string;
  icon: string;
  run: () => void;
}

/** A fresh reading, which an action is free to change. */
export function readPlayable<State, G extends Grammar>(
  rules: Rulebook<State, G>,
  body: readonly string[],
): Playable<State, G> {
  const game = readGame(rules, body);
  if (game.fault) throw new Error(describeFault(game.fault));
  if (!game.state) throw new Error("This game has not been started.");
  return { ...game, state: game.state };
}

/** Changes settings, unless that would leave the log unreadable. Returns whether anything was written. */
export async function commitHeader<State, G extends Grammar>(
  saved: SavedGame,
  rules: Rulebook<State, G>,
  body: readonly string[],
  edits: LineEdit[],
): Promise<boolean> {
  if (edits.length === 0) return false;
  const { fault } = readGame(rules, editBody(body, edits));
  if (fault) throw new Error(`That change was not made, because then ${fault.cause}.`);
  return saved.commit(body, { edits });
}

/** Runs a player's action on a stage's game, and reports any failure. */
export function act(
  gameView: GameView,
  action: (saved: SavedGame, body: readonly string[]) => Promise<unknown>,
): void {
  const { saved } = gameView;
  if (!saved) return;
  gameView.focus.beforeAction();
  runAndReport(gameView.varto, async () => {
    await saved.act((body) => action(saved, body));
    gameView.focus.afterAction();
  });
}

export function announce({ varto, root }: GameView, text: string): void {
  varto.views.announce(text, root.doc);
}

export function gameController<State, G extends Grammar>(
  gameView: GameView,
  rules: Rulebook<State, G>,
  menu: () => MenuChoice[],
): Omit<Controller, "undo" | "settle"> {
  return {
    viewState: gameView.viewState,
    readOnly: gameView.readOnly,
    redraw: () => gameView.redraw(),
    say: (text) => announce(gameView, text),
    onErase: (tidy) => gameView.onErase(tidy),
    start: () =>
      act(gameView, (saved, body) => {
        const { parsed } = readGame(rules, body);
        return saved.commit(body, {
          edits: [...stampVersion(parsed), ...setHeader(parsed, "seed", [freshSeed()])],
        });
      }),
    repair: () =>
      act(gameView, async (saved, body) => {
        const { fault } = readGame(rules, body);
        if (fault) await saved.commit(body, { edits: setAside(body, fault.line) });
      }),
    showMenu(anchor) {
      const shown = new Menu();
      for (const { title, icon, run } of menu())
        shown.addItem((item) => item.setTitle(title).setIcon(icon).onClick(run));
      const { right, bottom } = anchor.getBoundingClientRect();
      shown.showAtPosition({ x: right, y: bottom, left: true }, anchor.doc);
    },
  };
}
