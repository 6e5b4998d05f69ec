// Makes the fence of the next expedition. Its first action copies the party in, so it needs no other note.
import type { Procedure } from "../../dice/procedure";
import { freshSeed, seededDie } from "../../dice/seeded";
import { namesOf } from "../../english/lists";
import { listed, lowerArticle, present } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { doesOf } from "../../party/gear";
import { numbersOf } from "../../party/hero";
import { type Hero, type Party, living } from "../../party/party";
import { READY_PARTY } from "../../party/ready-made";
import { writeEvents } from "../../save/events";
import { editBody } from "../../save/fence";
import { parseFence } from "../../save/parse";
import { newGame } from "../../save/replay";
import { rereadHeroes } from "../../sheets/reread";
import { beginAction } from "../action-context";
import { endingOf } from "../ending";
import { DUNGEON_EVENTS, type DungeonEvent, type EventNamed, eventsNamed } from "../events";
import { advance, rankAt } from "../expedition/ranks";
import { isAtTrap, isFighting } from "../legal";
import { type Place, roomOf } from "../map/map";
import { setText, titleFor } from "../names";
import { isWalkedOnly } from "../release-1/walked";
import { BUILT_IN_RULES, builtInRules, isClassic } from "../rules/built-in";
import { type Ware, gearOf, wareCalled } from "../rules/gear";
import { rulesUnasked } from "../rules/load";
import { type Dungeon, USUAL_LEVELS, newDungeon } from "../state";
import { isWipedOut, survivors } from "../step-context";
import { itemNames, nameOf } from "../text/labels";
import { atPlace } from "../text/places";
import { CAMPAIGN_VERSION } from "../versions";
import { markOf } from "./campaign";
import { questOffers } from "./offers";
import type { Past } from "./state";

/** Enough for some five expeditions. With no limit, each would be slower to read than the last. */
const MOST_MARKS = 200;

export function canGoOn(dungeon: Dungeon): boolean {
  const isOver = dungeon.ended ? dungeon.ended === "left" : dungeon.won;
  return (
    isOver && !isWipedOut(dungeon) && !isFighting(dungeon) && !isAtTrap(dungeon) && !isWalkedOnly(dungeon)
  );
}

/** The same each time, so that the next expedition can be found again. Its title is new to the campaign. */
export function nextSeed({ seed, title, campaign }: Dungeon): string {
  const die = seededDie(`next ${seed}`);
  const words = [title, ...(campaign?.past.slice(-5).map(({ expedition }) => expedition.title) ?? [])].join(
    " ",
  );
  const isNew = (one: string): boolean =>
    titleFor(one)
      .split(" ")
      .slice(1)
      .every((word) => !words.includes(word));
  const seeds = Array.from({ length: 40 }, () => freshSeed(die));
  return seeds.find(isNew) ?? freshSeed(die);
}

function whereFell(dungeon: Dungeon, who: string, place: Place): string {
  if (dungeon.story.feats.diedOutside.has(who)) return "outside";
  const name = place.kind === "room" && nameOf(dungeon, place);
  return `${name ? `in ${lowerArticle(name)}` : atPlace(place)}, on level ${roomOf(place).level}`;
}

/** This expedition, as the campaign will remember it. */
export function asPast(dungeon: Dungeon, link: string): Past {
  const { title, quest, won, map, fallen, story } = dungeon;
  const { boss, goldFound, itemsFound } = story.feats;
  return {
    expedition: {
      is: "past",
      title,
      link,
      quest: quest?.goal,
      won: won ? "yes" : undefined,
      boss: won && boss ? plainText(boss.event.name) : undefined,
      rooms: map.allRooms.length,
      xp: endingOf(dungeon).xp,
      gold: goldFound,
      items: plainText(listed(itemNames(dungeon, itemsFound))) || undefined,
    },
    graves: [...fallen].map(([name, place]) => ({
      is: "grave",
      name,
      place: whereFell(dungeon, name, place),
    })),
  };
}

function marksOf({ campaign, map, levels }: Dungeon): string {
  const rooms = map.allRooms.flatMap(({ rolled, sign }) => present(rolled?.name, rolled?.sight, sign));
  const marks = [...rooms, ...present(...levels.map(({ goal }) => goal?.keeper))].map(markOf);
  const older = [...(campaign?.seen ?? [])].filter((mark) => !marks.includes(mark));
  return [...older, ...new Set(marks)].slice(-MOST_MARKS).join(" ");
}

/** Under the player's own system, healing is theirs to do. */
function heroEvents(
  { name: who, stats, rank, gained, attack, hp, max, condition }: Hero,
  party: Party,
): DungeonEvent[] {
  const { note, keep, talent } = stats;
  return present<DungeonEvent>(
    { is: "join", who, note, keep: keep?.length ? keep : undefined, ...numbersOf(stats), talent },
    rank > 0 && { is: "advance", who, rank, hp: gained, attack: Math.max(0, attack - stats.attack) },
    party.isOwnSystem && hp < max && { is: "hurt", who, by: max - hp, hp },
    party.isOwnSystem && condition && { is: "mark", who, as: condition },
  );
}

