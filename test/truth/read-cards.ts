// What the journal says of a fight or a trap that the player ran on the cards, and of what they added to a room.
import { AND, HERO, ROOM, SEEN, THING, THINGS, itemsIn, thingsIn } from "./english";
import { checkNumbers } from "./read-harm";
import { lootOf } from "./read-haul";
import { type Form, type Reader, insistPlace } from "./reader";
import { eventOf, eventsOf, stepsOf } from "./replay";
import { type Words, insist, insistEqual, insistSame, pattern } from "./words";

function end(reader: Reader, how: string, foes?: string) {
  const happening = reader.tell("end", { how });
  reader.allOf(thingsIn(foes), happening.kinds);
  // The story does not say which foes were brought down in a fight that was not won.
  reader.band.standing = stepsOf(reader.turn, "end")[0]!.after.beasts;
  return happening;
}

/** A hero's card, as the action has left it. */
export function checkCard({ turn, alive }: Reader, [name = "", hp, condition]: string[]) {
  const hero = turn.after.heroes.find((one) => one.name === name);
  insist(hero?.hp && alive.has(name), `${name} is dead or not in the party`);
  insistEqual(`${name}'s hit points`, hp, Math.floor(hero.hp));
  insistEqual(`${name}'s condition`, condition, hero.condition);
}

function readLeftOn(reader: Reader, first: string[], words: Words) {
  insist(eventOf(reader.turn, "end"), "nothing has ended");
  for (let card: string[] | null = first; card; card = words.take`${AND}(${HERO}) on (\d+) hp(?: \((\w+)\))?`)
    checkCard(reader, card);
}

export const CARDS: Form[] = [
  ["a win on the cards", pattern`the party beats (${THINGS})`, (reader, [foes]) => end(reader, "won", foes)],
  [
    "a loss on the cards",
    pattern`the party loses to (${THINGS})`,
    (reader, [foes]) => end(reader, "lost", foes),
  ],
  [
    "parting",
    pattern`the party parts from (${THINGS}) in peace`,
    (reader, [foes]) => end(reader, "parted", foes),
  ],
  [
    "fleeing",
    pattern`the party flees from (${THINGS}), to (${ROOM})`,
    (reader, [foes, to]) => {
      end(reader, "fled", foes);
      const { at } = stepsOf(reader.turn, "walk")[0]!.after;
      insistPlace(to, at, "where it flees to");
      reader.at = at;
    },
  ],
  ["the cards at the end", pattern`(${HERO}) is left on (\d+) hp(?: \((\w+)\))?`, readLeftOn],
  [
    "beasts that are added",
    pattern`the party meets (${SEEN})`,
    (reader, [beasts]) => {
      insist(eventOf(reader.turn, "add"), "nothing was added");
      const things = thingsIn(beasts);
      checkNumbers(
        reader,
        things,
        reader.tellArrivals(things).map(({ row }) => row),
      );
    },
  ],
  [
    "treasure that is added",
    pattern`the party finds (${THING})`,
    (reader, [thing]) => {
      insistEqual("the treasure", thingsIn(thing)[0]?.kind, lootOf(reader.tell("treasure")));
    },
  ],
];

/** "Torch: none left." */
export function readRunOut({ turn }: Reader, line = ""): string {
  const out = eventsOf(turn, "tick").filter(({ now }) => now === 0);
  const told = [...line.matchAll(/ ?(\w+): none left\./g)];
  insistSame(
    "the counters that are out",
    told.map(([, name]) => name),
    out.map(({ name }) => name),
  );
  return told.reduce((rest, [words]) => rest.replace(words, ""), line);
}

const HEADINGS = { won: "Beaten", fled: "Fled from", parted: "Parted in peace from", lost: "Lost to" };

/** The same in the Full style. `kindsListed` reads its lists of beasts. */
export function readFullCards(reader: Reader, words: Words, kindsListed: (list?: string) => string[]) {
  const { turn } = reader;
  const [found] = words.take`Found: ([^.]+)\. ?` ?? [];
  insistEqual("the treasure added", found, eventOf(turn, "add") && eventOf(turn, "treasure")?.name);
  const [step] = stepsOf(turn, "end");
  if (!step) return;
  const [heading, foes] = words.take`(Beaten|Fled from|Parted in peace from|Lost to): ([^.]+)\. ?` ?? [];
  insistEqual("how it ended", heading, HEADINGS[step.event.how]);
  insistSame(
    "the foes",
    kindsListed(foes),
    step.before.beasts.filter(() => heading),
  );
  const [xp] = words.take`Won: (\d+) XP\. ?` ?? [];
  if (xp) reader.tellXp(xp);
  for (const card of itemsIn(words.take`Left on: ([^.]+)\. ?`?.[0])) {
    const [, name = "", hp = "", condition] = /^(\w+) (\d+) hp(?: \((\w+)\))?$/.exec(card) ?? [];
    checkCard({ ...reader, alive: new Set([name]) } as Reader, [name, hp, condition]);
  }
  reader.meets("Full: the cards");
}
