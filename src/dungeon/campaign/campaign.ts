// How a campaign's events change an expedition, and what follows from them.
import { seededDie } from "../../dice/seeded";
import { namesOf } from "../../english/lists";
import { applyToParty, spend } from "../../party/apply";
import { named } from "../../party/party";
import { type EventOf, unhandled } from "../../save/events";
import { Unreadable } from "../../save/syntax";
import type { CAMPAIGN_EVENTS } from "../events";
import type { Dungeon } from "../state";

/** Five characters, where a room's name would be twenty. Logs hold these, so the way that one is made never changes. */
export function markOf(text: string): string {
  return seededDie(text)(36 ** 5 - 1).toString(36);
}

export function isInTown({ campaign, levels, ended }: Dungeon): boolean {
  return campaign !== null && !ended && levels[0]?.passages.length === 0;
}

export function buried({ campaign }: Dungeon): string[] {
  return campaign?.past.flatMap(({ graves }) => namesOf(graves)) ?? [];
}

export function refuseBuried(dungeon: Dungeon, name: string): void {
  if (buried(dungeon).includes(name))
    throw new Error(`“${name}” died on an earlier expedition. Another hero needs another name.`);
}

/** The names that a recruit cannot have. */
export function namesTaken(dungeon: Dungeon): string[] {
  const { heroes, departed } = dungeon.party;
  return [...namesOf([...heroes, ...departed]), ...buried(dungeon)];
}

export function applyToCampaign(dungeon: Dungeon, event: EventOf<typeof CAMPAIGN_EVENTS>): void {
  const { party, campaign } = dungeon;
  if (event.is === "arrive") {
    const { number, danger, size, gold, potions, xp, shared } = event;
    dungeon.campaign = {
      number,
      danger,
      size,
      past: [],
      seen: new Set(),
      hasShopped: false,
      bought: [],
      hasMetVarto: false,
    };
    applyToParty(party, { is: "tally", gold, potions, xp });
    party.sharedXp = shared;
    return;
  }
  if (!campaign) throw new Unreadable("the party has not come from another expedition");
  switch (event.is) {
    case "past":
      campaign.past.push({ expedition: event, graves: [] });
      break;
    case "grave":
      campaign.past.at(-1)?.graves.push(event);
      break;
    case "seen":
      campaign.seen = new Set(event.marks?.split(" "));
      break;
    case "town":
      campaign.hasShopped = true;
      break;
    case "buy":
      spend(party, event.gold);
      campaign.bought.push(event.item);
      break;
    case "tavern":
      Object.assign(campaign, { hasMetVarto: true, inBox: named(party.heroes, event.who).name });
      break;
    case "prize":
      if (!campaign.inBox) throw new Unreadable("nobody is in the box");
      campaign.inBox = undefined;
      break;
    default:
      unhandled(event);
  }
}
