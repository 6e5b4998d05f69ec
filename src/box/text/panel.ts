import { FACINGS } from "../../drawing/compass";
import type { Noun } from "../../english/nouns";
import { capital, listed } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { inDanger } from "../../fight/combat";
import type { FightEventNamed } from "../../fight/events";
import { tellBlows } from "../../fight/story";
import { plainText } from "../../markdown/plain";
import { PLAIN } from "../../markdown/voice";
import { living } from "../../party/party";
import { tellSheetChanges } from "../../party/text";
import { type Contents, FINISH, type Room, START, hasDoor, neighbour } from "../board";
import { type RoomSight, sight } from "../sight";
import { type Box, type BoxEvent, foesIn, has, isSafe, liveTrap } from "../state";
import { nounOfMet, sumUpBox, tellBox } from "./events";

export function situation(box: Box): string {
  const foes = living(foesIn(box, box.at));
  const trap = liveTrap(box, box.at);
  if (isOnCards(box.party) && !isSafe(box, box.at))
    return `${trap ? `${trap.name}: ${trap.damage} damage, ${trap.allowsSave ? "half on a save" : "no save"}` : (foes[0]?.name ?? "")}. Play it by your own rules, and pick a card to keep count.`;
  if (trap) {
    const save = trap.allowsSave ? `half on a save of ${box.hero.stats.save} or more` : "no save";
    return `${trap.name}${trap.status === "found" ? ", spotted in time" : ""}: ${trap.damage} damage, ${save}.`;
  }
  const [foe] = foes;
  if (!foe) return "Pick a door.";
  if (foe.unstated) return `${foe.name}: this fight is yours to settle.`;
  if (box.party.surprised)
    return `${foe.name} ${box.party.surprised === "heroes" ? "surprises you!" : "has not seen you."}`;
  return `${foe.name} ${inDanger(box.hero, foes) ? "could finish you with one blow." : "will not flee or yield."}`;
}

const GONE: Record<Contents, string> = { monster: "slain", trap: "harmless now", potion: "taken" };

export function describeRoom({ room, known, doors, holds }: RoomSight): string {
  const name = room + (room === START ? ", Start" : room === FINISH ? ", Finish" : "");
  if (!known) return `${name}: unexplored`;
  const ways = FACINGS.filter((way) => hasDoor(room, doors, way)).map(
    (way) => `${way} to ${neighbour(room, way)}`,
  );
  const contents = holds
    ? `${holds.name ?? holds.kind}${holds.gone ? `, ${holds.isSpared ? "gone" : GONE[holds.kind]}` : ""}`
    : "empty";
  return `${name}: ${contents}. ${ways.length > 0 ? `Doors ${listed(ways)}` : "No doors"}`;
}

/** What the last action's blows came to, at a glance. Empty if none was struck. */
export function tellLatestBlows({ story: { blows, met }, party }: Box): string {
  const nounOfFoe = (name: string): Noun =>
    nounOfMet([...met.values()].find((one) => one.name === name) ?? { name });
  return blows ? tellBlows(blows, { heroes: party.heroes, nounOf: nounOfFoe, choose: (first) => first }) : "";
}

/** What a screen reader hears of an action: its outcome first. */
export function announceBox(box: Box, events: readonly BoxEvent[]): string {
  const told = tellAction(box, events);
  const room = has(events, "enter") && sight(box, false).find(({ room }) => room === box.at);
  const blows = tellLatestBlows(box);
  const outcome = blows && `${blows} ${box.outcome ? sumUpBox(box) : situation(box)} In full: `;
  return outcome + (room ? `${told} ${describeRoom(room)}.` : told);
}

/** "A goblin bars the way", where the name can take an article. */
function withArticle(event: FightEventNamed<"meet">): BoxEvent {
  const { one, oneIsPlural } = nounOfMet({ ...event, name: event.who });
  return one && !oneIsPlural ? { ...event, who: capital(plainText(one)) } : event;
}

/** For the panel and a screen reader, which are spared what did not happen. */
export function tellLately({ hero }: Box, events: readonly BoxEvent[]): string[] {
  if (has(events, "share")) return tellSheetChanges(events, PLAIN);
  const route = events.filter(({ is }) => is === "enter");
  const hasLost = events.some((event) => event.is === "end" && event.how === "lost");
  return events.flatMap((event) => {
    if (
      (event.is === "correct" && hasLost) ||
      (event.is === "surprise" && event.side === "neither") ||
      (event.is === "save" && event.result === "none")
    )
      return [];
    if (event.is === "enter" && route.length > 1)
      return event === route.at(-1) ? [`${hero.name} walks to ${event.room}.`] : [];
    return tellBox(event.is === "meet" ? withArticle(event) : event, hero.name, PLAIN);
  });
}

export function tellAction(box: Box, events: readonly BoxEvent[]): string {
  return tellLately(box, events).join(" ");
}

/** Why the hero cannot go to a room. Null stands for an arrow key, towards a wall. */
export function whyNot(box: Box, room: Room | null): string {
  if (box.outcome) return "This game is over.";
  if (!isSafe(box, box.at)) return `You cannot move on yet. ${situation(box)}`;
  return room
    ? `You know of no clear way to ${room}. Pick a room with a question mark.`
    : "No door leads that way.";
}
