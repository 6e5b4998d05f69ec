import { type Offer, questOffers } from "../../../dungeon/campaign/offers";
import { type Town, townOf } from "../../../dungeon/campaign/town";
import { builtInRules } from "../../../dungeon/rules/built-in";
import { type Visit, drawTown } from "../../../views/dungeon/town";
import { readingFrom } from "../../party/linked";
import { newScreen } from "../../prompts/screen";
import type { LockedDungeon } from "./locked";

/** Resolves to false if the player closes it. */
function askVisit(
  { varto }: LockedDungeon,
  town: Town,
  offers: readonly Offer[],
  visit: Visit,
): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = newScreen(varto, "In town");
    const first = drawTown(dialog.contentEl, town, offers, visit, () => {
      resolve(true);
      dialog.close();
    });
    dialog.closing = () => resolve(false);

    dialog.open();
    first.focus({ preventScroll: true });
  });
}

export async function showTown(locked: LockedDungeon): Promise<void> {
  const { state } = locked.game;
  const town = await readingFrom(locked, townOf(state));
  const rules = builtInRules(state.rules)?.path ?? state.rules;
  const now = { goal: state.quest?.goal ?? "", rules };
  const all = [...(await readingFrom(locked, questOffers(state))), now, { goal: "", rules }];
  const offers = all
    .filter(({ goal }, at) => all.findIndex((one) => one.goal === goal) === at)
    .map((offer) => (offer.goal === now.goal ? now : offer));
  const visit = { offer: now, basket: { sell: [], buy: [], hire: town.recruits.map(({ name }) => name) } };
  if (!(await askVisit(locked, town, offers, visit))) return;
  const { offer, basket } = visit;
  const isNews = offer !== now || !state.campaign?.hasShopped;
  if (!isNews && Object.values(basket).flat().length === 0) return;
  const change = offer !== now && { rules: offer.rules };
  await locked.play({ type: "town", ...basket, quest: (isNews && offer.goal) || undefined, ...change });
}
