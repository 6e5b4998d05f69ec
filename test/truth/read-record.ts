// The folded dice and the Full style's lists. They have a phrase for each event, in order, with its numbers.
import type { Passage } from "../../src/dungeon/map/map";
import { THING, kindsIn, thingsIn } from "./english";
import { numbersOf } from "./read-harm";
import type { Reader } from "./reader";
import { type Loose, type Step, type Turn, eventOf, eventsOf, hpIn, isBite, kindsOf } from "./replay";
import { Words, insist, insistEqual, insistSame } from "./words";

/** Its heading, or null if it may run on under any, and then its text. An event stands for its own words. */
type Phrase = [heading: string | null, ...parts: Loose[]];

function shown(...dice: (string | undefined)[]): string {
  return dice.some(Boolean) ? ` (${dice.filter(Boolean).join("; ")})` : "";
}

const so = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const inList = (items: string[]) => items.join(", ").replace(/, (?!.*, )/, " and ");
const roomCalled = (number: number) => (number > 0 ? `room ${number}` : "the stair");

const OCCUPANTS = { both: "a beast and treasure", twice: "roll twice", beast: "a beast" };
const DEPTHS = {
  nothing: "No stairs and no goal",
  stairs: "Stairs lead down",
  goal: "The quest's goal is here",
};
const REACTIONS = { attack: "attack", toll: "ask a toll", pass: "let it pass", help: "help, and go" };
const EFFECTS = {
  acid: "Acid costs 1 AC until a rest",
  drain: "This drains maximum hit points too, until a rest",
  venom: "Venom deals 1 damage on entering each of the next three rooms",
};

function bearings(turn: Turn): string {
  const walls = ["north", "east", "south", "west"].flatMap((wall) => {
    const { length } = eventsOf(turn, "exit").filter(({ facing }) => facing === wall);
    return length === 0 ? [] : length > 1 ? `${wall} (${length})` : wall;
  });
  return walls.length > 0 ? `, leading ${inList(walls)}` : "";
}

