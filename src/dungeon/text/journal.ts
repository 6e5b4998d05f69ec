import { groupBy, labelled, listed, present, quoted, sentence, spaced, withDice } from "../../english/words";
import { slainBy } from "../../fight/summary";
import { plainText } from "../../markdown/plain";
import { callout, contained, literal, withLinks } from "../../markdown/write";
import { tellSheetChanges } from "../../party/text";
import { belongsTo } from "../../save/events";
import {
  CAMPAIGN_EVENTS,
  type DungeonEvent,
  EXPEDITION_EVENTS,
  aroundTaking,
  eventsNamed,
  has,
} from "../events";
import { kindOf } from "../nouns";
import type { Dungeon } from "../state";
import type { Summary } from "../summary";
import { withoutCopies } from "./campaign";
import { FULL, beastName } from "./events";
import { fateOfGoal, placeName, sumUpDungeon } from "./labels";
import { describeHaul, eventsBut, tell } from "./record";

export function bullets(events: readonly DungeonEvent[], voice = FULL, indent = ""): string[] {
  return tell(events, voice).map(
    ({ topic, text }) => `${indent}- ${topic && `**${topic}:** `}${contained(text)}`,
  );
}

function beastNames(events: readonly DungeonEvent[]): string[] {
  return eventsNamed(events, "beast").map((beast) => beastName(beast, FULL));
}

/** What a reader skimming the journal wants from a room's title. */
function headline(events: readonly DungeonEvent[]): string {
  const beasts = beastNames(events).map((name) => literal(plainText(name)));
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
  const [room] = eventsNamed(events, "room");
  let title = titleWithoutRoom(events) + suffix;
  if (has(events, "stop")) title = `An unfinished room${suffix}`;
  else if (room) title = `${room.number ? `Room ${room.number}` : "Room"}: ${headline(events)}`;
  // A fight's opening is for the panel; the journal has the beasts already.
  return stepCallout(title, eventsBut(events, "meet", "surprise", "takeover"), voice);
}

export function isEnding({ events }: Summary): boolean {
  return has(events, "leave", "perish", "win");
}

export function endingTitle({ ended }: Dungeon): string {
  return { perished: "The party is lost", left: "The expedition ends", won: "The quest is done" }[
    ended ?? "won"
  ];
}

function times(count: number, name: string): string {
  return count > 1 ? `${count} × ${name}` : name;
}

/** "3 × Goblin and Ogre". */
export function multiplied(foes: readonly string[]): string {
  const kinds = groupBy(foes, (name) => kindOf({ name }));
  return listed(kinds.map(([kind, { length }]) => times(length, literal(kind))));
}

function counted(beasts: Summary["beasts"]): string {
  return listed(beasts.map(({ noun, count }) => times(count, noun.written)));
}

/** The XP of the first gain among these events. */
function xpLine(events: readonly DungeonEvent[]): string {
  const xp = eventsNamed(events, "gain")[0]?.xp;
  return xp ? `Won: ${xp} XP.` : "";
}

function fightLines({ fight, beasts, heroes }: Summary): string[] {
  if (!fight) return [];
  const { moments, settled, left, outcome, xp, gold } = fight;
  const isSettledWin = settled?.winner === "heroes";
  const beaten = [
    ...moments.flatMap((moment) => (moment.is === "kill" ? moment.foe : [])),
    ...(isSettledWin ? left : []),
  ];
  // With no party, new beasts never become foes, though an earlier party's may stand beside them.
  const foes = heroes.length > 0 || beasts.length === 0 ? multiplied(beaten) : "";
  const won = (beaten.length > 0 || isSettledWin) && (foes || counted(beasts) || "the beasts");
  return present(
    quoted(settled?.text, withLinks),
    won && `Beaten: ${won}${xp > 0 ? `, for ${xp} XP` : ""}.`,
    outcome === "routed" && `Fled: ${multiplied(left)}.`,
    !won && xp > 0 && `Won: ${xp} XP.`,
    gold > 0 && `Won: ${gold} gp.`,
  );
}

