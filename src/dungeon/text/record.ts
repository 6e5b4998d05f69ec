import { FACINGS } from "../../drawing/compass";
import { totalOf } from "../../english/lists";
import { capital, listed, plural } from "../../english/words";
import { describeGain } from "../../party/text";
import { type DungeonEvent, type EventNamed, aroundTaking, eventsNamed, has } from "../events";
import { withoutCopies } from "./campaign";
import { NO_HEADING, type RecordVoice, type Topic, tellEvent, tellNameAndFeature } from "./events";

/** A line of the full record, such as "none (1d6: 4)." about the trap. */
export interface Told {
  topic: Topic;
  text: string;
}

const EFFECTS = {
  acid: "Acid costs 1 AC until a rest.",
  drain: "This drains maximum hit points too, until a rest.",
  venom: "Venom deals 1 damage on entering each of the next three rooms.",
};

/** Topics in which one event follows another on the same line. */
const LISTS: readonly Topic[] = ["Passage", "Occupancy", "Lock"];

/** What the player has to settle, with no party to do it. */
function unsettled(events: readonly DungeonEvent[], index: number, { isTerse }: RecordVoice): string {
  const event = events[index];
  if (event?.is === "harm" && event.effect && events[index + 1]?.is !== "harm")
    return ` ${EFFECTS[event.effect]}`;
  if (event?.is !== "door" || event.lock !== "locked" || has(events, "pick", "force", "through", "trap"))
    return "";
  // A door with no square may be a script's, whose text stays as it was released.
  const skill = isTerse || !event.at ? "MODX" : "the rogue's skill with locks";
  return ` Pick it (4d6 at most ${skill}, one try), or force it and be surprised by any beasts inside.`;
}

/** ", leading north and west (2)", if the exits are on a map. */
function bearings(events: readonly DungeonEvent[]): string {
  const walls = FACINGS.flatMap((facing) => {
    const { length } = eventsNamed(events, "exit").filter((exit) => exit.facing === facing);
    if (length === 0) return [];
    return length > 1 ? `${facing} (${length})` : facing;
  });
  return walls.length > 0 ? `, leading ${listed(walls)}` : "";
}

function underHeadings(events: readonly DungeonEvent[], voice: RecordVoice): Told[] {
  const told: Told[] = [];
  const add = (topic: Topic | null, text: string): void => {
    const last = told.at(-1);
    if (!last || (topic !== null && !(topic === last.topic && LISTS.includes(topic))))
      told.push({ topic: topic ?? NO_HEADING, text });
    else last.text += ` ${topic && last.text.endsWith(".") ? capital(text) : text}`;
  };
  const squares = eventsNamed(events, "step").length + 1;
  events.forEach((event, index) => {
    if (event.is === "mean") return;
    if (event.is === "door")
      add(
        "Passage",
        told.at(-1)?.topic === "Passage"
          ? `then a door. ${plural(squares, "square")} in all.`
          : "1 square, to a door.",
      );
    const [topic = null, words] = tellEvent(event, voice) ?? [];
    if (words)
      add(
        topic,
        event.is === "exits" ? `${words}${bearings(events)}.` : words + unsettled(events, index, voice),
      );
  });
  for (const room of eventsNamed(events, "room"))
    for (const line of tellNameAndFeature(room, voice)) add(...line);
  for (const answer of eventsNamed(events, "mean")) add(NO_HEADING, tellEvent(answer, voice)?.[1] ?? "");
  return told.map(({ topic, text }) => ({ topic, text: text.replace(/,$/, ".") }));
}

/** Leaves out the events that are told elsewhere, or not at all. */
export function eventsBut(
  events: readonly DungeonEvent[],
  ...keywords: DungeonEvent["is"][]
): DungeonEvent[] {
  return events.filter(({ is }) => !keywords.includes(is));
}

/** "30 gp and Silver mirror." */
export function describeHaul(gains: readonly EventNamed<"gain">[], { name }: RecordVoice): string {
  const item = gains.flatMap((gain) => gain.item ?? []).join(", ");
  return `${describeGain({ gold: totalOf(gains, "gold"), potions: totalOf(gains, "potions"), item }, name) || "nothing of worth"}.`;
}

/** One action's events, gathered under their headings. A haul is one line, after all that is said of its room. */
export function tell(events: readonly DungeonEvent[], voice: RecordVoice): Told[] {
  const { before, gains, after } = aroundTaking(withoutCopies(events));
  const haul: Told[] = has(events, "take") ? [{ topic: "Taken", text: describeHaul(gains, voice) }] : [];
  return [...underHeadings(before, voice), ...haul, ...underHeadings(after, voice)];
}
