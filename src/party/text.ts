import { groupBy, listed, present } from "../english/words";
import type { Voice } from "../markdown/voice";
import { type GameEvent, belongsTo } from "../save/events";
import { CAMPAIGN_EVENTS, type CampaignEvent } from "./events";
import { FIELD_NAMES, HERO_FIELDS } from "./hero";
import type { Share } from "./party";

const WORDS = {
  hp: "# hp",
  ac: "AC #",
  attack: "attack #",
  damage: "damage #",
  save: "save #",
  traps: "# to find traps",
  modx: "MODX #",
};

/** "300 XP, 40 gp and Silver ring". `item` words a thing for a sentence. */
export function describeShares(shares: readonly Share[], item: (name: string) => string): string {
  return listed(
    shares.flatMap((share) =>
      present<string>(
        share.xp && `${share.xp} XP`,
        share.gold && `${share.gold} gp`,
        share.item && item(share.item),
      ),
    ),
  );
}

export function tellCampaign(event: CampaignEvent, { name }: Voice): string {
  const who = name(event.who);
  if (event.is === "share") return `${who}'s share: ${describeShares([event], name)}.`;
  if (event.is === "paid")
    return `${who} is paid ${describeShares([event], name)}${event.by ? ", by hand" : ""}.`;
  const numbers = FIELD_NAMES.flatMap((field) => {
    const value = event[field];
    return value === undefined ? [] : [WORDS[field].replace("#", HERO_FIELDS[field].write(value))];
  });
  return `${who} now has ${name(listed(numbers))}.`;
}

/** An action's changes to heroes, and its division of the spoils, as sentences. Payments are bookkeeping. */
export function tellCampaignStory(events: readonly GameEvent[], voice: Voice, item = voice.name): string[] {
  const own = events.filter((event): event is CampaignEvent => belongsTo(CAMPAIGN_EVENTS, event));
  const shares = groupBy(
    own.filter((event) => event.is === "share"),
    ({ who }) => who,
  ).map(([who, theirs]) => `${voice.name(who)} takes ${describeShares(theirs, item)}.`);
  return [
    ...own.flatMap((event) => (event.is === "update" ? [tellCampaign(event, voice)] : [])),
    ...present(shares.length > 1 && "The spoils are divided."),
    ...shares,
  ];
}
