// The story of an expedition's choices. Each clause is a sentence.
import { gathered, isKnown, nounOf, some } from "../../../english/nouns";
import {
  groupBy,
  inWords,
  listed,
  listedApart,
  lowerArticle,
  pluralInWords,
  present,
} from "../../../english/words";
import { describeNumbers, monsterOf } from "../../../fight/monster";
import { type Teller, asSentence, doing, tellAmounts } from "../../../fight/story";
import { plainText } from "../../../markdown/plain";
import { bold, contained, literal, withLinks } from "../../../markdown/write";
import { living } from "../../../party/party";
import { type DungeonEvent, eventsNamed, has } from "../../events";
import { roomOf } from "../../map/map";
import type { Dungeon } from "../../state";
import { countOf, roomName } from "../events";
import { itemNames, nounFor } from "../labels";
import { beastsIn, haulOf } from "./contents";
import { theFoes } from "./fight";

type Actions = readonly DungeonEvent[][];

/** The beasts of the room, by the last action that rolled any or walked anywhere. */
function beastsMet(dungeon: Dungeon, earlier: Actions): string {
  for (let at = earlier.length - 1; at >= 0; at--) {
    const events = earlier[at] ?? [];
    const [walk] = eventsNamed(events, "walk");
    const beasts = has(events, "beast")
      ? eventsNamed(events, "beast")
      : walk && dungeon.map.room(walk.room).metBeasts;
    if (beasts) return theFoes(gathered(beasts.map(countOf))) || "the beasts";
  }
  return "the beasts";
}

function tellMeeting(dungeon: Dungeon, events: readonly DungeonEvent[], earlier: Actions): string[] {
  const foes = beastsMet(dungeon, earlier);
  return events.flatMap((event) => {
    if (event.is === "back")
      return `the party backs away from ${foes}, to ${roomName(eventsNamed(events, "walk")[0]?.room ?? 0)}`;
    if (event.is === "rouse") return `the party turns on ${foes} after all`;
    if (event.is === "pay") return `the party pays ${event.gold} gp, and is let by`;
    if (event.is === "sneak")
      return `${literal(event.who ?? "")} ${event.result === "done" ? `leads the party past ${foes}, unseen` : `tries to slip past ${foes}, and is seen`}`;
    if (event.is !== "talk") return [];
    const said = {
      attack: `the party tries to talk to ${foes}, and gets nowhere`,
      toll: `the party talks to ${foes}, and the price of passing is ${event.toll} gp`,
      pass: `the party talks its way past ${foes}`,
      help: `the party wins over ${foes}, and is left the run of the room`,
    };
    return present(said[event.result], event.words && contained(event.words));
  });
}

export function tellArrivals(
  events: readonly DungeonEvent[],
  known: (beasts: string) => string,
  unknown: string,
): string {
  const { words, things } = beastsIn({ events, onPaper: false });
  return words && (things.every(isKnown) ? known(words) : `${unknown}: ${words}`);
}

function tellTrying(dungeon: Dungeon, events: readonly DungeonEvent[], earlier: Actions): string[] {
  const [tried] = eventsNamed(events, "try");
  const number = eventsNamed(earlier.slice(-50).flat(), "room", "walk")
    .map((event) => (event.is === "room" ? event.number : event.room))
    .at(-1);
  const feature = number && dungeon.map.room(number).rolled?.feature;
  const [wounds, heals, gains] = [
    eventsNamed(events, "wound"),
    eventsNamed(events, "heal"),
    eventsNamed(events, "gain"),
  ];
  const slain = wounds.flatMap(({ who, hp }) => (hp > 0 ? [] : [who]));
  const lived = wounds.filter(({ who }) => !slain.includes(who));
  const haul = haulOf(gains, []);
  const effect = present(
    haul && `the party gains ${haul}`,
    heals.length > 0 && tellAmounts(heals, ["regains", "regain"], "hp"),
    lived.length > 0 && tellAmounts(lived, ["takes", "take"], "damage"),
    slain.length > 0 && doing(slain, "is killed", "are killed"),
    ...eventsNamed(events, "venom").map(({ who }) => `${literal(who)} is poisoned`),
    tellArrivals(events, (beasts) => `the party is faced with ${beasts}`, "the party is faced with this"),
  );
  const what = (feature && nounOf({ name: feature }).the) || "its luck";
  return [
    `the party tries ${what}`,
    ...present(
      present(tried?.words && contained(tried.words).replace(/\.$/, ""), listedApart(effect)).join(": "),
    ),
  ];
}

export function tellAdvances(events: readonly DungeonEvent[]): string[] {
  return groupBy(eventsNamed(events, "advance"), ({ hp, attack }) => `${hp} hp and +${attack} attack`).map(
    ([gain, heroes]) =>
      `${doing(
        heroes.map(({ who }) => who),
        "advances",
        "advance",
      )}, and ${heroes.length > 1 ? "each gains" : "gains"} ${gain}`,
  );
}

