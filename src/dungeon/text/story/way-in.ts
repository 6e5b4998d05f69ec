// The story of a passage and its door, as far as the room.
import { midSentence } from "../../../english/forms";
import { called, nounOf, some } from "../../../english/nouns";
import {
  inWords,
  listed,
  listedApart,
  lowerArticle,
  present,
  spaced,
  withDice,
} from "../../../english/words";
import { bold, contained, literal } from "../../../markdown/write";
import type { DoorState } from "../../door-state";
import { type DungeonEvent, type EventNamed, eventsNamed, has, isVenomBite } from "../../events";
import { beyond } from "../places";
import { numbersOf } from "./contents";
import { tellHarm } from "./harm";
import { type Telling, byRoom, inTurn } from "./telling";

/** Each form leads by a passage to a door or a room, and each starts with other words. */
function tellPassage(telling: Telling, end: string): string {
  const passage = passageOf(telling);
  if (telling.summary?.exit?.room.number === 0)
    return `from the foot of the stair, ${passage} leads to ${end}`;
  return inTurn(
    telling.opening,
    `${passage} leads to ${end}`,
    `at the end of ${passage} is ${end}`,
    `the party follows ${passage} to ${end}`,
    `taking ${passage}, the party arrives at ${end}`,
    `pressing on, the party takes ${passage} to ${end}`,
    `down ${passage}, the party finds ${end}`,
    `after ${passage} comes ${end}`,
    `further in, ${passage} runs to ${end}`,
    `by way of ${passage}, the party reaches ${end}`,
    `next is ${passage}, and then ${end}`,
    `along ${passage} the party comes to ${end}`,
  );
}

/** " (on hands and knees)": what the rules' rows say beyond their results. */
export function asides(events: readonly { words?: string }[]): string {
  const words = new Set(
    events.flatMap(({ words }) =>
      words ? contained(midSentence(lowerArticle(words))).replace(/\.$/, "") : [],
    ),
  );
  return withDice(...words);
}

/** With no map, it has all that is needed to draw it. */
function passageToDraw(steps: readonly EventNamed<"step">[], word: string): string {
  if (steps.length === 0) return `a single square of ${word}`;
  const length = `a ${word} of ${inWords(steps.length + 1)} squares`;
  if (steps.every(({ way }) => way === "straight")) return length.replace("a ", "a straight ");
  return `${length} (${steps.map(({ way }) => way).join(", ")}, then the door)`;
}

function passageOf({ events, summary, opening, choose }: Telling): string {
  const steps = eventsNamed(events, "step");
  const word = choose("passage", "passage", "corridor", "tunnel");
  if (!summary) return (passageToDraw(steps, word) + asides(steps)).replace(") (", "; ");
  const turns = steps.filter(({ way }) => way !== "straight").length;
  const bends = turns < 3 ? choose("crooked", "") : choose("winding", "twisting");
  const shape = turns === 0 ? choose("straight", "") : bends;
  // The squares that lead to a gap in the wall are no steps, but they add to the length.
  const isBrief = steps.length + (eventsNamed(events, "loop")[0]?.squares.length ?? 1) <= 3;
  // Most passages are brief, so it is seldom worth saying.
  const brief = isBrief ? byRoom(opening, "short", "", "", "stub of", "", "", "stretch of", "", "") : "";
  const looks = steps.length < 2 ? brief : present(steps.length >= 6 && "long", shape).join(", ");
  // The reader is told if the party has gone back to try an earlier exit.
  const { exit, toldAt } = summary;
  const origin = exit && exit.room.number > 0 && exit.room !== toldAt ? ` ${beyond(exit)}` : "";
  return `a ${spaced(looks, word)}${origin}${asides(steps)}`;
}

