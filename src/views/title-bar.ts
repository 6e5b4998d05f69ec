import { capital } from "../english/words";
import type { Fault } from "../save/parse";
import { type Replay, describeFault } from "../save/replay";
import { shorten } from "../save/syntax";
import { HAS_MENU, nameQuietly } from "./access";
import { type ButtonPlan, addButton } from "./button";
import type { Controller } from "./controller";
import { addDiv, addSpan } from "./elements";

const ADVICE: Record<Fault["kind"], string> = {
  log: "The game is shown up to the last good line. Mend that line, or repair the block: nothing is deleted, and you are asked before any action is set aside.",
  header: "Mend that line in the block's source. Nothing has been changed.",
  later: "Update Varto to play on. Nothing has been changed.",
  limit: "Nothing has been changed.",
};

export interface TitleBar {
  tools: HTMLElement;
  playable: boolean;
  /** One action has been added since the last drawing, so its motion should play. */
  fresh: boolean;
}

/** What the two games share: a title, tools, and word of anything that stops play. */
export function drawTitleBar(
  root: HTMLElement,
  title: string,
  game: Replay<unknown, unknown>,
  controller: Controller,
  /** For a game with a title of its own, which then needs no seed to tell it from others. */
  retitle?: () => void,
): TitleBar {
  const { fault, state, actions } = game;
  const { readOnly, putFenceBack } = controller;
  root.setAttr("role", "group");
  nameQuietly(root, root, title);
  const head = addDiv(root, "varto-head");
  const playable = !fault && !readOnly;
  if (retitle && state && playable) {
    const attr = { "aria-description": "Open the setup" };
    addButton(head, { action: "title", label: title, press: retitle, attr }).addClass("varto-title");
  } else addSpan(head, "varto-title", title);
  addSpan(head, "varto-seed", retitle ? "" : game.seed);
  const tools = addDiv(head, "varto-tools");

  if (readOnly) {
    const notice = addDiv(root, "varto-notice", readOnly);
    if (putFenceBack)
      addButton(notice, { action: "repair", label: "Put the closing fence back", press: putFenceBack });
  }
  for (const text of controller.warnings) addDiv(root, "varto-notice", text);
  if (fault) {
    const notice = addDiv(root, "varto-notice varto-fault");
    const isOfWhole = fault.kind === "limit" && !state;
    notice.createEl("strong", { text: isOfWhole ? `${capital(fault.cause)}.` : describeFault(fault) });
    const written = !isOfWhole && game.body[fault.line];
    if (written) notice.createEl("code", { text: shorten(written, 160) });
    if (!readOnly) notice.createDiv({ text: ADVICE[fault.kind] });
    if (!readOnly && fault.kind === "log")
      addButton(notice, { action: "repair", label: "Repair the block", press: () => controller.repair() });
  } else if (!state && !readOnly) {
    addButton(addDiv(root, "varto-actions"), {
      action: "start",
      label: "Start a game",
      primary: true,
      press: () => controller.start(),
    });
  }

  const fresh = controller.viewState.drawn === actions.length - 1;
  return { tools, playable, fresh };
}

export function addTools(
  { tools, playable }: TitleBar,
  canUndo: boolean,
  controller: Controller,
  own: ButtonPlan[] = [],
): void {
  if (controller.readOnly) return;
  if (playable && canUndo)
    addButton(tools, {
      action: "undo",
      label: "Undo the last action",
      icon: "undo-2",
      repeats: true,
      press: () => controller.undo(),
    });
  for (const plan of own) addButton(tools, plan);
  addButton(tools, {
    action: "menu",
    label: "Menu",
    icon: "ellipsis",
    press: (button) => controller.showMenu(button),
    attr: HAS_MENU,
  });
}

/** `secret` is what the GM's view reveals. */
export function gmViewButton(controller: Controller, secret: string): ButtonPlan {
  const { gm } = controller.viewState;
  const label = gm ? "Back to the player's view" : `GM view: reveal ${secret}`;
  return { action: "gm-view", label, icon: gm ? "eye-off" : "eye", press: () => controller.showGmView(!gm) };
}

export function keepGmViewLabel(isKept: boolean): string {
  return isKept ? "Open in the player's view next time" : "Always open in the GM's view";
}
