import { plainText } from "../../markdown/plain";
import { listed } from "../../markdown/words";
import { callout, contained, literal } from "../../markdown/write";
import { describeGain } from "../../party/text";
import type { DungeonEvent } from "../events";
import { hasBeasts } from "../legal";
import type { Dungeon } from "../state";
import { HEADINGS, MARKDOWN, beastName } from "./events";
import { foeNames, placeName, sumUpDungeon } from "./labels";
import { tell } from "./record";

function has(events: readonly DungeonEvent[], ...keywords: DungeonEvent["is"][]): boolean {
  return events.some(({ is }) => keywords.includes(is));
}

export function bullets(events: readonly DungeonEvent[], indent = ""): string[] {
  return tell(events, MARKDOWN).map(
    ({ topic, text }) => `${indent}- ${HEADINGS[topic] && `**${HEADINGS[topic]}:** `}${contained(text)}`,
  );
}

/** What a reader skimming the journal wants from a room's title. */
function headline(events: readonly DungeonEvent[]): string {
  const beasts = events.flatMap((event) =>
    event.is === "beast" ? [literal(plainText(beastName(event, MARKDOWN)))] : [],
  );
  const things = beasts.length > 2 || beasts.some(({ length }) => length > 40) ? ["beasts"] : beasts;
  if (has(events, "treasure")) things.push("treasure");
  return listed(things) || "empty";
}

export function stepCallout(title: string, events: readonly DungeonEvent[]): string {
  return callout("varto", title, bullets(events));
}

/** `suffix` tells apart the callouts that have no room number to do it. */
export function roomCallout(events: readonly DungeonEvent[], suffix = ""): string {
  const room = events.find((event) => event.is === "room");
  const withoutRoom = has(events, "shut")
    ? "A door left shut"
    : has(events, "loop")
      ? "A passage with no way on"
      : has(events, "cage")
        ? "A death trap"
        : "At the door";
  let title = withoutRoom + suffix;
  if (has(events, "stop")) title = `An unfinished room${suffix}`;
  else if (room) title = `${room.number ? `Room ${room.number}` : "Room"}: ${headline(events)}`;
  // A fight's opening is for the panel; the journal has the beasts already.
  return stepCallout(
    title,
    events.filter(({ is }) => is !== "meet" && is !== "surprise"),
  );
}

function shortLine(dungeon: Dungeon, events: readonly DungeonEvent[]): string {
  const { here, party } = dungeon;
  const gains = events.filter((event) => event.is === "gain");
  const sum = (field: "gold" | "potions"): number =>
    gains.reduce((total, gain) => total + (gain[field] ?? 0), 0);
  const haul = {
    gold: sum("gold"),
    potions: sum("potions"),
    item: gains.flatMap(({ item }) => item ?? []).join(", "),
  };
  const hurt = events.flatMap((event) => (event.is === "wound" && event.hp === 0 ? [event.who] : []));
  const slain = party.heroes.filter(({ name }) => hurt.includes(name)).map(({ name }) => literal(name));
  const fled = has(events, "retreat", "settle") && has(events, "walk");
  const won = has(events, "round", "ambush", "settle") && !fled && !hasBeasts(here);
  const xp = here.foes.reduce((sum, foe) => sum + foe.xp, 0);
  const arrivals = events.flatMap((event) => (event.is === "beast" ? [beastName(event, MARKDOWN)] : []));
  return [
    won && `Beaten: ${foeNames(here.foes, literal) || "the beasts"}${xp > 0 ? `, for ${xp} XP` : ""}.`,
    fled && "The party falls back here from a fight.",
    has(events, "take") && `Taken: ${describeGain(haul, literal) || "nothing of worth"}.`,
    arrivals.length > 0 && `The party's rest is broken: ${listed(arrivals)}.`,
    has(events, "secret") && tell(events, MARKDOWN)[0]?.text,
    slain.length > 0 && `Slain: ${listed(slain)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What an action adds to the journal, given the dungeon just after it. */
export function fullEntry(dungeon: Dungeon, events: readonly DungeonEvent[], number: number): string {
  const blocks: string[] = [];
  if (has(events, "explore", "approach") && tell(events, MARKDOWN).length > 0) {
    blocks.push(roomCallout(events, `, turn ${number}`));
  } else {
    const line = shortLine(dungeon, events);

    if (line) blocks.push(`**${placeName(dungeon.here)}, turn ${number}.** ${line}`);
  }
  if (has(events, "leave", "perish")) {
    const title = dungeon.ended === "perished" ? "The party is lost" : "The expedition ends";
    blocks.push(
      callout(
        "varto",
        `${title}, turn ${number}`,
        sumUpDungeon(dungeon, literal).map((line) => `- ${line}`),
      ),
    );
  }
  return blocks.join("\n\n");
}
