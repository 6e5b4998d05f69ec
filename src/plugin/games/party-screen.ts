// The Party screen stays open under each of its forms. It locks the game for one change at a time.
import type { Party } from "../../party/party";
import type { GameEvent } from "../../save/events";
import { sameBody } from "../../save/fence";
import { type PartyControls, drawPartyScreen } from "../../views/party-screen";
import { GameView } from "../display/game-view";
import { rereadNotes } from "../party/linked";
import type { LockedGame } from "../party/locked-game";
import { Dialog } from "../prompts/dialog";
import type { GameController } from "./game";

/** What a game puts on the screen, as it now is. */
export type PartyPlan = { party: Party } & Omit<PartyControls, "openNote" | "rereadNotes" | "close">;

export interface PartyScreen<State, Event, Action> {
  /** Locks the game for `task`, and then shows the party as that has left it. */
  change: (task: (locked: LockedGame<State, Event, Action>) => Promise<unknown>) => void;
  close: () => void;
}

/** A change puts a new block in place of the one that the screen was opened from. */
function returnFocus(view: GameView, pane: HTMLElement, control: string): void {
  const { activeElement, body } = pane.doc;
  if (activeElement && activeElement !== body) return;
  [...view.varto.views.live]
    .find((other) => other.host.pane() === pane && sameBody(other.body, view.body))
    ?.focus.restore(control);
}

export function showPartyScreen<State, Event extends GameEvent, Action>(
  controller: GameController<State, Event, Action>,
  planFor: (state: State, screen: PartyScreen<State, Event, Action>) => PartyPlan,
): void {
  const { view } = controller;
  const dialog = new Dialog(view.varto.app).setTitle("Party");
  const root = dialog.contentEl;
  const [pane, opener] = [view.host.pane(), view.focus.current() ?? "menu"];
  const close = (): void => dialog.close();
  const focusedName = (): string | undefined =>
    root.doc.activeElement?.getAttribute("data-focus") ?? undefined;
  const focusOn = (name?: string): void => {
    const buttons = [...root.querySelectorAll("button")];
    const button = buttons.find((one) => one.getAttribute("data-focus") === name) ?? buttons.at(-1);
    button?.focus({ preventScroll: true });
  };
  let isOpen = true;

  function draw(): void {
    const state = controller.reread();
    if (state === null) return close();
    const { party, ...controls } = planFor(state, { change, close });
    root.empty();
    drawPartyScreen(root, party, {
      ...controls,
      close,
      rereadNotes: () => change(rereadNotes),
      openNote(link) {
        close();
        controller.openNote(link);
      },
    });
  }

  function change(task: (locked: LockedGame<State, Event, Action>) => Promise<unknown>): void {
    const pressed = focusedName();
    controller.withLock(task, (isStale) => {
      if (!isOpen) return;
      if (isStale) return close();
      draw();
      focusOn(pressed);
    });
  }

  dialog.closing = () => {
    isOpen = false;
    returnFocus(view, pane, opener);
  };
  view.varto.lifetime.register(close);
  draw();
  dialog.open();
  focusOn();
}
