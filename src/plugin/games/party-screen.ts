// The Party screen stays open under each of its forms. It locks the game for one change at a time.
import type { Party } from "../../party/party";
import type { GameEvent } from "../../save/events";
import { sameBody } from "../../save/fence";
import { type PartyControls, drawPartyScreen } from "../../views/party-screen";
import { GameView } from "../display/game-view";
import { rereadNotes } from "../party/linked";
import { newScreen } from "../prompts/screen";
import type { GameController, Locking } from "./game";

/** What a game puts on the screen, as it now is. */
export type PartyPlan = { party: Party } & Omit<PartyControls, "openNote" | "rereadNotes" | "close">;

export interface PartyScreen<State, Event, Action> {
  /** Makes a control that locks the game for a task, and then shows the party as that has left it. */
  changing: Locking<State, Event, Action>;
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
  const dialog = newScreen(view.varto, "Party");
  const root = dialog.contentEl;
  const [pane, opener] = [view.host.pane(), view.focus.current() ?? "menu"];
  const close = (): void => dialog.close();

  const focusOn = (name?: string): void => {
    const buttons = [...root.querySelectorAll("button")];
    const button = buttons.find((one) => one.getAttribute("data-focus") === name) ?? buttons.at(-1);
    button?.focus({ preventScroll: true });
  };
  let isOpen = true;

  function draw(): void {
    const state = controller.reread();
    if (state === null) return close();
    const { party, ...controls } = planFor(state, { changing, close });
    root.empty();
    drawPartyScreen(root, party, {
      ...controls,
      close,
      rereadNotes: changing(rereadNotes),
      openNote(link) {
        close();
        controller.openNote(link);
      },
    });
  }

  const changing: Locking<State, Event, Action> =
    (task) =>
    (...given) => {
      const pressed = root.doc.activeElement?.getAttribute("data-focus") ?? undefined;
      controller.withLock(
        (locked) => task(locked, ...given),
        (isStale) => {
          if (!isOpen) return;
          if (isStale) return close();
          draw();
          focusOn(pressed);
        },
      );
    };

  dialog.closing = () => {
    isOpen = false;
    returnFocus(view, pane, opener);
  };

  draw();
  dialog.open();
  focusOn();
}
