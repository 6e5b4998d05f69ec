// Works out each action's summary, by looking at the state as each of its events is applied.
import { isOnCards } from "../fight/cards";
import { FIGHT_EVENTS } from "../fight/events";
import { type Fight, type FightSummary, type Outcome, beginFight, sumUpFight } from "../fight/summary";
import { PARTY_EVENTS } from "../party/events";
import { isAlive, named } from "../party/party";
import { belongsTo } from "../save/events";
import { applyToDungeon } from "./apply";
import { isInTown } from "./campaign/campaign";
import { type DungeonEvent, eventsNamed, has, isOneOf, isVenomBite } from "./events";
import { noteFeats } from "./feats";
import { followsLostParty, hasBeasts, isFighting, meetingIn } from "./legal";
import { exitOf, wantedIn } from "./map/map";
import type { Recorded } from "./naming";
import { foesIn } from "./nouns";
import type { Dungeon } from "./state";
import { hasParty, survivors } from "./step-context";
import { type Card, type Summary, newDraft, turnOf } from "./summary";

type Keyword = DungeonEvent["is"];

const MOST_RECENT = 8;
/** These only bring the party to where an action is done. */
const ON_THE_WAY: readonly Keyword[] = ["walk", "wander", "venom"];
const FIGHTING: readonly Keyword[] = ["round", "ambush", "retreat", "settle"];
const MEETING: readonly Keyword[] = ["talk", "sneak", "pay", "back", "rouse"];
/** An action with one of these has an entry that says or implies where the party is. */
const PLACED: readonly Keyword[] = [
  ...MEETING,
  "try",
  "rest",
  "take",
  "beast",
  "challenge",
  "descend",
  "ascend",
  "return",
  "join",
  "depart",
  "give",
  "use",
  "drop",
  "sell",
  "end",
  "add",
];
/** An action with only these has no entry. */
const SILENT: readonly Keyword[] = ["tally", "receipt", "paid", "correct", "counter"];

function newPartyOf(dungeon: Dungeon): Summary["newParty"] {
  const { ended, story } = dungeon;
  if (ended === "perished") return followsLostParty(dungeon) ? "after a loss" : undefined;
  const isNew = hasParty(dungeon) && survivors(dungeon).every(({ name }) => !story.cameOut.includes(name));
  return isNew ? "in place of the old" : undefined;
}

function sumUpFights(dungeon: Dungeon, outcome: Outcome | null): Pick<Summary, "blows" | "fight"> {
  const { story, party } = dungeon;
  const fighters = [...(story.draft.place?.foes ?? []), ...party.heroes];
  const sumUp = (fight?: Fight | null): FightSummary | null =>
    fight ? sumUpFight(fight, fighters, outcome) : null;
  return { blows: sumUp(story.draft.blows), fight: sumUp(story.untold) };
}

function noteBlows(dungeon: Dungeon, event: DungeonEvent): void {
  const { story, here } = dungeon;
  const { draft } = story;
  // What a room's treasure brings is no prize of its fight.
  if (draft.parted || draft.taken.length > 0) return;
  if (event.is === "takeover" && here.kind === "passage") story.cagesFought.add(here);
  if (FIGHTING.includes(event.is)) {
    // Only a cage has foes in a passage, and it keeps no meeting.
    const isFresh = here.kind === "room" ? !here.meeting.begun : !story.cagesFought.has(here);
    if (here.kind === "passage") story.cagesFought.add(here);
    draft.isFight = true;
    draft.blows ??= beginFight(here.foes, isFresh);
    story.untold ??= beginFight(here.foes, isFresh);
  }
  if (isOneOf(event, "wound", "drain")) draft.blows ??= beginFight([], false);
  if (event.is === "morale" && event.result === "flee") draft.isRouted = draft.isFight;
  if (draft.isFight && isOneOf(event, "walk", "leave")) draft.parted = sumUpFights(dungeon, "retreated");
  if (!belongsTo(FIGHT_EVENTS, event) && !belongsTo(PARTY_EVENTS, event)) return;
  draft.blows?.events.push(event);
  if (draft.isFight) story.untold?.events.push(event);
}

function cardsOf(dungeon: Dungeon): Card[] {
  return survivors(dungeon).map(({ name, hp, condition }) => ({ name, hp, condition }));
}

function changedCards(dungeon: Dungeon): Card[] {
  const isSame = (one: Card, other: Card): boolean =>
    one.name === other.name && one.hp === other.hp && one.condition === other.condition;
  return cardsOf(dungeon).filter((card) => !dungeon.story.cards.some((old) => isSame(card, old)));
}

