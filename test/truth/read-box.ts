// Reads the story of a finished board, and holds it against the replayed game.
import { type Box, type BoxEvent, applyToBox } from "../../src/box/state";
import { AND, COUNT, HERO, THING, countOf, itemsIn, kindOf, listOf, thingsIn } from "./english";
import { calloutIn, sentencesIn } from "./entries";
import { type Tally, addTo } from "./reader";
import { Complaint, Words, insist, insistEqual } from "./words";

const ROOM = "[A-H]\\d";
const VERB =
  "fells|beats|retreats from|backs away from|disarms|parts in peace from|gets past|sets off|takes \\d+ damage from";

const ENDINGS = { won: "beats", parted: "parts in peace from", avoided: "gets past", sprung: "sets off" };

/** `box` has had no action yet, and is used up. */
export function replayBox(box: Box, actions: BoxEvent[][]) {
  const { hero } = box;
  const facts = {
    name: hero.name,
    /** As in "fells goblin in B2". */
    deeds: [] as string[],
    wounds: [] as { room: string; hp: number }[],
    potions: 0,
    gold: 0,
    xp: 0,
    /** What the hero was up against in the last action. */
    last: undefined as string | undefined,
  };
  let hurt = 0;
  for (const events of actions) {
    const room = box.at;
    const [foe, trap] = [box.foes.get(room)?.find(({ hp, isDown }) => hp > 0 || isDown), box.traps.get(room)];
    const live = trap && ["found", "sprung"].includes(trap.status) ? trap : undefined;
    const met = foe ?? live;
    const did = (verb: string) => facts.deeds.push(`${verb} ${kindOf(met?.name ?? "")} in ${room}`);
    let damage = 0;
    for (const event of events) {
      const at = box.at;
      applyToBox(box, event);
      if (event.is === "wound" && event.who === hero.name) {
        damage += event.by;
        if (hero.hp > 0) facts.wounds.push({ room: at, hp: hero.hp });
      } else if (event.is === "wound" && foe?.hp === 0) did("fells");
      if (event.is === "hurt" && event.who === hero.name) {
        hurt += event.by;
        if (hero.hp > 0) facts.wounds.push({ room: at, hp: hero.hp });
      }
      if (event.is === "enter" || event.is === "takeover") hurt = 0;
      if (event.is === "settle" && foe?.hp === 0) did("beats");
      if (event.is === "enter" && met && at === room) did(foe ? "retreats from" : "backs away from");
      if (event.is === "drink") facts.potions++;
      if (event.is === "gain")
        [facts.gold, facts.xp] = [facts.gold + (event.gold ?? 0), facts.xp + (event.xp ?? 0)];
    }
    const how = events.find((event) => event.is === "end")?.how;
    if (live && how && hurt > 0 && !box.outcome) damage = hurt;
    else if (how && how in ENDINGS) did(ENDINGS[how]);
    else if (live?.status === "disarmed") did("disarms");
    // The blow that ends the game is told as the fall.
    if (live && damage > 0 && !box.outcome) did(`takes ${damage} damage from`);
    facts.last = how === "won" || how === "parted" ? undefined : met && kindOf(met.name);
  }
  return { ...facts, path: box.path, outcome: box.outcome, gem: box.gem };
}

export type Board = ReturnType<typeof replayBox>;

/** Every room on the straight lines from corner to corner. */
function roomsAlong(corners: string[]): string[] {
  const way = corners.slice(0, 1);
  for (const corner of corners.slice(1)) {
    const from = way.at(-1) ?? "";
    const steps = [0, 1].map((at) => Math.sign(corner.charCodeAt(at) - from.charCodeAt(at)));
    insist(steps.includes(0), `no straight line runs from ${from} to ${corner}`);
    for (let room = from; room !== corner; way.push(room))
      room = String.fromCharCode(...steps.map((step, at) => room.charCodeAt(at) + step));
  }
  return way;
}