function thingEvents(party: Party, wares: readonly Ware[]): DungeonEvent[] {
  const alive = namesOf(living(party.heroes));
  return [
    ...party.items.map((item): DungeonEvent => ({
      is: "gain",
      item,
      does: doesOf(party, item) ?? wareCalled(wares, item)?.does,
    })),
    ...party.held.flatMap((held): DungeonEvent[] =>
      alive.includes(held.who) ? [{ is: "give", ...held }] : [],
    ),
    ...party.counters.map((counter): DungeonEvent => ({ is: "counter", ...counter })),
  ];
}

function arrival({ party, campaign, fallen }: Dungeon): DungeonEvent {
  const { gold, potions, xp, sharedXp: shared, isOwnSystem } = party;
  const heroes = living(party.heroes);
  // A hero with a note advances there, by rules that Varto cannot weigh.
  const ranked = isOwnSystem ? 0 : heroes.filter(({ stats }) => !stats.note).length;
  const danger = Math.floor((rankAt(xp) * ranked) / Math.max(1, heroes.length));
  const whole = Math.max(campaign?.size ?? 0, heroes.length + fallen.size);
  const size = Math.max(heroes.length, Math.min(READY_PARTY.length, whole));
  return { is: "arrive", number: (campaign?.number ?? 1) + 1, gold, potions, xp, shared, danger, size };
}

/** False if `last` has been played on, or taken back, since `next` was made from it. */
export function goesOnFrom(last: Dungeon, [first = []]: readonly DungeonEvent[][]): boolean {
  const facts = (events: readonly DungeonEvent[]): string => {
    const [[arrive], past] = [eventsNamed(events, "arrive"), eventsNamed(events, "past").at(-1)];
    const counts = [eventsNamed(events, "join").length, eventsNamed(events, "gain").length];
    return String([
      arrive?.gold,
      arrive?.potions,
      arrive?.xp,
      arrive?.shared,
      past?.rooms,
      past?.won,
      counts,
    ]);
  };
  return facts(first) === facts([...partyEvents(last, []), asPast(last, "").expedition]);
}

function partyEvents(last: Dungeon, wares: readonly Ware[]): DungeonEvent[] {
  const { party } = last;
  return [
    arrival(last),
    ...survivors(last).flatMap((hero) => heroEvents(hero, party)),
    ...thingEvents(party, wares),
  ];
}

/** After Classic the town speaks first of a crypt, and after that of caves. */
function rulesAfter(rules: string): string {
  const last = builtInRules(rules);
  return last
    ? (BUILT_IN_RULES[(BUILT_IN_RULES.indexOf(last) + 1) % BUILT_IN_RULES.length]?.path ?? "")
    : rules;
}

/** By these, no spoils are paid by two expeditions. */
type Paid = Pick<EventNamed<"arrive">, "campaign" | "receipts">;

/** `link` leads to the note that `last` is in. Returns the lines of the new fence. */
export function* nextExpedition(
  last: Dungeon,
  link: string,
  seed = nextSeed(last),
  paid?: Paid,
): Procedure<string[]> {
  const { party } = last;
  const dungeon = { ...newDungeon([], null, false, party.isOwnSystem), seed, rules: last.rules };
  const context = beginAction(dungeon);
  const events = [
    ...partyEvents(last, yield* gearOf(yield* rulesUnasked(last))),
    ...last.meanings.values(),
    ...[...(last.campaign?.past ?? []), asPast(last, link)].flatMap(({ expedition, graves }) => [
      expedition,
      ...graves,
    ]),
    { is: "seen" as const, marks: marksOf(last) || undefined },
  ];
  for (const event of events) context.record(event.is === "arrive" ? { ...event, ...paid } : event);
  yield* rereadHeroes(context);
  advance(context);
  const offer = (yield* questOffers(dungeon)).find(({ rules }) => rules === rulesAfter(last.rules));
  const rules = offer?.rules ?? last.rules;
  const header = {
    previous: link,
    rules: isClassic(rules) ? "" : rules,
    quest: offer?.goal ?? "",
    levels: offer ? String(last.quest?.levels ?? USUAL_LEVELS) : "",
  };
  const lines = Object.entries(header).reduce(
    (body, [key, value]) => editBody(body, setText(parseFence(body), key, value)),
    newGame(seed, CAMPAIGN_VERSION, party.isOwnSystem),
  );
  return [...lines, "", `1. ${writeEvents(DUNGEON_EVENTS, context.events())}`];
}