/** `dungeon` is as it was before the event. */
function note(dungeon: Dungeon, event: DungeonEvent): void {
  const { here, map, party, story } = dungeon;
  const { draft } = story;
  draft.isOutside ??= dungeon.ended !== null;
  if (isVenomBite(event)) (draft.place ? draft.bitesAfter : draft.bitesBefore).push(event);
  else if (!ON_THE_WAY.includes(event.is) && event.is !== "journal") draft.place ??= here;
  if (isOneOf(event, "explore", "approach")) {
    const end = map.endAt(event);
    draft.exit = end && exitOf(end);
    draft.door = undefined;
    if (end?.kind === "door") {
      draft.door = { ...end };
      draft.isStrangeDoor = !story.feats.doors.has(end.passage);
      story.feats.doors.add(end.passage);
    }
  }
  if (MEETING.includes(event.is) || isOneOf(event, "settle", "morale", "end"))
    draft.beasts = foesIn(dungeon, here);
  if (event.is === "pass") draft.beastsGo = meetingIn(here).wandering === true;
  if (event.is === "challenge") draft.boss = map.goal?.boss ?? undefined;
  if (event.is === "take" && here.kind === "room")
    draft.taken = event.except ? wantedIn(here) : here.treasures;
  if (event.is === "return") [draft.newParty, draft.isOutside] = [newPartyOf(dungeon), false];
  if (event.is === "correct" && !draft.isFight && event.hp > 0 !== isAlive(named(party.heroes, event.who)))
    draft.corrected.push(event);
  noteBlows(dungeon, event);
  noteFeats(dungeon, event);
}

export function applyAndNote(dungeon: Dungeon, event: Recorded): void {
  if (event.is !== "naming") note(dungeon, event);
  applyToDungeon(dungeon, event);
}

function outcomeOf(dungeon: Dungeon): Outcome | null {
  const { draft, untold } = dungeon.story;
  if (!untold) return null;
  if (dungeon.ended === "perished") return "lost";
  if (draft.isRouted) return "routed";
  return hasBeasts(draft.place ?? dungeon.here) ? null : "won";
}

/** Returns how many of its kind came before it. */
function countDeed({ story }: Dungeon, events: readonly DungeonEvent[]): number {
  const deed = events.find(({ is }) => ["rest", "retreat", "secret", ...MEETING].includes(is));
  if (!deed) return 0;
  const kind = "result" in deed ? `${deed.is} ${deed.result}` : deed.is;
  const before = story.deeds.get(kind) ?? 0;
  story.deeds.set(kind, before + 1);
  return before;
}

export function endAction(dungeon: Dungeon, logged: readonly DungeonEvent[]): void {
  const { story, here, party, map } = dungeon;
  const { parted, isRouted: _, ...draft } = story.draft;
  const events = logged.filter(({ is }) => is !== "journal");
  const { blows, fight } = parted ?? sumUpFights(dungeon, outcomeOf(dungeon));
  const hasDeath = draft.corrected.length > 0 || blows?.moments.some(({ is }) => is === "death") === true;
  // A fight is told when it ends, and before anything else that the journal says, so that the order is true.
  const isTold =
    fight !== null &&
    (hasDeath ||
      fight.outcome !== null ||
      fight.settled !== null ||
      (!draft.isFight && events.some(({ is }) => !SILENT.includes(is))));
  const isExploring = has(events, "explore") || (has(events, "approach") && events.length > 1);
  const diesOnTheWay = draft.bitesAfter.some(({ hp }) => hp <= 0);
  const isPlaced =
    isExploring ||
    hasDeath ||
    diesOnTheWay ||
    has(events, ...PLACED) ||
    // In a fight, a call has no entry of its own.
    (has(events, "call") && !draft.isFight) ||
    (isTold && (fight.moments.length > 0 || draft.isFight));
  story.recent.push({
    ...draft,
    events,
    turn: turnOf(story),
    rooms: map.allRooms.length,
    timesBefore: countDeed(dungeon, events),
    fightsBefore: story.fightsTold,
    heroes: party.heroes.map((hero) => ({ name: hero.name, isAlive: isAlive(hero) })),
    leftOn: has(events, "end") ? changedCards(dungeon) : [],
    place: draft.place ?? here,
    end: here,
    isInTown: isInTown(dungeon),
    isExploring,
    isPlaced,
    toldAt: story.toldAt,
    blows,
    fight: isTold ? fight : null,
  });
  if (story.recent.length > MOST_RECENT) story.recent.shift();
  // Nothing says that the party has come back from a passage that led nowhere.
  if (isPlaced) story.toldAt = has(events, "loop") ? null : here;
  // "A search of room 3" puts the party there, though the rules let it stay where it is.
  for (const { room } of isExploring ? [] : eventsNamed(events, "secret")) story.toldAt = map.room(room);
  const goesOn = isOnCards(party) && (isFighting(dungeon) || party.isTakenOver) && !isExploring;
  if (!goesOn || has(events, "takeover", "end")) story.cards = cardsOf(dungeon);
  if (isTold) [story.untold, story.fightsTold] = [null, story.fightsTold + 1];
  story.draft = newDraft();
}
