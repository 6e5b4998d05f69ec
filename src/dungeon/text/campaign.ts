// A campaign's events for the full record, and its earlier expeditions in a few lines each.
import { listed, plural, present, quoted, sentence, spaced } from "../../english/words";
import type { Voice } from "../../markdown/voice";
import type { EventOf } from "../../save/events";
import type { Past } from "../campaign/state";
import { type CAMPAIGN_EVENTS, type DungeonEvent, has } from "../events";

/** What an arrival copies in is no news. */
export function withoutCopies(events: readonly DungeonEvent[]): readonly DungeonEvent[] {
  const isNews = (event: DungeonEvent, at: number): boolean =>
    event.is === "arrive" || has(events.slice(0, at + 1), "seen");
  return has(events, "arrive") ? events.filter(isNews) : events;
}

export function tellCampaign(event: EventOf<typeof CAMPAIGN_EVENTS>, { name, own }: Voice): string {
  switch (event.is) {
    case "arrive":
      return `The party comes to town for expedition ${event.number}, with ${event.gold} gp, ${plural(event.potions, "potion")} and ${event.xp} XP.`;
    case "town":
      if (event.quest) return `The party takes a quest: ${quoted(event.quest, own)}`;
      return event.was ? "The party will set out with no quest." : "";
    case "buy":
      return `Bought for ${event.gold} gp: ${sentence(name(event.item))}`;
    case "tavern":
      return `${name(event.who)} opens Varto's box.`;
    case "prize":
      return `${name(event.who)} ${{ won: "wins", lost: "loses", left: "gives up" }[event.result]} in Varto's box.`;
    case "past":
    case "grave":
    case "seen":
      return "";
  }
}

/** Plain text. `isOver` is false for the expedition that is being played. */
export function tellPast({ expedition, graves }: Past, isOver = true): string[] {
  const { quest, won, boss, rooms, xp, gold, items } = expedition;
  const outcome = won
    ? `Done${boss ? `, with ${boss.replace(/^The /, "the ")} beaten` : ""}.`
    : isOver && "Left undone.";
  const winnings = listed(present<string>(xp && `${xp} XP`, gold && `${gold} gp`));
  return present(
    quest && spaced(sentence(quest), outcome),
    rooms > 0 && `${plural(rooms, "room")} mapped${winnings && `, and ${winnings} won`}.`,
    items && sentence(`Found: ${items}`),
    ...graves.map(({ name, place }) =>
      place === "outside" ? `${name} died outside.` : `${name} fell ${place}.`,
    ),
  );
}