function cardLines({ events, beasts, leftOn }: Summary): string[] {
  const [ended] = eventsNamed(events, "end");
  const added = has(events, "add") ? eventsNamed(events, "treasure") : [];
  if (!ended) return added.map(({ name }) => `Found: ${sentence(contained(name))}`);
  const heading = {
    won: "Beaten",
    fled: "Fled from",
    parted: "Parted in peace from",
    lost: "Lost to",
    sprung: "",
    avoided: "",
  }[ended.how];
  const cards = leftOn.map(
    ({ name, hp, condition }) => `${literal(name)} ${hp} hp${withDice(condition && literal(condition))}`,
  );
  return present(
    heading && `${heading}: ${counted(beasts)}.`,
    xpLine(aroundTaking(events).before),
    cards.length > 0 && `Left on: ${cards.join(", ")}.`,
    quoted(ended.text, withLinks),
  );
}

/** An action's own line in the full record, for each of its events that the journal wants. */
function eventLines({ events, isFight }: Summary): string[] {
  const wanted = withoutCopies(events).filter((event) => {
    if (belongsTo(CAMPAIGN_EVENTS, event) || has(events, "prize")) return true;
    if (has(events, "try") || (has(events, "call") && !isFight))
      return !has([event], "beast", "meet", "surprise", "perish", "win");
    if (belongsTo(EXPEDITION_EVENTS, event)) return event.is !== "win" && !(event.is === "morale" && isFight);
    return has([event], "secret", "join", "depart", "advance", "give", "use", "drop", "sell");
  });
  return tell(wanted, FULL).map(({ text }) => text);
}

/** Beasts that help have been said to go already. */
function passingLines({ events, beastsGo }: Summary): string[] {
  if (!has(events, "pass")) return [];
  const isHelp = eventsNamed(events, "talk")[0]?.result === "help";
  return present(beastsGo && !isHelp && "The beasts move on.", xpLine(events));
}

export function tellTaken(events: readonly DungeonEvent[]): string {
  return `Taken: ${describeHaul(aroundTaking(events).gains, FULL)}`;
}

/** A clause for each hero whom the player has brought back. */
export function tellRevived({ corrected }: Summary): string[] {
  return corrected.flatMap(({ who, hp }) => (hp > 0 ? `${literal(who)} lives after all, with ${hp} hp` : []));
}

function shortLine(summary: Summary): string {
  const { events, blows, fight, corrected, bitesAfter } = summary;
  const slain = new Set([
    ...(blows?.moments.flatMap((moment) => (moment.is === "death" ? moment.hero : [])) ?? []),
    ...(blows?.settled?.dead ?? []),
    ...slainBy([...corrected, ...bitesAfter]),
  ]);
  return spaced(
    ...fightLines(summary),
    ...cardLines(summary),
    ...eventLines(summary),
    ...passingLines(summary),
    fight?.outcome === "retreated" && !has(events, "leave") && "The party falls back here from a fight.",
    labelled(has(events, "rest") ? "The party's rest is broken" : "Met", beastNames(events)),
    ...tellSheetChanges(events, FULL),
    labelled("Slain", [...slain].map(literal)),
    has(events, "take") && tellTaken(events),
    ...tellRevived(summary).map(sentence),
  );
}

/** What the last action of `dungeon` adds to the journal in the Full style. */
export function fullEntry(dungeon: Dungeon): string {
  const summary = dungeon.story.recent.at(-1);
  if (!summary) return "";
  const { events, end, isExploring, isOutside } = summary;
  const turn = `, turn ${summary.turn}`;
  const line = isExploring ? "" : shortLine(summary);
  return present(
    isExploring && roomCallout(events, turn),
    line && `**${isOutside ? "Outside" : summary.isInTown ? "In town" : placeName(end)}${turn}.** ${line}`,
    isEnding(summary) &&
      callout(
        "varto",
        endingTitle(dungeon) + turn,
        present(...sumUpDungeon(dungeon), has(events, "win") && fateOfGoal(dungeon)).map(
          (text) => `- ${text}`,
        ),
      ),
  ).join("\n\n");
}
