import { groupBy, listed, sentence } from "../../english/words";
import type { Foe } from "../../fight/events";
import { plainText } from "../../markdown/plain";
import { callout, contained, literal, withLinks } from "../../markdown/write";
import { describeGain, tellPartyEvent, tellSheetChanges } from "../../party/text";
import { type EventOf, belongsTo } from "../../save/events";
import { type DungeonEvent, EXPEDITION_EVENTS, eventsNamed, has } from "../events";
import { hasBeasts } from "../legal";
import type { Dungeon } from "../state";
import { FULL, HEADINGS, type RecordVoice, beastName } from "./events";
import { tellExpedition } from "./expedition";
import { kindOf, placeName, sumUpDungeon } from "./labels";
import { tell } from "./record";

export function bullets(events: readonly DungeonEvent[], voice = FULL, indent = ""): string[] {
  return tell(events, voice).map(
    ({ topic, text }) => `${indent}- ${HEADINGS[topic] && `**${HEADINGS[topic]}:** `}${contained(text)}`,
  );
}

/** What a reader skimming the journal wants from a room's title. */
function headline(events: readonly DungeonEvent[]): string {
  const beasts = events.flatMap((event) =>
    event.is === "beast" ? [literal(plainText(beastName(event, FULL)))] : [],
  );
  const things = beasts.length > 2 || beasts.some(({ length }) => length > 40) ? ["beasts"] : beasts;
  if (has(events, "treasure")) things.push("treasure");
  return listed(things) || "empty";
}

export function stepCallout(title: string, events: readonly DungeonEvent[], voice = FULL): string {
  return callout("varto", title, bullets(events, voice));
}

export function titleWithoutRoom(events: readonly DungeonEvent[]): string {
  if (has(events, "shut")) return "A door left shut";
  if (has(events, "loop")) return "A passage with no way on";
  return has(events, "cage") ? "A death trap" : "At the door";
}

/** `suffix` tells apart the callouts that have no room number to do it. */
export function roomCallout(events: readonly DungeonEvent[], suffix = "", voice = FULL): string {
  const room = events.find((event) => event.is === "room");
  let title = titleWithoutRoom(events) + suffix;
  if (has(events, "stop")) title = `An unfinished room${suffix}`;
  else if (room) title = `${room.number ? `Room ${room.number}` : "Room"}: ${headline(events)}`;
  // A fight's opening is for the panel; the journal has the beasts already.
  return stepCallout(
    title,
    events.filter(({ is }) => is !== "meet" && is !== "surprise"),
    voice,
  );
}

/** "3 × Goblin and Ogre". */
function multiplied(foes: readonly Foe[]): string {
  return listed(
    groupBy(foes, kindOf).map(([kind, { length }]) => (length > 1 ? `${length} × ` : "") + literal(kind)),
  );
}

function shortLine(dungeon: Dungeon, events: readonly DungeonEvent[], { isRelease1 }: RecordVoice): string {
  const { here, party } = dungeon;
  const gains = events.filter((event) => event.is === "gain");
  const sum = (field: "gold" | "potions" | "xp"): number =>
    gains.reduce((total, gain) => total + (gain[field] ?? 0), 0);
  const haul = {
    gold: sum("gold"),
    potions: sum("potions"),
    item: gains.flatMap(({ item }) => item ?? []).join(", "),
  };
  const hurt = eventsNamed(events, "wound", "correct").flatMap(({ is, who, hp }) =>
    hp === 0 && !(isRelease1 && is === "correct") ? [who] : [],
  );
  const [settled] = isRelease1 ? [] : eventsNamed(events, "settle");
  const slain = party.heroes.filter(({ name }) => hurt.includes(name)).map(({ name }) => literal(name));
  const fled = has(events, "retreat", "settle") && has(events, "walk");
  const won = has(events, "round", "ambush", "settle") && !fled && !hasBeasts(here);
  // Those that flee are worth less, and the fight's earlier actions are not at hand.
  const xp =
    eventsNamed(events, "morale")[0]?.result === "flee"
      ? 0
      : settled
        ? sum("xp")
        : here.foes.reduce((sum, foe) => sum + foe.xp, 0);
  const arrivals = events.flatMap((event) => (event.is === "beast" ? [beastName(event, FULL)] : []));
  return [
    settled?.text && sentence(withLinks(settled.text)),
    ...events.map((event) => !isRelease1 && isWorthALine(event) && tellExpedition(event, FULL)),
    ...eventsNamed(events, "join", "depart", "advance", "give", "use", "drop", "sell").map((event) =>
      tellPartyEvent(event, "The party", FULL),
    ),
    has(events, "try") &&
      tell(
        events.filter(({ is }) => !["try", "beast", "meet", "surprise"].includes(is)),
        FULL,
      )
        .map(({ text }) => text)
        .join(" "),
    won && `Beaten: ${multiplied(here.foes) || "the beasts"}${xp > 0 ? `, for ${xp} XP` : ""}.`,
    fled && "The party falls back here from a fight.",
    has(events, "take") && `Taken: ${describeGain(haul, literal) || "nothing of worth"}.`,
    settled && haul.gold > 0 && `Won: ${haul.gold} gp.`,
    arrivals.length > 0 &&
      `${has(events, "rest") ? "The party's rest is broken" : "Met"}: ${listed(arrivals)}.`,
    ...tell(eventsNamed(events, "secret"), FULL).map(({ text }) => text),
    ...tellSheetChanges(events, FULL),
    slain.length > 0 && `Slain: ${listed(slain)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function isWorthALine(event: DungeonEvent): event is EventOf<typeof EXPEDITION_EVENTS> {
  return (
    belongsTo(EXPEDITION_EVENTS, event) &&
    event.is !== "win" &&
    !(event.is === "morale" && event.result === "hold")
  );
}

export function endingTitle({ ended }: Dungeon): string {
  return { perished: "The party is lost", left: "The expedition ends", won: "The quest is done" }[
    ended ?? "won"
  ];
}

/** Coming back to an open door, to find the Death Dealer still there, rolls nothing. */
export function isExploring(events: readonly DungeonEvent[]): boolean {
  return has(events, "explore", "approach") && tell(events, FULL).length > 0;
}

/** What an action adds to the journal in the Full style, given the dungeon just after it. */
export function fullEntry(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  number: number,
  voice = FULL,
): string {
  const blocks: string[] = [];
  if (isExploring(events)) {
    blocks.push(roomCallout(events, `, turn ${number}`, voice));
  } else {
    const line = shortLine(dungeon, events, voice);
    if (line) blocks.push(`**${placeName(dungeon.here)}, turn ${number}.** ${line}`);
  }
  if (has(events, "leave", "perish", "win")) {
    const title = endingTitle(dungeon);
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