function tellThings(dungeon: Dungeon, event: DungeonEvent): string[] {
  const noun = "item" in event && event.item ? nounFor(dungeon, event.item) : null;
  const item = noun?.the ?? noun?.written ?? "";
  if (event.is === "give") return [`${literal(event.who)} takes charge of ${item}`];
  if (event.is === "drop") return [`the party leaves ${item} behind`];
  if (event.is === "sell") return [`the party sells ${item} for ${event.gold} gp`];
  if (event.is === "join") return [`${literal(event.who)} joins the party`];
  if (event.is === "depart") return [`${literal(event.who)} leaves the party`];
  if (event.is !== "use") return [];
  return [`${event.who ? literal(event.who) : "the party"} ${event.spent ? "uses up" : "uses"} ${item}`];
}

/** Empty for an action that is none of an expedition's own. */
export function tellChoice(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  earlier: Actions,
  { choose }: Teller,
): string[] {
  if (has(events, "talk", "sneak", "pay", "back", "rouse")) return tellMeeting(dungeon, events, earlier);
  if (has(events, "try")) return tellTrying(dungeon, events, earlier);
  if (has(events, "wander"))
    return present(
      tellArrivals(
        events,
        (beasts) => `on the way out, the party runs into ${beasts}`,
        "something is in the way out",
      ),
    );
  const [stairs] = eventsNamed(events, "descend", "ascend");
  if (stairs)
    return [
      `the party ${stairs.is === "descend" ? choose("goes down", "takes the stairs down") : "climbs back"} to level ${stairs.level}`,
      ...tellAdvances(events),
    ];
  const [boss] = has(events, "challenge") ? eventsNamed(earlier.flat(), "boss").slice(-1) : [];
  if (boss)
    return present(
      `the party steps up to ${some(countOf({ ...boss, is: "beast", dice: {} }), bold)}`,
      boss.text && contained(boss.text),
    );
  return events.flatMap((event) => tellThings(dungeon, event));
}

/** What a new room means for the quest. */
export function tellDepth(events: readonly DungeonEvent[], onPaper: boolean): string {
  const [[depth], [boss]] = [eventsNamed(events, "depth"), eventsNamed(events, "boss")];
  if (depth?.result === "stairs") return "**Stairs** lead down from here.";
  const numbers = boss && onPaper && describeNumbers(monsterOf(boss));
  const keeper =
    boss &&
    `, in the keeping of ${some({ noun: nounOf(boss), count: 1 }, bold)}${numbers ? ` (${numbers})` : ""}`;
  return depth?.result === "goal" ? `The quest's goal is here${keeper ?? ""}.` : "";
}

/** The whole expedition in a paragraph, from its log. */
export function tellQuest(dungeon: Dungeon, actions: Actions): string {
  const { party, quest, map, levels, fallen, title } = dungeon;
  const events = actions.flat();
  const survivors = living(party.heroes).map(({ name }) => name);
  const slain = eventsNamed(events, "wound").filter(
    ({ who, from, hp }) => from && hp <= 0 && !party.heroes.some(({ name }) => name === who),
  );
  const passed = eventsNamed(events, "pass").length;
  const [boss] = eventsNamed(events, "boss").slice(-1);
  const bossName = boss && (nounOf(boss).the ?? contained(boss.name));
  const killer = boss && slain.at(-1)?.who === plainText(boss.name) ? slain.at(-1)?.from : undefined;
  const haul = haulOf([party], itemNames(dungeon, party.items));
  const deaths = [...fallen].map(([who, place]) => `${literal(who)} in ${roomName(roomOf(place).number)}`);
  const clauses = present(
    `the party came to ${lowerArticle(literal(title)) || "the dungeon"} with one task: ${withLinks(quest?.goal ?? "")}`,
    `it ${listed(
      present(
        `searched ${pluralInWords(map.allRooms.length, "room")}${levels.length > 1 ? ` on ${inWords(levels.length)} levels` : ""}`,
        slain.length > 1 && `slew ${inWords(slain.length)} foes`,
        passed > 0 && `avoided ${pluralInWords(passed, "fight")}`,
      ),
    )}`,
    bossName &&
      (killer
        ? `${literal(killer)} struck the blow that finished ${bossName}`
        : `at the last, the party overcame ${bossName}`),
    deaths.length > 0 && `the price was ${deaths.length > 1 ? "lives" : "a life"}: ${listed(deaths)}`,
    `${survivors.length > 0 ? doing(survivors, "goes", "go") : "the party goes"} home${haul && ` with ${haul}`}, having won ${party.xp} XP`,
  );
  return clauses.map((clause) => asSentence(clause, party.heroes)).join(" ");
}
