// The choices that come of talents and items.
import type { Advice } from "../../dungeon/expedition/careful";
import { legalItems, legalTalents } from "../../dungeon/expedition/calls";
import { isFighting } from "../../dungeon/legal";
import { nounFor } from "../../dungeon/nouns";
import type { Dungeon } from "../../dungeon/state";
import { listed, present } from "../../english/words";
import type { Call } from "../../fight/combat";
import { plainText } from "../../markdown/plain";
import { type Choice, choice, showingMenu } from "./choice";
import type { DungeonController } from "./controller";

function itemName(dungeon: Dungeon, item: string): string {
  return plainText(nounFor(dungeon, item).the ?? "") || item;
}

function callName(dungeon: Dungeon, { talent, item = "" }: Call): string {
  return talent ?? itemName(dungeon, item);
}

/** Two are named. More would not fit on a phone. */
function advisedLabel(dungeon: Dungeon, calls: readonly Call[], fightsOn?: boolean): string {
  const [only, other] = calls;
  if (only && !other && !fightsOn) return `Use ${callName(dungeon, only)} (${only.does})`;
  const items = calls.filter(({ item }) => item).length;
  const several = items === 0 ? "talents" : items === calls.length ? "items" : "talents and items";
  const names =
    calls.length > 2 ? `${calls.length} ${several}` : listed(calls.map((call) => callName(dungeon, call)));
  return `Fight with ${names}`;
}

export function callChoices(
  dungeon: Dungeon,
  controller: DungeonController,
  advice: Advice | null,
): Choice[] {
  const play = (calls: readonly Call[], fightsOn?: boolean): void =>
    controller.play({ type: "call", calls, fightsOn, target: controller.viewState.target });
  const each = [...legalTalents(dungeon), ...legalItems(dungeon)].map((call) =>
    choice("call", `${call.who}: ${call.talent ?? call.item} (${call.does})`, () => play([call])),
  );
  const [gift] = advice?.type === "party" ? advice.events : [];
  return present<Choice>(
    advice?.type === "call" &&
      choice(
        "call",
        advisedLabel(dungeon, advice.calls, advice.fightsOn),
        () => play(advice.calls, advice.fightsOn),
        { primary: true },
      ),
    gift?.is === "give" &&
      choice(
        "wear",
        `Give ${gift.who} ${itemName(dungeon, gift.item)} (${gift.wears})`,
        () => controller.play({ type: "party", events: [gift] }),
        { primary: true },
      ),
    each.length > 0 &&
      choice("calls", "Talent or item…", showingMenu(controller, each), { isSpare: !isFighting(dungeon) }),
  );
}