/** "a locked and trapped door, which Pim picks but cannot disarm". Empty for a door that there is nothing to tell of. */
function doorOf(events: readonly DungeonEvent[], known?: DoorState): string {
  const tries = eventsNamed(events, "disarm", "pick");
  const [through] = eventsNamed(events, "through");
  const locked =
    has(events, "pick", "force") ||
    eventsNamed(events, "door")[0]?.lock === "locked" ||
    known?.lock === "locked";
  const trapped =
    has(events, "disarm", "spring") ||
    eventsNamed(events, "check")[0]?.result === "trap" ||
    known?.trap === "armed";
  const aside = asides(eventsNamed(events, "door", "check"));
  // A way in that the rules name, such as "a gap in the rock", need not be called a door.
  if (!locked && !trapped) {
    const words = aside.slice(2, -1);
    const isWayIn =
      /^an? |(?:door(?:way)?|gate|portcullis|arch(?:way)?|opening|hatch)$/.test(words) &&
      !words.includes(";");
    return (isWayIn && nounOf({ name: words }).one) || (aside && `a door${aside}`);
  }
  const tried = (result: string): string[] => tries.flatMap((one) => (one.result === result ? [one.is] : []));
  const [done, failed] = [tried("done"), tried("failed")];
  const deeds = present(
    listed(done.map((verb) => `${verb}s`)),
    failed.length > 0 && `cannot ${failed.join(" or ")}`,
  );
  const rogue = literal(tries[0]?.who ?? "the rogue");
  const which = present(
    tries.length > 0 && `${rogue} ${deeds.join(" but ")}`,
    through && `the party gets ${through.trap ? "through safely" : "open"}`,
  );
  return `a ${listed(present(locked && "locked", trapped && "trapped"))} door${aside}${which.length > 0 ? `, which ${which.join(", and which ")}` : ""}`;
}

export const TRAP_EFFECTS = {
  acid: "the acid costs 1 AC until a rest",
  drain: "maximum hit points fall by as much until a rest",
  venom: "venom does 1 more in each of the next three rooms",
};

function harmOnPaper(harms: readonly EventNamed<"harm">[]): string[] {
  const { whom, effect } = harms[0] ?? {};
  if (!whom) return [];
  const amounts = `${listed(harms.map(({ by }) => String(by)))} damage`;
  let damage = `the heroes take ${amounts}, a roll each`;
  if (whom === "everyone") damage = `everyone takes ${amounts}`;
  if (whom === "one member")
    damage = harms.length > 1 ? `the hits do ${amounts}, each to one hero` : `one hero takes ${amounts}`;
  return present(damage, effect && TRAP_EFFECTS[effect]);
}

function lastingHarm(events: readonly DungeonEvent[]): string {
  if (has(events, "acid")) return "their armour is pitted";
  if (has(events, "drain")) return "only a rest will mend it";
  return has(events, "venom") ? "the venom takes hold" : "";
}

/** `events` are those that came of one trap. */
function tellTrapHarm(events: readonly DungeonEvent[], onPaper: boolean): string[] {
  if (onPaper) return harmOnPaper(eventsNamed(events, "harm"));
  const wounds = eventsNamed(events, "wound", "drain").filter((event) => !isVenomBite(event));
  return tellHarm(wounds, lastingHarm(events));
}

/** What it does is for the player's own rules to say. */
function tellThreat({ threat }: EventNamed<"spring" | "trigger">): string | undefined {
  return threat && `it threatens ${literal(threat)}`;
}

/** Each trap in a room, with what it did. */
export function tellHazards(events: readonly DungeonEvent[], onPaper: boolean): string[] {
  return eventsNamed(events, "trigger").map((trigger) => {
    const after = events.slice(events.indexOf(trigger) + 1);
    const end = after.findIndex(
      (event) => isVenomBite(event) || !has([event], "harm", "wound", "drain", "acid", "venom"),
    );
    const own = after.slice(0, end < 0 ? undefined : end);
    const harm = tellThreat(trigger) ?? listedApart(tellTrapHarm(own, onPaper));
    return `A trap goes off in the room (${bold(contained(trigger.name))})${harm && `: ${harm}`}.`;
  });
}

/** `effect` is what the door does, such as "sets off a fireball". */
function tellOpening({ events, opening }: Telling, effect: string): string {
  const isForced = has(events, "force");
  const opens = isForced ? "is forced" : "opens";
  const plainly = `${isForced ? "forcing" : "opening"} it ${effect}`;
  // The others say that the door does open, and a cage comes down first.
  if (has(events, "cage")) return plainly;
  return byRoom(
    opening,
    plainly,
    `as it ${opens}, it ${effect}`,
    `${isForced ? "breaking" : "pushing"} it open ${effect}`,
    `the door ${effect} as it ${opens}`,
    `when it ${opens}, it ${effect}`,
    `${isForced ? "battering" : "getting"} it open ${effect}`,
    `the moment it ${opens}, it ${effect}`,
  );
}