/** Hit points and squares are taken from the state, so that a wrong number in the log shows too. */
function phrasesOf(turn: Turn, { event, before, after }: Step, next?: Loose, isFolded = false): Phrase[] {
  const { is, who, name, result, text, by, dice = {} } = event;
  const aside = event.words && `, ${event.words}`;
  const hp = hpIn(after, who);
  switch (is) {
    case "step":
      return [["Passage", event.way, shown(dice.way), aside]];
    case "blocked":
      return [["Passage", `${event.way} is blocked, so rolled again`, shown(dice.way)]];
    case "loop": {
      const end = event.facing ? ", so it opens into what it has met" : ": a dead end";
      return [["Passage", `no way on${end}. No room is rolled`]];
    }
    case "door": {
      const length = so((after.at as Passage).squares.length, "square");
      const isTheirs = event.lock === "locked" && !eventOf(turn, "pick", "force", "through", "trap");
      return [
        [
          "Passage",
          eventOf(turn, "step", "blocked") ? `then a door. ${length} in all` : `${length}, to a door`,
        ],
        [
          "Door",
          event.lock + shown(dice.lock),
          aside,
          event.wall && ", in a side wall for want of space ahead",
          isTheirs &&
            `. Pick it (4d6 at most ${isFolded ? "the rogue's skill with locks" : "MODX"}, one try), or force it and be surprised by any beasts inside`,
        ],
      ];
    }
    case "check":
      return [["Trap", result === "trap" ? "the door is trapped" : "none", shown(dice.result), aside]];
    case "disarm":
    case "pick": {
      const [heading, done, failed] =
        is === "pick" ? ["Lock", "picked", "not picked"] : ["Disarm", "disarmed", "failed"];
      const skill = isFolded ? `${who ? "" : "a "}skill of` : "MODX";
      const roll = `, with ${event.roll}${shown(dice.roll)} against ${who ? `${who}'s ` : ""}${skill} ${event.modx}`;
      return [[heading, event.roll <= event.modx ? done : failed, roll]];
    }
    case "force":
      return [["Lock", "forced"]];
    case "through":
      return [["Door", `got ${event.trap ? "through safely" : "open"}, by the player's own rules`]];
    case "tick":
      return [["", `${name}: ${event.now || "none"} left`]];
    case "shut":
      return [["Door", "left shut. No room is rolled"]];
    case "spring":
      return [
        [
          "Sprung",
          name,
          shown(dice.name),
          event.hits && `, ${so(event.hits, "hit")}${shown(dice.hits)}`,
          event.threat && `. It threatens ${event.threat}`,
        ],
      ];
    case "harm": {
      const effect = event.effect && next?.is !== "harm" && `. ${EFFECTS[event.effect]}`;
      return [["Sprung", `${event.whom} takes ${by}`, shown(dice.by), effect]];
    }
    case "cage": {
      const beast = `the ${name} (${numbersOf(event)})`;
      return [
        ["Sprung", `A magic cage shuts the party in with ${beast}. Nothing gets out until it is beaten`],
      ];
    }
    case "wound": {
      const left = hp ? `: ${hp} hp left` : ": slain";
      return [
        [isBite(event) ? "Venom" : null, `${who} takes ${by} damage`, !isBite(event) && shown(dice.by), left],
      ];
    }
    case "drain":
      return [
        [
          null,
          `${who} is drained of ${by}`,
          shown(dice.by),
          hp ? `: ${hp} of ${event.max} hp left` : ": slain",
        ],
      ];
    case "acid":
      return [[null, `Acid leaves ${who} at AC ${event.ac}`]];
    case "venom":
      return [
        [
          null,
          event.rooms
            ? `Venom will hurt ${who} for ${so(event.rooms, "more room")}`
            : `${who}'s venom wears off`,
        ],
      ];
    case "heal":
      return [[null, `${who} heals ${hp! - hpIn(before, who)!}${shown(dice.by)}, to ${hp} hp`]];
    case "room":
      return [["Size", so((after.at as Passage).squares.length, "square"), shown(dice.size), aside]];
    case "exits":
      return [
        [
          "Exits",
          String(eventsOf(turn, "exit", "collapse").length || "none"),
          shown(dice.count),
          aside,
          bearings(turn),
        ],
      ];
    case "collapse":
      return [["Exits", "One fits nowhere, and has collapsed"]];
    case "occupancy":
      return [["Occupancy", OCCUPANTS[result] ?? result, shown(dice.result), aside]];
    case "beast": {
      const rolls = shown(
        dice.table && `${dice.table}, ${event.table}`,
        dice.name,
        dice.number && `number ${dice.number}`,
      );
      const numbers = `${event.number > 1 ? "Each" : "It"} has ${numbersOf(event)}`;
      return [["Beast", event, `${rolls}. `, text && `${text} `, numbers]];
    }
    case "treasure": {
      const amounts = [
        event.gold !== undefined && `${event.gold} gp${shown(dice.gold)}`,
        event.potions !== undefined && so(event.potions, "healing potion") + shown(dice.potions),
        event.item,
      ].filter(Boolean);
      return [
        [
          "Treasure",
          name,
          shown(dice.name),
          amounts.length > 0 && `, with ${inList(amounts)}`,
          text && `. ${text}`,
        ],
      ];
    }
    case "extra":
      return [[name, text, shown(dice.name)]];
    case "depth":
      return [
        [
          "",
          DEPTHS[result],
          shown(dice.result),
          event.facing && `. The trail leads ${event.facing}${shown(dice.trail)}`,
          event.sign && `: ${event.sign}`,
          event.thing && `. ${event.thing}`,
        ],
      ];
    case "boss":
      return [
        ["", `Its boss: ${name}${shown(dice.name)}. `, text && `${text} `, `It has ${numbersOf(event)}`],
      ];
    case "walk":
      return [["", `The party goes to ${roomCalled(event.room)}`]];
    case "perish":
      return [[null, "No one is left alive"]];
    case "talk":
      return [
        [
          "",
          `The party talks to the beasts${shown(dice.result)}, and they ${REACTIONS[result]}`,
          event.toll && ` of ${event.toll} gp`,
        ],
      ];
    case "sneak": {
      const verb = event.roll <= event.modx ? "sneaks" : "fails to sneak";
      return [
        ["", `${who} ${verb} the party past, with ${event.roll}${shown(dice.roll)} against ${event.modx}`],
      ];
    }
    case "pay":
      return [["", `The party pays ${event.gold} gp`]];
    case "pass":
      return [["", "The way is open"]];
    case "back":
      return [["", "The party backs away"]];
    case "rouse":
      return [["", "The party turns on the beasts that it had passed"]];
    case "morale":
      return [["", "The beasts that are left flee", shown(dice.result)]];
    case "try":
      return [
        [
          "",
          `The party tries the feature, for ${result === "boon" ? "good" : "ill"}${shown(dice.result)}. ${event.words}`,
        ],
      ];
    case "gain": {
      const gains = [
        event.xp && `${event.xp} XP`,
        event.gold && `${event.gold} gp`,
        event.potions && so(event.potions, "healing potion"),
        event.item,
      ];
      return [["", `The party gains ${inList(gains.filter(Boolean))}`]];
    }
    case "search":
      return [
        [
          "",
          "The party searches the room",
          Boolean(eventOf(turn, "beast")) && ", and something comes",
          shown(dice.result),
        ],
      ];
    case "wander":
      return [
        ["", `${eventOf(turn, "beast") ? "Something" : "Nothing"} is in the way out`, shown(dice.result)],
      ];
    case "challenge":
      return [["", "The party faces the boss"]];
    case "win":
      return [["", "The quest is done"]];
    case "descend":
    case "ascend":
      return [["", `The party goes ${is === "descend" ? "down" : "up"} to level ${event.level}`]];
    case "abandon":
      return [["", "What the lost party carried lies where it fell"]];
    case "secret":
      return [["", `A secret door leads ${event.facing} from ${roomCalled(event.room)}`]];
    case "join":
      return [["", `${who} joins the party`, event]];
    case "depart":
      return [["", `${who} leaves the party`]];
    case "advance":
      return [
        [
          "",
          `${who} advances to rank ${event.rank}, and gains ${hp! - hpIn(before, who)!} hp and +${event.attack} attack`,
        ],
      ];
    case "give":
      return [["", `${who} is given: ${event.item}`, shown(event.wears)]];
    case "call":
      return [
        ["", `${who} ${event.item ? "uses up" : "calls on"}: ${event.item ?? event.talent} (${event.does})`],
      ];
    case "arrive": {
      const means = `${event.gold} gp, ${so(event.potions, "potion")} and ${event.xp} XP`;
      return [["", `The party comes to town for expedition ${event.number}, with ${means}`]];
    }
    case "town":
      return event.quest ? [["", `The party takes a quest: ${event.quest}`]] : [];
    case "buy":
      return [["", `Bought for ${event.gold} gp: ${event.item}`]];
    case "tavern":
      return [["", `${who} opens Varto's box`]];
    case "prize":
      return [["", `${who} ${{ won: "wins", lost: "loses", left: "gives up" }[result]} in Varto's box`]];
    case "use":
      return [["", `${event.spent ? "Used up" : "Used"}: ${event.item}`]];
    case "drop":
      return [["", `Dropped: ${event.item}`]];
    case "sell":
      return [["", `Sold for ${event.gold} gp: ${event.item}`]];
    default:
      insist(
        ["explore", "approach", "open", "reserve", "exit", "meet", "surprise", "trap", "takeover"].includes(
          is,
        ),
        `no phrase for ${is}`,
      );
      return [];
  }
}

