import { Menu } from "obsidian";
import { freshSeed } from "../../dice/seeded";
import type { EventOf, Grammar } from "../../save/events";
import { type LineEdit, editBody } from "../../save/fence";
import { setLines } from "../../save/header";
import { setAside } from "../../save/repair";
import { type Game, type Rulebook, readGame, stampVersion } from "../../save/replay";
import type { Desk } from "../../views/controller";
import { describeFault } from "../../views/title-bar";
import type { Stage } from "../display/game-view";
import { attempt } from "../report";
import type { Seat } from "../saving/saved-game";

export type Playable<State, G extends Grammar> = Game<State, EventOf<G>> & { state: State };

export interface MenuEntry {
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
export async function commitSettings<State, G extends Grammar>(
  seat: Seat,
  rules: Rulebook<State, G>,
  body: readonly string[],
  edits: LineEdit[],
): Promise<boolean> {
  if (edits.length === 0) return false;
  const { fault } = readGame(rules, editBody(body, edits));
  if (fault) throw new Error(`That change was not made, because then ${fault.cause}.`);
  return seat.commit(body, { edits });
}

/** Runs a player's action on a stage's game, and reports any failure. */
export function act(stage: Stage, action: (seat: Seat, body: readonly string[]) => Promise<unknown>): void {
  const { seat } = stage;
  if (!seat) return;
  stage.focus.beforeAction();
  attempt(stage.varto, async () => {
    await seat.act((body) => action(seat, body));
    stage.focus.afterAction();
  });
}

export function announce({ varto, root }: Stage, text: string): void {
  varto.stages.announce(text, root.doc);
}

export function sharedDesk<State, G extends Grammar>(
  stage: Stage,
  rules: Rulebook<State, G>,
  menu: () => MenuEntry[],
): Omit<Desk, "undo" | "settle"> {
  return {
    memory: stage.memory,
    readOnly: stage.readOnly,
    redraw: () => stage.redraw(),
    say: (text) => announce(stage, text),
    onErase: (tidy) => stage.onErase(tidy),
    start: () =>
      act(stage, (seat, body) => {
        const { sheet } = readGame(rules, body);
        return seat.commit(body, {
          edits: [...stampVersion(sheet), ...setLines(sheet, "seed", [freshSeed()])],
        });
      }),
    repair: () =>
      act(stage, async (seat, body) => {
        const { fault } = readGame(rules, body);
        if (fault) await seat.commit(body, { edits: setAside(body, fault.line) });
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