/** "sets off a fireball", or "lets loose three darts". */
function tellSpringing(spring: EventNamed<"spring">): string {
  const noun = nounOf(spring);
  const trap = some({ noun, count: (noun.oneIsPlural && spring.hits) || 1 }, bold);
  if (!noun.one) return `springs the trap (${trap})`;
  if (/(?:trap|pit|snare|net)$/.test(noun.one)) return `springs ${trap}`;
  return `${noun.oneIsPlural ? "lets loose" : "sets off"} ${trap}`;
}

function tellTrap(telling: Telling, spring: EventNamed<"spring">): string {
  const { events, onPaper } = telling;
  const end = events.findIndex(({ is }) => is === "room");
  const sprung = events.slice(events.indexOf(spring), end < 0 ? undefined : end);
  const cages = eventsNamed(sprung, "cage").map((cage) => {
    const foe = called(nounOf({ ...cage, name: cage.link ?? cage.name }), "one", "a foe", bold);
    return `a magic cage shuts the party in with ${foe}${withDice(numbersOf(cage, onPaper))}`;
  });
  const harm = listedApart(present(...tellTrapHarm(sprung, onPaper), tellThreat(spring), ...cages));
  return tellOpening(telling, tellSpringing(spring)) + (harm && `: ${harm}`);
}

/** The words that lead from a door to its room. */
function behindDoor({ events, opening, onPaper }: Telling): string {
  if (has(events, "cage")) return "once that fight is won, the door opens on";
  // After a trap's sentence, "it" would be the trap.
  if (has(events, "spring"))
    return byRoom(
      opening,
      "behind the door is",
      "past the trap is",
      "on the other side is",
      "through the doorway is",
      "beyond the door lies",
      "inside is",
      "over the threshold is",
    );
  if (has(events, "force"))
    return byRoom(
      opening,
      "once forced, it opens on",
      "the lock is forced, and beyond lies",
      "breaking in, the party finds",
      "it has to be forced, and opens on",
      "forced open, it reveals",
      "with the lock broken, it swings open on",
      "it yields to force, and behind it is",
    );
  return byRoom(
    opening,
    "behind it is",
    // On paper, a locked door is still for the player to open.
    onPaper ? "it leads into" : "it opens on",
    "on the other side is",
    "through it lies",
    "beyond it is",
    "inside is",
    "past it lies",
  );
}

/** The clauses that take the party from its exit to `room`, or as far as it gets. Each is a sentence. */
export function tellWayIn(telling: Telling, room: string): string[] {
  const { events, summary } = telling;
  const [spring] = eventsNamed(events, "spring");
  const [loop] = eventsNamed(events, "loop");
  const [approach] = eventsNamed(events, "approach");
  const from = summary?.exit;
  const door = doorOf(events, summary?.door);
  // A party that stopped at the door never left it, so it does not "come back".
  const comes = summary?.isStrangeDoor ? "comes to" : "again faces";
  const where = from ? `${beyond(from)}, ` : "";
  const along = (end: string): string =>
    approach ? `${where}the party ${comes} ${end.replace(/^a /, "the ")}` : tellPassage(telling, end);
  if (loop)
    return [along(loop.facing ? "a gap in the wall, which opens on ground already mapped" : "a dead end")];
  if (!has(events, "door", "approach"))
    return [`${passageOf(telling).replace(", then the door", "")} is mapped so far`];
  // The party has not left a door whose trap it has just dealt with.
  if (room && approach?.follows) return [`past the door is ${room}`];
  if (room && !door) return approach ? [along("the door"), `past it is ${room}`] : [along(room)];
  return present(
    along(door || "a door"),
    spring && tellTrap(telling, spring),
    has(events, "shut") && "it stays shut",
    room && `${behindDoor(telling)} ${room}`,
  );
}