/** "four goblins" in the folded dice, and "4 × Goblin" in the Full style. */
function readBeast(words: Words, beast: Loose) {
  const [count = "1", thing] = words.need`(?:(\d+) × )?(${THING})`;
  const told = kindsIn(thingsIn(thing));
  insistSame("the beasts", Array(Number(count)).fill(told).flat(), kindsOf([beast]));
}

/** A hero who comes back has no numbers in the log. */
function readStats(words: Words, { hp, ac, attack, damage, save, modx }: Loose) {
  const told = words.take` \(([^()]+)\)`?.[0]?.split(", ") ?? [];
  const stats = [
    `${hp} hp`,
    `AC ${ac}`,
    `attack +${attack}`,
    `damage ${damage}`,
    `save ${save}`,
    `MODX ${modx}`,
  ];
  insistSame("the hero's numbers", told, hp ? stats.slice(0, modx ? undefined : -1) : []);
}

function readPhrases(reader: Reader, words: Words, phrases: Phrase[]) {
  let under = "";
  for (const [heading, ...parts] of phrases) {
    const line = words.take`\n- (?:\*\*([^*]+):\*\* )?`;
    if (line) under = line[0] ?? "";
    if (heading !== null) insistEqual("the heading", under, heading);
    for (const part of parts) {
      if (!part) continue;
      if (typeof part !== "string") (part.is === "beast" ? readBeast : readStats)(words, part);
      else
        insist(
          words.takeText(part.replace(/\.$/, "")),
          `“${part}” should stand at “${words.rest.slice(0, 80)}”`,
        );
    }
    if (!words.take`[.,](?: |(?=\n)|$)`) words.giveUp();
    reader.notes("a phrase of the record");
  }
}

export function readEvents(reader: Reader, words: Words, steps: Step[]) {
  readPhrases(
    reader,
    words,
    steps.flatMap((step) => phrasesOf(reader.turn, step)),
  );
}

/** The folded dice have the opening of a fight, too. */
export function readList(reader: Reader, lines: string[], isFolded: boolean) {
  const { turn } = reader;
  // The haul has a line of its own.
  const taking = turn.steps.findIndex(({ event }) => event.is === "take");
  const isHaul = ({ event }: Step, at: number) =>
    taking >= 0 && at >= taking && ["take", "gain"].includes(event.is);
  const phrases = turn.steps
    .filter((step, at) => !isHaul(step, at))
    .flatMap((step, at) => phrasesOf(turn, step, turn.steps[at + 1]?.event, isFolded));
  for (const { name, text, feature, sight, dice = {} } of eventsOf(turn, "room")) {
    phrases.push(["Room", name, shown(dice.name), text && `. ${text}`]);
    phrases.push(["Feature", feature, shown(dice.feature), sight && `. ${sight}`]);
  }
  const foes = eventsOf(turn, "meet").map(({ who, hp, dice }) => `${who} has ${hp}${shown(dice.hp)}`);
  if (isFolded && foes.length > 0) phrases.push(["Hit points", inList(foes)]);
  for (const { side, dice } of isFolded ? eventsOf(turn, "surprise") : []) {
    const who = { heroes: "The party", foes: "The enemy", neither: "Neither side" }[side];
    phrases.push(["Surprise", `${who} is surprised`, shown(dice.side)]);
  }
  reader.meets(isFolded ? "the folded dice" : "Full: a room's list");
  const words = new Words(lines.map((line) => `\n${line}`).join(""));
  readPhrases(reader, words, phrases);
  words.end();
}
