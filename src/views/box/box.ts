import { ROOMS, type Room, canFinish } from "../../box/board";
import { legalRoutes } from "../../box/play";
import { foundByRank, sight } from "../../box/sight";
import { type Box, type BoxEvent, isSafe } from "../../box/state";
import { whyNot } from "../../box/text/panel";
import type { Replay } from "../../save/replay";
import { likeliestButton } from "../button";
import { addDiv } from "../elements";
import { READ_ONLY, bringIntoSight, showHint } from "../status";
import { addTools, drawTitleBar, gmViewButton } from "../title-bar";
import { type BoardPlan, addBoard, cellOf } from "./board";
import type { BoxController } from "./controller";
import { addGmPanel } from "./gm";
import { addOffer } from "./offer";
import { addPanel } from "./panel";

export function drawBox(root: HTMLElement, game: Replay<Box, BoxEvent>, controller: BoxController): void {
  root.addClass("varto-box");
  const titleBar = drawTitleBar(root, "Varto's box", game, controller);
  const { state: box, actions } = game;
  if (!box) return;
  const { playable, fresh } = titleBar;
  const { outcome, path, at } = box;
  const gm = controller.viewState.gm === true;
  addTools(titleBar, actions.length > 0, controller, [gmViewButton(controller, "the board")]);
  if (outcome) root.setAttr("data-outcome", outcome);
  if (!canFinish(box.board))
    addDiv(root, "varto-notice varto-fault", "Finish cannot be reached from Start on this map.");

  const underWay = playable && !outcome;
  const moves = playable ? legalRoutes(box) : new Map<Room, Room[]>();
  const from = fresh && actions.at(-1)?.some(({ is }) => is === "enter") ? path.at(-2) : undefined;
  const refuse = (room: Room | null): void => {
    const now = controller.reread() ?? box;
    const reason = playable ? whyNot(now, room) : READ_ONLY;
    // With a foe or a trap to face, the focus goes to the button that faces it.
    if (playable && !now.outcome && !isSafe(now, now.at))
      likeliestButton(root)?.focus({ preventScroll: true });
    const board = root.querySelector(".varto-maze");
    if (board) showHint(board, cellOf(board, room ?? now.at), reason);
    controller.say(reason);
  };
  const plan: BoardPlan = {
    rooms: sight(box, gm || outcome !== null),
    hero: { name: box.hero.name, at },
    arrival: from ? { from, reveals: path.indexOf(at) === path.length - 1 } : null,
    trail: outcome ? path : [],
    found: foundByRank(box),
    lettered: gm,
    legal: new Set(moves.keys()),
    arrowsPlay: underWay,
    pick: (to) => controller.play({ type: "move", to }),
    carryOn: () => likeliestButton(root)?.click(),
    refuse: gm ? undefined : refuse,
  };
  const table = addDiv(root, "varto-table");
  addBoard(table, gm && playable ? { ...plan, ...arranging(box, controller) } : plan);
  const panel = addDiv(table, "varto-panel");
  if (gm) addGmPanel(panel, box, controller, playable);
  else if (actions.length === 0 && playable) addOffer(panel, box, controller);
  else addPanel(panel, box, actions, controller, playable);
  if (from && underWay && !isSafe(box, at)) controller.onArrive(() => bringIntoSight(root));
}

/** A GM picks a thing up with one click and puts it down with the next. */
function arranging(box: Box, controller: BoxController): Partial<BoardPlan> {
  const { held } = controller.viewState;
  return {
    held,
    arrowsPlay: false,
    legal: new Set(ROOMS.filter((room) => held ?? box.board[room]?.holds)),
    toggleDoor: (one, other) => controller.arrange({ change: "door", one, other }),
    pick(room) {
      controller.viewState.held = held ? undefined : room;
      controller.redraw();
      if (held && held !== room) controller.arrange({ change: "swap", one: held, other: room });
    },
  };
}