function readWay({ path }: Board, words: Words) {
  const [start = "", by, end = "", aside] =
    words.need`the way runs from (${ROOM})(?: by (${listOf(ROOM)}))? to (${ROOM})(?:, with (a|${COUNT}) rooms? tried to the side)?\. `;
  insistEqual("the start", start, path[0]);
  insistEqual("the end", end, path.at(-1));
  const way = roomsAlong([start, ...itemsIn(by), end]);
  insist(new Set(way).size === way.length, "the way doubles back");
  const walked = path.join(" ");
  for (const [at, room] of way.slice(1).entries())
    insist(walked.includes(`${way[at]} ${room}`), `the hero never went from ${way[at]} to ${room}`);
  insistEqual("rooms to the side", aside ? countOf(aside) : 0, new Set(path).size - way.length);
}

function readText(board: Board, story: string, meets: (kind: string) => void) {
  const { title, lines } = calloutIn(story) ?? new Words(story).giveUp();
  const words = new Words(lines.join("\n"));
  const isHero = (name?: string) => insistEqual("the hero", name, board.name);
  isHero(new Words(title).need`(${HERO}) in Varto's box$`[0]);
  isHero(words.need`(${HERO}) lifts the lid, and is drawn into the maze\. `[0]);
  readWay(board, words);

  const [due, known] = [[...board.deeds], new Set<string>()];
  const kindIn = (thing = "", room = "") => {
    insist(!known.has(room) || !/^an? /.test(thing), `“${thing}” seems to be a second one in ${room}`);
    known.add(room);
    return thingsIn(thing)[0]?.kind;
  };
  let found: string[] | null;
  while ((found = words.take`(?:Later, |After that, |Then )?(${HERO}) (?=${VERB})`)) {
    isHero(found[0]);
    while ((found = words.take`${AND}?(${VERB}) (${THING}) in (${ROOM})`)) {
      const [verb = "", thing, room] = found;
      meets(verb.replace(/ \d+/, ""));
      insistEqual("the next deed", `${verb} ${kindIn(thing, room)} in ${room}`, due.shift());
    }
    words.endSentence();
  }

  if ((found = words.take`the closest call comes in (${ROOM}), at (\d+) hp(?:, and |\. )`)) {
    meets("the closest call");
    const [room, hp] = found;
    insistEqual("the lowest hit points", hp, Math.min(...board.wounds.map((wound) => wound.hp)));
    insist(
      board.wounds.some((wound) => wound.room === room && wound.hp === Number(hp)),
      `the closest call was not in ${room}`,
    );
    insist(board.outcome === "won", "a fall is worse than any close call");
  }
  found = words.take`(${HERO}) drinks (a|${COUNT}) potions? on the way\. `;
  if (found) meets("potions");
  isHero(found?.[0] ?? board.name);
  insistEqual("potions", countOf(found?.[1] ?? "0"), board.potions);

  if (
    (found = words.take`at Finish, (${HERO}) wins a gem worth (\d+) gp(?: and (\d+) gp in coin)?, and steps out of the box unharmed\.`)
  ) {
    meets("a win");
    isHero(found[0]);
    insistEqual("the outcome", "won", board.outcome);
    insistEqual("the gem", found[1], board.gem);
    insistEqual("gold", found[2] ?? 0, board.gold);
  } else {
    const [room, name, thing] =
      words.need`in (${ROOM}), (${HERO}) falls(?: to (${THING}))?, and wakes beside the box, unharmed and with no gem\.`;
    meets("a fall");
    isHero(name);
    insistEqual("the outcome", "lost", board.outcome);
    insistEqual("where the hero falls", room, board.path.at(-1));
    insistEqual("what the hero falls to", kindIn(thing, room), board.last);
  }
  insistEqual("XP", words.take` \((\d+) XP\)`?.[0] ?? 0, board.xp);
  words.end();
  insist(due.length === 0, `“${due[0]}” is not told`);
}

export function readBox(board: Board, story: string, tally: Tally = new Map()) {
  try {
    readText(board, story, (kind) => addTo(tally, `box: ${kind}`));
  } catch (error) {
    if (error instanceof Complaint) error.message += `\nin:\n${story}`;
    throw error;
  }
  addTo(tally, "entries");
  addTo(tally, "sentences", sentencesIn(story));
}
