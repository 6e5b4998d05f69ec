import { ROOMS, type Room, canFinish } from "../../box/board";
import { legalMoves } from "../../box/play";
import { foundByRank, sight } from "../../box/sight";
import { type Box, type BoxEvent, isSafe } from "../../box/state";
import type { Game } from "../../save/replay";
import { likeliestButton } from "../button";
import type { BoxDesk } from "../controller";
import { addTools, drawFrame } from "../title-bar";
import { type BoardPlan, addBoard } from "./board";
import { addGmPanel } from "./gm";
import { addOffer } from "./offer";
import { addPanel, situation } from "./panel";

export function drawBox(root: HTMLElement, game: Game<Box, BoxEvent>, desk: BoxDesk): void {
  const frame = drawFrame(root, "Varto's box", game, desk);
  const { state: box, actions } = game;
  if (!box) return;
  const { memory } = desk;
  const gm = memory.gm ?? box.forGm;
  const label = gm ? "Back to the player's view" : "GM view: reveal the board";
  addTools(frame, game, desk, [
    { action: "gm-view", label, icon: gm ? "eye-off" : "eye", press: () => desk.showGmView(!gm) },
  ]);
  if (box.outcome) root.setAttribute("data-outcome", box.outcome);
  if (!canFinish(box.board))
    root.createDiv({
      cls: "varto-notice varto-fault",
      text: "Finish cannot be reached from Start on this map.",
    });

  const underWay = frame.playable && !box.outcome;
  const moves = frame.playable ? legalMoves(box) : new Map<Room, Room[]>();
  const from = frame.fresh && actions.at(-1)?.some(({ is }) => is === "enter") ? box.path.at(-2) : undefined;
  const plan: BoardPlan = {
    rooms: sight(box, gm || box.outcome !== null),
    hero: { name: box.hero.name, at: box.at },
    arrival: from ? { from, reveals: box.path.indexOf(box.at) === box.path.length - 1 } : null,
    trail: box.outcome ? box.path : [],
    found: foundByRank(box),
    lettered: gm,
    legal: new Set(moves.keys()),
    arrowsPlay: underWay,
    pick: (to) => desk.play({ deed: "move", to }),
    carryOn: () => likeliestButton(root)?.click(),
    refuse: underWay && !gm ? () => refuse(root, box, desk) : undefined,
  };
  const table = root.createDiv({ cls: "varto-table" });
  addBoard(table, gm && frame.playable ? { ...plan, ...arranging(box, desk) } : plan);
  const panel = table.createDiv({ cls: "varto-panel" });
  if (gm) addGmPanel(panel, box, desk, frame.playable);
  else if (actions.length === 0 && frame.playable) addOffer(panel, box, desk);
  else addPanel(panel, box, actions, desk, frame.playable);
}

/** With a foe or a trap to face, the focus goes to the button that faces it. */
function refuse(root: HTMLElement, box: Box, desk: BoxDesk): void {
  if (isSafe(box, box.at)) return desk.say("No door leads that way.");
  likeliestButton(root)?.focus({ preventScroll: true });
  desk.say(`You cannot move on yet. ${situation(box)}`);
}

/** A GM picks a thing up with one click and puts it down with the next. */
function arranging(box: Box, desk: BoxDesk): Partial<BoardPlan> {
  const { held } = desk.memory;
  return {
    held,
    arrowsPlay: false,
    legal: new Set(ROOMS.filter((room) => held ?? box.board[room]?.holds)),
    toggleDoor: (one, other) => desk.arrange({ change: "door", one, other }),
    pick(room) {
      desk.memory.held = held ? undefined : room;
      desk.redraw();
      if (held && held !== room) desk.arrange({ change: "swap", one: held, other: room });
    },
  };
}
